// Handlers of the calls that evaluate a model.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../../api";
import type { CallDeclarations } from "../../../engine/feature";
import { flattenRows } from "../../../engine/table-layout";
import type { CheckSweeps, TopicCountComparison, TopicStability, topicEvaluationRequests } from "../api-evaluation";
import { getCheckSweeps, type TopicModel, type TopicState } from "../model-state";
import { createTopicHandler, openTopics, updateState } from "../open-model";
import { compareTopics, COMPARISON_FORMULAS, measureTopicStability, STABILITY_FORMULAS } from "./evaluation";
import { paginate } from "./overview";
import { pairTopics } from "./pairing";

const storeCheck = (model: TopicModel, check: keyof CheckSweeps, result: TopicStability | TopicCountComparison) =>
  updateState(model, (state) => ({
    [check]: result,
    checkSweeps: { ...getCheckSweeps(state), [check]: model.state.sweeps },
  }));

function describeRuns({ comparison, settings }: TopicState): Record<string, string> {
  if (!comparison) return {};
  const [topics, seed] = [comparison.map((row) => row.topics).join(", "), settings.seed];
  const runCount = comparison[0].seeds;
  return {
    runs: runCount
      ? t`further models with ${topics} topics, each trained ${runCount} times with consecutive seeds from ${seed}, of whose scores the mean and the sample standard deviation are given`
      : t`further models with ${topics} topics, each trained once with the seed ${seed}`,
  };
}

export const topicEvaluationCalls: CallDeclarations<typeof topicEvaluationRequests> = {
  compareTopics: createTopicHandler(async (model, request: ResolvedRequest<"compareTopics">, job) => {
    const topicCounts = [...new Set(request.topics)].sort((a, b) => a - b);
    const comparison = await compareTopics(model, topicCounts, request.seeds, job);
    await storeCheck(model, "comparison", comparison);
    return { total: comparison.length, rows: comparison, formulas: COMPARISON_FORMULAS };
  }),

  topicCountComparison: {
    table: flattenRows,
    run: createTopicHandler(async ({ state }, request: ResolvedRequest<"topicCountComparison">) => ({
      ...paginate(state.comparison ?? [], request),
      sizes: { [t`sweeps`]: getCheckSweeps(state).comparison ?? state.sweeps },
      formulas: { ...describeRuns(state), ...COMPARISON_FORMULAS },
    })),
  },

  pairTopics: {
    table: flattenRows,
    run: createTopicHandler(async (model, request: ResolvedRequest<"pairTopics">, job) =>
      pairTopics(
        model,
        await openTopics({ corpus: request.otherCorpus ?? request.corpus, model: request.other }, job),
        request,
      ),
    ),
  },
  topicStability: createTopicHandler(async (model, request: ResolvedRequest<"topicStability">, job) => {
    const stability = await measureTopicStability(model, request.seeds, job);
    await storeCheck(model, "stability", stability);
    return { total: stability.rows.length, rows: stability.rows, formulas: STABILITY_FORMULAS };
  }),
};
