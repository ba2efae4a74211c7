// The reference sort, and small inputs for sorting and sampling.
import { expect } from "vitest";
import { createSharedArray, createSharedCopy } from "../../parallel/memory";
import { hashToUint32 } from "../random";
import { createTokenShards } from "../workloads";

export const TEST_CONTEXT = { batchBytes: 2 ** 30, report() {} };

/** Returns integers below `limit`. With a `skew` above 1, low values are much more frequent. */
export function createRandomIntegers(length, limit, seed, skew = 1) {
  const values = createSharedArray(Uint32Array, length);
  for (let i = 0; i < length; i++) values[i] = Math.floor((hashToUint32(seed, 0, i) / 2 ** 32) ** skew * limit);
  return values;
}

/** Much faster than `toEqual` on long arrays. */
export function expectArraysEqual(actual, expected, label = "") {
  expect(actual.length, label).toBe(expected.length);
  const index = actual.findIndex((value, i) => value !== expected[i]);
  expect(index, `${label}: first difference, ${actual[index]} for ${expected[index]}`).toBe(-1);
}

export function computeReferenceOrder(columns, rowCount) {
  return Array.from({ length: rowCount }, (_, row) => row).sort((a, b) => {
    for (const { keys } of columns) if (keys[a] !== keys[b]) return keys[a] - keys[b];
    return a - b;
  });
}

export const withAssignments = (job, assignments) => ({
  ...job,
  assignments,
  readAssignments: async (start, end) => assignments.subarray(start, end),
});

/** `wordOfToken` and `assignments` are for the reference sampler. The shards are short, so that a sub-sweep spans several. */
export function createSamplerJob(lengths, wordCount, topicCount, seed, skew = 2) {
  let length = 0;
  const documentStarts = createSharedCopy(Uint32Array, [0, ...lengths.map((tokenCount) => (length += tokenCount))]);
  const assignments = new Uint16Array(createRandomIntegers(length, topicCount, seed + 1));
  const wordOfToken = createRandomIntegers(length, wordCount, seed, skew);
  const tokens = createTokenShards(wordOfToken, wordCount, length > 1000 ? 2048 : 24);
  return withAssignments({ tokens, wordOfToken, documentStarts, wordCount, topicCount, seed }, assignments);
}

/** Returns priors whose alphas range from `alpha` to 3 × `alpha`. */
export const createAsymmetricPriors = (topicCount, alpha = 0.1, beta = 0.01) => ({
  alpha: Float64Array.from({ length: topicCount }, (_, topic) => alpha * (1 + (topic % 3))),
  beta,
});
