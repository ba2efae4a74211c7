import { expect, test } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { fetchSpeeches, importTexts } from "../helpers";
import { callCarrel, readFileResult } from "../helpers/scripting";
import { requireProgram } from "./programs";

const corpus = "Speeches";

/** The arguments with which gensim loads and saves each format. */
const FORMAT_ARGUMENTS = {
  "word2vec-text": ["", ""],
  "word2vec-binary": ["binary=True", "binary=True"],
  "glove-text": ["no_header=True", "write_header=False"],
};

let runPython: (code: string) => unknown;

test.beforeEach(async ({ page }) => {
  const runProgram = requireProgram("python3", { probe: 'python3 -c "import gensim"', condaPackage: "gensim" });
  runPython = (code) => JSON.parse(runProgram("-c", `import json\n${code}`));
  const texts = (await fetchSpeeches(page, 50)).map(({ year, text }) => [`${year}.txt`, text]);
  texts.push(["other.txt", "The army saw œuvre and море. ".repeat(5)]);
  await importTexts(page, corpus, Object.fromEntries(texts), { rules: { language: "en" } });
});

test("gensim finds Carrel's neighbours in each format, and Carrel loads gensim's files @slow", async ({ page }) => {
  await callCarrel(page, "trainEmbeddings", { corpus, model: "m", dimensions: 20, phrases: true });
  const queries = ["government", "море", "united states"];
  const findNeighbours = (model: string) =>
    Promise.all(
      queries.map(async (query) => {
        const { rows } = await callCarrel(page, "neighbours", { corpus, model, query, limit: 5 });
        return rows.map(({ word, similarity }) => [word.replaceAll(" ", "_"), similarity]);
      }),
    );
  const expected = (await findNeighbours("m")).map((rows) =>
    rows.map(([word, similarity]) => [word, expect.closeTo(similarity, 4)]),
  );
  expect(expected.flat()).toHaveLength(15);

  for (const [format, [loadArgument, saveArgument]] of Object.entries(FORMAT_ARGUMENTS)) {
    const file = await readFileResult(page, "exportModel", { corpus, model: "m", format });
    writeFileSync(test.info().outputPath("in"), file);
    const neighbours = runPython(`from gensim.models import KeyedVectors
vectors = KeyedVectors.load_word2vec_format("in", ${loadArgument})
vectors.save_word2vec_format("out", ${saveArgument})
print(json.dumps([vectors.most_similar(query.replace(" ", "_"), topn=5) for query in ${JSON.stringify(queries)}]))`);
    expect(neighbours, format).toEqual(expected);

    await page.evaluate(
      async ({ base64, ...request }) => {
        const data = new Blob([Uint8Array.fromBase64(base64)]);
        await window.carrel.importEmbeddings({ ...request, file: { path: "out", data } });
      },
      { corpus, model: format, base64: readFileSync(test.info().outputPath("out"), "base64") },
    );
    expect(await findNeighbours(format), format).toEqual(expected);
  }
});

test("SciPy reads the co-occurrence matrix with the weights that Carrel lists @slow", async ({ page }) => {
  const request = { corpus, window: 3 };
  const matrix = await readFileResult(page, "exportMatrix", request);
  writeFileSync(test.info().outputPath("matrix.mtx"), matrix);
  const words = Array.from(String(matrix).matchAll(/^% \d+ (.*)$/gm), ([, word]) => word);
  const weights = runPython(`from scipy.io import mmread
print(json.dumps(mmread("matrix.mtx").toarray()[${words.indexOf("army")}].tolist()))`);
  const { rows } = await callCarrel(page, "cooccurrences", { ...request, word: "army", limit: 10_000 });
  expect(rows.map(({ b }) => b)).toContain("œuvre");
  expect(weights).toEqual(words.map((word) => expect.closeTo(rows.find(({ b }) => b === word)?.weight ?? 0, 6)));
});
