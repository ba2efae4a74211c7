// Counts a batch's pairs with assembly/pairs.ts. Those of the most frequent words, which are most of a text's tokens,
// are added to a small square in one pass. Every other row is summed from the neighbours of its word's tokens.
import compiled from "assembly:pairs";
import { withAnyMutex } from "../../../parallel/mutex";
import type { PairStripe } from "../../pairs";
import { getWords, SLICE_LENGTH, type PairBatch, type PairMemory, type PairWorkspace } from "./pair-memory";

type Kernels = Record<"addFrequentPairs" | "writePostings" | "countRow", (...args: number[]) => number>;

const instantiateKernels = ({ memory }: PairMemory) =>
  new WebAssembly.Instance(compiled(), { env: { memory } }).exports as Kernels;

/** The tokens from `start` up to `end`, which one task processes in `workspace`. */
export interface TokenRange {
  start: number;
  end: number;
  workspace: PairWorkspace;
}

const getSquare = ({ memory }: PairMemory, { square }: PairWorkspace, wordCount: number) =>
  new Float64Array(memory.buffer, square, wordCount * (wordCount + 1));

/** Adds the range's pairs of words below `wordCount` to its workspace's square. */
export function countFrequentPairs(batch: PairBatch, { start, end, workspace }: TokenRange, wordCount: number): void {
  const { addFrequentPairs } = instantiateKernels(batch);
  const { tokens, window, from } = batch;
  for (let first = Math.max(start, from); first < end; first += SLICE_LENGTH)
    addFrequentPairs(
      tokens,
      first,
      Math.min(end, first + SLICE_LENGTH),
      window,
      wordCount,
      workspace.square,
      workspace.slice,
    );
}

function addToTriangle(square: Float64Array, wordCount: number, row: number, triangle: Float64Array): void {
  const offset = (row * (row + 1)) / 2;
  for (let column = 0; column < row; column++)
    triangle[offset + column] += square[row * (wordCount + 1) + column] + square[column * (wordCount + 1) + row];
  triangle[offset + row] += square[row * (wordCount + 2)];
}

/** Sums and clears the squares of `workspaces`, and adds the upper triangle to the lower one. */
export function mergeSquares(batch: PairBatch, workspaces: PairWorkspace[], wordCount: number): PairStripe {
  const weights = new Float64Array((wordCount * (wordCount + 1)) / 2);
  for (const workspace of workspaces) {
    const square = getSquare(batch, workspace, wordCount);
    for (let row = 0; row < wordCount; row++) addToTriangle(square, wordCount, row, weights);
    square.fill(0);
  }
  const [starts, columns] = [new Uint32Array(wordCount + 1), new Uint32Array(weights.length)];
  let cellCount = 0;
  for (let row = 0, index = 0; row < wordCount; starts[++row] = cellCount) {
    for (let column = 0; column <= row; column++, index++) {
      columns[cellCount] = column;
      if (weights[index] > 0) weights[cellCount++] = weights[index];
    }
  }
  return { firstRow: 0, starts, columns: columns.subarray(0, cellCount), weights: weights.subarray(0, cellCount) };
}

/** Advances a cursor for each token of the rows from `firstRow`. With `writesPositions`, writes its position there. */
export function writePostings(batch: PairBatch, range: TokenRange, firstRow: number, writesPositions: boolean): void {
  const kernels = instantiateKernels(batch);
  const { tokens, wordCount } = batch;
  const { cursors } = range.workspace;
  const positions = writesPositions ? batch.positions : 0;
  for (let first = range.start; first < range.end; first += SLICE_LENGTH)
    kernels.writePostings(
      tokens,
      first,
      Math.min(range.end, first + SLICE_LENGTH),
      firstRow,
      wordCount,
      cursors,
      positions,
    );
}

/** A task's rows, and an upper bound on their number of cells. */
export interface RowRange {
  firstRow: number;
  endRow: number;
  maxCellCount: number;
}

function countRows(batch: PairBatch, { firstRow, endRow, maxCellCount }: RowRange, workspace: PairWorkspace) {
  const { countRow } = instantiateKernels(batch);
  const { memory, tokens, positions, window, from } = batch;
  const { sums, columns, weights } = workspace;
  const postingStarts = getWords(batch, batch.starts, endRow + 1);
  // Neighbours are added unconditionally. Rows are visited in descending order, so sums above a row are never read.
  new Float64Array(memory.buffer, sums, endRow).fill(0);
  // Cells are written downward from the end.
  const capacity = maxCellCount + 1;
  const starts = new Uint32Array(endRow - firstRow + 1).fill(capacity);
  let cell = capacity;
  for (let row = endRow - 1; row >= firstRow; row--) {
    const first = positions + 4 * postingStarts[row];
    const end = positions + 4 * postingStarts[row + 1];
    starts[row - firstRow] = cell = countRow(tokens, first, end, window, from, row, sums, columns, weights, cell);
  }
  return {
    firstRow,
    starts: starts.map((start) => start - cell),
    columns: getWords(batch, columns + 4 * cell, capacity - cell),
    weights: new Float64Array(memory.buffer, weights + 8 * cell, capacity - cell),
  };
}

/** Passes the stripe of `range` to `consume`, which must not read it after returning. */
export function countStripe<Result>(batch: PairBatch, range: RowRange, consume: (stripe: PairStripe) => Result) {
  const mutexes = batch.workspaces.map(({ lock }) => new Int32Array(batch.memory.buffer, lock, 1));
  return withAnyMutex(mutexes, (index) => consume(countRows(batch, range, batch.workspaces[index])));
}
