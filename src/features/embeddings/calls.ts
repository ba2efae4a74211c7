import { embeddingsRequests } from "./api";
import { vectorAnalysisRequests } from "./api-analysis";
import { pauseTraining } from "../../engine/training";
import { computeSampleCurve } from "./training/sample-curve";
import {
  alignEmbeddings,
  listNeighbours,
  scoreEmbeddings,
  listSharedContexts,
  computeWordAxis,
  computeWordMap,
} from "./analysis/calls";
import { importEmbeddings } from "./import-model";
import { describeVectors } from "./open-model";
import { previewEmbeddings } from "./training/plan";
import { continueEmbeddings, trainEmbeddings } from "./training/calls";
import { defineFeature } from "../../engine/feature";
import { flattenRows } from "../../engine/table-layout";
import { vectorModelKind } from "./model-kind";

export default defineFeature(
  { ...embeddingsRequests, ...vectorAnalysisRequests },
  {
    previewEmbeddings: { pieces: "attach", run: previewEmbeddings },
    trainEmbeddings: { pieces: "attach", run: trainEmbeddings },
    pauseEmbeddings: pauseTraining,
    continueEmbeddings: { pieces: "attach", run: continueEmbeddings },
    describeEmbeddings: (request, job) => describeVectors(request, job),
    sampleCurve: { pieces: "attach", run: computeSampleCurve },
    importEmbeddings,
    neighbours: { table: flattenRows, run: listNeighbours },
    sharedContexts: { table: flattenRows, run: listSharedContexts },
    wordAxis: { table: flattenRows, run: computeWordAxis },
    wordMap: { table: ({ points }) => flattenRows({ rows: points }), run: computeWordMap },
    alignEmbeddings: { table: flattenRows, run: alignEmbeddings },
    scoreEmbeddings,
  },
  { modelKinds: { vectors: vectorModelKind } },
);
