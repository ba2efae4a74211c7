// One thread's task in a batch of word2vec or GloVe.
import { runPhases, type Barrier, type PhaseRunner } from "../../parallel/barrier";
import { CELL_LENGTH, GRID_SIZE, GRID_HEADER_LENGTH, type VectorBatch } from "../vectors";
import type { VectorMemory } from "./vector-memory";

interface Word2vecKernels {
  attachModel(...layout: number[]): void;
  markPartition(partition: number, start: number, end: number, length: number, key: number): void;
  trainPartition(partition: number, start: number, end: number, key: number, rate: number, isCbow: boolean): void;
  mergeRows(slice: number, sliceCount: number, rate: number): void;
}

interface GloveKernels {
  trainCells(table: number, width: number, start: number, end: number, transposeOffset: number, rate: number): number;
}

/** A batch whose `length` items have been copied to the model's memory. */
type LoadedBatch = Pick<VectorBatch, "key" | "firstRate" | "lastRate"> & { length: number };

const MERGE_SLICES_PER_PARTITION = 8;

const interpolateRate = ({ firstRate, lastRate }: LoadedBatch, progress: number) =>
  firstRate + progress * (lastRate - firstRate);

const instantiateKernels = <Kernels>(module: WebAssembly.Module, { memory }: VectorMemory) =>
  new WebAssembly.Instance(module, { env: { memory } }).exports as Kernels;

function trainWord2vec(
  module: WebAssembly.Module,
  model: VectorMemory,
  batch: LoadedBatch,
  runPhase: PhaseRunner,
): void {
  const { table, width, wordCount, window, negatives, noise, logistic, items, partitionCount, tokensPerPartition } =
    model;
  const kernels = instantiateKernels<Word2vecKernels>(module, model);
  const partitionLayout = [partitionCount, model.firstPartition, model.partitionBytes, model.copiesOffset];
  kernels.attachModel(table, width, wordCount, window, negatives, noise, logistic, items, ...partitionLayout);
  const stepCount = Math.ceil(batch.length / (partitionCount * tokensPerPartition));
  const getRangeStart = (range: number) => Math.floor((batch.length * range) / (stepCount * partitionCount));
  const markRows = (step: number, partition: number) =>
    kernels.markPartition(
      partition,
      getRangeStart(step * partitionCount + partition),
      getRangeStart(step * partitionCount + partition + 1),
      batch.length,
      batch.key,
    );
  runPhase(partitionCount, (partition) => markRows(0, partition));
  for (let step = 0; step < stepCount; step++) {
    const rate = interpolateRate(batch, step / stepCount);
    runPhase(partitionCount, (partition) => {
      const range = step * partitionCount + partition;
      kernels.trainPartition(
        partition,
        getRangeStart(range),
        getRangeStart(range + 1),
        batch.key,
        rate,
        model.rule === "cbow",
      );
    });
    // The next step's rows are marked in the same phase.
    const markCount = step + 1 < stepCount ? partitionCount : 0;
    const sliceCount = partitionCount * MERGE_SLICES_PER_PARTITION;
    runPhase(markCount + sliceCount, (item) =>
      item < markCount ? markRows(step + 1, item) : kernels.mergeRows(item - markCount, sliceCount, rate),
    );
  }
}

/** The blocks of one round have no table row in common, so threads update it in place (Gemulla et al. 2011). */
function trainGlove(module: WebAssembly.Module, model: VectorMemory, batch: LoadedBatch, runPhase: PhaseRunner): void {
  const { memory, table, width, items } = model;
  const kernels = instantiateKernels<GloveKernels>(module, model);
  const starts = new Uint32Array(memory.buffer, items, GRID_HEADER_LENGTH);
  const getBlockAddress = (block: number) => items + 4 * (GRID_HEADER_LENGTH + CELL_LENGTH * starts[block]);
  for (let round = 0; round < GRID_SIZE; round++) {
    const rate = interpolateRate(batch, round / GRID_SIZE);
    runPhase(GRID_SIZE, (row) => {
      const column = (row + round + batch.key) % GRID_SIZE;
      const sums = new Float64Array(memory.buffer, model.firstPartition + row * model.partitionBytes + 8, 2);
      [row * GRID_SIZE + column, column * GRID_SIZE + row].forEach((block, isTransposed) => {
        sums[0] += kernels.trainCells(
          table,
          width,
          getBlockAddress(block),
          getBlockAddress(block + 1),
          4 * isTransposed,
          rate,
        );
        sums[1] += starts[block + 1] - starts[block];
      });
    });
  }
}

export async function trainVectors(model: VectorMemory, batch: LoadedBatch, barrier: Barrier): Promise<void> {
  const [train, { default: getModule }] =
    model.rule === "glove"
      ? [trainGlove, await import("assembly:glove")]
      : [trainWord2vec, await import("assembly:word2vec")];
  runPhases(barrier, (runPhase) => train(getModule(), model, batch, runPhase));
}
