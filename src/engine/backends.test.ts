// Every call that uses a backend returns the same result on the GPU as on the CPU.
import { expect, test } from "vitest";
import "../core/compute/testing/webgpu";
import { generateTopicTexts } from "../features/topics/testing/planted";
import { createTestCorpus } from "./testing/engine";

const texts = generateTopicTexts(12, 90).map((text) => text.replace(/((?:\S+ ){6}\S+) /g, "$1. The "));
const app = await createTestCorpus(texts, { limits: { words: 40 } });
const [{ id: firstId }] = (await app.documents({})).rows;

async function runOnBackend(backend, call, request) {
  await app.carrel.configure({ backend });
  const result = await app[call](request);
  if (result instanceof Blob) return result.text();
  expect(result.method.backend).toBe(backend);
  return { ...result, method: { ...result.method, backend: undefined } };
}

const scope = { except: { documents: [firstId] } };

test.each([
  ["concordance", { query: "the", sort: ["R1", { by: "L2", order: "descending" }], offset: 30 }],
  ["concordance", { query: "the s*", sort: ["node", "L1"], withinSentence: true, scope }],
  ["concordance", { query: '"the" []{0,2} "s.*"', syntax: "cql", sort: [{ by: "node", order: "descending" }, "R1"] }],
  ["concordance", { query: "the", sample: 70, sort: ["L1"] }],
  ["concordance", { query: "the", sort: [{ by: "R1", order: "frequency" }, "left"], shuffle: true }],
  ["collocates", { query: "ship", byPosition: true, minCount: 1, scope }],
  ["collocates", { query: "ship NEAR/3 the", overlap: "pairs", withinSentence: true, minCount: 1 }],
  ["ngrams", { n: 3, minCount: 1, withinSentence: true }],
  ["ngrams", { n: 3, openSlot: 1, containing: "ship", hideStopWords: true, minCount: 1, scope }],
  ["cooccurrences", { minCount: 20, hideStopWords: true, scope }],
  ["cooccurrences", { word: "the", window: 3, hideStopWords: true }],
  ["exportMatrix", { minCount: 2 }],
  ["trainTopics", { model: "model", onConflict: "replace", topics: 4, iterations: 70, chunkWords: 50, minCount: 1 }],
])("%s %j has the same result on both backends", async (call, request) => {
  const expected = await runOnBackend("cpu", call, request);
  expect(expected.lines ?? expected.rows ?? expected.curve ?? expected).not.toHaveLength(0);
  expect(await runOnBackend("gpu", call, request)).toEqual(expected);
});

test("raceJobs compares each job on both backends, and stores nothing", async () => {
  const corpus = await createTestCorpus(texts);
  const { timings, wordCount } = await corpus.raceJobs({});
  expect(wordCount).toBe(corpus.report.tokens);
  expect(timings.map(({ job, agree, failure }) => [job, agree, failure])).toEqual(
    ["concordance", "collocates", "ngrams", "cooccurrences", "topics", "word2vec"].map((job) => [job, true, undefined]),
  );
  expect(await corpus.listModels({})).toEqual([]);
});
