// Compares the integer sampler with the floating-point conditional distribution of collapsed Gibbs sampling.
import { expect, test } from "vitest";
import { createInlinePool } from "../parallel/inline-pool";
import { createCpuBackend } from "./cpu/backend";
import { computeTasks } from "./cpu/tasks";
import { toFixedPointPriors } from "./gibbs";
import { hashToUint32 } from "./random";
import { runCheckedSweeps } from "./testing/contract";
import { createRandomIntegers, createSamplerJob, createAsymmetricPriors } from "./testing/reference";
import { createCountLookup, computeBucketWeights } from "./testing/reference-sampler";
import { createTokenShards } from "./workloads";

const sumValues = (values) => values.reduce((total, value) => total + value, 0);

function computeConditional(counts, wordCount, { alpha, beta }) {
  const weights = counts.map(
    ({ inWord, inDocument, inTopic }, k) => ((inDocument + alpha[k]) * (inWord + beta)) / (inTopic + wordCount * beta),
  );
  const total = sumValues(weights);
  return weights.map((weight) => weight / total);
}

/** Returns the z-score of Pearson's chi-square statistic. Bins with an expected count below 10 are pooled. */
function computeChiSquareZScore(observed, expected) {
  const bins = [[0, 1e-9]];
  expected.forEach((count, bin) => {
    if (count >= 10) bins.push([observed[bin], count]);
    else bins[0] = [bins[0][0] + observed[bin], bins[0][1] + count];
  });
  return (
    (sumValues(bins.map(([observedCount, expectedCount]) => (observedCount - expectedCount) ** 2 / expectedCount)) -
      bins.length) /
    Math.sqrt(2 * bins.length)
  );
}

test.each([
  { topicCount: 50, alpha: 1, length: 1000, frequency: 5000, tokenCount: 1e6, tolerance: 1e-6 },
  { topicCount: 1000, alpha: 0.001, length: 12, frequency: 3, tokenCount: 2e7, tolerance: 1e-6 },
  { topicCount: 1000, alpha: 0.001, length: 12, frequency: 8e6, tokenCount: 1e8, tolerance: 1e-6 },
  { topicCount: 1000, alpha: 0.001, length: 1e6, frequency: 8e6, tokenCount: 1e8, tolerance: 1e-3 },
  { topicCount: 20, alpha: 0.001, length: 1e6, frequency: 8e6, tokenCount: 1e8, tolerance: 3e-3 },
])("the integer weights approximate each topic's probability to a relative error of $tolerance: %j", (scenario) => {
  const { topicCount, length, frequency, tokenCount, tolerance } = scenario;
  const [wordCount, priors] = [50_000, createAsymmetricPriors(topicCount, scenario.alpha)];
  const fixedPointPriors = toFixedPointPriors(priors, {
    wordCount,
    topicCount,
    maxOverlap: Math.min(length, frequency),
  });
  const distributeCounts = (total, seed, skew) => {
    const counts = Array(topicCount).fill(0);
    const drawCount = Math.min(total, 200);
    for (const topic of createRandomIntegers(drawCount, topicCount, seed, skew))
      counts[topic] += Math.floor(total / drawCount);
    return counts;
  };
  for (let seed = 0; seed < 60; seed += 3) {
    const [inWord, inDocument, otherCounts] = [frequency, length, tokenCount].map((total, i) =>
      distributeCounts(total, seed + i, 1 + (seed % 7) / 4),
    );
    const counts = otherCounts.map((rest, k) => ({
      inWord: inWord[k],
      inDocument: inDocument[k],
      inTopic: rest + inWord[k] + inDocument[k],
    }));
    const { factors, factorSum, byWord, wordSum, smoothing } = computeBucketWeights(counts, fixedPointPriors);
    expect(wordSum + smoothing + factorSum).toBeLessThan(2n ** 64n);
    const errors = computeConditional(counts, wordCount, priors).map((probability, k) => {
      const weight = Number(byWord[k]) + (Number(smoothing) * Number(factors[k])) / Number(factorSum);
      return Math.abs(weight / Number(wordSum + smoothing) / probability - 1);
    });
    expect(Math.max(...errors)).toBeLessThan(tolerance);
  }
});

test("the sampler follows the conditional distribution for extreme document lengths and frequencies", async () => {
  const [longTokenCount, shortTokenCount, wordCount, topicCount] = [5_600_000, 64_000, 2001, 1000];
  const job = createSamplerJob(
    [1_000_000, longTokenCount - 1_000_000, ...Array(shortTokenCount / 4).fill(4)],
    wordCount,
    topicCount,
    7,
  );
  const drawBelow = (stream, position, limit) => hashToUint32(stream, 0, position) % limit;
  for (let position = 0; position < longTokenCount + shortTokenCount; position++) {
    const isRare = position >= longTokenCount && drawBelow(1, position, 4) > 0;
    job.wordOfToken[position] = isRare
      ? 1 + drawBelow(2, position, wordCount - 1)
      : Number(drawBelow(3, position, 50) === 0);
    // In the second document, the count of word 0 in topic 3 exceeds 22 bits.
    const topicRange = position >= longTokenCount ? 900 : position < 1_000_000 ? 6 : 1;
    job.assignments[position] = 3 + drawBelow(4, position, topicRange);
  }
  job.tokens = createTokenShards(job.wordOfToken, wordCount);
  const priors = createAsymmetricPriors(topicCount, 0.001);
  const drawn = await runCheckedSweeps(createCpuBackend(createInlinePool(computeTasks)), job, 0, 1, priors);
  const getCountsWithout = createCountLookup(job, job.assignments);

  // Only the first sub-sweep draws from the initial state.
  for (const [start, end] of [
    [0, 1_000_000],
    [1_000_000, longTokenCount],
    [longTokenCount, longTokenCount + shortTokenCount],
  ]) {
    const [observed, expected] = [new Float64Array(topicCount), new Float64Array(topicCount)];
    const equivalentTokens = new Map();
    for (let position = start; position < end; position += 8) {
      const key =
        start === longTokenCount ? position : job.wordOfToken[position] * topicCount + job.assignments[position];
      equivalentTokens.set(key, [position, (equivalentTokens.get(key)?.[1] ?? 0) + 1]);
      // Bins are relative to the old topic, so that an error in excluding the token is not averaged away.
      observed[(drawn[position] + topicCount - job.assignments[position]) % topicCount]++;
    }
    for (const [position, tokenCount] of equivalentTokens.values()) {
      computeConditional(getCountsWithout(position), wordCount, priors).forEach((probability, topic) => {
        expected[(topic + topicCount - job.assignments[position]) % topicCount] += tokenCount * probability;
      });
    }
    expect(computeChiSquareZScore(observed, expected)).toBeLessThan(4);
    expect(Math.abs(observed[0] - expected[0])).toBeLessThan(4 * Math.sqrt(expected[0]));
  }
});

test("hashToUint32 is uniform, and independent between adjacent positions, sweeps and seeds", () => {
  const drawCount = 1 << 16;
  for (const [seed, sweep, step] of [
    [0, 0, 1],
    [0, 0, 8],
    [0, 1, 0],
    [1, 0, 0],
  ]) {
    const observed = new Float64Array(256);
    for (let i = 0; i < drawCount; i++)
      observed[(hashToUint32(0, 0, i) >>> 28) * 16 + (hashToUint32(seed, sweep, i + step) >>> 28)]++;
    expect(computeChiSquareZScore(observed, Array(256).fill(drawCount / 256))).toBeLessThan(4);
  }
});
