// The contract tests of every backend, which compare it with the reference implementations.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSharedArray } from "../../parallel/memory";
import { testDistances } from "./distance-contract";
import { testJoin } from "./join-contract";
import {
  TEST_CONTEXT,
  expectArraysEqual,
  createRandomIntegers,
  computeReferenceOrder,
  createSamplerJob,
  createAsymmetricPriors,
  withAssignments,
} from "./reference";
import { computeReferenceHistograms, runReferenceSweeps, computeReferenceWordRows } from "./reference-sampler";
import { testTextOperations } from "./text-contract";

export const getBoundaryValues = (...edges) => edges.flatMap((edge) => [edge - 1, edge, edge + 1]);

export async function checkSort(backend, rowCount, widths, skew = 1) {
  const columns = widths.map((bits, column) => ({
    bits,
    keys: createRandomIntegers(rowCount, 2 ** bits, rowCount + column, skew),
  }));
  const originalKeys = columns.map(({ keys }) => keys.slice());
  const order = createSharedArray(Uint32Array, rowCount + 2).fill(7);
  await backend.sort(columns, order.subarray(1, rowCount + 1));
  expectArraysEqual(order, [7, ...computeReferenceOrder(columns, rowCount), 7], `${rowCount} rows of ${widths} bits`);
  columns.forEach(({ keys }, column) => expectArraysEqual(keys, originalKeys[column], "the columns"));
}

export async function runCheckedSweeps(backend, job, first, end, priors, context = TEST_CONTEXT) {
  const sampler = await backend.openSampler(job, context);
  try {
    await sampler.sweep(first, end, priors);
    const { length } = job.assignments;
    const assignments = await sampler.readAssignments(0, length);
    const [from, to] = [Math.floor(length / 3), Math.floor(length * 0.8)];
    expectArraysEqual(await sampler.readAssignments(from, to), assignments.subarray(from, to), "a range of topics");
    const expected = computeReferenceWordRows(job, assignments);
    for (const [firstWord, endWord] of [
      [0, job.wordCount >> 1],
      [job.wordCount >> 1, job.wordCount],
    ]) {
      const rows = await sampler.readWordRows(firstWord, endWord);
      const starts = expected.starts.slice(firstWord, endWord + 1);
      expect([...rows.starts]).toEqual(starts.map((start) => start - starts[0]));
      for (const part of ["topics", "counts"])
        expectArraysEqual(rows[part], expected[part].slice(starts[0], starts.at(-1)), `the words' ${part}`);
    }
    expect(await sampler.countHistograms()).toEqual(computeReferenceHistograms(job, assignments));
    return assignments;
  } finally {
    sampler.close();
  }
}

export async function checkSampler(backend, job, priors = createAsymmetricPriors(job.topicCount), sweepCount = 2) {
  const label = `${job.assignments.length} tokens, ${job.topicCount} topics`;
  expectArraysEqual(
    await runCheckedSweeps(backend, job, 3, 3 + sweepCount, priors),
    runReferenceSweeps(job, 3, 3 + sweepCount, priors),
    label,
  );
}

const integerBetween = (min, max) => fc.integer({ min, max });
const assertProperty = (arbitraries, check, numRuns) =>
  fc.assert(fc.property(fc.record(arbitraries), check), { seed: 1, numRuns });

export function testBackend(getBackend, runCount = 40) {
  test("sorts any columns stably, also in concurrent calls", async () => {
    await Promise.all([0, 1, 2, 3].map((rowCount) => checkSort(getBackend(), rowCount, [5, 32])));
    const input = {
      rowCount: integerBetween(0, 700),
      widths: fc.array(integerBetween(0, 32), { maxLength: 4 }),
      skew: integerBetween(1, 30),
    };
    await assertProperty(
      input,
      ({ rowCount, widths, skew }) => checkSort(getBackend(), rowCount, widths, skew),
      runCount,
    );
  });

  testTextOperations(getBackend, runCount);
  testDistances(getBackend);
  testJoin(getBackend);

  test("samples exactly the topics of the reference sampler", async () => {
    for (const lengths of [[], [0], [1], [0, 7, 0], [8], [9]])
      await checkSampler(getBackend(), createSamplerJob(lengths, 3, 4, 1));
    const input = {
      lengths: fc.array(fc.oneof(integerBetween(0, 5), integerBetween(0, 90)), { maxLength: 6 }),
      wordCount: integerBetween(1, 60),
      topicCount: fc.constantFrom(1, 2, 7, ...getBoundaryValues(32, 64), 130),
      seed: integerBetween(0, 2 ** 32 - 2),
      alpha: fc.constantFrom(1e-12, 0.001, 0.3, 25, 1e5),
      beta: fc.constantFrom(1e-12, 0.01, 3.5, 1e4),
      tokensPerSegment: fc.constantFrom(undefined, 1, 40),
    };
    await assertProperty(
      input,
      ({ lengths, wordCount, topicCount, seed, alpha, beta, tokensPerSegment }) =>
        checkSampler(
          getBackend(),
          { ...createSamplerJob(lengths, wordCount, topicCount, seed), tokensPerSegment },
          createAsymmetricPriors(topicCount, alpha, beta),
        ),
      runCount / 2,
    );
    await checkSampler(
      getBackend(),
      createSamplerJob([3, 340, 20], 9, 1000, 5),
      createAsymmetricPriors(1000, 0.001),
      1,
    );
  });

  test("leaves the tokens of a word with a fixed topic in that topic", async () => {
    const job = createSamplerJob([90, 4, 60], 6, 5, 3);
    const fixedTopics = (job.tokens.fixedTopics = Int32Array.of(-1, 4, -1, 0, 4, -1));
    job.wordOfToken.forEach(
      (word, position) => fixedTopics[word] >= 0 && (job.assignments[position] = fixedTopics[word]),
    );
    await checkSampler(getBackend(), job, createAsymmetricPriors(5, 1, 20));
  });

  test("resumes from another sampler's assignments, and applies new priors", async () => {
    const job = createSamplerJob([50, 3, 120], 20, 12, 9);
    const [initialPriors, updatedPriors] = [createAsymmetricPriors(12), createAsymmetricPriors(12, 2, 0.5)];
    const sampler = await getBackend().openSampler(job, TEST_CONTEXT);
    expectArraysEqual(await sampler.readAssignments(0, 173), job.assignments);
    await sampler.sweep(0, 2, initialPriors);
    const resumed = withAssignments(job, await sampler.readAssignments(0, 173));
    await sampler.sweep(2, 4, updatedPriors);
    expectArraysEqual(await sampler.readAssignments(0, 173), runReferenceSweeps(resumed, 2, 4, updatedPriors));
    expectArraysEqual(
      await sampler.readAssignments(0, 173),
      await runCheckedSweeps(getBackend(), resumed, 2, 4, updatedPriors),
    );
    sampler.close();
    await expect(sampler.readAssignments(0, 173)).rejects.toThrow("closed");
  });

  test("rejects a topic count, word count or prior that is out of range", async () => {
    const job = createSamplerJob([20], 5, 4, 1);
    await expect(getBackend().openSampler({ ...job, topicCount: 1001 }, TEST_CONTEXT)).rejects.toThrow(
      "from 1 to 1000 topics",
    );
    await expect(getBackend().openSampler({ ...job, wordCount: 1 }, TEST_CONTEXT)).rejects.toThrow("out of range");
    await expect(runCheckedSweeps(getBackend(), job, 0, 1, createAsymmetricPriors(4, NaN))).rejects.toThrow("alpha");
    await expect(runCheckedSweeps(getBackend(), job, 0, 1, createAsymmetricPriors(4, 1, 0))).rejects.toThrow("Beta");
  });
}
