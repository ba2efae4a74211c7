import { expect, test } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { fetchSpeeches, importTexts } from "../helpers";
import { callCarrel, readFileResult } from "../helpers/scripting";
import { requireProgram } from "./programs";

const model = { corpus: "Speeches", model: "m" };

const UNUSUAL_TEXTS = {
  ", naïve.txt": "Œuvre, café, l’été, море, 鯨 and x-ray. ".repeat(20),
  "only stop words.txt": "It is what it is.",
};

/** Java formats numbers differently, so they are compared by value. */
const parseField = (field: string) => (Number.isNaN(Number(field)) ? field : Number(field));
const parseLine = (line: string) => line.trim().split(/\s+/).map(parseField);
const parseFile = (file: Buffer) => String(file).trim().split("\n").map(parseLine);

/** Omits each token's source, which MALLET's importer does not store. */
const parseState = (file: Buffer) =>
  parseFile(gunzipSync(file)).map((fields, line) => (line < 3 ? fields : fields.toSpliced(1, 1)));

test("MALLET loads a topic model with the manual's commands, and derives the same files @slow", async ({ page }) => {
  const runMallet = requireProgram("mallet", { probe: "command -v mallet", condaPackage: "mallet" });
  const readOutput = (name: string) => readFileSync(test.info().outputPath(name));
  const exportModel = (format: string) => readFileResult(page, "exportModel", { ...model, format });
  const speeches = (await fetchSpeeches(page, 50)).map(({ year, name, text }) => [`${year} ${name}.txt`, text]);
  const texts = { ...Object.fromEntries(speeches), ...UNUSUAL_TEXTS };
  await importTexts(page, model.corpus, texts, { rules: { language: "en" } });
  await callCarrel(page, "trainTopics", { ...model, topics: 30, iterations: 80, minCount: 2, dropTop: 0 });
  const state = await exportModel("mallet-state");
  writeFileSync(test.info().outputPath("state.gz"), state);
  writeFileSync(test.info().outputPath("input.txt"), await exportModel("mallet-input"));

  const [importArguments, trainArguments] = Array.from(
    readFileSync("docs/topics.md", "utf8").matchAll(/^mallet (.*)$/gm),
    ([, line]) => line.replaceAll("'", "").split(" "),
  );
  runMallet(...importArguments);
  const outputArguments = "--output-state read.gz --output-topic-keys keys.txt --output-doc-topics topics.txt";
  runMallet(...trainArguments, "--no-inference", "true", ...outputArguments.split(" "));

  const tokens = parseState(state);
  expect(tokens.map((fields) => fields[3])).toEqual(expect.arrayContaining(["œuvre", "море"]));
  expect(parseState(readOutput("read.gz"))).toEqual(tokens);

  // MALLET pads an empty passage with two random topics, so its proportions are not compared.
  const parseProportions = (file: Buffer) => parseFile(file).filter(([, name]) => name !== "only%20stop%20words.txt");
  expect(parseProportions(readOutput("topics.txt"))).toEqual(
    parseProportions(await exportModel("mallet-doc-topics")).map((fields) =>
      fields.map((field) => (typeof field === "number" ? expect.closeTo(field, 10) : field)),
    ),
  );

  // The programs order words of equal frequency differently, so each word is replaced by its count in the topic.
  const occurrences = Map.groupBy(tokens.slice(3), (fields) => fields.slice(3).join());
  const parseKeys = (file: Buffer) =>
    parseFile(file).map(([topic, alpha, ...words]) => [
      topic,
      alpha,
      words.map((word) => occurrences.get([word, topic].join()).length),
    ]);
  expect(parseKeys(readOutput("keys.txt"))).toEqual(parseKeys(await exportModel("mallet-keys")));

  // From a random state, one token in 30 would keep its topic.
  runMallet(...trainArguments, ..."--num-iterations 10 --random-seed 1 --output-state continued.gz".split(" "));
  const unchanged = parseState(readOutput("continued.gz")).filter((fields, line) => fields[4] === tokens[line][4]);
  expect(unchanged.length).toBeGreaterThan(tokens.length / 3);
  expect(unchanged.length).toBeLessThan(tokens.length);
});
