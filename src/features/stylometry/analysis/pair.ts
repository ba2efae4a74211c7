// The features that bring two samples together or set them apart.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import type { DeltaMeasure } from "../api";
import type { PairFeatureRow } from "../api-results";
import { createCountTable, describeSamples, getRow } from "../profiles/count-table";
import { computeDeltas, describeMeasure, findNeighbours, getFeatureWeight } from "../profiles/delta";
import { computeZScores } from "../profiles/z-scores";
import type { Analysis } from "./analysis";

/** For unit vectors, 1 − cosine is half the sum of squared differences. */
function computeContributions(a: Float32Array, b: Float32Array, measure: DeltaMeasure): number[] {
  const [lengthA, lengthB] = [a, b].map((vector) => Math.hypot(...vector) || 1);
  return Array.from(a, (value, index) =>
    measure === "cosine-delta"
      ? (value / lengthA - b[index] / lengthB) ** 2 / 2
      : Math.abs(value - b[index]) * getFeatureWeight(measure, index, a.length),
  );
}

export const comparePair: Analysis<"stylePair"> = async (selection, request, context) => {
  const { featureCount, measure, first, sortBy } = request;
  const table = await createCountTable(selection, request, featureCount, context);
  const sampleCount = table.samples.length;
  const maxIndex = Math.max(first, request.second ?? 0);
  if (maxIndex >= sampleCount)
    throw new CarrelError("SAMPLE_NOT_FOUND", t`There is no sample ${maxIndex} among these ${sampleCount}.`, {
      index: maxIndex,
      sampleCount,
    });
  const zScores = computeZScores(table);
  const query = await computeDeltas(zScores, measure, context, {
    rows: [first, ...table.samples.keys()],
    queryCount: 1,
  });
  const distances = query.values.subarray(1).fill(0, first, first + 1);
  const second = request.second ?? findNeighbours(distances, first, 1)[0];
  const [a, b] = [getRow(zScores, first), getRow(zScores, second)];
  const contributions = computeContributions(a, b, measure);
  const rows = table.features.map((feature, column): PairFeatureRow => ({
    ...feature,
    counts: [getRow(table.counts, first)[column], getRow(table.counts, second)[column]],
    zScores: [a[column], b[column]],
    contribution: contributions[column],
    agreement: a[column] * b[column],
  }));
  return {
    ...describeSamples(table),
    ...describeMeasure(measure, query),
    pair: [first, second],
    distances: [...distances],
    total: rows.length,
    rows: rows.sort((one, other) => other[sortBy] - one[sortBy]),
  };
};
