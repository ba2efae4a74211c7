// The imposters method (Koppel and Winter 2014; Kestemont et al. 2016). Each round uses a random half of the features.
// Instead of also drawing half of the imposters, it adds the exact probability that the candidate wins such a draw.
import { t } from "@lingui/core/macro";
import { createPermutation, hashToUint32 } from "../../../core/compute/random";
import type { DeltaMeasure } from "../api";
import { createCountTable, getRow } from "../profiles/count-table";
import { computeDeltas, findNearest, listIndexes } from "../profiles/delta";
import type { Sample } from "../profiles/samples";
import type { AnalysisContext } from "../../../engine/analysis-context";
import { describeAttribution, findCandidates, rankCandidates } from "./candidates";
import { computeZScores, type ZScores } from "../profiles/z-scores";
import type { Analysis } from "./analysis";

/** A candidate with this many nearer imposters wins less than one draw in a million. */
const MAX_NEARER_IMPOSTERS = 20;
const MIN_LISTED_SCORE = 0.005;

/** Returns the probability that a random half of the imposters, rounded up, has none of `nearerCount` given ones. */
export function computeWinProbability(imposterCount: number, nearerCount: number): number {
  const undrawnCount = Math.floor(imposterCount / 2);
  return listIndexes(nearerCount).reduce(
    (product, i) => (product * Math.max(0, undrawnCount - i)) / (imposterCount - i),
    1,
  );
}

/** Returns a function that scores the candidates for one questioned sample, by the distances from it to all samples. */
function createScorer(samples: Sample[], referenceRows: number[]) {
  const rowsByClass = Map.groupBy(referenceRows, (row) => samples[row].class!);
  const imposterCounts = new Map(
    Array.from(rowsByClass, ([label, rows]) => [label, referenceRows.length - rows.length]),
  );
  const rows = Uint32Array.from(referenceRows);
  const sums = new Map<string, number>();
  function addRound(distances: Float32Array) {
    const labels = findNearest(distances, rows, MAX_NEARER_IMPOSTERS).map((row) => samples[row].class!);
    for (const label of new Set(labels))
      sums.set(
        label,
        (sums.get(label) ?? 0) + computeWinProbability(imposterCounts.get(label)!, labels.indexOf(label)),
      );
  }
  return { sums, addRound };
}

/** Returns, for each of `queryRows`, its distance from every sample. */
async function measureQueries(
  zScores: ZScores,
  { queryRows, columns, measure }: { queryRows: number[]; columns?: number[]; measure: DeltaMeasure },
  context: AnalysisContext,
) {
  const rows = [...queryRows, ...listIndexes(zScores.values.length / zScores.columnCount)];
  const distances = await computeDeltas(zScores, measure, context, { rows, queryCount: queryRows.length, columns });
  return { ...distances, byQuery: queryRows.map((_, query) => getRow(distances, query).subarray(queryRows.length)) };
}

export const scoreImposters: Analysis<"imposterScores"> = async (selection, request, context) => {
  const { featureCount, measure, roundCount, seed } = request;
  const table = await createCountTable(selection, request, featureCount, context);
  const { samples, features } = table;
  const candidates = findCandidates(table, request);
  const { questionedRows: queryRows, listReferenceRows } = candidates;
  const zScores = computeZScores(table);
  const scorers = queryRows.map((row) => createScorer(samples, listReferenceRows(samples[row])));
  for (let round = 0; round < roundCount && queryRows.length > 0; round++) {
    context.report({ stage: t`Drawing imposters`, done: round, total: roundCount, unit: "steps" });
    const order = createPermutation(features.length, hashToUint32(seed, round, 0));
    const columns = [...order.slice(0, Math.ceil(features.length / 2)).sort()];
    const { byQuery } = await measureQueries(zScores, { queryRows, columns, measure }, context);
    scorers.forEach(({ addRound }, query) => addRound(byQuery[query]));
  }
  const overall = await measureQueries(zScores, { queryRows, measure }, context);
  const rows = queryRows.flatMap((sample, query) =>
    rankCandidates(samples, overall.byQuery[query], listReferenceRows(samples[sample]))
      .map((match) => ({
        sample,
        class: match.class,
        score: (scorers[query].sums.get(match.class) ?? 0) / roundCount,
        nearestSample: match.sample,
      }))
      .filter(({ score }) => score >= MIN_LISTED_SCORE)
      .sort((a, b) => b.score - a.score),
  );
  return { ...describeAttribution(table, candidates, measure, overall), total: rows.length, rows };
};
