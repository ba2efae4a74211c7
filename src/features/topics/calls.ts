import { topicsRequests } from "./api";
import { topicAnalysisRequests } from "./api-analysis";
import { topicEvaluationRequests } from "./api-evaluation";
import { topicEvaluationCalls } from "./analysis/evaluation-calls";
import { selectTopicVocabulary } from "./training/vocabulary";
import { openScope, attachMethod } from "../../engine/job";
import { pauseTraining } from "../../engine/training";
import { topicAnalysisCalls } from "./analysis/calls";
import { continueTopics, trainTopics } from "./training/calls";
import { defineFeature } from "../../engine/feature";
import { flattenRows } from "../../engine/table-layout";
import { topicEffectRequests } from "./api-effects";
import { estimateTopicEffects } from "./effects/effects";
import { createTopicHandler } from "./open-model";
import { topicModelKind } from "./model-kind";

export default defineFeature(
  { ...topicsRequests, ...topicAnalysisRequests, ...topicEvaluationRequests, ...topicEffectRequests },
  {
    ...topicAnalysisCalls,
    ...topicEvaluationCalls,
    topicEffects: { pieces: "attach", table: flattenRows, run: createTopicHandler(estimateTopicEffects) },
    previewTopics: {
      pieces: "count",
      async run(request, job) {
        const selection = await openScope(request, job);
        const { rules, summarise } = await selectTopicVocabulary(selection, request, job);
        const output = { documents: selection.documents.length, ...summarise() };
        return attachMethod(output, selection, { ...request, ...rules }, job);
      },
    },
    trainTopics: { pieces: "count", run: trainTopics },
    pauseTopics: pauseTraining,
    continueTopics,
  },
  { modelKinds: { topics: topicModelKind } },
);
