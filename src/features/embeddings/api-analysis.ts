// Analyses and evaluations of word vectors.
import * as z from "zod";
import {
  modelFields,
  name,
  nonEmptyString,
  pageFields,
  seed,
  type AnalysisResult,
  type TableResult,
} from "../../api/common";
import { inputFile } from "../../api/files";

export const vectorAnalysisRequests = {
  /**
   * Lists words by descending cosine similarity to a query, without the query's own words. The list is empty if one of
   * those has no vector.
   */
  neighbours: z.strictObject({
    ...modelFields,
    ...pageFields,
    /** A word, or a sum such as "king - man + woman". */
    query: nonEmptyString,
  }),
  /**
   * Lists the collocates of both of two words in the model's text, in descending order of the lower logDice. Stop words
   * are excluded.
   */
  sharedContexts: z.strictObject({
    ...modelFields,
    ...pageFields,
    /** The first word. */
    first: nonEmptyString,
    /** The second word. */
    second: nonEmptyString,
  }),
  /** Projects words onto the axis between two poles. */
  wordAxis: z.strictObject({
    ...modelFields,
    /** The words of the negative pole, whose vectors are averaged. */
    from: z.array(nonEmptyString).min(1),
    /** The words of the positive pole, whose vectors are averaged. */
    to: z.array(nonEmptyString).min(1),
    /** The words to project. By default, the frequent words that are farthest along the axis in each direction. */
    words: z.array(nonEmptyString).optional(),
    /** Without `words`, the number of words to return for each direction. */
    each: z.int().min(1).max(500).default(12),
  }),
  /** Projects words into two dimensions, and clusters them. */
  wordMap: z.strictObject({
    ...modelFields,
    /** The projection method. */
    projection: z.enum(["pca", "umap"]).default("umap"),
    /** The maximum number of words on the map. */
    words: z.int().min(10).max(5000).default(1000),
    /** A word or a sum whose nearest neighbours are mapped. By default, the most frequent words are. */
    around: nonEmptyString.optional(),
    /** Whether to exclude stop words. */
    hideStopWords: z.boolean().default(true),
    /** The maximum number of k-means clusters. */
    clusters: z.int().min(1).max(50).default(8),
    /** The random seed for UMAP and the clusters. */
    seed: seed.default(1),
  }),
  /**
   * Rotates another model onto this one by orthogonal Procrustes, and lists the words that both have by descending
   * distance.
   */
  alignEmbeddings: z.strictObject({
    ...modelFields,
    ...pageFields,
    /** The name of the other model. */
    other: name,
    /** The name of the other model's corpus. By default, `corpus`. */
    otherCorpus: name.optional(),
    /** The minimum frequency of a listed word in each model's text. The distances of rare words are mostly noise. */
    minCount: z.int().min(0).default(50),
    /** Lists only this word, regardless of `minCount`. */
    word: nonEmptyString.optional(),
    /**
     * Whether to accept models that differ in algorithm, architecture, window or dimensions. Such differences move
     * words even where their use is the same.
     */
    allowDifferentMethods: z.boolean().default(false),
  }),
  /** Scores word vectors on a similarity or analogy test. */
  scoreEmbeddings: z.strictObject({
    ...modelFields,
    /** The test. Each line has two words and a rating, or the four words of an analogy. */
    file: inputFile,
  }),
};

interface VectorAnalysisResults {
  neighbours: TableResult<Neighbour> & {
    /** The words of the query that have a vector. */
    terms: QueryTerm[];
    /** The words of the query that have no vector. */
    missing: MissingWord[];
  };
  sharedContexts: TableResult<SharedContext> & {
    /**
     * The number of words on each side in which collocates were counted: the model's window, or 5 for imported vectors.
     */
    window: number;
  };
  wordAxis: AnalysisResult & {
    /** The words, by ascending `position`. */
    rows: (CountedWord & {
      /** The cosine of the word's vector with the axis, from −1 (towards `from`) to 1 (towards `to`). */
      position: number;
    })[];
    /** The requested `words` that have no vector. */
    missing: MissingWord[];
  };
  wordMap: WordMap;
  alignEmbeddings: TableResult<AlignedWord> & {
    /** The number of words that the rotation was fitted to. */
    anchors: number;
    /** The mean `distance` of the words that reach `minCount` in both texts. */
    meanDistance: number;
  };
  scoreEmbeddings: AnalysisResult & VectorTestScore;
}

declare module "../../api" {
  interface FeatureApis {
    vectorAnalysis: { requests: typeof vectorAnalysisRequests; results: VectorAnalysisResults };
  }
}

export interface CountedWord {
  /** The word. */
  word: string;
  /** Its frequency in the training text or, for imported vectors, in the corpus. */
  count: number;
}

export interface Neighbour extends CountedWord {
  /** The cosine similarity to the query, from −1 to 1. */
  similarity: number;
}

/** A word in a sum of vectors. */
export interface QueryTerm extends CountedWord {
  /** 1 if the word is added, and −1 if it is subtracted. */
  sign: 1 | -1;
}

/** A word that has no vector. */
export interface MissingWord {
  /** The word, as it was given. */
  word: string;
  /** Why it has no vector. */
  reason: string;
  /** Words of the model that have a similar spelling. */
  suggestions: string[];
}

/** A collocate of both of two words. */
export interface SharedContext {
  /** The collocate. */
  word: string;
  /** Its association with the first word. */
  first: {
    /** Its frequency in the windows of the first word. */
    count: number;
    /** Its logDice with the first word. */
    logDice: number;
  };
  /** Its association with the second word. */
  second: {
    /** Its frequency in the windows of the second word. */
    count: number;
    /** Its logDice with the second word. */
    logDice: number;
  };
}

export interface WordMap extends AnalysisResult {
  /** One point for each word. */
  points: (CountedWord & {
    /** The first coordinate, in arbitrary units. */
    x: number;
    /** The second coordinate, in arbitrary units. */
    y: number;
    /** The index of the word's cluster in `clusters`. */
    cluster: number;
  })[];
  /** The clusters, largest first. */
  clusters: {
    /** The number of words in the cluster. */
    size: number;
    /** Up to six words that are nearest to its centre. */
    words: string[];
  }[];
}

/** A word that two aligned models both have. */
export interface AlignedWord extends CountedWord {
  /** Its frequency in the other model's text. */
  otherCount: number;
  /** 1 minus the cosine of its two vectors, from 0 to 2. */
  distance: number;
}

/** The result of a similarity or analogy test. */
export interface VectorTestScore {
  /** The kind of test. */
  kind: "similarity" | "analogy";
  /** Spearman's ρ for similarity, or the proportion of correct analogies. Null if too few items could be used. */
  score: number | null;
  /** The number of items whose words all have vectors. Only these are scored. */
  used: number;
  /** The number of items in the test. */
  items: number;
  /** The results for each named section of the file. */
  sections: {
    /** The name of the section. */
    name: string;
    /** The section's score, or null if too few of its items could be used. */
    score: number | null;
    /** The number of its items that were scored. */
    used: number;
    /** The number of its items. */
    items: number;
  }[];
  /** The first 50 words of the test that have no vector. */
  unknown: string[];
}
