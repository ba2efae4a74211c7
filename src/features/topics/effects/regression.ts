// Least squares for many outcomes on one sparse design matrix, with sandwich estimates of the standard errors.
import { TimeSlicer } from "../../../core/common/time-slicing";
import { ClusterAdjustment } from "./cluster-adjustment";

/** Every row of the design matrix has `width` entries, of which row `r`'s start at `r * width`. */
export interface Design {
  columnCount: number;
  width: number;
  columns: Uint32Array;
  values: Float64Array;
  /** Each row's cluster, if the rows are not independent. A cluster's rows are adjacent. */
  clusters?: Uint32Array;
}

/** A column is redundant if the earlier columns leave less than this proportion of its sum of squares. */
const RANK_TOLERANCE = 1e-10;
/** A row with a leverage this near 1 is fitted exactly, so its residual is rounding error. */
const LEVERAGE_TOLERANCE = 1e-9;

const createMatrix = (rowCount: number, columnCount: number) =>
  Array.from({ length: rowCount }, () => new Float64Array(columnCount));

function addScaled(target: Float64Array, source: Float64Array, factor: number) {
  for (let index = 0; index < target.length; index++) target[index] += factor * source[index];
}

/** Returns a generalised inverse of XᵀX, by the sweep operator. A redundant column's row and column are zero. */
function invertCrossProducts({ columnCount, width, columns, values }: Design): Float64Array[] {
  const matrix = createMatrix(columnCount, columnCount);
  for (let start = 0; start < columns.length; start += width)
    for (let i = start; i < start + width; i++)
      for (let j = start; j < start + width; j++) matrix[columns[i]][columns[j]] += values[i] * values[j];
  const sumsOfSquares = matrix.map((row, column) => row[column]);
  for (const [column, pivotRow] of matrix.entries()) {
    const reciprocal = pivotRow[column] > RANK_TOLERANCE * sumsOfSquares[column] ? 1 / pivotRow[column] : 0;
    pivotRow[column] = 1;
    pivotRow.forEach((value, index) => (pivotRow[index] = value * reciprocal));
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[column];
      row[column] = 0;
      addScaled(row, pivotRow, -factor);
    }
  }
  return matrix;
}

export interface Coefficient {
  /** By outcome. */
  estimates: Float64Array;
  /** By outcome: HC3 or, with clusters, CR2. */
  standardErrors: Float64Array;
  degreesOfFreedom: number;
}

/**
 * Returns the coefficients of the columns from `firstColumn` on, with undefined for one that the earlier columns
 * determine. `getOutcomes` returns a row's outcomes, and is called twice for each row.
 */
export async function fitRegression(
  design: Design,
  firstColumn: number,
  outcomeCount: number,
  getOutcomes: (row: number) => Float64Array | Promise<Float64Array>,
  signal?: AbortSignal,
): Promise<(Coefficient | undefined)[]> {
  const { columnCount, width, columns, values, clusters } = design;
  const rowCount = columns.length / width;
  const slicer = new TimeSlicer(signal);
  const inverse = invertCrossProducts(design);
  const rank = inverse.filter((row, column) => row[column] > 0).length;

  const moments = createMatrix(columnCount, outcomeCount);
  for (let row = 0; row < rowCount; row++) {
    const outcomes = await getOutcomes(row);
    for (let i = row * width; i < (row + 1) * width; i++) addScaled(moments[columns[i]], outcomes, values[i]);
    if (slicer.isExpired) await slicer.yield();
  }
  const estimates = createMatrix(columnCount, outcomeCount);
  estimates.forEach((estimate, i) => moments.forEach((moment, j) => addScaled(estimate, moment, inverse[i][j])));

  /** Returns the product of a row of the design matrix and `vector`. */
  function multiplyRow(row: number, vector: Float64Array): number {
    let sum = 0;
    for (let i = row * width; i < (row + 1) * width; i++) sum += vector[columns[i]] * values[i];
    return sum;
  }
  const adjustment = clusters && new ClusterAdjustment(design, inverse, firstColumn);
  // By coefficient: its product with a row is the weight of that row's residual in its cluster's score.
  const weights = inverse.slice(firstColumn).map((vector) => vector.slice());
  const [scores, variances] = [0, 1].map(() => createMatrix(weights.length, outcomeCount));
  for (let first = 0, end = 1; first < rowCount; first = end++) {
    while (clusters && clusters[end] === clusters[first]) end++;
    adjustment?.addCluster(first, end, weights);
    for (let row = first; row < end; row++) {
      const residuals = await getOutcomes(row);
      let leverage = 0;
      for (let i = row * width; i < (row + 1) * width; i++) {
        addScaled(residuals, estimates[columns[i]], -values[i]);
        leverage += values[i] * multiplyRow(row, inverse[columns[i]]);
      }
      const factor = adjustment ? 1 : 1 - leverage > LEVERAGE_TOLERANCE ? 1 / (1 - leverage) : 0;
      scores.forEach((score, index) => addScaled(score, residuals, factor * multiplyRow(row, weights[index])));
      if (slicer.isExpired) await slicer.yield();
    }
    for (const [index, score] of scores.entries()) {
      for (let outcome = 0; outcome < outcomeCount; outcome++) variances[index][outcome] += score[outcome] ** 2;
      score.fill(0);
    }
  }

  const coefficients: (Coefficient | undefined)[] = [];
  for (const [index, variance] of variances.entries()) {
    const column = firstColumn + index;
    const degreesOfFreedom = adjustment?.getDegreesOfFreedom(index) ?? rowCount - rank;
    const coefficient = { estimates: estimates[column], standardErrors: variance.map(Math.sqrt), degreesOfFreedom };
    coefficients.push(inverse[column][column] > 0 ? coefficient : undefined);
    if (slicer.isExpired) await slicer.yield();
  }
  return coefficients;
}
