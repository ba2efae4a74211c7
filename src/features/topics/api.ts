// Topic models. A topic's number counts from 0, as in MALLET's files, and is the same in every result.
import * as z from "zod";
import {
  conflictFields,
  modelFields,
  scopeFields,
  name,
  seed,
  nonNegativeInteger,
  type AnalysisResult,
} from "../../api/common";
import { DEFAULT_CHUNK_WORDS, SAMPLING_DEFAULTS as DEFAULTS } from "./api-defaults";

export const topicCount = z.int().min(2).max(1000);
const sweepCount = z.int().min(1).max(1_000_000);

const topicSeed = z
  .strictObject({
    /** The name of the topic. */
    name,
    /** The words whose tokens all stay in that topic. */
    words: z.array(z.string()),
  })
  .meta({ id: "TopicSeed", description: "The seed words of one topic." });
export type TopicSeed = z.output<typeof topicSeed>;

/** The options that determine a model's tokens. Documents are split into passages before any word is excluded. */
const preparation = z.strictObject({
  ...scopeFields,
  /**
   * How documents are split into passages: every `chunkWords` words in scope, at paragraphs, not at all, or at the
   * edges of a kind of span.
   */
  chunkBy: z
    .union([
      z.enum(["words", "paragraphs", "documents"]),
      z.strictObject({
        /** A kind of span or type of division, such as "speech", "scene" or "chapter". */
        span: z.string(),
      }),
    ])
    .default("words"),
  /** The length of a passage in words, if `chunkBy` is "words". */
  chunkWords: z.int().min(1).default(DEFAULT_CHUNK_WORDS),
  /** Includes only words that have one of these tags in the `pos` column. */
  partsOfSpeech: z.array(z.string()).min(1).optional(),
  /** The words to exclude. By default, the corpus's stop list. */
  stopWords: z.array(z.string()).optional(),
  /** Whether to exclude words without a letter. The default is true unless `dropTop` is given. */
  dropNumbers: z.boolean().optional(),
  /**
   * Whether to exclude words that are nearly always capitalised. The default is true if most of the text is in
   * documents of 30,000 words or more, unless the language capitalises all nouns or `dropTop` is given.
   */
  dropNames: z.boolean().optional(),
  /** The number of most frequent words to exclude, after stop words, numbers and names. The default is 0. */
  dropTop: nonNegativeInteger.optional(),
  /**
   * Excludes words that occur in more than this proportion of the passages. The default is 0.4, or 0.2 for book-length
   * texts, and higher for long passages. It is 1 with `dropTop` or with under 100 passages.
   */
  maxShare: z.number().gt(0).max(1).optional(),
  /** Excludes words with a lower frequency. The default is 5, or 2 for under 50,000 words. */
  minCount: z.int().min(1).optional(),
  /** A dictionary whose top-level categories provide the `seeds`, if those are not given. */
  seedDictionary: name.optional(),
  /**
   * The seeds of the first topics. Only the stop list and `partsOfSpeech` exclude a seed word. A word of several seeds is
   * no seed, and a seed that has no word left gets no topic.
   */
  seeds: z.array(topicSeed).optional(),
});
export type TopicPreprocessing = z.output<typeof preparation>;

const sampling = z.strictObject({
  /** The number of topics. */
  topics: topicCount.default(DEFAULTS.topics),
  /** The number of sweeps of the sampler. The default is ten for each topic, but at least 500 and at most 1,000. */
  iterations: sweepCount.optional(),
  /** The sum of the topics' Dirichlet priors α. With `optimize`, it is only the initial value. */
  alphaSum: z.number().min(1e-3).max(1e6).default(DEFAULTS.alphaSum),
  /** The Dirichlet prior β of a word in a topic. With `optimize`, it is only the initial value. */
  beta: z.number().min(1e-6).max(100).default(DEFAULTS.beta),
  /** Whether an asymmetric α and β are fitted during training. */
  optimize: z.boolean().default(DEFAULTS.optimize),
  /** The random seed. A seed produces the same model on any machine. */
  seed: seed.default(DEFAULTS.seed),
});
export type SamplerSettings = Required<z.output<typeof sampling>>;
export type TopicSettings = Omit<TopicPreprocessing, "corpus"> & SamplerSettings;

export const topicFilter = z
  .strictObject({
    /** The name of the topic model. */
    model: name,
    /** The number of the topic, from 0. */
    number: nonNegativeInteger,
    /** For a model of word pieces, the piece that must have the topic. By default, any piece of the word may. */
    piece: z.string().optional(),
  })
  .meta({ id: "TopicFilter", description: "Selects the tokens that a model assigned to a topic." });

export const topicsRequests = {
  /** Returns the words that `trainTopics` would keep and exclude with these settings, and stores nothing. */
  previewTopics: preparation,
  /**
   * Trains an LDA topic model and stores it. A progress report's `partial` has the likelihood `curve` and the current
   * `topics`.
   */
  trainTopics: z.strictObject({
    ...preparation.shape,
    ...sampling.shape,
    /** The name of the new model. */
    model: name,
    ...conflictFields,
    /**
     * Further words to exclude. When the model is stored, they are added to the corpus's stop list, unless they are
     * tags.
     */
    addStopWords: z.array(z.string()).optional(),
  }),
  /** Makes this page's running training of the model store a checkpoint and resolve. */
  pauseTopics: z.strictObject(modelFields),
  /** Resumes the training of a topic model, or runs more sweeps on a finished one. */
  continueTopics: z.strictObject({
    ...modelFields,
    /** The number of further sweeps. By default, those that a checkpoint lacks. */
    iterations: sweepCount.optional(),
  }),
};

interface TopicsResults {
  previewTopics: TopicsPreview;
  trainTopics: TopicTrainingResult;
  pauseTopics: void;
  continueTopics: TopicTrainingResult;
}

declare module "../../api" {
  interface FeatureApis {
    topics: { requests: typeof topicsRequests; results: TopicsResults };
  }
}

export const TOPIC_FORMATS = [
  "mallet-state",
  "mallet-keys",
  "mallet-doc-topics",
  "mallet-input",
  "topics-csv",
] as const;

export const topicModelApi = {
  exportFormats: TOPIC_FORMATS,
  filterFields: {
    /**
     * Keeps the hits whose first word a topic model assigned to this topic. With an empty query, every such word is a
     * hit.
     */
    topic: topicFilter.optional(),
  },
};

export type DropReason =
  | "parts of speech"
  | "stop words"
  | "numbers"
  | "names"
  | "commonest"
  | "near-universal"
  | "rare";

/** A set of words that a topic model keeps or excludes. */
export interface WordGroup {
  /** The number of distinct words. */
  types: number;
  /** The number of their tokens. */
  tokens: number;
  /** The 40 most frequent of them. */
  commonest: string[];
}

export interface TopicsPreview extends AnalysisResult {
  /** The number of documents. */
  documents: number;
  /** The number of passages. */
  passages: number;
  /** The words that the model would have. */
  kept: WordGroup;
  /** The words that would be excluded, grouped by the rule that excludes them. */
  dropped: (WordGroup & {
    /** The rule. "commonest" is `dropTop`, "near-universal" is `maxShare`, and "rare" is `minCount`. */
    reason: DropReason;
  })[];
  /** For each requested seed, its words. */
  seeds?: (WordGroup & {
    /** The name of the seed or category. */
    name: string;
  })[];
  /** The words that are no seeds because several categories have them. */
  sharedSeeds?: WordGroup;
}

/** A point of a topic model's likelihood curve. */
export interface LikelihoodPoint {
  /** The number of sweeps completed. */
  sweep: number;
  /** log p(words, topics) per token after that sweep. */
  likelihood: number;
}

/** The `partial` of a training's progress reports. */
export interface TopicTrainingSnapshot {
  curve: LikelihoodPoint[];
  topics: { share: number; words: string[] }[];
}

/** The state of a topic model after a training run. */
export interface TopicTrainingResult extends AnalysisResult {
  /** The name that the model is stored under. It may differ from the requested name if that was in use. */
  model: string;
  /** False if training was paused, and `continueTopics` can resume it. */
  finished: boolean;
  /** The number of sweeps completed. */
  sweeps: number;
  /** The Dirichlet prior α of each topic. */
  alpha: number[];
  /** The Dirichlet prior β. */
  beta: number;
  /** The log-likelihood during training. */
  curve: LikelihoodPoint[];
}
