// Pairs the topics of two models, which may differ in their texts, vocabularies and numbers of topics.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import type { CallResults } from "../../../api";
import type { AnalysisOutput, PageRange } from "../../../api/analysis-output";
import type { TopicPair } from "../api-evaluation";
import { filterIndexes, computePrefixSums } from "../../../core/corpus/arrays";
import { findTopWords, type TopicWordCounts } from "../counts";
import { paginate } from "./overview";
import { matchTopics, computeWordSimilarity } from "./similarity";
import type { TopicModel } from "../model-state";

const TOP_WORD_COUNT = 10;

/** Returns the counts of `words` only, in that order. */
function selectWords({ byWord, totals }: TopicWordCounts, words: number[]): TopicWordCounts {
  const starts = computePrefixSums(Uint32Array.from(words, (word) => byWord.starts[word + 1] - byWord.starts[word]));
  const rows = { starts, topics: new Uint16Array(starts.at(-1)!), counts: new Uint32Array(starts.at(-1)!) };
  words.forEach((word, row) => {
    const [start, end] = [byWord.starts[word], byWord.starts[word + 1]];
    rows.topics.set(byWord.topics.subarray(start, end), starts[row]);
    rows.counts.set(byWord.counts.subarray(start, end), starts[row]);
  });
  return { byWord: rows, totals };
}

/** Creates a function that returns a topic's name and top words, or empty values for `null`. */
function createTopicSummariser(model: TopicModel) {
  const lists = findTopWords(model, TOP_WORD_COUNT);
  return (topic: number | null) => ({
    name: topic === null ? "" : model.state.names[topic],
    words: topic === null ? [] : lists[topic].map(({ word }) => model.stream.words[word]),
  });
}

export async function pairTopics(
  model: TopicModel,
  other: TopicModel,
  page: PageRange,
): Promise<AnalysisOutput<CallResults["pairTopics"]>> {
  const otherIndexes = new Map(other.stream.words.map((word, index) => [word, index]));
  const { words } = model.stream;
  const shared = [...filterIndexes(words.length, (index) => otherIndexes.has(words[index]))];
  if (shared.length === 0)
    throw new CarrelError(
      "TOO_FEW_SHARED_WORDS",
      t`These two models have no word in common, so their topics cannot be paired.`,
      { wordCount: 0, min: 1 },
    );
  const sharedInOther = shared.map((index) => otherIndexes.get(words[index])!);
  const matches = matchTopics(computeWordSimilarity(selectWords(model, shared), selectWords(other, sharedInOther)));

  const [summarise, summariseOther] = [createTopicSummariser(model), createTopicSummariser(other)];
  function createRow(topic: number | null, otherTopic: number | null, similarity: number | null): TopicPair {
    const { name: otherName, words: otherWords } = summariseOther(otherTopic);
    return { topic, ...summarise(topic), otherTopic, otherName, otherWords, similarity };
  }
  const findUnpaired = ({ topicCount }: TopicModel, side: "topic" | "other") => [
    ...filterIndexes(topicCount, (topic) => !matches.some((match) => match[side] === topic)),
  ];
  const rows = [
    ...matches.map((match) => createRow(match.topic, match.other, match.similarity)),
    ...findUnpaired(model, "topic").map((topic) => createRow(topic, null, null)),
    ...findUnpaired(other, "other").map((topic) => createRow(null, topic, null)),
  ];
  return {
    ...paginate(rows, page),
    sizes: { [t`topics in the other model`]: other.topicCount, [t`types in both models`]: shared.length },
    formulas: {
      similarity: t`the cosine between two topics' counts of the words that both models have`,
      pairing: t`one to one, the most alike first`,
    },
  };
}
