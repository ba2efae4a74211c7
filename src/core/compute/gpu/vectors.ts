// Word vectors on the device. The table stays there, in as many parts as it needs, and so do the inputs that fit.
// shaders/shared/vectors.wgsl describes a step.
import { createPermutation } from "../random";
import { CELL_LENGTH, GRID_HEADER_LENGTH, getRowWidth, computeStepSize, TEXT_BLOCK_LENGTH } from "../vectors";
import type { VectorBatch, VectorJob, VectorTrainer } from "../vectors";
import { CONSTANTS, getVectorConstants } from "./constants";
import type { Device } from "./device";
import { prepareCompaction } from "./scan";
import { Workspace, type Dispatch } from "./workspace";

const { GROUP_CELLS, LOSS_SCALE } = CONSTANTS;

/** A step's examples all see the same frozen rows, so a run must have enough steps. */
const MIN_STEP_COUNT = 2048;
/** Either is over a thousand workgroups, which fills a large GPU. */
const MAX_STEP_TOKENS = 1 << 14;
const MAX_STEP_CELLS = 1 << 15;
/** A step's capacity covers its tokens even if none is dropped, up to this many times its expected size. */
const MAX_STEP_HEADROOM = 8;
/** word2vec converges more slowly with frozen steps than with sequential updates. This factor compensates. */
export const WORD2VEC_RATE_FACTOR = 1.2;
/** In 32-bit words: the offset of `slotCounts` in the WGSL struct `Progress`, and the length of its `sums`. */
const [PROGRESS_HEADER, SUMS_LENGTH] = [6, 4];

/** Returns the maximum number of items in a step, and of rows that they can access. */
function planSteps(job: VectorJob, maxRowCount: number) {
  const isGlove = job.rule === "glove";
  const [rowsPerItem, marginRows] = isGlove ? [2, 2 * GROUP_CELLS] : [2 + job.negatives, 2 * job.window];
  const expectedSize = computeStepSize(job, MIN_STEP_COUNT, isGlove ? MAX_STEP_CELLS : MAX_STEP_TOKENS);
  const headroom = Math.min(MAX_STEP_HEADROOM, 1 / job.retainedProportion);
  const maxByMemory = 2 * job.wordCount <= maxRowCount ? Infinity : (maxRowCount - marginRows) / rowsPerItem;
  const maxStepItems = Math.max(1, Math.floor(Math.min(expectedSize * headroom, maxByMemory)));
  return { maxStepItems, slotCapacity: Math.min(2 * job.wordCount, maxStepItems * rowsPerItem + marginRows) };
}

class GpuTrainer implements VectorTrainer {
  readonly #workspace: Workspace;
  readonly #job: VectorJob;
  readonly #width: number;
  readonly #maxStepItems: number;
  readonly #parts;
  readonly #buffers;
  readonly #schedule;
  readonly #keepProbabilities: GPUBuffer;
  readonly #iteration: Dispatch[];
  readonly #residentInputs = new Map<number, { buffer: GPUBuffer; length: number }>();
  #freeBytes: number;

  constructor(workspace: Workspace, job: VectorJob) {
    const { rule, wordCount, window, negatives } = job;
    const width = getRowWidth(job);
    const partRows = Math.floor(workspace.maxLength / width);
    const { maxStepItems, slotCapacity } = planSteps(job, partRows);
    [this.#workspace, this.#job, this.#width, this.#maxStepItems] = [workspace, job, width, maxStepItems];
    this.#freeBytes = workspace.device.limits.residentBytes - 8 * wordCount * width;
    this.#parts = Array.from({ length: Math.ceil((2 * wordCount) / partRows) }, (_, index) => {
      const part = { firstRow: index * partRows, rowCount: Math.min(partRows, 2 * wordCount - index * partRows) };
      return { part, table: workspace.allocate(part.rowCount * width) };
    });
    const kernelName = rule === "glove" ? "glove-step" : "word2vec-step";
    this.#schedule = workspace.createUniform(kernelName, "schedule");
    this.#keepProbabilities = workspace.upload(job.keepProbabilities);
    this.#buffers = {
      schedule: this.#schedule.buffer,
      items: workspace.allocate(job.maxBatchLength),
      itemCount: workspace.allocate(1),
      noise: workspace.upload(job.noise),
      progress: workspace.allocate(PROGRESS_HEADER + Math.ceil(job.maxBatchLength / maxStepItems) + 1),
      marks: workspace.allocate(8 * wordCount),
      slotRows: workspace.allocate(2 * slotCapacity),
      frozen: workspace.allocate(slotCapacity * width),
      changes: workspace.allocate(slotCapacity * width),
    };
    const variables = { ...this.#buffers, vectorTable: { wordCount, slotCapacity } };
    // A pair reads two rows, which are mostly in the cache. A row that it changes is read and written.
    const [tileSize, itemCost] =
      rule === "glove"
        ? [GROUP_CELLS, 8 * width]
        : [getVectorConstants(job).GROUP_TOKENS, (2 + negatives) * (3 + window / 2) * width];
    const bySlot = { itemCount: (slotCapacity * width) / 4, itemCost: 24 };
    this.#iteration = [
      ...workspace.prepare(kernelName, { itemCount: maxStepItems, tileSize, itemCost }, variables),
      ...this.#parts.flatMap((part) => workspace.prepare("vectors-exchange", bySlot, { ...variables, ...part })),
    ];
  }

  /** Returns the parts that contain the rows, with the floats' start and length in each, and their output offset. */
  #locateRows(firstRow: number, rowCount: number) {
    return this.#parts.flatMap(({ part, table }) => {
      const first = Math.max(firstRow, part.firstRow);
      const end = Math.min(firstRow + rowCount, part.firstRow + part.rowCount);
      const [start, length, offset] = [first - part.firstRow, end - first, first - firstRow].map(
        (rows) => rows * this.#width,
      );
      return length > 0 ? [{ table, start, length, offset }] : [];
    });
  }

  async write(firstRow: number, values: Float32Array): Promise<void> {
    for (const { table, start, length, offset } of this.#locateRows(firstRow, values.length / this.#width))
      this.#workspace.write(table, values.subarray(offset, offset + length), start);
    await this.#workspace.throttleUploads();
  }

  read(firstRow: number, rowCount: number): Promise<Float32Array> {
    const ranges = this.#locateRows(firstRow, rowCount);
    return this.#workspace.read(
      ranges.map(({ table, start, length }) => [table, length, start]),
      (arrays) => {
        const bits = new Uint32Array(rowCount * this.#width);
        arrays.forEach((array, index) => bits.set(array, ranges[index].offset));
        return new Float32Array(bits.buffer);
      },
    );
  }

  /** If the input does not fit in the resident memory, `transient` owns its buffer. */
  async #loadInput({ inputId, readInput }: VectorBatch, transient: Workspace) {
    const resident = this.#residentInputs.get(inputId);
    if (resident) return resident;
    const values = (await readInput()).subarray(this.#job.rule === "glove" ? GRID_HEADER_LENGTH : 0);
    const isResident = values.byteLength <= this.#freeBytes;
    const input = { buffer: (isResident ? this.#workspace : transient).upload(values), length: values.length };
    if (isResident) {
      const { cache, limits } = this.#workspace.device;
      this.#freeBytes -= values.byteLength;
      this.#residentInputs.set(inputId, input);
      cache.reserve(limits.residentBytes - this.#freeBytes);
    }
    return input;
  }

  /** Fills `items` and `itemCount`. Returns a bound on that count. */
  async #loadItems(batch: VectorBatch, transient: Workspace): Promise<number> {
    const { items, itemCount } = this.#buffers;
    const { buffer, length } = await this.#loadInput(batch, transient);
    if (this.#job.rule === "glove" || length === 0) {
      transient.copy([buffer, length], items);
      transient.write(itemCount, Uint32Array.of((2 * length) / CELL_LENGTH));
      return (2 * length) / CELL_LENGTH;
    }
    const variables = {
      key: batch.key,
      separator: this.#job.wordCount,
      text: buffer,
      blockOrder: transient.upload(createPermutation(length / TEXT_BLOCK_LENGTH, batch.key)),
      keepProbabilities: this.#keepProbabilities,
      items,
      outputCount: itemCount,
    };
    transient.submit(prepareCompaction(transient, "word2vec-subsample", { itemCount: length, itemCost: 8 }, variables));
    return length + length / TEXT_BLOCK_LENGTH;
  }

  train(batches: VectorBatch[]): Promise<number[]> {
    const { progress } = this.#buffers;
    const gain = this.#job.rule === "glove" ? 1 : WORD2VEC_RATE_FACTOR;
    return this.#workspace.createChild().run(async (workspace) => {
      const sums = workspace.allocate(SUMS_LENGTH * batches.length);
      for (const [index, batch] of batches.entries()) {
        const maxItemCount = await workspace.createChild().run((transient) => this.#loadItems(batch, transient));
        const stepCount = Math.max(1, Math.ceil(maxItemCount / this.#maxStepItems));
        const { key, firstRate, lastRate } = batch;
        this.#schedule.set({ stepCount, key, firstRate: gain * firstRate, lastRate: gain * lastRate });
        workspace.clear(progress);
        workspace.submit(Array.from({ length: stepCount + 1 }, () => this.#iteration).flat());
        workspace.copy([progress, SUMS_LENGTH], sums, SUMS_LENGTH * index);
      }
      return workspace.read([[sums, SUMS_LENGTH * batches.length]], ([words]) => {
        const getSum = (index: number) => words[2 * index] + words[2 * index + 1] * 2 ** 32;
        return batches.map((_, index) => getSum(2 * index) / LOSS_SCALE / (getSum(2 * index + 1) || 1));
      });
    });
  }

  close(): void {
    this.#workspace.close();
  }
}

export async function openVectors(device: Device, job: VectorJob): Promise<VectorTrainer> {
  const workspace = new Workspace(device, getVectorConstants(job));
  try {
    const trainer = new GpuTrainer(workspace, job);
    await workspace.finish();
    return trainer;
  } catch (error) {
    workspace.close();
    throw error;
  }
}
