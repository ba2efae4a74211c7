import { defineFeature } from "../../engine/feature";
import { createAnalysisHandler } from "../../engine/job";
import { attributeSamples, traceAttribution } from "./analysis/attribution";
import { buildConsensusTree, clusterSamples, listDistances } from "./analysis/exploration";
import { listFeatureValues, listNeighbours, mapSamples } from "./analysis/exploration";
import { scoreImposters } from "./analysis/imposters";
import { attributeWindows } from "./analysis/rolling";
import { stylometryRequests } from "./api";
import { stylometryTables as tables } from "./table-layouts";
import { comparePair } from "./analysis/pair";

/** A page of a matrix then has about a million cells at most. */
const tablePageSize = 250;

export default defineFeature(stylometryRequests, {
  documentDistances: {
    pieces: "reject",
    table: tables.documentDistances,
    tablePageSize,
    run: createAnalysisHandler(listDistances),
  },
  featureMatrix: {
    pieces: "reject",
    table: tables.featureMatrix,
    tablePageSize,
    run: createAnalysisHandler(listFeatureValues),
  },
  styleClusters: { pieces: "reject", table: tables.styleClusters, run: createAnalysisHandler(clusterSamples) },
  styleConsensus: { pieces: "reject", table: tables.styleConsensus, run: createAnalysisHandler(buildConsensusTree) },
  styleMap: { pieces: "reject", table: tables.styleMap, run: createAnalysisHandler(mapSamples) },
  styleNetwork: { pieces: "reject", table: tables.styleNetwork, run: createAnalysisHandler(listNeighbours) },
  stylePair: { pieces: "reject", table: tables.stylePair, run: createAnalysisHandler(comparePair) },
  styleAttribution: { pieces: "reject", table: tables.styleAttribution, run: createAnalysisHandler(attributeSamples) },
  attributionStability: {
    pieces: "reject",
    table: tables.attributionStability,
    run: createAnalysisHandler(traceAttribution),
  },
  imposterScores: { pieces: "reject", table: tables.imposterScores, run: createAnalysisHandler(scoreImposters) },
  rollingAttribution: {
    pieces: "reject",
    table: tables.rollingAttribution,
    run: createAnalysisHandler(attributeWindows),
  },
});
