// Parallel texts: their alignment, their segments and likely translations. docs/guides/parallel.md has the methods.
import * as z from "zod";
import { corpusFields, nonNegativeInteger, pageFields, type TableResult } from "../../api/common";
import { alignedLanguage, hitFields, type AlignedSegment } from "../concordance/api";

export const parallelRequests = {
  /** Aligns a text and its translations by sentence, and stores the segments. A document without a `language` gets one. */
  alignTexts: z.strictObject({
    ...corpusFields,
    /** The ids of the text and then of its translations. */
    documents: z.array(nonNegativeInteger).min(2).max(20),
    /** Whether a document that is already in a parallel text leaves it. By default, the call rejects. */
    replace: z.boolean().default(false),
  }),
  /** Lists a corpus's parallel texts, which are groups of documents that translate each other. */
  parallelTexts: z.strictObject({ ...corpusFields, ...pageFields }),
  /** Returns the segments of a parallel text, side by side. */
  alignedSegments: z.strictObject({
    ...corpusFields,
    ...pageFields,
    /** The id of any of its documents. */
    document: nonNegativeInteger,
  }),
  /**
   * Ranks the words in the segments that are aligned with a query's hits. The step `{ aligned: { query } }` selects a
   * row's lines.
   */
  translations: z.strictObject({
    ...hitFields,
    ...pageFields,
    /** Reads only the translations in this `language`. By default, all of them. */
    alignedLanguage,
  }),
};

declare module "../../api" {
  interface FeatureApis {
    parallel: {
      requests: typeof parallelRequests;
      results: {
        alignTexts: ParallelText;
        parallelTexts: ParallelTextList;
        alignedSegments: AlignedSegments;
        translations: TableResult<TranslationRow>;
      };
    };
  }
}

/** A group of documents that translate each other. */
export interface ParallelText {
  /** The documents, in corpus order. */
  documents: {
    /** The id of the document. */
    id: number;
    /** Its name. */
    name: string;
    /** Its short name for display. */
    title: string;
    /** The value of its field `language`, or "". */
    language: string;
    /** Its number of words. */
    words: number;
  }[];
  /** The number of rows that `alignedSegments` has for it. */
  segments: number;
}

/** The parallel texts of a corpus. */
export interface ParallelTextList {
  /** The number of parallel texts, regardless of `offset` and `limit`. */
  total: number;
  /** The parallel texts, in corpus order. */
  rows: ParallelText[];
  /** The languages of all their documents, in corpus order. */
  languages: string[];
}

/** The rows of one parallel text. */
export interface AlignedSegments extends TableResult<SegmentRow> {
  /** Its documents, in the order of each row's `sides`. */
  documents: ParallelText["documents"];
}

/** A unit of translation. */
export interface SegmentRow {
  /** Its number in the parallel text, from 1. */
  number: number;
  /** Its name in the file, such as a verse reference, or "". */
  place: string;
  /** Each document's segment, or null if that document omits it. */
  sides: (AlignedSegment | null)[];
}

/** A word that may translate the hits. */
export interface TranslationRow {
  /** The word, lemma or tag, as the scope's attribute determines. */
  word: string;
  /** The number of hits whose aligned segments have it. */
  count: number;
  /** Their proportion of all hits, from 0 to 1. */
  share: number;
  /** The Dice coefficient of the hits and the word, from 0 to 1. */
  dice: number;
}
