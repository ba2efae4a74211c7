// Measures the sampler's time per token on a sample corpus: with documents of equal length, and with one huge document
// among tiny ones.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BenchmarkApp, computeMedian, printRow } from "./app.ts";

const [WORD_COUNT, DOCUMENT_COUNT, TINY_DOCUMENT_LENGTH] = [1_500_000, 15_000, 20];
const [SWEEP_COUNT, ROUND_COUNT] = [30, 3];

const speeches = readFileSync("dist/samples/state-of-the-union.jsonl", "utf8").trim().split("\n");
const words = speeches.flatMap((line) => (JSON.parse(line) as { text: string }).text.split(/\s+/)).slice(0, WORD_COUNT);

/** By corpus, a function that returns the index of a document's first word. */
const DOCUMENT_STARTS = {
  even: (document: number) => (document * WORD_COUNT) / DOCUMENT_COUNT,
  uneven: (document: number) => (document ? WORD_COUNT - (DOCUMENT_COUNT - document) * TINY_DOCUMENT_LENGTH : 0),
};

const CASES = [
  { title: "Even", corpus: "even" },
  { title: "One huge", corpus: "uneven" },
];

await BenchmarkApp.withNewProfile(async (app) => {
  for (const [corpus, getStart] of Object.entries(DOCUMENT_STARTS)) {
    const path = join(app.temporaryDirectory, `${corpus}.jsonl`);
    const formatRow = (_: unknown, index: number) =>
      JSON.stringify({ text: words.slice(getStart(index), getStart(index + 1)).join(" ") });
    writeFileSync(path, Array.from({ length: DOCUMENT_COUNT }, formatRow).join("\n"));
    await app.importFiles([path], { corpus, textColumn: "text" });
  }
  printRow("Topics", ...CASES.map(({ title }) => `${title}, ns a token`));
  for (const topics of [20, 200]) {
    const times = CASES.map((): number[] => []);
    for (let round = 0; round < ROUND_COUNT; round++) {
      for (const [index, { corpus }] of CASES.entries()) {
        const request = {
          corpus,
          model: "m",
          topics,
          iterations: SWEEP_COUNT,
          chunkBy: "documents",
          maxShare: 1,
        } as const;
        const { seconds, result } = await app.call("trainTopics", { ...request, onConflict: "replace" });
        times[index].push((1e9 * seconds) / SWEEP_COUNT / result.method.sizes["words in the model"]);
      }
    }
    printRow(topics, ...times.map((samples) => Math.round(computeMedian(samples))));
  }
});
