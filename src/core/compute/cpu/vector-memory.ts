// Lays out a table of word vectors, a batch and the partitions of assembly/word2vec.ts in one WebAssembly memory.
import { t } from "@lingui/core/macro";
import { GRID_SIZE, getRowWidth, computeStepSize, type VectorJob } from "../vectors";
import { allocateZeroedMemory } from "./wasm-memory";

/** These equal COPY_ADDRESSES and COPY_HEADER_BYTES in assembly/word2vec.ts. */
const PARTITION_HEADER_BYTES = 3072 + 16 * 4096;
const COPY_HEADER_BYTES = 16;
/** The maximum number of rows that all partitions of one step access: 4,096 tokens with five negatives. */
const MAX_STEP_ROWS = 7 << 12;
/** Partitions do not see each other's updates within a step, so a run must have enough steps. */
const MIN_STEP_COUNT = 128;

/**
 * word2vec's result depends on how a step is partitioned, so the count follows from the job, never from the threads.
 * Eight partitions merge more rows than four, which only a long run repays on more threads. Sixteen would need longer
 * steps, which make worse vectors.
 */
const countWord2vecPartitions = ({ totalItemCount }: VectorJob) => (totalItemCount < 2 ** 23 ? 4 : 8);

/** Sizes, and byte addresses in `memory`. */
export interface VectorMemory extends Omit<VectorJob, "noise" | "keepProbabilities"> {
  memory: WebAssembly.Memory;
  width: number;
  table: number;
  items: number;
  noise: number;
  logistic: number;
  /** Each partition has its sum of losses at byte 8, and its example count at byte 16. */
  partitionCount: number;
  firstPartition: number;
  partitionBytes: number;
  copiesOffset: number;
  tokensPerPartition: number;
}

export const allocateVectorMemory = (byteCount: number) =>
  allocateZeroedMemory(byteCount, t`Try half as many words, or half as many dimensions.`);

export function layOutVectors(vectorJob: VectorJob): VectorMemory {
  const { keepProbabilities: _, ...job } = vectorJob;
  const { wordCount, window, negatives } = job;
  const isGlove = job.rule === "glove";
  const width = getRowWidth(job);
  const alignSize = (byteCount: number) => 64 * Math.ceil(byteCount / 64);
  let end = 64;
  const reserveBytes = (byteCount: number) => (end += alignSize(byteCount)) - alignSize(byteCount);

  const partitionCount = isGlove ? GRID_SIZE : countWord2vecPartitions(vectorJob);
  const maxRowCount = Math.min(MAX_STEP_ROWS, 2 ** 26 / width);
  const tokensPerPartition = Math.ceil(
    computeStepSize(job, MIN_STEP_COUNT, maxRowCount / (2 + negatives)) / partitionCount,
  );
  const maxCopyCount = Math.min(2 * wordCount, (tokensPerPartition + 1) * (2 + negatives) + 4 * window);
  const copiesOffset = alignSize(PARTITION_HEADER_BYTES + 8 * wordCount) + 2 * alignSize(wordCount / 4);
  const partitionBytes = isGlove ? 64 : alignSize(copiesOffset + maxCopyCount * (COPY_HEADER_BYTES + 4 * width));
  const addresses = {
    table: reserveBytes(8 * wordCount * width),
    items: reserveBytes(4 * job.maxBatchLength),
    noise: reserveBytes(job.noise.byteLength),
    logistic: reserveBytes(8 * 2048),
    firstPartition: reserveBytes(partitionCount * partitionBytes),
  };

  const memory = allocateVectorMemory(end);
  new Uint32Array(memory.buffer, addresses.noise).set(job.noise);
  const logistic = new Float32Array(memory.buffer, addresses.logistic, 2 * 1025);
  for (let entry = 0; entry <= 1024; entry++) {
    const odds = Math.exp(entry / 64 - 8);
    logistic.set([odds / (1 + odds), Math.log1p(odds)], 2 * entry);
  }
  return { ...job, ...addresses, memory, width, partitionCount, partitionBytes, copiesOffset, tokensPerPartition };
}
