// Converts counts to z-scores of relative frequencies.
import { getRow, type CountTable, type Matrix } from "./count-table";

export type ZScores = Matrix<Float32Array>;

/** A standard deviation below this proportion of the mean is rounding error. */
const DEVIATION_TOLERANCE = 1e-12;

/** Adds the `rowNumber`th row to the means and the sums of squared deviations, by Welford's method. */
function updateMoments(
  means: Float64Array,
  squares: Float64Array,
  counts: Uint32Array,
  wordCount: number,
  rowNumber: number,
) {
  const [rateScale, weight] = [1 / wordCount, 1 / rowNumber];
  for (let column = 0; column < counts.length; column++) {
    const rate = counts[column] * rateScale;
    const deviation = rate - means[column];
    means[column] += deviation * weight;
    squares[column] += deviation * (rate - means[column]);
  }
}

/**
 * Returns a function that converts counts to z-scores, by the mean and the sample standard deviation of each feature's
 * relative frequency in the table's `referenceRows`. A feature that does not vary there has the z-score 0.
 */
export function createStandardiser({ counts, samples }: CountTable, referenceRows = [...samples.keys()]) {
  const { columnCount } = counts;
  const [means, squares] = [new Float64Array(columnCount), new Float64Array(columnCount)];
  referenceRows.forEach((row, index) =>
    updateMoments(means, squares, getRow(counts, row), samples[row].wordCount, index + 1),
  );
  const scales = squares.map((sum, column) => {
    const deviation = Math.sqrt(sum / (referenceRows.length - 1));
    return deviation > DEVIATION_TOLERANCE * means[column] ? 1 / deviation : 0;
  });
  return (rows: Uint32Array, wordCounts: number[]): ZScores => {
    const zScores = new Float32Array(rows.length);
    wordCounts.forEach((wordCount, row) => {
      for (let column = 0, cell = row * columnCount; column < columnCount; column++, cell++)
        zScores[cell] = (rows[cell] / wordCount - means[column]) * scales[column];
    });
    return { values: zScores, columnCount };
  };
}

export const computeZScores = (table: CountTable, referenceRows?: number[]) =>
  createStandardiser(table, referenceRows)(
    table.counts.values,
    table.samples.map(({ wordCount }) => wordCount),
  );
