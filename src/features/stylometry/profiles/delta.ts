// The Delta measures between samples' z-scores.
import { t } from "@lingui/core/macro";
import type { BackendName } from "../../../core/compute/backend";
import { createDistanceJob, getDistanceJobSize } from "../../../core/compute/distances";
import { filterIndexes } from "../../../core/corpus/arrays";
import { selectTopPage } from "../../../core/corpus/counting/ranking";
import type { AnalysisContext } from "../../../engine/analysis-context";
import type { DeltaMeasure } from "../api";
import { type Matrix } from "./count-table";
import type { ZScores } from "./z-scores";

const DELTA_FORMULAS: Record<DeltaMeasure, string> = {
  delta: t`Σ |z1 − z2| / n, over the n features`,
  "eder-delta": t`Σ |z1 − z2| · (n − i + 2) / n, over the features of rank i from 1 to n`,
  "cosine-delta": t`1 − the cosine of the two vectors of z-scores`,
};

/** Returns the weight of the feature at `index` among `count` in a measure's sum. */
export function getFeatureWeight(measure: DeltaMeasure, index: number, count: number): number {
  if (measure === "cosine-delta") return 1;
  return measure === "delta" ? 1 / count : (count - index + 1) / count;
}

export const listIndexes = (length: number) => Array.from({ length }, (_, index) => index);

/** Returns the distinct numbers of features in `stepCount` equal steps up to `maxCount`. */
export const listFeatureCounts = (maxCount: number, stepCount: number) => [
  ...new Set(listIndexes(stepCount).map((step) => Math.max(2, Math.round((maxCount * (step + 1)) / stepCount)))),
];

export interface Distances extends Matrix<Float32Array> {
  backend: BackendName;
}

/** The part of a matrix of z-scores to compare. The default is all of it. */
interface Submatrix {
  /** The result's columns are these rows, in this order. */
  rows?: number[];
  /** The result has a row for this many of the first `rows`. */
  queryCount?: number;
  /** In ascending order. */
  columns?: number[];
}

function gatherWeighted({ values, columnCount }: ZScores, rows: number[], columns: number[], weights: Float64Array) {
  const weighted = new Float32Array(rows.length * columns.length);
  for (let index = 0, cell = 0; index < rows.length; index++) {
    const offset = rows[index] * columnCount;
    for (let i = 0; i < columns.length; i++) weighted[cell++] = values[offset + columns[i]] * weights[i];
  }
  return { values: weighted, columnCount: columns.length };
}

function toFloats(fixedPoint: Uint32Array, scale: number): Float32Array {
  const floats = new Float32Array(fixedPoint.length);
  for (let cell = 0; cell < floats.length; cell++) floats[cell] = fixedPoint[cell] * scale;
  return floats;
}

export async function computeDeltas(
  zScores: ZScores,
  measure: DeltaMeasure,
  context: AnalysisContext,
  submatrix: Submatrix = {},
): Promise<Distances> {
  const { values, columnCount } = zScores;
  const { rows = listIndexes(values.length / columnCount), columns = listIndexes(columnCount) } = submatrix;
  const weights = Float64Array.from(columns, (_, index) => getFeatureWeight(measure, index, columns.length));
  const metric = measure === "cosine-delta" ? "cosine" : "manhattan";
  const { job, unit } = createDistanceJob(
    gatherWeighted(zScores, rows, columns, weights),
    metric,
    submatrix.queryCount,
  );
  return context.compute("computeDistances", { size: getDistanceJobSize(job) }, async (backend) => {
    const distances = toFloats(await backend.computeDistances(job, context), 1 / unit);
    for (let row = 0; row < job.queryCount; row++) distances[row * rows.length + row] = 0;
    return { values: distances, columnCount: rows.length, backend: backend.name };
  });
}

/** Returns up to `limit` of `indexes`, by ascending distance and then by index. */
export const findNearest = (distances: Float32Array, indexes: Uint32Array, limit: number) =>
  selectTopPage(
    indexes,
    (index) => -distances[index],
    (a, b) => a - b,
    { offset: 0, limit },
  );

/** Returns up to `limit` other samples, by their distance from the one at `index`. */
export function findNeighbours(distances: Float32Array, index: number, limit: number): number[] {
  const others = filterIndexes(distances.length, (other) => other !== index);
  return findNearest(distances, others, limit);
}

/** Returns the part of a result that describes how its distances were computed. */
export const describeMeasure = (measure: DeltaMeasure, { backend }: Pick<Distances, "backend">) => ({
  formulas: { [measure]: DELTA_FORMULAS[measure] },
  backend,
});
