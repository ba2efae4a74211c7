import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createTestCorpus } from "../../../engine/testing/engine";
import { findNaiveHits, randomCategories, randomDocuments } from "../testing/naive";
import { adjustPValues, computeChiSquaredTail, computeKruskalWallis, computeRatioInterval } from "./statistics";

const toSeries = (...names) => names.map((name) => ({ name, search: { query: `D/${name}`, syntax: "category" } }));

it("counts categories by document, by part and by sentence as a naive lookup does", async () => {
  const property = fc.asyncProperty(randomDocuments, randomCategories, async (documents, categories) => {
    const toSentences = (words) =>
      [0, 5, 10, 15, 20].map((start) => words.slice(start, start + 5)).filter(({ length }) => length);
    const formatSentence = (words) => `${words.join(" ").replace(/^./, (letter) => letter.toUpperCase())}.`;
    const corpus = await createTestCorpus(
      documents.map((words) => toSentences(words).map(formatSentence).join(" ")),
      { limits: { words: 8 } },
    );
    // CQL would see the full stops and the capitals.
    for (const { entries } of categories) entries.splice(0, Infinity, ...entries.filter((entry) => !("cql" in entry)));
    await corpus.createDictionary({ dictionary: "D", content: { categories } });
    const series = toSeries(...categories.map(({ path }) => path.join("/")));
    const countHits = (texts) => categories.map(({ path }) => findNaiveHits(texts, categories, path).length);
    const listHits = (rows) => rows.map(({ values }) => values.map(({ hits }) => hits));

    expect(listHits((await corpus.categoryDocuments({ series })).rows)).toEqual(
      documents.map((words) => countHits([words])),
    );
    const halves = [
      documents.map((words) => words.slice(0, Math.ceil(words.length / 2))),
      documents.map((words) => words.slice(Math.ceil(words.length / 2))),
    ].filter((parts) => parts.flat().length > 0);
    expect(listHits((await corpus.categoryTable({ series, parts: 2 })).points)).toEqual(halves.map(countHits));

    const bySentence = documents.flatMap(toSentences).map((words) => countHits([words]));
    const shared = bySentence.filter((counts) => counts[0] > 0 && counts[3] > 0);
    const { rows } = await corpus.categoryCooccurrence({ series, unit: "s" });
    const { passages = 0, firstHits = 0 } = rows.find(({ first, second }) => first === 0 && second === 3) ?? {};
    expect([passages, firstHits]).toEqual([shared.length, shared.reduce((sum, counts) => sum + counts[0], 0)]);
  });
  await fc.assert(property, { seed: 2, numRuns: 8 });
});

it("scores each hit once, by its most specific entry", async () => {
  const corpus = await createTestCorpus(["not good, good, goodness, goodly, plain, x x x x"]);
  const entries = [["go*", 100], ["good*", 10], ["good", 2], ["not good", -5], ["plain"]].map(([text, weight]) => ({
    text,
    weight,
  }));
  await corpus.createDictionary({ dictionary: "D", content: { categories: [{ path: ["A"], entries }] } });
  const { rows } = await corpus.categoryDocuments({ series: toSeries("A") });
  expect(rows[0].values).toEqual([{ hits: 5, perMillion: 500_000, score: 100 * (-5 + 2 + 10 + 10 + 1) }]);
});

it("tests groups by their documents, so one long document does not decide", async () => {
  const rows = ["a,war x", "a,x x", `a,${"war ".repeat(500)}`, "b,war x x", "b,war x", "b,x x x", ",war"];
  const corpus = await createTestCorpus({ "a.csv": ["side,text", ...rows].join("\n") });
  const series = [{ name: "war", search: { query: "war" } }];
  const { points, tests, undated } = await corpus.categoryTable({ series, field: "side" });
  expect([points.map(({ values }) => values[0].hits), undated]).toEqual([[501, 2], 1]);
  expect(tests[0].p).toBeCloseTo(0.50018425707, 6);
  expect((await corpus.categoryTable({ series, parts: 2 })).tests).toEqual([null]);
});

// The expected values are SciPy's.
it("computes the statistics", () => {
  const test = computeKruskalWallis([
    [1, 2, 2, 5],
    [2, 7, 8],
    [0, 0, 1],
    [9, 3],
  ])!;
  expect([test.statistic, test.p]).toEqual([expect.closeTo(7.8686011905, 9), expect.closeTo(0.048806832491, 6)]);
  expect(computeChiSquaredTail(2100, 2000)).toBeCloseTo(0.058671111377, 9);
  expect(computeChiSquaredTail(30, 7)).toBeCloseTo(9.4959725081e-5, 9);
  expect(adjustPValues([0.04, 0.01, 0.03])).toEqual([0.06, 0.03, 0.06]);
  // With equal lengths it is the t interval of the mean.
  const interval = computeRatioInterval(Float64Array.of(1, -2, 7), Uint32Array.of(1, 1, 1));
  expect(interval).toEqual([expect.closeTo(-9.3837491008, 6), expect.closeTo(13.383749101, 6)]);
});
