// The calls that need no known authors: distances, trees, maps and neighbours.
import { t } from "@lingui/core/macro";
import { createCountTable, describeSamples, getRow, getTableSizes } from "../profiles/count-table";
import { computeDeltas, describeMeasure, findNeighbours } from "../profiles/delta";
import { listFeatureCounts, listIndexes } from "../profiles/delta";
import { toStyleSample } from "../profiles/samples";
import { projectByCorrespondence, projectByPca } from "./projection";
import { clusterByWard, findConsensus } from "./trees";
import { computeZScores } from "../profiles/z-scores";
import type { Analysis } from "./analysis";

async function measureSamples(...[selection, request, context]: Parameters<Analysis<"styleClusters">>) {
  const table = await createCountTable(selection, request, request.featureCount, context);
  const distances = await computeDeltas(computeZScores(table), request.measure, context);
  return { distances, output: { ...describeSamples(table), ...describeMeasure(request.measure, distances) } };
}

export const listDistances: Analysis<"documentDistances"> = async (selection, request, context) => {
  const { distances, output } = await measureSamples(selection, request, context);
  const { offset, limit = Infinity } = request;
  const rows = [...output.samples.keys()].slice(offset, offset + limit);
  return { ...output, total: output.samples.length, distances: rows.map((row) => getRow(distances, row)) };
};

export const listFeatureValues: Analysis<"featureMatrix"> = async (selection, request, context) => {
  const { featureCount, values, offset, limit } = request;
  const table = await createCountTable(selection, request, featureCount, context);
  const matrix = values === "z-score" ? computeZScores(table) : table.counts;
  const rows = table.samples.slice(offset, offset + limit).map((sample, index) => ({
    ...toStyleSample(sample),
    values: Array.from(getRow<Uint32Array | Float32Array>(matrix, offset + index), (value) =>
      values === "percentage" ? (100 * value) / sample.wordCount : value,
    ),
  }));
  return { total: table.samples.length, rows, features: table.features, sizes: getTableSizes(table) };
};

export const clusterSamples: Analysis<"styleClusters"> = async (selection, request, context) => {
  const { distances, output } = await measureSamples(selection, request, context);
  return { ...output, nodes: await clusterByWard(distances, context.signal) };
};

export const buildConsensusTree: Analysis<"styleConsensus"> = async (selection, request, context) => {
  const { maxFeatureCount, stepCount, measure } = request;
  const table = await createCountTable(selection, request, maxFeatureCount, context);
  const zScores = computeZScores(table);
  const featureCounts = listFeatureCounts(table.features.length, stepCount);
  const steps = [];
  for (const featureCount of featureCounts) {
    context.report({ stage: t`Clustering`, done: steps.length, total: featureCounts.length, unit: "steps" });
    const distances = await computeDeltas(zScores, measure, context, { columns: listIndexes(featureCount) });
    steps.push({ backend: distances.backend, tree: await clusterByWard(distances, context.signal) });
  }
  const trees = steps.map(({ tree }) => tree);
  return {
    ...describeSamples(table),
    ...describeMeasure(measure, steps.at(-1)!),
    sizes: { ...getTableSizes(table), [t`trees`]: trees.length },
    nodes: findConsensus(trees, table.samples.length),
  };
};

export const mapSamples: Analysis<"styleMap"> = async (selection, request, context) => {
  const table = await createCountTable(selection, request, request.featureCount, context);
  const { rowPoints, columnPoints, explained } = await (request.projection === "pca"
    ? projectByPca(computeZScores(table), context.signal)
    : projectByCorrespondence(table.counts, context.signal));
  const features = table.features.map((feature, column) => ({ ...feature, point: columnPoints[column] }));
  return { ...describeSamples(table), points: rowPoints, features, explained };
};

export const listNeighbours: Analysis<"styleNetwork"> = async (selection, request, context) => {
  const { distances, output } = await measureSamples(selection, request, context);
  const rows = output.samples.flatMap((_, source) => {
    const row = getRow(distances, source);
    const targets = findNeighbours(row, source, request.neighbourCount);
    return targets.map((target, index) => ({ source, target, rank: index + 1, distance: row[target] }));
  });
  return { ...output, total: rows.length, rows };
};
