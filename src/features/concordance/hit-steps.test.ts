// Filters and samples in the order given, and the rates of the remaining hits.
import { expect, test } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";

const corpus = await createTestCorpus(
  {
    "tory_1.txt": "grey sea rose ".repeat(180),
    "whig_1.txt": "calm sea fell again ".repeat(15),
    "whig_2.txt": "calm sea rose ".repeat(5),
  },
  { pattern: "{party}_{number}", limits: { words: 100 } },
);
const WORD_COUNT = 540 + 60 + 15;
const runSearch = (request) => corpus.concordance({ query: "sea", limit: 1000, ...request });
const getAddresses = (lines) => lines.map(({ documentId, position }) => `${documentId} ${position}`);
const calmFilter = { only: { by: "L1", value: "calm" } };

test("a sample after a filter has its full size", async () => {
  const { lines, estimatedTotal } = await runSearch({ steps: [calmFilter, { sample: 12 }] });
  expect([lines.length, estimatedTotal]).toEqual([12, 20]);
  expect(lines.every(({ before }) => before.endsWith("calm "))).toBe(true);
});

test("a filter after a sample keeps lines of that sample", async () => {
  const sample = { sample: 100, seed: 3 };
  const expected = (await runSearch({ steps: [sample] })).lines.filter(({ before }) => before.endsWith("calm "));
  expect(expected.length).toBeGreaterThan(0);
  for (const filter of [calmFilter, { near: { query: "calm", before: 1, after: 0 } }])
    expect(getAddresses((await runSearch({ steps: [sample, filter] })).lines)).toEqual(getAddresses(expected));
});

test("the fields near, sample and only are applied as steps in that order", async () => {
  const near = { query: "rose", before: 0, after: 1 };
  const shorthand = await runSearch({ only: [calmFilter.only], sample: 150, seed: 4, near: [near] });
  expect(shorthand.lines).toEqual((await runSearch({ steps: [{ near }, { sample: 150, seed: 4 }, calmFilter] })).lines);
});

test("a sample's rate is that of the hits that it was drawn from", async () => {
  const result = await runSearch({ sample: 50 });
  expect(result).toMatchObject({ total: 50, estimatedTotal: 200, perMillion: (1e6 * 200) / WORD_COUNT });
  expect(await runSearch({ sample: 500 })).not.toHaveProperty("estimatedTotal");
  const [row] = (await corpus.plot({ query: "sea", sample: 45, scope: { documents: [0] } })).rows;
  expect([row.hits, row.perMillion]).toEqual([45, (1e6 * 180) / 540]);
});

test("the rate of lines filtered by document or field is relative to those documents' words", async () => {
  expect((await runSearch({ only: [{ by: "document", value: "whig_1.txt" }] })).perMillion).toBe((1e6 * 15) / 60);
  const whigFilter = { only: { by: { field: "party" }, value: "whig" } };
  expect((await runSearch({ steps: [whigFilter, { only: { by: "R1", value: "fell" } }] })).perMillion).toBe(
    (1e6 * 15) / 75,
  );
});

test("the rate of a topic's lines is relative to the words that its model was trained on", async () => {
  await corpus.trainTopics({ model: "m", topics: 2, iterations: 2, scope: { documents: [1] } });
  const { total, perMillion } = await runSearch({ query: "", topic: { model: "m", number: 0 } });
  expect([total > 0, perMillion]).toEqual([true, (1e6 * total) / 60]);
});

test("within a sentence, no key reads a word of another sentence", async () => {
  const app = await createTestCorpus(["The world ended. Peace came. In the world at peace."]);
  const request = { query: "peace", withinSentence: true };
  const { rows } = await app.collocates({ ...request, before: 2, after: 0, byPosition: true, minCount: 1 });
  expect(rows.find(({ word }) => word === "world").positions).toEqual([1, 0]);
  expect((await app.concordance({ ...request, only: [{ by: "L2", value: "world" }] })).total).toBe(1);
  expect((await app.concordance({ query: "peace", only: [{ by: "L2", value: "world" }] })).total).toBe(2);
});

test("a word tree's CSV has each branch in reading order", async () => {
  const app = await createTestCorpus(["one two sea three four"]);
  const exportTree = async (side) =>
    (await app.carrel.exportTable({ call: "wordTree", request: { corpus: app.corpus, query: "sea", side } })).text();
  expect(await exportTree("left")).toContain("2,one two,1");
  expect(await exportTree("right")).toContain("2,three four,1");
});
