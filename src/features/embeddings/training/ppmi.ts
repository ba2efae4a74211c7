// Positive pointwise mutual information with smoothed contexts, and its truncated SVD (Levy, Goldberg and Dagan
// 2015). An epoch is a round of subspace iteration, after which the table holds U √Σ.
import { allocateVectorMemory } from "../../../core/compute/cpu/vector-memory";
import { releaseMemory } from "../../../core/compute/cpu/wasm-memory";
import { CELL_LENGTH, GRID_SIZE, GRID_HEADER_LENGTH } from "../../../core/compute/vectors";
import { partitionCells, createGridReader, getMaxGridLength, PARTITION_CELL_WORDS } from "./cooccurrence-cells";
import type { TrainingAlgorithm, TrainingInput } from "./trainer";
import { computeSingularVectors, multiplyInParallel, type Matrix } from "../dense";
import type { Partitions } from "./partitions";
import { getFloatsPerWord } from "./settings";
import type { EmbeddingsContext } from "../tasks";

const SMOOTHING = 0.75;
/** A squared singular value below this proportion of the largest is Float32 rounding noise. */
const MIN_RELATIVE_SQUARE = 1e-7;
/** Counts are summed in fixed point, so that the sums do not depend on the order of the cells. */
const FIXED_POINT_SCALE = 2 ** 16;

async function computeRowSums(partitions: Partitions, wordCount: number): Promise<Float64Array> {
  const sums = new Float64Array(wordCount);
  for (const partition of partitions.lengths.keys()) {
    const cells = await partitions.read(partition);
    const floats = new Float32Array(cells.buffer, cells.byteOffset, cells.length);
    for (let offset = 0; offset < cells.length; offset += PARTITION_CELL_WORDS) {
      const count = Math.round(FIXED_POINT_SCALE * floats[offset + 2]);
      sums[cells[offset]] += count;
      if (cells[offset] !== cells[offset + 1]) sums[cells[offset + 1]] += count;
    }
  }
  return sums.map((sum) => sum / FIXED_POINT_SCALE);
}

/** Replaces `matrix`, in place, by U Σ^`power` of its SVD. Returns the squared singular values. */
async function orthogonalise(matrix: Matrix, power: number, context: EmbeddingsContext): Promise<number[]> {
  const { squaredValues, vectors } = await computeSingularVectors(matrix, context);
  const scales = squaredValues.map((square) =>
    square > MIN_RELATIVE_SQUARE * squaredValues[0] ? square ** ((power - 1) / 2) : 0,
  );
  const values = vectors.values.map((value, index) => value * scales[index % matrix.columnCount]);
  await multiplyInParallel(matrix, { ...vectors, values }, context, matrix.values);
  return squaredValues;
}

export async function preparePpmiSvd(input: TrainingInput, context: EmbeddingsContext): Promise<TrainingAlgorithm> {
  const { vocabulary, settings } = input;
  const [wordCount, columnCount] = [vocabulary.types.length, getFloatsPerWord(settings)];
  const tableBytes = 4 * wordCount * columnCount;
  const partitions = await partitionCells(input, context);
  const sums = await computeRowSums(partitions, wordCount);
  const smoothedTotal = sums.reduce((total, sum) => total + sum ** SMOOTHING, 0);
  const logWordCounts = sums.map(Math.log);
  const logContextProbabilities = sums.map((sum) => Math.log(sum ** SMOOTHING / smoothedTotal));
  const squaredNorms: number[] = [];
  let squaredNorm = 0;
  const readGrid = createGridReader(partitions, settings.seed, context.batchBytes / 2, (grid, floats) => {
    squaredNorm = 0;
    for (let offset = GRID_HEADER_LENGTH; offset < grid.length; offset += CELL_LENGTH) {
      const [row, column, logCount] = [grid[offset], grid[offset + 1], Math.log(floats[offset + 2])];
      floats[offset + 2] = Math.max(0, logCount - logWordCounts[row] - logContextProbabilities[column]);
      floats[offset + 3] =
        row === column ? 0 : Math.max(0, logCount - logWordCounts[column] - logContextProbabilities[row]);
      squaredNorm += floats[offset + 2] ** 2 + floats[offset + 3] ** 2;
    }
  });

  async function multiplyPpmi(memory: WebAssembly.Memory, from: Matrix, to: Matrix, isTransposed: boolean) {
    const layout = {
      memory,
      grid: 2 * tableBytes,
      from: from.values.byteOffset,
      to: to.values.byteOffset,
      columnCount,
      isTransposed,
    };
    to.values.fill(0);
    for (const partition of partitions.lengths.keys()) {
      new Uint32Array(memory.buffer, layout.grid, getMaxGridLength(partitions)).set(await readGrid(partition));
      squaredNorms[partition] ??= squaredNorm;
      await context.pool.map(
        Array.from({ length: GRID_SIZE }),
        (thread, _, part) => thread.addSparseProduct(layout, part),
        context.signal,
      );
    }
  }

  return {
    partitions,
    stepsPerEpoch: 1,
    withTrainer(run) {
      const memory = allocateVectorMemory(2 * tableBytes + 4 * getMaxGridLength(partitions));
      const [table, contexts] = [0, tableBytes].map((offset) => ({
        values: new Float32Array(memory.buffer, offset, wordCount * columnCount),
        columnCount,
      }));
      return run({
        backend: "cpu",
        write: async (firstWord, values) => table.values.set(values, firstWord * columnCount),
        read: async (firstWord, count) =>
          table.values.slice(firstWord * columnCount, (firstWord + count) * columnCount),
        /** An epoch is one step. Its loss is the proportion of the squared Frobenius norm that the vectors omit. */
        async runSteps() {
          await multiplyPpmi(memory, table, contexts, true);
          await orthogonalise(contexts, 0, context);
          await multiplyPpmi(memory, contexts, table, false);
          const retainedSquares = (await orthogonalise(table, 0.5, context)).slice(0, settings.dimensions);
          return [
            Math.max(0, 1 - retainedSquares.reduce((a, b) => a + b) / (squaredNorms.reduce((a, b) => a + b) || 1)),
          ];
        },
      }).finally(() => releaseMemory({ memory }));
    },
  };
}
