import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { createInlinePool } from "../../parallel/inline-pool";
import { GpuError } from "../backend";
import { compareBackends, getStandardTrials } from "../compare";
import { createCpuBackend } from "../cpu/backend";
import { computeTasks } from "../cpu/tasks";
import { getBoundaryValues, checkSampler, checkSort, runCheckedSweeps, testBackend } from "../testing/contract";
import { checkJoin } from "../testing/join-contract";
import { TEST_CONTEXT, expectArraysEqual, createSamplerJob, createAsymmetricPriors } from "../testing/reference";
import { createMatrixJob, createPhraseSource, createRandomSource, createText } from "../testing/text";
import { checkMatrix, checkNgrams, checkSortHits, checkWindows, createDocuments } from "../testing/text-contract";
import { openTestGpu } from "../testing/webgpu";
import { prepareTrial } from "../trials";
import { CONSTANTS } from "./constants";
import { openGpu } from "./open";
import { planStripes } from "./pairs";

const { LANES, SORT_TILE, SCAN_TILE, COMPACT_TILE, APPLY_TILE, RUN_SLOTS, MAX_ENTRY_COUNT } = CONSTANTS;
const cpu = createCpuBackend(createInlinePool(computeTasks));
const gpu = await openTestGpu();
const defaultLimitsGpu = await openTestGpu({});
// Its buffers have 16,384 words. Exceeding that, or its workgroup limit, is an error.
const MAX_LENGTH = 1 << 14;
const smallGpu = await openTestGpu({ bindingBytes: 4 * MAX_LENGTH, residentBytes: 100_000, workgroupCount: 7 });

afterEach(() => vi.restoreAllMocks());
afterAll(() => [gpu, defaultLimitsGpu, smallGpu].forEach((backend) => backend.close()));

async function checkAgainstCpu(backend, job, priors = createAsymmetricPriors(job.topicCount), sweepCount = 2) {
  const label = `${job.assignments.length} tokens`;
  expectArraysEqual(
    await runCheckedSweeps(backend, job, 0, sweepCount, priors),
    await runCheckedSweeps(cpu, job, 0, sweepCount, priors),
    label,
  );
}

const RIGHT_THEN_LEFT = [
  { side: "right", step: 0, isDescending: false },
  { side: "left", step: 1, isDescending: true },
];

/** Returns the number of bytes that `job` writes to the device. */
async function measureUploads(job) {
  const write = vi.spyOn(GPUQueue.prototype, "writeBuffer");
  await job();
  const byteCount = write.mock.calls.reduce((sum, [, , values]) => sum + values.byteLength, 0);
  write.mockRestore();
  return byteCount;
}

describe(`the GPU backend on ${gpu.description}`, () => {
  testBackend(() => gpu, 30);

  test("sorts row counts on either side of every tile size", async () => {
    // At the last boundary, the tiles' digit counts exceed one tile of the scan.
    for (const rowCount of getBoundaryValues(LANES, SORT_TILE, 2 * SORT_TILE, (SCAN_TILE / LANES) * SORT_TILE)) {
      await checkSort(gpu, rowCount, [9, 32], rowCount % 2 ? 1 : 40);
    }
  });

  test("compacts inputs on either side of the tile size", async () => {
    for (const length of getBoundaryValues(COMPACT_TILE)) {
      const text = createText(createDocuments([length], 900), { shardSize: 5000 });
      await checkMatrix(gpu, createMatrixJob(text, 900, 800, 2), 50);
      await checkSortHits(gpu, text, createPhraseSource(text, [() => true], 900), 900, RIGHT_THEN_LEFT, [[0, 5000]]);
    }
  });

  test("samples documents on either side of the run, long-document and tile sizes", async () => {
    for (const length of getBoundaryValues(8 * RUN_SLOTS, 32 * RUN_SLOTS, 8 * APPLY_TILE))
      await checkAgainstCpu(gpu, createSamplerJob([3, length], 50, 6, 1));
    for (const topicCount of [128, 129, 256, 257, 513])
      await checkAgainstCpu(gpu, createSamplerJob([900, 30, 2500], 12, topicCount, 2));
  });

  test("samples words whose counts take several entries, with an alpha of 0.001", async () => {
    for (const length of [...getBoundaryValues(MAX_ENTRY_COUNT), 600_000]) {
      const job = createSamplerJob([length, 40], 3, 2, 1, 300);
      job.assignments.fill(1, 0, length).fill(0, length);
      await checkAgainstCpu(gpu, job, createAsymmetricPriors(2, 0.001));
    }
  });

  test.each(
    getStandardTrials(1 << 18, 1).filter(
      ({ operation, topicCount = 50 }) => operation !== "word2vec" && topicCount === 50,
    ),
  )("$operation agrees with the CPU on a larger input, within WebGPU's default limits", async (trial) => {
    expect((await compareBackends(cpu, defaultLimitsGpu, trial, 1)).agree).toBe(true);
  });

  test.each(["sortHits", "countWindows", "countNgrams", "rankPairs"])(
    "%s uploads a text once, and reads back only a page",
    async (operation) => {
      const wordCount = 1 << 18;
      const run = prepareTrial({
        operation,
        size: operation.endsWith("Hits") || operation.endsWith("Windows") ? wordCount / 16 : wordCount,
      });
      expect(await measureUploads(() => run(gpu))).toBeGreaterThan(2 * wordCount);
      const map = vi.spyOn(GPUBuffer.prototype, "mapAsync");
      expect(await measureUploads(() => run(gpu))).toBeLessThan(0.3 * wordCount);
      expect(map.mock.calls.reduce((sum, [, , size]) => sum + size, 0)).toBeLessThan(0.4 * wordCount);
    },
  );
});

describe("the GPU backend with inputs that exceed a binding and the resident memory", () => {
  const FORM_COUNT = 300;
  const documents = createDocuments([9000, 0, 2, 21_000, 4000, 700, 11_000], FORM_COUNT, 4);
  const getText = (spanLength = 0) => createText(documents, { shardSize: 1500, excluded: [4], spanLength });
  const isEven = (form) => form % 2 === 0;

  test("sorts in several runs and merges them", async () => {
    for (const rowCount of [...getBoundaryValues(Math.floor(MAX_LENGTH / 3)), 30_000])
      await checkSort(smallGpu, rowCount, [3, 0, 30], 20);
  });

  test("merges the sorted hits of several batches", async () => {
    const text = getText();
    const pages = [
      [0, 50],
      [2040, 2060],
      [9000, 50_000],
    ];
    for (const source of [createPhraseSource(text, [isEven, isEven], FORM_COUNT), createRandomSource(text, 30)])
      await checkSortHits(smallGpu, text, source, FORM_COUNT, RIGHT_THEN_LEFT, pages);
  });

  test.each(["once", "pairs", "byPosition"])("counts windows across batches: %s", async (mode) => {
    const text = getText();
    for (const source of [createPhraseSource(text, [isEven, isEven], FORM_COUNT), createRandomSource(text, 4)])
      await checkWindows(smallGpu, text, source, FORM_COUNT, { before: 9, after: 7 }, mode);
  });

  test("counts n-grams and frames in partitions, over several batches", async () => {
    await checkNgrams(smallGpu, getText(), FORM_COUNT, 200, { n: 3, limit: 3000 });
    await checkNgrams(smallGpu, getText(20), FORM_COUNT, 40, { n: 2, minCount: 3 });
    await checkNgrams(smallGpu, getText(), FORM_COUNT, 200, { n: 3, openPosition: 1, limit: 50 });
  });

  test("joins n-grams in ranges of hashes, and halves a range that overflows", async () => {
    const texts = [createDocuments([17_000], 12), [Array(3000).fill(3)]].map((words) =>
      createText(words, { shardSize: 6000 }),
    );
    expect((await checkJoin(smallGpu, texts)).join()).toBe((await checkJoin(cpu, texts)).join());
    await expect(checkJoin(smallGpu, [createText([Array(5000).fill(3)], { shardSize: 5000 })])).rejects.toMatchObject({
      code: "GPU_LIMIT_EXCEEDED",
    });
  });

  test("counts pairs in stripes of dense and hashed rows, over several batches", async () => {
    const rareWords = createDocuments([3000], 2500, 1);
    const job = createMatrixJob(createText([...documents, ...rareWords], { shardSize: 1500 }), 2500, 2400, 3);
    const stripes = planStripes(job, MAX_LENGTH / 5);
    expect(stripes[0].rowStarts.slice(0, 4)).toEqual(Uint32Array.of(0, 1, 3, 6));
    expect(stripes.at(-1).rowStarts[1]).toBeLessThan(stripes.at(-1).firstRow);
    await checkMatrix(smallGpu, job, 500);
  });

  test("keeps the shards that fit, and streams the others", async () => {
    const text = getText();
    const countWindows = () =>
      checkWindows(smallGpu, text, createRandomSource(text, 500), FORM_COUNT, { before: 1, after: 1 }, "once");
    const [first, second] = [await measureUploads(countWindows), await measureUploads(countWindows)];
    expect(first - second).toBeGreaterThan(90_000);
    expect(smallGpu.getResidentProportion(text)).toBeGreaterThan(0.5);
    expect(smallGpu.getResidentProportion(text)).toBeLessThan(1);
  });

  test("samples in chunks, of which some are streamed", async () => {
    for (const length of getBoundaryValues(2 * MAX_LENGTH - 5000))
      await checkAgainstCpu(smallGpu, createSamplerJob([10, 4990, length, 3, 6001], 9, 5, 1));
  });

  test("samples with the vocabulary in several parts", async () => {
    const lengths = [...Array(3400).fill(1), ...Array(45).fill(60), 0, 5000];
    await checkAgainstCpu(smallGpu, createSamplerJob(lengths, 5000, 60, 1, 2));
  });

  test("rejects a document that exceeds a chunk", async () => {
    await expect(smallGpu.openSampler(createSamplerJob([2 * MAX_LENGTH + 1], 3, 3, 1), TEST_CONTEXT)).rejects.toThrow(
      GpuError,
    );
  });
});

describe("the GPU backend after a failure", () => {
  const getJobs = (backend, text = createText([[1, 0, 1, 1]])) => [
    () => checkSort(backend, 100, [8]),
    () => checkSortHits(backend, text, createRandomSource(text, 1), 2, RIGHT_THEN_LEFT, [[0, 4]]),
    () => checkNgrams(backend, text, 2, 9, { n: 1 }),
    () => checkMatrix(backend, createMatrixJob(text, 2, 2, 2), 2),
    () => checkSampler(backend, createSamplerJob([20], 3, 3, 1)),
  ];

  test("throws a GpuError for a dispatch that WebGPU rejects, and runs the next job", async () => {
    for (const job of getJobs(gpu)) {
      const dispatch = Reflect.get(GPUComputePassEncoder.prototype, "dispatchWorkgroups");
      vi.spyOn(GPUComputePassEncoder.prototype, "dispatchWorkgroups").mockImplementationOnce(function () {
        dispatch.call(this, 1e6);
      });
      await expect(job()).rejects.toThrow(GpuError);
      await job();
      vi.restoreAllMocks();
    }
  });

  test("evicts a shard whose upload failed", async () => {
    const text = createText([[1, 0, 1, 1]]);
    const job = () => checkNgrams(gpu, text, 2, 9, { n: 2 });
    const write = Reflect.get(GPUQueue.prototype, "writeBuffer");
    vi.spyOn(GPUQueue.prototype, "writeBuffer").mockImplementation(function (buffer, _, values) {
      write.call(this, buffer, 2 ** 30, values);
    });
    await expect(job()).rejects.toThrow(GpuError);
    vi.restoreAllMocks();
    await job();
  });

  test("wraps an exception from its host code in a GpuError", async () => {
    vi.spyOn(GPUDevice.prototype, "createBindGroup").mockImplementation(() => {
      throw new ReferenceError("Float16Array is not defined");
    });
    for (const job of getJobs(gpu)) await expect(job()).rejects.toThrow(GpuError);
  });

  test("returns no assignments from a sampler whose sweep failed", async () => {
    const sampler = await gpu.openSampler(createSamplerJob([20], 3, 3, 1), TEST_CONTEXT);
    vi.spyOn(GPUComputePassEncoder.prototype, "setPipeline").mockImplementationOnce(() => {});
    await expect(sampler.sweep(0, 1, createAsymmetricPriors(3))).rejects.toThrow(GpuError);
    await expect(sampler.readAssignments(0, 20)).rejects.toThrow(GpuError);
    sampler.close();
  });

  test("throws a GpuError once the device is lost", async () => {
    const lostGpu = await openTestGpu();
    const sampler = await lostGpu.openSampler(createSamplerJob([20], 3, 3, 1), TEST_CONTEXT);
    lostGpu.close();
    await expect(sampler.sweep(0, 1, createAsymmetricPriors(3))).rejects.toThrow(GpuError);
    for (const job of getJobs(lostGpu)) await expect(job()).rejects.toThrow(GpuError);
    expect(lostGpu.isLost).toBe(true);
  });
});

describe("openGpu", () => {
  test("returns a software adapter only with acceptSoftware", async () => {
    const opened = await openGpu({ acceptSoftware: false });
    expect(opened === undefined).toBe(gpu.isSoftware);
    opened?.close();
  });
});
