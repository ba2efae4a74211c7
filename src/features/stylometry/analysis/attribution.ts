// Attribution by the nearest known sample, with leave-one-text-out cross-validation.
import { t } from "@lingui/core/macro";
import { createYieldPoint } from "../../../core/common/time-slicing";
import type { AttributionRow } from "../api-results";
import { createCountTable, getRow, type CountTable } from "../profiles/count-table";
import { computeDeltas, listFeatureCounts, listIndexes } from "../profiles/delta";
import type { Distances } from "../profiles/delta";
import { describeAttribution, findCandidates, rankCandidates, type Candidates } from "./candidates";
import { computeZScores } from "../profiles/z-scores";
import type { Analysis } from "./analysis";

/** A known sample is tested only if its class has another text, since it could not be attributed correctly otherwise. */
async function attributeAll(
  { samples }: CountTable,
  candidates: Candidates,
  distances: Distances,
  signal?: AbortSignal,
) {
  const yieldIfDue = createYieldPoint(signal);
  const [verdicts, tests]: AttributionRow[][] = [[], []];
  const questionedRows = new Set(candidates.questionedRows);
  for (const [row, sample] of samples.entries()) {
    const matches = rankCandidates(samples, getRow(distances, row), candidates.listReferenceRows(sample));
    const isQuestioned = questionedRows.has(row);
    if (matches.some((match) => isQuestioned || match.class === sample.class))
      (isQuestioned ? verdicts : tests).push({ sample: row, isQuestioned, nearest: matches[0], runnerUp: matches[1] });
    await yieldIfDue();
  }
  const correctCount = tests.filter(({ sample, nearest }) => nearest.class === samples[sample].class).length;
  return { verdicts, tests, testedCount: tests.length, correctCount };
}

function countConfusions({ samples }: CountTable, tests: AttributionRow[]) {
  const cells = tests.map(({ sample, nearest }) => ({ actual: samples[sample].class!, attributed: nearest.class }));
  return Array.from(Map.groupBy(cells, (cell) => JSON.stringify(cell)).values(), (equalCells) => ({
    ...equalCells[0],
    count: equalCells.length,
  }));
}

export const attributeSamples: Analysis<"styleAttribution"> = async (selection, request, context) => {
  const { featureCount, measure, standardiseBy } = request;
  const table = await createCountTable(selection, request, featureCount, context);
  const candidates = findCandidates(table, request);
  const zScores = computeZScores(table, standardiseBy === "all" ? undefined : candidates.knownRows);
  const distances = await computeDeltas(zScores, measure, context);
  const { verdicts, tests, ...validation } = await attributeAll(table, candidates, distances, context.signal);
  const untestedCount = table.samples.length - verdicts.length - tests.length;
  if (untestedCount > 0)
    context.notices?.add(t`Samples that cannot be tested, because their class has no other text: ${untestedCount}.`);
  return {
    ...describeAttribution(table, candidates, measure, distances),
    ...validation,
    confusion: countConfusions(table, tests),
    total: verdicts.length + tests.length,
    rows: [...verdicts, ...tests],
  };
};

export const traceAttribution: Analysis<"attributionStability"> = async (selection, request, context) => {
  const { maxFeatureCount, stepCount, measure, standardiseBy } = request;
  const table = await createCountTable(selection, request, maxFeatureCount, context);
  const candidates = findCandidates(table, request);
  const zScores = computeZScores(table, standardiseBy === "all" ? undefined : candidates.knownRows);
  const featureCounts = listFeatureCounts(table.features.length, stepCount);
  const steps = [];
  let distances: Distances | undefined;
  for (const featureCount of featureCounts) {
    context.report({ stage: t`Attributing`, done: steps.length, total: featureCounts.length, unit: "steps" });
    distances = await computeDeltas(zScores, measure, context, { columns: listIndexes(featureCount) });
    const { tests: _tests, ...step } = await attributeAll(table, candidates, distances, context.signal);
    steps.push({ featureCount, ...step });
  }
  return { ...describeAttribution(table, candidates, measure, distances!), steps };
};
