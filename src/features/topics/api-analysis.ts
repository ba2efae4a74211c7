// Analyses of a topic model. A `share` is a proportion of the model's tokens, not of all words.
import * as z from "zod";
import {
  modelFields,
  scopeFields,
  name,
  pageFields,
  scope,
  nonNegativeInteger,
  type AnalysisResult,
  type TableResult,
} from "../../api/common";
import type { Trends } from "../counts/api";
import type { LikelihoodPoint, TopicSettings } from "./api";
import type { CheckSweeps, TopicCountComparison, TopicStability } from "./api-evaluation";
import type { FieldValues } from "../../api/corpus";
import { groupingCheck, groupingFields, type GroupAxis } from "../../api/grouping";

const topicFields = {
  ...modelFields,
  /** The number of the topic, from 0. */
  topic: nonNegativeInteger,
};
export const unlimitedPageFields = {
  ...pageFields,
  /** The maximum number of rows to return. */
  limit: nonNegativeInteger.default(1_000_000),
};
const trendFields = { ...scopeFields, ...modelFields, ...groupingFields };

export const topicAnalysisRequests = {
  /** Lists a model's topics with their top words, and returns its settings and stored evaluations. */
  topics: z.strictObject({
    ...modelFields,
    ...unlimitedPageFields,
    /** The number of top words for each topic. */
    words: z.int().min(1).max(100).default(12),
  }),
  /** Lists a topic's words by descending relevance. */
  topicWords: z.strictObject({
    ...topicFields,
    ...pageFields,
    /**
     * The weight λ. 1 ranks words by their count in the topic, and 0 by the proportion of their tokens that are in it.
     */
    relevance: z.number().min(0).max(1).default(1),
  }),
  /** Lists the topics to which a word's tokens are assigned, most frequent first. A word that the model lacks has none. */
  wordTopics: z.strictObject({
    ...modelFields,
    ...pageFields,
    /** The word, in any letter case. */
    word: z.string(),
  }),
  /** Lists the passages that have a topic, in descending order of the topic's tokens / (the model's tokens + 20). */
  topicPassages: z.strictObject({
    ...topicFields,
    ...scopeFields,
    ...pageFields,
    /** The maximum number of rows to return. */
    limit: nonNegativeInteger.default(10),
  }),
  /** Lists the documents that have a topic, in descending order of the topic's tokens / (the model's tokens + 20). */
  topicDocuments: z.strictObject({ ...topicFields, ...scopeFields, ...pageFields }),
  /** Lists the most closely related topics of each topic. */
  topicLinks: z.strictObject({
    ...modelFields,
    ...unlimitedPageFields,
    /** Lists only the links of the topic with this number. */
    topic: nonNegativeInteger.optional(),
    /** Whether topics are related by occurring in the same passages or by having the same words. */
    by: z.enum(["passages", "words"]).default("passages"),
    /** The number of links for each topic. */
    nearest: z.int().min(1).default(3),
  }),
  /** Lists the topics of a document that the model was trained on, largest first. */
  documentTopics: z.strictObject({
    ...modelFields,
    ...unlimitedPageFields,
    /** The id of the document. */
    document: nonNegativeInteger,
    /** Whether to return the topic of each word in `topicOfWord`. */
    byWord: z.boolean().default(true),
  }),
  /**
   * Returns the frequency of topics in groups of documents. A point's `hits` are the topic's tokens, and its `words`
   * are the model's tokens.
   */
  topicTrends: z
    .strictObject({
      ...trendFields,
      /** The numbers of the topics, from 0. */
      topics: z.array(nonNegativeInteger).min(1).max(12),
    })
    .refine(...groupingCheck),
  /** Returns the proportion of every topic in every group of documents. */
  topicShares: z.strictObject(trendFields).refine(...groupingCheck),
  /** Sets or removes the name of a topic. */
  nameTopic: z.strictObject({
    ...topicFields,
    /** The name, or "" to remove it. */
    name: z.string().trim().max(100),
  }),
  /** Infers the proportions of the model's topics in documents of any corpus, without changing the model. */
  inferTopics: z.strictObject({
    ...modelFields,
    ...unlimitedPageFields,
    /** The documents to infer topics for. */
    texts: z.strictObject({
      /** The name of their corpus. By default, the model's corpus. */
      corpus: name.optional(),
      /** The documents in that corpus, by default all. The attribute and pieces are the model's. */
      scope: scope.prefault({}),
    }),
  }),
};

interface TopicAnalysisResults {
  topics: TopicModelOverview;
  topicWords: TableResult<{
    /** The word. */
    word: string;
    /** The number of its tokens in the topic. */
    count: number;
    /** The number of its tokens in the model. */
    frequency: number;
    /** λ ln p(word | topic) + (1 − λ) ln (p(word | topic) / p(word)). */
    relevance: number;
  }>;
  wordTopics: TableResult<{
    /** The word, as the model spells it. */
    word: string;
    /** The number of the topic. */
    topic: number;
    /** The number of the word's tokens in the topic. */
    count: number;
    /** Their proportion of the word's tokens in the model. */
    share: number;
  }>;
  topicPassages: TableResult<TopicPassage>;
  topicDocuments: TableResult<
    DocumentReference & {
      /** The number of the topic's tokens in the document. */
      tokens: number;
      /** Their proportion of the model's tokens in the document. */
      share: number;
    }
  >;
  topicLinks: TableResult<{
    /** The number of the topic. */
    topic: number;
    /** The number of the related topic. */
    other: number;
    /** Pearson's correlation of the topics' proportions of passages or, by "words", the cosine of their word counts. */
    strength: number;
  }>;
  documentTopics: DocumentTopics;
  topicTrends: Trends;
  topicShares: TopicShares;
  nameTopic: void;
  inferTopics: TopicInference;
}

declare module "../../api" {
  interface FeatureApis {
    topicAnalysis: { requests: typeof topicAnalysisRequests; results: TopicAnalysisResults };
  }
}

/** A topic of a model. */
export interface TopicRow {
  /** The number of the topic, from 0. */
  topic: number;
  /** Its name, or "" if it has none. */
  name: string;
  /** The number of tokens that are assigned to it. */
  tokens: number;
  /** Their proportion of the model's tokens. */
  share: number;
  /** Its Dirichlet prior α. */
  alpha: number;
  /** The mean NPMI of the pairs among its top ten words. Null if it has too few words. */
  coherence: number | null;
  /** The mean of p(word | topic) / Σ p(word | any topic) over its top ten words. Null if it has too few words. */
  exclusivity: number | null;
  /** Its most frequent words, in descending order. */
  words: string[];
}

export interface TopicModelOverview extends TableResult<TopicRow> {
  /** The training settings. */
  settings: TopicSettings;
  /** The number of sweeps completed. */
  sweeps: number;
  /** The log-likelihood during training. */
  curve: LikelihoodPoint[];
  /** The last result of `topicStability`. */
  stability?: TopicStability;
  /** The rows of the last result of `compareTopics`. */
  comparison?: TopicCountComparison;
  /** The number of sweeps that the model had when each of those two was computed. Training may have continued since. */
  checkSweeps: CheckSweeps;
  /** The stop list that the model was trained with. Absent if the model did not record it. */
  stopWords?: string[];
}

export interface DocumentReference {
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The document's metadata, by field name. */
  metadata: FieldValues;
}

/** A passage in which a topic occurs. */
export interface TopicPassage extends DocumentReference {
  /** The position of the passage's first word in the document, from 0. */
  position: number;
  /** The length of the passage, in words. */
  length: number;
  /** The number of the topic's tokens in the passage. */
  tokens: number;
  /** Their proportion of the model's tokens in the passage. */
  share: number;
  /**
   * The text, as written. For a passage of over 400 words, it is the range of 400 words with the most tokens of the
   * topic.
   */
  text: string;
  /** The position of the first word of `text` in the document. */
  textFrom: number;
  /** The topic's tokens in `text`. */
  marks: {
    /** The token's start offset. */
    start: number;
    /** The token's end offset, which is exclusive. */
    end: number;
  }[];
}

interface DocumentTopics extends TableResult<{
  /** The number of the topic. */
  topic: number;
  /** The number of its tokens in the document. */
  tokens: number;
  /** Their proportion of the model's tokens in the document. */
  share: number;
}> {
  /**
   * The topic of each word by position, or −1 for a word that the model excluded. It is empty without `byWord`, or if
   * the document's words have changed since training.
   */
  topicOfWord: Int16Array;
}

export interface TopicShares extends AnalysisResult, GroupAxis {
  /** The groups of documents, in the order of the field's values. */
  groups: (Omit<Trends["points"][number], "values"> & {
    /** Each topic's proportion of the group's tokens, by topic number. It is empty for a group without tokens. */
    shares: number[];
  })[];
}

export interface TopicInference extends TableResult<
  DocumentReference & {
    /** The number of the document's words that are in the model's vocabulary. */
    tokens: number;
    /** Each topic's proportion of those tokens, by topic number. It is empty if there are none. */
    shares: number[];
  }
> {
  /** The number of words in the texts. */
  wordCount: number;
  /** The number of those words that are in the model's vocabulary. */
  knownWordCount: number;
  /** The number of topics in the model. */
  topicCount: number;
  /**
   * The perplexity of every second token, given the topics inferred from the others. Null if there are no such tokens.
   */
  perplexity: number | null;
}
