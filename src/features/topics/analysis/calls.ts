// Handlers of the calls that analyse and name a model's topics.
import { t } from "@lingui/core/macro";
import { computeGroupRates } from "../../counts/trends";
import type { ResolvedRequest } from "../../../api";
import type { topicAnalysisRequests } from "../api-analysis";
import { groupText } from "../../../core/corpus/metadata/groups";
import { listDocuments, sumRangesByDocument } from "../../../core/corpus/ranges/text-ranges";
import { mapConcurrently } from "../../../core/parallel/pool";
import { countTokensByTopic, createTokenCounter, locateTokens } from "./range-tokens";
import { inferTopics } from "./inference";
import { listTopics, listTopicLinks, listTopicWords } from "./overview";
import { listDocumentTopics, selectModelScope, listTopicDocuments, listTopicPassages } from "./distributions";
import { sumValues } from "../training/priors";
import { checkTopic } from "../model-state";
import { openCorpus, openScope } from "../../../engine/job";
import { openTopics, createTopicHandler, updateState } from "../open-model";
import type { CallDeclarations } from "../../../engine/feature";
import { flattenRows } from "../../../engine/table-layout";
import { topicsTables } from "../table-layouts";
import { listWordTopics } from "./word-topics";

export const topicAnalysisCalls: CallDeclarations<typeof topicAnalysisRequests> = {
  topics: { table: flattenRows, run: createTopicHandler(listTopics) },
  topicWords: { table: flattenRows, run: createTopicHandler(listTopicWords) },
  wordTopics: { table: flattenRows, run: createTopicHandler(listWordTopics) },
  topicLinks: { table: flattenRows, run: createTopicHandler(listTopicLinks) },
  topicPassages: { pieces: "attach", table: topicsTables.topicPassages, run: createTopicHandler(listTopicPassages) },
  topicDocuments: { pieces: "attach", table: topicsTables.topicDocuments, run: createTopicHandler(listTopicDocuments) },
  documentTopics: {
    table: flattenRows,
    run: createTopicHandler(async (model, request: ResolvedRequest<"documentTopics">, job) =>
      listDocumentTopics(model, request, await openCorpus(request.corpus, job)),
    ),
  },

  topicTrends: {
    pieces: "attach",
    table: topicsTables.topicTrends,
    run: createTopicHandler(async (model, request: ResolvedRequest<"topicTrends">) => {
      for (const topic of request.topics) checkTopic(model, topic);
      const grouping = await groupText(await selectModelScope(model, request.scope), request);
      const groupRanges = grouping.groups.map(({ ranges }) => ranges);
      const tokenEdges = await locateTokens(model, groupRanges);
      const countByGroup = (topic?: number) => {
        const countTokens = createTokenCounter(model, topic);
        return mapConcurrently(1, groupRanges, async (ranges, group) =>
          sumRangesByDocument(ranges, await countTokens(tokenEdges[group], "range")),
        );
      };
      return computeGroupRates(grouping, await mapConcurrently(1, request.topics, countByGroup), await countByGroup());
    }),
  },

  topicShares: {
    pieces: "attach",
    table: topicsTables.topicShares,
    run: createTopicHandler(async (model, request: ResolvedRequest<"topicShares">) => {
      const selection = await selectModelScope(model, request.scope);
      const { groups, splitsDocuments: _splitsDocuments, ...axis } = await groupText(selection, request);
      const tokenEdges = await locateTokens(
        model,
        groups.map(({ ranges }) => ranges),
      );
      const sums = await mapConcurrently(1, tokenEdges, (edges) => countTokensByTopic(model, edges));
      const groupRows = groups.map(({ ranges, ...group }, index) => {
        const words = sumValues(sums[index]);
        return {
          ...group,
          documents: listDocuments(ranges).length,
          words,
          shares: words ? Array.from(sums[index], (sum) => sum / words) : [],
        };
      });
      return {
        ...axis,
        groups: groupRows,
        formulas: { share: t`the topic's tokens / the group's tokens in the model` },
      };
    }),
  },

  async nameTopic(request, job) {
    const model = await openTopics(request, job);
    checkTopic(model, request.topic);
    await updateState(model, ({ names }) => ({ names: names.with(request.topic, request.name) }));
  },

  inferTopics: {
    pieces: "count",
    table: topicsTables.inferTopics,
    getTableCorpus: ({ corpus, texts }) => texts.corpus ?? corpus,
    run: createTopicHandler(async (model, request: ResolvedRequest<"inferTopics">, job) => {
      const { corpus = request.corpus, scope } = request.texts;
      const { attribute, pieces } = model.state.settings.scope;
      const texts = await openScope({ corpus, scope: { ...scope, attribute, pieces } }, job);
      return inferTopics(model, texts, request, job);
    }),
  },
};
