// Compares Carrel's topic models with MALLET's on the same tokens. MALLET scores both on the same held-out documents.
// Usage: node bench/topics-mallet.ts TEXTS DIRECTORY [TOPICS...]. MALLET's models are cached in DIRECTORY.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { CallRequest } from "../src/api/index.ts";
import { BenchmarkApp, printRow } from "./app.ts";

const [textsPath, directory, ...topicCountArguments] = process.argv.slice(2);
const TOPIC_COUNTS = topicCountArguments.length ? topicCountArguments.map(Number) : [20, 100];
const SEEDS = [1, 2, 3];
const corpus = "texts";
const TRAINING = { corpus, model: "model", dropNumbers: false, onConflict: "replace" } as const;
const getPath = (name: string) => join(directory, name);
const computeMean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function runMallet(command: string, options: Record<string, string | number>): string {
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return execFileSync(process.env.MALLET ?? "mallet", [command, ...args], {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

async function saveModel(app: BenchmarkApp, format: CallRequest<"exportModel">["format"], name: string) {
  const download = app.page.waitForEvent("download");
  await app.page.evaluate(
    async (request) => {
      const href = URL.createObjectURL(await window.carrel.exportModel(request));
      Object.assign(document.createElement("a"), { href, download: "model" }).click();
    },
    { corpus, model: "model", format },
  );
  await (await download).saveAs(getPath(name));
}

const splitLines = (text: string) => text.split("\n").filter(Boolean);
const readPassages = (name: string) =>
  splitLines(readFileSync(getPath(name), "utf8")).map((line) => line.split("\t")[2].split(" ").filter(Boolean));

/** Holds out every tenth document, restricted to the training vocabulary. Returns the scope of the other documents. */
async function splitCorpus(app: BenchmarkApp) {
  const ids = (await app.call("documents", { corpus, limit: 1e9 })).result.rows.map(({ id }) => id);
  const [training, test] = [false, true].map((isHeldOut) => ({
    documents: ids.filter((_, index) => (index % 10 === 9) === isHeldOut),
  }));
  const minimalTraining = { ...TRAINING, topics: 2, iterations: 1 };
  await app.call("trainTopics", { ...minimalTraining, scope: training });
  await saveModel(app, "mallet-input", "training.txt");
  await app.call("trainTopics", { ...minimalTraining, scope: test, stopWords: [], dropTop: 0, minCount: 1 });
  await saveModel(app, "mallet-input", "test.txt");
  const known = new Set(readPassages("training.txt").flat());
  const heldOutLines = readPassages("test.txt").map(
    (words, index) => `${index}\tX\t${words.filter((word) => known.has(word)).join(" ")}\n`,
  );
  writeFileSync(getPath("test.txt"), heldOutLines.join(""));
  runMallet("import-file", {
    input: getPath("training.txt"),
    output: getPath("training.mallet"),
    "keep-sequence": "true",
    "preserve-case": "true",
    "token-regex": "\\S+",
  });
  runMallet("import-file", {
    input: getPath("test.txt"),
    output: getPath("test.mallet"),
    "use-pipe-from": getPath("training.mallet"),
  });
  return training;
}

/** Returns the mean NPMI of each topic's top ten words, in the training passages. */
function computeCoherence(keys: string): number {
  const passages = readPassages("training.txt")
    .filter((words) => words.length)
    .map((words) => new Set(words));
  const topics = splitLines(keys).map((line) => line.split("\t")[2].trim().split(" ").slice(0, 10));
  return computeMean(
    topics.flatMap((words) => {
      const passagesByWord = words.map((word) => passages.filter((passage) => passage.has(word)));
      return words.flatMap((word, a) =>
        passagesByWord.slice(0, a).map((others) => {
          const [both, one, other] = [others.filter((passage) => passage.has(word)), passagesByWord[a], others].map(
            ({ length }) => length / passages.length,
          );
          return both ? Math.log(both / (one * other)) / -Math.log(both) : -1;
        }),
      );
    }),
  );
}

/** Returns the priors, and each token's position, word and topic, from the state file `name`. */
const readState = (name: string) =>
  splitLines(gunzipSync(readFileSync(getPath(name))).toString())
    .map((line) => (line.startsWith("#") ? line.trim().split(" ").map(Number) : line.split(" ").toSpliced(1, 1)).join())
    .join("\n");

function scoreState(state: string, topicCount: number) {
  runMallet("train-topics", {
    input: getPath("training.mallet"),
    "input-state": getPath(state),
    "num-topics": topicCount,
    "no-inference": "true",
    "evaluator-filename": getPath("evaluator"),
    "output-topic-keys": getPath("keys.txt"),
    "output-state": getPath("read-back.gz"),
  });
  if (readState(state) !== readState("read-back.gz")) throw new Error(`MALLET did not read ${state} back as it is.`);
  const total = runMallet("evaluate-topics", {
    input: getPath("test.mallet"),
    evaluator: getPath("evaluator"),
    "random-seed": 1,
  });
  return [
    Number(total) / readPassages("test.txt").flat().length,
    computeCoherence(readFileSync(getPath("keys.txt"), "utf8")),
  ];
}

mkdirSync(directory, { recursive: true });
await BenchmarkApp.withNewProfile(async (app) => {
  await app.importFiles([textsPath], { corpus, textColumn: "text" });
  const scope = await splitCorpus(app);
  printRow("Topics", "Seed", "Carrel: held out", "coherence", "MALLET: held out", "coherence");
  for (const topics of TOPIC_COUNTS) {
    const rows: number[][] = [];
    for (const seed of SEEDS) {
      await app.call("trainTopics", { ...TRAINING, scope, topics, seed });
      await saveModel(app, "mallet-state", "carrel.gz");
      const malletState = `mallet-${topics}-${seed}.gz`;
      if (!existsSync(getPath(malletState))) {
        runMallet("train-topics", {
          input: getPath("training.mallet"),
          "num-topics": topics,
          "optimize-interval": 10,
          "random-seed": seed,
          "output-state": getPath(malletState),
        });
      }
      rows.push([...scoreState("carrel.gz", topics), ...scoreState(malletState, topics)]);
      printRow(topics, seed, ...rows.at(-1)!.map((figure) => figure.toFixed(4)));
    }
    printRow(topics, "mean", ...rows[0].map((_, column) => computeMean(rows.map((row) => row[column])).toFixed(4)));
  }
});
