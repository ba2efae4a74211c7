// Training and importing word vectors. docs/vectors.md has the methods and their defaults.
import * as z from "zod";
import {
  modelFields,
  scopeFields,
  name,
  conflictFields,
  nonEmptyString,
  pairWindow,
  seed,
  type AnalysisResult,
} from "../../api/common";
import { inputFile } from "../../api/files";
import type { VectorTestScore } from "./api-analysis";

const epochs = z.int().min(1).max(1000);
const proportion = z.number().gt(0).max(1);

export const MAX_DIMENSIONS = 1000;

/** `resolveSettings` derives the omitted options from the size of the text. */
const vectorOptions = z.strictObject({
  ...scopeFields,
  /** The training algorithm. The default is "ppmi-svd" for under a million words, and otherwise "word2vec". */
  algorithm: z.enum(["word2vec", "glove", "ppmi-svd"]).optional(),
  /** The architecture of word2vec. */
  architecture: z.enum(["skip-gram", "cbow"]).default("skip-gram"),
  /** For word2vec, the number of negative samples for each prediction. */
  negatives: z.int().min(1).max(30).default(5),
  /**
   * For word2vec, the relative frequency above which words are subsampled, or 0 to keep all tokens. The default is
   * 0.0001.
   */
  sample: z.number().min(0).max(1).optional(),
  /**
   * The length of a vector. The default is 50 for under a million words, 100 for under 100 million, and otherwise 200.
   */
  dimensions: z.int().min(2).max(MAX_DIMENSIONS).optional(),
  /** The maximum distance of a context word on each side. The default is 10 for GloVe, and otherwise 5. */
  window: pairWindow.optional(),
  /**
   * The number of passes over the input or, for PPMI-SVD, of power iterations. The default is 4 for PPMI-SVD, and
   * otherwise from 25 to 3, falling as the text grows.
   */
  epochs: epochs.optional(),
  /** The initial learning rate. The default is 0.05 for skip-gram, 0.1 for CBOW and 0.2 for GloVe. */
  rate: z.number().gt(0).max(0.5).optional(),
  /**
   * For GloVe, the co-occurrence count from which a pair has its full weight. The default is from 5 to 100, rising as
   * the text grows.
   */
  xMax: z.number().min(1).optional(),
  /**
   * The minimum frequency of a word that gets a vector. The default is 2 for under 50,000 words, 5 for under 100
   * million, and otherwise 10.
   */
  minCount: z.int().min(1).optional(),
  /** Limits the vocabulary to this many of the most frequent words. */
  maxWords: z.int().min(2).optional(),
  /** Whether pairs of words that mostly occur together, such as "new york", are joined into one entry. */
  phrases: z.boolean().default(false),
  /** The proportion of the scope's documents to train on, sampled with `seed`. */
  documentShare: proportion.default(1),
  /** The random seed. */
  seed: seed.default(1),
});
export type VectorOptions = Omit<z.output<typeof vectorOptions>, "corpus">;
export type VectorSettings = Required<Omit<VectorOptions, "maxWords">> & Pick<VectorOptions, "maxWords">;
export type VectorAlgorithm = VectorSettings["algorithm"];

const runOptionFields = {
  /** Stops after this many minutes, stores a checkpoint and resolves. */
  minutes: z.number().gt(0).optional(),
  /** The words whose neighbours are reported during training. By default, a few frequent words. */
  watch: z.array(nonEmptyString).max(12).optional(),
};

export const vectorsFilter = z
  .strictObject({
    /** The name of the model. */
    model: name,
    /** Whether to exclude hits that start or end inside one of the model's phrases. */
    joined: z.boolean().default(false),
  })
  .meta({ id: "VectorsFilter", description: "Selects the text that word vectors were trained on." });

export const embeddingsRequests = {
  /** Returns the settings and the vocabulary size that `trainEmbeddings` would have, and stores nothing. */
  previewEmbeddings: vectorOptions,
  /**
   * Trains word vectors and stores them as a model. A progress report's `partial` has the loss `curve` and the
   * neighbours of the `watched` words.
   */
  trainEmbeddings: z.strictObject({
    ...vectorOptions.shape,
    ...runOptionFields,
    /** The name of the new model. */
    model: name,
    ...conflictFields,
  }),
  /** Makes this page's running training of the model store a checkpoint and resolve. */
  pauseEmbeddings: z.strictObject(modelFields),
  /** Resumes the training of word vectors, or trains them for more epochs or on new text. */
  continueEmbeddings: z.strictObject({
    ...modelFields,
    ...runOptionFields,
    /**
     * The number of further epochs. By default, those that a checkpoint lacks or, with `grow`, as many as in the last
     * run.
     */
    epochs: epochs.optional(),
    /**
     * Whether to train on the corpus's current text and add its new words. By default this is done if the model is
     * finished and the corpus has changed.
     */
    grow: z.boolean().optional(),
  }),
  /**
   * Trains word vectors on nested samples of the documents, to show how much text is enough, and stores nothing. A
   * progress report's `partial` is the points so far.
   */
  sampleCurve: z.strictObject({
    ...vectorOptions.omit({ documentShare: true }).shape,
    /** The sizes of the samples, as proportions of the scope's documents. */
    shares: z.array(proportion).min(1).max(12).default([0.0625, 0.125, 0.25, 0.5, 1]),
    /** A similarity or analogy file to score each sample on, as for `scoreEmbeddings`. */
    test: inputFile.optional(),
  }),
  /** Stores the word vectors in a file as a model. */
  importEmbeddings: z.strictObject({
    ...modelFields,
    /** A file in word2vec's text or binary format or in GloVe's text format, which may be gzipped. */
    file: inputFile,
    ...conflictFields,
  }),

  /** Returns the description of stored word vectors. */
  describeEmbeddings: z.strictObject(modelFields),
};

interface EmbeddingsResults {
  previewEmbeddings: VectorsPreview;
  trainEmbeddings: VectorModel;
  pauseEmbeddings: void;
  continueEmbeddings: VectorModel;
  sampleCurve: AnalysisResult & {
    /** One point for each distinct sample, smallest first. */
    points: SamplePoint[];
  };
  importEmbeddings: VectorModel;
  describeEmbeddings: VectorModel;
}

declare module "../../api" {
  interface FeatureApis {
    embeddings: { requests: typeof embeddingsRequests; results: EmbeddingsResults };
  }
}

export const VECTOR_FORMATS = [
  "word2vec-text",
  "word2vec-binary",
  "glove-text",
  "projector-vectors",
  "projector-metadata",
] as const;
export type VectorFormat = (typeof VECTOR_FORMATS)[number];

export const vectorModelApi = {
  exportFormats: VECTOR_FORMATS,
  filterFields: {
    /** Searches the text that a model of word vectors was trained on, instead of the current text. */
    vectors: vectorsFilter.optional(),
  },
};

export interface VectorCoverage {
  /** The number of documents in the training text. */
  documents: number;
  /** The number of tokens in the training text. */
  tokens: number;
  /** The number of words that have a vector. */
  words: number;
  /** The proportion of the tokens whose word has a vector, from 0 to 1. */
  coverage: number;
}

export interface VectorsPreview extends AnalysisResult, VectorCoverage {
  /** The request's settings, with every default resolved. */
  settings: VectorSettings;
  /** The algorithm that is recommended for a text of this size. */
  suggested: VectorAlgorithm;
  /** The reason for that recommendation, for display. */
  advice: string;
  /** The most frequent of the joined phrases. */
  phrases: string[];
  /** The memory that the vectors need during training, in bytes. */
  memoryBytes: number;
  /** The error message, if `trainEmbeddings` would reject these settings. */
  refusal?: string;
}

/** A point of a loss curve. */
export interface LossPoint {
  /** The number of epochs completed, which may be fractional. */
  epoch: number;
  /**
   * The training loss at that point. For PPMI-SVD, it is the proportion of the matrix's sum of squares that the vectors
   * do not explain.
   */
  loss: number;
}

/** The `partial` of a training's progress reports. */
export interface VectorTrainingSnapshot {
  curve: LossPoint[];
  watched: { word: string; neighbours: string[] }[];
}

/** A description of stored word vectors. */
export interface VectorModel extends AnalysisResult, VectorCoverage {
  /** The name that the model is stored under. It may differ from the requested name if that was in use. */
  model: string;
  /** False if the model is a checkpoint that `continueEmbeddings` can resume. */
  finished: boolean;
  /** The length of a vector. */
  dimensions: number;
  /** The training settings. Absent for imported vectors. */
  settings?: VectorSettings;
  /** The number of epochs completed, which may be fractional. */
  epochs: number;
  /** The loss during training. */
  curve: LossPoint[];
  /** Whether the model's text is the whole of the current corpus. */
  wholeCorpus: boolean;
  /** Whether the vocabulary has phrases. The count of a word excludes its occurrences in phrases. */
  hasPhrases: boolean;
  /** The words that contain a space but are not phrases, as an annotated file may have. */
  spaced: string[];
  /** A few frequent words, as example queries. */
  examples: string[];
  /** Remarks on how a file of vectors was read. */
  notes: string[];
}

/** The result of training on one sample. */
export interface SamplePoint extends Omit<VectorCoverage, "coverage"> {
  /** The proportion of the scope's documents that are in the sample. */
  share: number;
  /** The proportion of the whole scope's tokens, not only the sample's, whose word has a vector. */
  coverage: number;
  /** The proportion of frequent words' ten nearest neighbours that are the same as in the previous sample. */
  stability?: number;
  /** The score on the `test` file. */
  test?: VectorTestScore;
}
