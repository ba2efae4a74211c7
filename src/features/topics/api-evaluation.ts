// Evaluations of a topic model, which compare it with models of other sizes, seeds or texts.
import * as z from "zod";
import { modelFields, name, pageFields, type TableResult } from "../../api/common";
import { topicCount } from "./api";
import { unlimitedPageFields } from "./api-analysis";

export const topicEvaluationRequests = {
  /**
   * Trains a model with this one's settings for each number of topics, on nine tenths of the passages, and scores it on
   * the rest. The scores are stored with the model.
   */
  compareTopics: z.strictObject({
    ...modelFields,
    /** The numbers of topics to try. */
    topics: z.array(topicCount).min(1).max(12),
    /** The number of runs for each number of topics, with consecutive seeds from the model's. */
    seeds: z.int().min(1).max(20).default(1),
  }),
  /** Returns the stored result of the model's last `compareTopics`, which has no rows if there is none. */
  topicCountComparison: z.strictObject({ ...modelFields, ...pageFields }),
  /** Pairs this model's topics one to one with those of another model, most similar first. */
  pairTopics: z.strictObject({
    ...modelFields,
    ...unlimitedPageFields,
    /** The name of the other model. */
    other: name,
    /** The name of the other model's corpus. By default, `corpus`. */
    otherCorpus: name.optional(),
  }),
  /**
   * Trains the model again with other seeds, and pairs each run's topics with the model's. The result is stored with
   * the model.
   */
  topicStability: z.strictObject({
    ...modelFields,
    /** The number of further runs. */
    seeds: z.int().min(1).max(50).default(4),
  }),
};

interface TopicEvaluationResults {
  compareTopics: TableResult<TopicCountComparison[number]>;
  topicCountComparison: TableResult<TopicCountComparison[number]>;
  pairTopics: TableResult<TopicPair>;
  topicStability: TableResult<TopicStability["rows"][number]>;
}

declare module "../../api" {
  interface FeatureApis {
    topicEvaluation: { requests: typeof topicEvaluationRequests; results: TopicEvaluationResults };
  }
}

/** The number of sweeps that a model had at each of its stored evaluations. */
export interface CheckSweeps {
  /** The number of sweeps at the last `topicStability`. */
  stability?: number;
  /** The number of sweeps at the last `compareTopics`. */
  comparison?: number;
}

/** A topic and its partner in another model. If either has no partner, the other side has null, "" and []. */
export interface TopicPair {
  /** The number of the topic in this model. */
  topic: number | null;
  /** Its name. */
  name: string;
  /** Its top ten words. */
  words: string[];
  /** The number of the topic in the other model. */
  otherTopic: number | null;
  /** That topic's name. */
  otherName: string;
  /** That topic's top ten words. */
  otherWords: string[];
  /** The cosine of the two topics' counts of the words that both models have. */
  similarity: number | null;
}

export type TopicCountComparison = {
  /** The number of topics. */
  topics: number;
  /** The perplexity on the held-out passages. Lower is better. Like the next two, it is a mean over the runs. */
  perplexity: number;
  /** The mean coherence of the topics. */
  coherence: number;
  /** The mean exclusivity of the topics. */
  exclusivity: number;
  /** The number of runs. It is absent, like the standard deviations, if there was only one. */
  seeds?: number;
  /** The sample standard deviation of the runs' perplexities. */
  perplexitySd?: number;
  /** The sample standard deviation of the runs' coherences. */
  coherenceSd?: number;
  /** The sample standard deviation of the runs' exclusivities. */
  exclusivitySd?: number;
}[];

/** How well a model's topics recur in runs with other seeds. */
export interface TopicStability {
  /** The number of runs. */
  seeds: number;
  /** One row for each topic. */
  rows: {
    /** The number of the topic. */
    topic: number;
    /** The number of runs in which its partner has a similarity of at least 0.7. */
    recurs: number;
    /** The mean cosine of its word counts with its partners'. */
    similarity: number;
  }[];
}
