// Tall dense matrices with one row per word. Products use fixed chunks, so they do not depend on the thread count.
import type { ExecutionContext } from "../../core/corpus/selection";
import { multiplyMatrices, getRowCount, type Matrix } from "./dense-task";

export { multiplyMatrices, getRowCount, type Matrix };

export type DenseContext = ExecutionContext<{ multiplyMatrices: typeof multiplyMatrices }>;

const CHUNK_ROWS = 2048;

export const getRow = ({ values, columnCount }: Matrix, row: number) =>
  values.subarray(row * columnCount, (row + 1) * columnCount);

export function selectRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const { columnCount } = matrix;
  const values = new Float32Array(rows.length * columnCount);
  for (let i = 0; i < rows.length; i++) values.set(getRow(matrix, rows[i]), i * columnCount);
  return { values, columnCount };
}

export function transposeMatrix(matrix: Matrix): Matrix {
  const rowCount = getRowCount(matrix);
  const values = matrix.values.map(
    (_, index) => matrix.values[(index % rowCount) * matrix.columnCount + Math.floor(index / rowCount)],
  );
  return { values, columnCount: rowCount };
}

export function computeDotProduct(a: Float32Array, b: Float32Array, offset = 0): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[offset + i];
  return sum;
}

/** Scales each row to unit length, in place. A row of zeros is unchanged. */
export function normaliseRows(matrix: Matrix): Matrix {
  for (let row = 0, rowCount = getRowCount(matrix); row < rowCount; row++) {
    const vector = getRow(matrix, row);
    const length = Math.sqrt(computeDotProduct(vector, vector)) || 1;
    for (let i = 0; i < vector.length; i++) vector[i] /= length;
  }
  return matrix;
}

/** Subtracts the mean row from each row, in place. */
export function centreRows(matrix: Matrix): Matrix {
  const [{ values, columnCount }, rowCount] = [matrix, getRowCount(matrix)];
  const mean = new Float64Array(columnCount);
  for (let offset = 0; offset < values.length; offset += columnCount)
    for (let i = 0; i < columnCount; i++) mean[i] += values[offset + i] / rowCount;
  for (let offset = 0; offset < values.length; offset += columnCount)
    for (let i = 0; i < columnCount; i++) values[offset + i] -= mean[i];
  return matrix;
}

export const getChunkStarts = (matrix: Matrix) =>
  Array.from({ length: Math.ceil(getRowCount(matrix) / CHUNK_ROWS) }, (_, chunk) => chunk * CHUNK_ROWS);

export const copyChunk = ({ values, columnCount }: Matrix, row: number): Matrix => ({
  values: values.slice(row * columnCount, (row + CHUNK_ROWS) * columnCount),
  columnCount,
});

/** Returns A × B. `output` may be A's values if B is square. */
export async function multiplyInParallel(
  a: Matrix,
  b: Matrix,
  context: DenseContext,
  output?: Float32Array,
): Promise<Matrix> {
  const values = output ?? new Float32Array(getRowCount(a) * b.columnCount);
  await context.pool.map(
    getChunkStarts(a),
    async (thread, row) => values.set(await thread.multiplyMatrices(copyChunk(a, row), b), row * b.columnCount),
    context.signal,
  );
  return { values, columnCount: b.columnCount };
}

/** Returns Aᵀ × B as an array of rows. */
export async function computeCrossProduct(a: Matrix, b: Matrix, { pool, signal }: DenseContext): Promise<number[][]> {
  const sums = Array.from({ length: a.columnCount }, () => Array.from({ length: b.columnCount }, () => 0));
  const chunkStarts = getChunkStarts(a);
  while (chunkStarts.length) {
    const batch = chunkStarts.splice(0, 4 * pool.size);
    const partialProducts = await pool.map(
      batch,
      (thread, row) => thread.multiplyMatrices(copyChunk(a, row), copyChunk(b, row), true),
      signal,
    );
    for (const partialProduct of partialProducts) {
      sums.forEach((sum, row) =>
        sum.forEach((_, column) => (sum[column] += partialProduct[row * b.columnCount + column])),
      );
    }
  }
  return sums;
}

/** Returns the squared singular values in descending order, and the right singular vectors as columns. */
export async function computeSingularVectors(
  matrix: Matrix,
  context: DenseContext,
): Promise<{ squaredValues: number[]; vectors: Matrix }> {
  const [{ EigenvalueDecomposition }, gram] = await Promise.all([
    import("ml-matrix"),
    computeCrossProduct(matrix, matrix, context),
  ]);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  return {
    squaredValues: realEigenvalues.toReversed(),
    vectors: { values: Float32Array.from(eigenvectorMatrix.flipRows().to1DArray()), columnCount: matrix.columnCount },
  };
}
