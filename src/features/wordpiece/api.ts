// WordPiece vocabularies, and analyses of a corpus as pieces. docs/pieces.md has the rules.
import * as z from "zod";
import {
  scopeFields,
  name,
  pageFields,
  vocabularyName,
  type Scope,
  type Search,
  type TableResult,
} from "../../api/common";

const storageFields = {
  /** The name of the new vocabulary. */
  name,
  /** Whether to replace a vocabulary of that name. If false, a name that is in use is an error. */
  replace: z.boolean().default(false),
};

const vocabularyFile = z.instanceof(Blob);

const caseFields = {
  /**
   * Whether text is lowercased and stripped of accents, as for uncased BERT. By default, a tokenizer.json's setting
   * applies, and a vocab.txt is uncased if it has no capitals.
   */
  lowercase: z.boolean().optional(),
};

const packedTexts = z
  .strictObject({
    /** The concatenated texts, in UTF-8. */
    bytes: z.instanceof(Uint8Array),
    /** The offset of each text in `bytes`, followed by the end of the last. */
    offsets: z.instanceof(Uint32Array),
  })
  .meta({
    id: "PackedTexts",
    description:
      "The form in which the page sends texts to the engine, which replies with concatenated ids and their offsets. Scripts pass strings instead.",
  });

const comparisonFields = {
  ...scopeFields,
  ...pageFields,
  /** The names of one vocabulary, or of two to compare. Results have one value for each, in this order. */
  vocabularies: z.array(vocabularyName).min(1).max(2),
};

export const wordpieceRequests = {
  /** Splits texts into pieces, and returns the ids of each text's pieces, without [CLS] and [SEP]. */
  wordPieces: z.strictObject({
    /** The name of a stored vocabulary, or a vocab.txt or tokenizer.json file. */
    vocabulary: z.union([vocabularyFile, vocabularyName]),
    ...caseFields,
    /** The texts to split. */
    texts: z.union([z.array(z.string()), packedTexts]),
  }),
  /** Splits one text into pieces, and returns them with their offsets and the changes made by normalisation. */
  splitText: z.strictObject({
    /** The name of a stored vocabulary. */
    vocabulary: vocabularyName,
    /** The text to split. */
    text: z.string().max(1_000_000),
  }),

  /** Lists the stored vocabularies, which every corpus can use. */
  listVocabularies: z.strictObject({}),
  /** Stores the WordPiece vocabulary in a file. */
  addVocabulary: z.strictObject({
    ...storageFields,
    /** A vocab.txt or tokenizer.json file. */
    file: vocabularyFile,
    ...caseFields,
  }),
  /** Learns a WordPiece vocabulary from the text of a scope, and stores it. */
  learnVocabulary: z.strictObject({
    ...scopeFields,
    ...storageFields,
    /** The target number of pieces. The vocabulary is smaller if no more pairs of pieces occur `minCount` times. */
    size: z.int().min(1).max(1_000_000).default(8000),
    /**
     * Whether text is lowercased and stripped of accents. The default is true only for English, since other languages
     * need those marks.
     */
    lowercase: z.boolean().optional(),
    /** The minimum frequency of a pair of pieces that is merged. */
    minCount: z.int().min(1).default(2),
  }),
  /** Deletes a vocabulary. Models that were trained on its pieces keep their own copy. */
  deleteVocabulary: z.strictObject({
    /** The name of the vocabulary. */
    name,
  }),
  /** Returns a vocabulary as a file. */
  exportVocabulary: z.strictObject({
    /** The name of the vocabulary. */
    name,
    /** The file format. */
    format: z.enum(["vocab.txt", "tokenizer.json"]),
  }),

  /** Returns the pieces per word and the proportion of unknown words, by document or by a field's values. */
  pieceRates: z.strictObject({
    ...comparisonFields,
    /** The metadata field to group documents by. Without it, each document is a row. */
    field: z.string().optional(),
    /**
     * Sorts by this rate of the first vocabulary, in descending order. The default is corpus order, or that of the
     * field's values.
     */
    sortBy: z.enum(["perWord", "unknownRate"]).optional(),
  }),
  /** Lists the words of a scope with their pieces. */
  splitWords: z.strictObject({
    ...comparisonFields,
    /**
     * Which words to list: all, those that the first vocabulary splits, those that have its unknown piece, or those
     * that two vocabularies split differently.
     */
    only: z.enum(["all", "split", "unknown", "different"]).default("all"),
    /**
     * The descending sort key, for the first vocabulary: frequency, number of pieces, or "extra", which is count ×
     * (pieces − 1).
     */
    sortBy: z.enum(["count", "pieces", "extra"]).default("count"),
    /** The minimum frequency of a listed word. */
    minCount: z.int().min(1).default(1),
  }),
};

interface WordpieceResults {
  wordPieces: Uint32Array[];
  splitText: SplitText;
  listVocabularies: VocabularyRow[];
  addVocabulary: VocabularyRow;
  learnVocabulary: VocabularyRow;
  deleteVocabulary: void;
  exportVocabulary: Blob;
  pieceRates: PieceRates;
  splitWords: TableResult<SplitWord>;
}

declare module "../../api" {
  interface FeatureApis {
    wordpiece: { requests: typeof wordpieceRequests; results: WordpieceResults };
  }
}

/** A description of a stored WordPiece vocabulary. */
export interface VocabularyRow {
  /** The name of the vocabulary. */
  name: string;
  /** The name, `@` and a checksum. It identifies this vocabulary even if another takes its name later. */
  exactName: string;
  /** The number of pieces. */
  size: number;
  /** Whether it lowercases text. */
  lowercase: boolean;
  /** The name of the corpus that it was learnt from. Absent for a vocabulary from a file. */
  learntFrom?: string;
}

/** A text with its pieces. Offsets are in UTF-16 code units of `text`. */
export interface SplitText {
  /** The text, as it was given. */
  text: string;
  /** The pieces, in order. */
  pieces: {
    /** The piece's id in the vocabulary. */
    id: number;
    /** The piece as the vocabulary spells it, such as "##ing". */
    piece: string;
    /** Its start offset. */
    start: number;
    /** Its end offset, which is exclusive. */
    end: number;
    /** Whether it continues the word of the previous piece. */
    goesOn: boolean;
    /** Whether it is the vocabulary's unknown piece. */
    unknown: boolean;
  }[];
  /** Each character that normalisation changed. */
  changes: {
    /** The character's start offset. */
    start: number;
    /** Its end offset, which is exclusive. */
    end: number;
    /** Its normalised form, or "" if it was removed. */
    normal: string;
  }[];
}

/** How well a vocabulary fits some text. */
export interface PieceRate {
  /** The number of pieces. */
  pieces: number;
  /** The mean number of pieces per word. */
  perWord: number;
  /** The number of words that have an unknown piece. */
  unknown: number;
  /** Their proportion of all words. */
  unknownRate: number;
}

/** How well the vocabularies fit a document or a group of documents. */
export interface PieceRateRow {
  /** The document's title, or the field's value. */
  label: string;
  /** The number of documents. */
  documents: number;
  /** The number of words. */
  words: number;
  /** The rates for each of the request's `vocabularies`. */
  rates: PieceRate[];
  /** The fields to set in the request's scope to select the row's documents. */
  narrowed: Pick<Scope, "documents" | "where">;
}

export interface PieceRates extends TableResult<PieceRateRow> {
  /** The highest `perWord` of any row and vocabulary in the whole list. */
  mostPerWord: number;
  /** The rates in the whole scope, for each of the request's `vocabularies`. */
  overall: (PieceRate & {
    /** The vocabulary's unknown piece, such as "[UNK]". */
    unknownPiece: string;
  })[];
}

/** A word with its pieces. Spellings that differ only in case are one row if they are split identically. */
export interface SplitWord {
  /** The word, in its most frequent spelling. */
  word: string;
  /** Its frequency in the scope. */
  count: number;
  /** Its pieces in each of the request's `vocabularies`. */
  splits: string[][];
  /** A query that finds exactly this row's words. */
  search: Pick<Search, "query" | "syntax">;
}
