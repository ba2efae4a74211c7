import "fake-indexeddb/auto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundleForNode } from "../../../../scripts/node-bundle";
import { createNodeThreadPool } from "../../../../scripts/node-threads";
import { yieldToEventLoop } from "../../common/time-slicing";
import { createBarrier } from "../../parallel/barrier";
import { createInlinePool } from "../../parallel/inline-pool";
import { createSharedArray } from "../../parallel/memory";
import { getDatabase } from "../../storage/database";
import { getBoundaryValues, checkSampler, checkSort, runCheckedSweeps, testBackend } from "../testing/contract";
import {
  TEST_CONTEXT,
  expectArraysEqual,
  createRandomIntegers,
  createSamplerJob,
  createAsymmetricPriors,
} from "../testing/reference";
import { checkVectors, VECTOR_RULES } from "../testing/reference-vectors";
import { createMatrixJob, createText } from "../testing/text";
import { checkMatrix, checkNgrams, createDocuments, testTextOperations } from "../testing/text-contract";
import { createCpuBackend } from "./backend";
import { layOutSampler } from "./topics/sampler-memory";
import { computeTasks } from "./tasks";

const inlineBackend = createCpuBackend(createInlinePool(computeTasks));

describe("the CPU backend on the calling thread", () => {
  testBackend(() => inlineBackend, 100);

  test("sorts row counts on either side of each change in the digit width", async () => {
    for (const rowCount of getBoundaryValues(64, 256, 2048, 4096))
      await checkSort(inlineBackend, rowCount, [17, 3, 20], 4);
  });

  test("counts pairs in texts on either side of the slice length", async () => {
    for (const length of getBoundaryValues(4096 - 6, 4096 - 3))
      await checkMatrix(
        inlineBackend,
        createMatrixJob(createText(createDocuments([length], 90), { shardSize: 5000 }), 90, 90, 3),
        9,
      );
  });

  test("counts n-grams and pairs in batches that fit a small memory budget", async () => {
    const text = createText(createDocuments([900, 3, 1200], 700), { shardSize: 200 });
    const context = { ...TEST_CONTEXT, batchBytes: 4000 };
    await checkNgrams(
      createCpuBackend(createInlinePool(computeTasks), 50),
      text,
      700,
      90,
      { n: 3, limit: 70 },
      context,
    );
    await checkMatrix(inlineBackend, createMatrixJob(text, 700, 650, 4), 70, context);
  });

  test("rejects a model above the memory limit before allocating it", () => {
    const job = createSamplerJob([10], 1e6, 1000, 1);
    job.tokens.frequencies.fill(1000);
    expect(() => layOutSampler(job, 1, 2 ** 28)).toThrow(/needs 5\.6 GB.*fewer texts/);
  });
});

describe("the CPU backend with partitions of a few rows", () => {
  const backend = createCpuBackend(createInlinePool(computeTasks), 16);
  testTextOperations(() => backend, 15);

  test("spills n-grams and frames to storage, and then deletes the records", async () => {
    const text = createText(createDocuments([300, 3, 500], 90), { shardSize: 100 });
    // The first budget is smaller than one block's run.
    for (const [batchBytes, settings] of [
      [500, { n: 2, openPosition: 1 }],
      [4000, { n: 5, minCount: 1, limit: 9 }],
    ])
      await checkNgrams(backend, text, 90, 70_000, settings, { ...TEST_CONTEXT, batchBytes });
    expect(await (await getDatabase()).count("records")).toBe(0);
  });

  test("continues a shard in the next batch if only its first runs fit", async () => {
    const tokens = new Uint32Array(2 ** 19 + 5).map((_, index) => 1 + (index % 3));
    const job = { n: 2, indexByForm: Uint32Array.of(0, 1, 2, 3), numberCount: 4, edgePositions: [], minCount: 1 };
    const text = createText([tokens], { shardSize: tokens.length });
    const context = { ...TEST_CONTEXT, batchBytes: 3 * 2 ** 20 };
    const { numbers, counts } = await inlineBackend.countNgrams({ ...job, text, limit: 9 }, context);
    expect([...numbers]).toEqual([1, 2, 2, 3, 3, 1]);
    expect([...counts]).toEqual(Array(3).fill((tokens.length - 1) / 3));
  });

  test("sorts many buckets, even if all keys are equal", async () => {
    for (const bits of [0, 2, 32]) await checkSort(backend, 1000, [bits, bits], bits || 1);
  });
});

describe("the CPU backend on three threads", () => {
  const bundleDirectory = mkdtempSync(join(tmpdir(), "carrel-"));
  let pool;
  beforeAll(async () => {
    await bundleForNode("src/core/compute/testing/thread.ts", join(bundleDirectory, "thread.mjs"));
    pool = createNodeThreadPool(join(bundleDirectory, "thread.mjs"), 3);
  }, 60_000);
  afterAll(async () => {
    await pool?.close();
    rmSync(bundleDirectory, { recursive: true });
  });

  testBackend(() => createCpuBackend(pool), 10);

  test.each([50, 300])("samples streamed segments of %i topics exactly as it does in memory", async (topicCount) => {
    const job = createSamplerJob([3, 0, 7001, 300, 600, 2999, 40, 5000, 17], 200, topicCount, 2);
    job.tokensPerSegment = 3000;
    const priors = createAsymmetricPriors(topicCount);
    const expected = await runCheckedSweeps(inlineBackend, job, 0, 3, priors);
    // The topics of no segment stay in memory, those of some, and those of all.
    for (const batchBytes of [1, 10_000, 40_000]) {
      const context = { ...TEST_CONTEXT, batchBytes };
      expect(layOutSampler(job, 3, batchBytes).isStreamed).toBe(true);
      expectArraysEqual(await runCheckedSweeps(createCpuBackend(pool), job, 0, 3, priors, context), expected);
    }
    await expect.poll(async () => (await getDatabase()).count("records")).toBe(0);
  });

  test("stops a sampler in mid-sweep when its signal is aborted", async () => {
    const controller = new AbortController();
    const context = { ...TEST_CONTEXT, signal: controller.signal };
    const sampler = await createCpuBackend(pool).openSampler(createSamplerJob([50_000], 200, 50, 2), context);
    const sweeps = sampler.sweep(0, 100_000, createAsymmetricPriors(50));
    await yieldToEventLoop();
    controller.abort();
    await expect(sweeps).rejects.toThrow(/abort/i);
    await expect(sampler.readAssignments(0, 1)).rejects.toThrow("closed");
  });

  test("splits a large sort among threads, for any distribution of the first column", async () => {
    for (const rowCount of getBoundaryValues(2 ** 17)) await checkSort(createCpuBackend(pool), rowCount, [32, 2], 3);
    for (const bits of [0, 1, 9]) await checkSort(createCpuBackend(pool), 200_000, [bits, 12], bits || 1);
  });

  test("counts pairs in texts on either side of the block length, and in many stripes", async () => {
    for (const length of [...getBoundaryValues(2 ** 14 - 4), 120_000]) {
      const text = createText(createDocuments([length], 3000, 5), { shardSize: 50_000 });
      await checkMatrix(createCpuBackend(pool), createMatrixJob(text, 3000, 3000, 2), 9);
    }
  });

  test("samples documents that span several threads' blocks", async () => {
    for (const length of getBoundaryValues(2048))
      await checkSampler(createCpuBackend(pool), createSamplerJob([length], 40, 5, 2));
    const lengths = [...Array(900).fill(5), 5000, 0, 2, 700];
    await checkSampler(createCpuBackend(pool), createSamplerJob(lengths, 300, 20, 3), createAsymmetricPriors(20), 1);
  });

  test("samples the same topics as one thread", async () => {
    const job = createSamplerJob([...createRandomIntegers(2000, 400, 1, 3), 100_000], 5000, 70, 4);
    const [singleThreaded, multiThreaded] = [inlineBackend, createCpuBackend(pool)].map((backend) =>
      runCheckedSweeps(backend, job, 0, 5, createAsymmetricPriors(70)),
    );
    expectArraysEqual(await multiThreaded, await singleThreaded);
  });

  test("blocks every thread at the barrier, and releases them if one throws", async () => {
    const runPhases = async (failingRound) => {
      const [barrier, completedRounds] = [createBarrier(3), createSharedArray(Int32Array, 7)];
      await pool.runOnAllThreads((thread) => thread.checkPhaseOrder(barrier, completedRounds, 300, failingRound));
      return [...completedRounds];
    };
    await expect(runPhases(20)).rejects.toThrow("Injected failure");
    expect(await runPhases(-1)).toEqual(Array(7).fill(300));
  });

  test("trains a long run of skip-gram, which has more partitions, like the reference implementation", async () => {
    // Such a run takes the whole batch in one step, which stays close to the reference only at a lower rate.
    const job = { totalItemCount: 2 ** 23, rate: 1e-4 };
    const [threaded, inline] = [createCpuBackend(pool), inlineBackend];
    expectArraysEqual(await checkVectors(threaded, "skip-gram", job), await checkVectors(inline, "skip-gram", job));
  });

  test.each(VECTOR_RULES)(
    "trains %s like the reference implementation, and bit-identically to one thread",
    async (rule) => {
      expectArraysEqual(await checkVectors(createCpuBackend(pool), rule), await checkVectors(inlineBackend, rule));
    },
  );
});
