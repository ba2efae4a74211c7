// Passages and documents, ranked by their similarity to a query or to a document. docs/guides/passages.md has the
// method.
import * as z from "zod";
import { name, nonNegativeInteger, pageFields, scopeFields, type TableResult } from "../../api/common";
import type { FieldValues } from "../../api/corpus";

export const rankedRequests = {
  /** Ranks the passages that have any word of a question or of a quoted passage, by BM25. */
  searchPassages: z.strictObject({
    ...scopeFields,
    ...pageFields,
    /** Plain text. Its stop words are ignored, unless it has no other words. */
    text: z.string().max(20_000),
    /** Each document, or each part of it that the scope selects, is divided into equal passages of about this many words. */
    passageWords: z.int().min(10).max(2000).default(100),
    /** The name of a vector model. Each word of `text` then also matches its nearest neighbours, at a lower weight. */
    model: name.optional(),
  }),
  /** Ranks the scope's other documents by BM25, with the most distinctive words of one document as the query. */
  similarDocuments: z.strictObject({
    ...scopeFields,
    ...pageFields,
    /** The id of the document, which need not be in the scope. */
    document: nonNegativeInteger,
  }),
};

declare module "../../api" {
  interface FeatureApis {
    ranked: {
      requests: typeof rankedRequests;
      results: { searchPassages: RankedPassages; similarDocuments: TableResult<SimilarDocument> };
    };
  }
}

/** The passages that match a text, best first. */
export interface RankedPassages extends TableResult<RankedPassage> {
  /** The words that were searched for: each word of the text, followed by its neighbours. */
  terms: {
    /** The word. */
    word: string;
    /** Its frequency in the scope. */
    count: number;
    /** For a neighbour, the word of the text that it is similar to. */
    similarTo?: string;
  }[];
  /** The stop words of the text that were not searched for. */
  ignoredWords: string[];
}

/** A document with its score. */
export interface RankedDocument {
  /** The name of the document. */
  document: string;
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The document's metadata, by field name. */
  metadata: FieldValues;
  /** The BM25 score. Scores of different queries are not comparable. */
  score: number;
}

/** A document that shares words with another. */
export interface SimilarDocument extends RankedDocument {
  /** The ten shared words that add most to the score, in that order. */
  words: string[];
}

/** A passage that has a word of the query. */
export interface RankedPassage extends RankedDocument {
  /** The position of its first word in the document, from 0. */
  position: number;
  /** Its length in words. */
  length: number;
  /** Its text, as written. */
  text: string;
  /** The words of `terms` that it has. */
  words: string[];
  /** The occurrences of those words. */
  marks: {
    /** The word's start offset in `text`. */
    start: number;
    /** The word's end offset, which is exclusive. */
    end: number;
    /** Whether it is only a neighbour of a word of the query. */
    isNeighbour: boolean;
  }[];
}
