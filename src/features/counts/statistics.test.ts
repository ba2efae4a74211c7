// Expected values are calculated from the formulas, or come from SciPy's chi2_contingency and binomtest.
import { expect, test } from "vitest";
import { ASSOCIATION_MEASURES, KEYNESS_MEASURES, computeMeasures, computeRateInterval } from "./statistics";

const closeToAll = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 2)]));

test("association measures match reference values for 20 of 500 tokens within ±5 of 100 hits in a million words", () => {
  const counts = { o: 20, f1: 100, f2: 500, r: 1000, n: 1e6 };
  const measures = computeMeasures(ASSOCIATION_MEASURES, counts);
  expect(measures).toMatchObject(
    closeToAll({ mi: 5.32, logDice: 10.09, mi3: 13.966, t: 4.36, z: 27.577, logLikelihood: 109.709 }),
  );
  expect(measures.deltaP).toBeCloseTo(0.01951952, 7);
  expect(measures.deltaPBack).toBeCloseTo(0.03901951, 7);
  expect(ASSOCIATION_MEASURES.mi.compute({ ...counts, r: 100 })).toBeCloseTo(8.64, 2);
});

test("association measures are finite when pairs outnumber the collocate's tokens", () => {
  expect(
    Object.values(computeMeasures(ASSOCIATION_MEASURES, { o: 30, f1: 10, f2: 10, r: 90, n: 12 })).every(
      Number.isFinite,
    ),
  ).toBe(true);
});

test("keyness measures match reference values for 7,000 against 6,000 in 100,000 words each", () => {
  expect(computeMeasures(KEYNESS_MEASURES, { a: 7000, n1: 1e5, b: 6000, n2: 1e5 })).toEqual(
    closeToAll({
      logLikelihood: 82.35,
      logLikelihood2: 77.0,
      chiSquared: 82.27,
      logRatio: 0.222,
      simpleMaths: 1.167,
      percentDiff: 16.667,
    }),
  );
  expect(KEYNESS_MEASURES.logLikelihood.compute({ a: 6000, n1: 1e5, b: 7000, n2: 1e5 })).toBeCloseTo(-82.35, 2);
  expect(KEYNESS_MEASURES.logRatio.compute({ a: 8, n1: 100, b: 0, n2: 100 })).toBe(4);
});

test("computeRateInterval returns Wilson's interval, and widens it when the hits are concentrated in one document", () => {
  const even = computeRateInterval([
    { hits: 10, words: 500 },
    { hits: 10, words: 500 },
  ]);
  expect([even.low, even.high]).toEqual([expect.closeTo(0.012984, 5), expect.closeTo(0.03069, 5)]);
  // The variance between the documents is 0.0004, which 49 independent words would give.
  expect(
    computeRateInterval([
      { hits: 20, words: 500 },
      { hits: 0, words: 500 },
    ]).high,
  ).toBeCloseTo(0.1062, 3);
});
