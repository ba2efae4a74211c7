// The word-vector job and trainer, for both backends. docs/compute.md describes the steps.

export type VectorRule = "skip-gram" | "cbow" | "glove";

/** The table has two rows per word: row 2w is the vector of word w, and row 2w + 1 is its context vector. */
export interface VectorShape {
  rule: VectorRule;
  wordCount: number;
  dimensions: number;
}

export interface VectorJob extends VectorShape {
  /** For word2vec. `noise` is the result of `buildAliasTable`. */
  window: number;
  negatives: number;
  noise: Uint32Array;
  /** For word2vec. For each word and then the separator: the probability of keeping a token, in units of 2^-31. */
  keepProbabilities: Uint32Array;
  /** The expected proportion of tokens that subsampling retains. It is 1 for GloVe. */
  retainedProportion: number;
  /** The length of the longest input, plus one element for each of word2vec's blocks, plus one. */
  maxBatchLength: number;
  /** The approximate number of retained tokens or cells in the whole run. A short run takes small steps. */
  totalItemCount: number;
}

/** The number of tokens in a block of word2vec's input. No window crosses the edge of a block. */
export const TEXT_BLOCK_LENGTH = 1024;

export interface VectorBatch {
  /** Batches with the same id have the same input, which a trainer may therefore cache. */
  inputId: number;
  /**
   * For word2vec, whole blocks of word numbers. No window crosses the separator, whose number is `wordCount`. The
   * trainer shuffles the blocks and subsamples their tokens. For GloVe, a grid of cells: see `GRID_SIZE`.
   */
  readInput: () => Promise<Uint32Array>;
  /** The seed of this batch's random draws. */
  key: number;
  /** The learning rate is interpolated linearly from `firstRate` to `lastRate`. */
  firstRate: number;
  lastRate: number;
}

/**
 * The table after a batch depends only on the table before it, the job, the batch and the backend.
 * The table starts as zeros.
 */
export interface VectorTrainer {
  write(firstRow: number, values: Float32Array): Promise<void>;
  read(firstRow: number, rowCount: number): Promise<Float32Array>;
  /** Returns the mean loss of each batch's examples. `next` is the batch that is likely to follow, to be prefetched. */
  train(batches: VectorBatch[], next?: VectorBatch): Promise<number[]>;
  close(): void;
}

/** Vectors are padded with zeros to a multiple of four. */
export const getPaddedWidth = (dimensions: number) => 4 * Math.ceil(dimensions / 4);

/** Returns the floats per row. GloVe's rows end in four more: the bias, the sum of squared errors, and two zeros. */
export const getRowWidth = ({ rule, dimensions }: Omit<VectorShape, "wordCount">) =>
  getPaddedWidth(dimensions) + (rule === "glove" ? 4 : 0);

/** Of the 4 GB that a WebAssembly memory can have, the rest is for a batch and the threads' copies of rows. */
export const MAX_TABLE_BYTES = 3 * 2 ** 30;

/**
 * A grid has the cells of a symmetric matrix's lower triangle, in blocks by (row, column) modulo `GRID_SIZE`. Its
 * header has the index of each block's first cell, followed by the cell count. After the header, each cell is its row,
 * its column and two floats. For GloVe those are the logarithm of its count, and its weight.
 */
export const GRID_SIZE = 16;
export const GRID_HEADER_LENGTH = GRID_SIZE * GRID_SIZE + 4;
export const CELL_LENGTH = 4;

/** Walker's alias method (Vose 1991): for each word, its acceptance probability in units of 2^-32, and its alias. */
export function buildAliasTable(weights: ArrayLike<number>): Uint32Array {
  const scaledWeights = Float64Array.from(weights);
  const mean = scaledWeights.reduce((sum, weight) => sum + weight, 0) / scaledWeights.length;
  const table = new Uint32Array(2 * scaledWeights.length);
  const [underfull, overfull]: number[][] = [[], []];
  for (let word = 0; word < scaledWeights.length; word++) {
    table[2 * word + 1] = word;
    ((scaledWeights[word] /= mean) < 1 ? underfull : overfull).push(word);
  }
  while (underfull.length && overfull.length) {
    const [word, donor] = [underfull.pop()!, overfull.at(-1)!];
    table[2 * word] = scaledWeights[word] * 2 ** 32;
    table[2 * word + 1] = donor;
    if ((scaledWeights[donor] -= 1 - scaledWeights[word]) < 1) underfull.push(overfull.pop()!);
  }
  return table;
}

/** Returns a step size from 64 to `maxSize` that gives a run at least `minStepCount` steps, if possible. */
export const computeStepSize = (
  { totalItemCount }: Pick<VectorJob, "totalItemCount">,
  minStepCount: number,
  maxSize: number,
) => Math.max(1, Math.floor(Math.min(maxSize, Math.max(64, totalItemCount / minStepCount))));
