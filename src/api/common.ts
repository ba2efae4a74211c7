// The schemas and types that many requests and results have in common.
import * as z from "zod";
import type { AnnotatorInfo } from "./annotators";
import type { WordRules } from "./word-rules";

// Zod would otherwise try `new Function`, which the content security policy forbids.
z.config({ jitless: true });

export const nonEmptyString = z.string().trim().min(1, "must not be empty");
export const name = nonEmptyString.max(200);
export const nonNegativeInteger = z.int().min(0);
export const seed = z.int().min(0).max(0xffff_ffff);

/** The name or the `exactName` of a stored WordPiece vocabulary. */
export const vocabularyName = z.string().trim().min(1, "must not be empty");

/** A co-occurrence window, in words. Up to 20, the weight unit lcm(1..window) ≤ 232,792,560 fits in 32 bits. */
export const pairWindow = z.int().min(1).max(20);

/** "word", or the name of one of a corpus's annotations, such as "lemma". */
export const attribute = nonEmptyString.max(200);
export type Attribute = z.infer<typeof attribute>;

const condition = z
  .strictObject({
    /** The name of a metadata field or, with `span`, of an attribute of those spans. */
    field: z.string(),
    /**
     * A kind of span, such as "speech", or a type of division, such as "act". The condition then selects the words of
     * the spans that meet it. Conditions with the same `span` must be met by the same span.
     */
    span: z.string().optional(),
    /** The value must be one of these. "" matches documents or spans without a value. */
    is: z.array(z.union([z.string(), z.number()])).optional(),
    /** The inclusive lower bound of the value. A date may be a year, a month ("1850-03") or a day. */
    from: z.union([z.string(), z.number()]).optional(),
    /** The inclusive upper bound of the value. A partial date covers its period: "1850" includes all of 1850. */
    to: z.union([z.string(), z.number()]).optional(),
    /** The value must contain this text, in any letter case. */
    contains: z.string().optional(),
  })
  .meta({
    id: "Condition",
    description: "A test of one metadata field or span attribute. A document or span must pass every given part.",
  });
export type Condition = z.infer<typeof condition>;

/** A sentence, a paragraph or a document. */
export const passageUnit = z.enum(["s", "p", "document"]);
export type PassageUnit = z.output<typeof passageUnit>;

export const scope = z
  .strictObject({
    /** The name of a subcorpus that the text must belong to. */
    subcorpus: z.string().optional(),
    /** Conditions on metadata and on span attributes, all of which the text must meet. */
    where: z.array(condition).optional(),
    /** The ids of the documents to include. */
    documents: z.array(nonNegativeInteger).optional(),
    /** The part of each document to include. Word `i` of `n`, counted from 0, is included if `from` ≤ i / n < `to`. */
    position: z
      .strictObject({
        /** The start of the part, as a proportion of the document's words. */
        from: z.number().min(0).max(1).default(0),
        /** The end of the part, as a proportion of the document's words. */
        to: z.number().min(0).max(1).default(1),
      })
      .refine(({ from, to }) => from < to, "from must be less than to")
      .optional(),
    /** Another scope, whose text is excluded. */
    get except() {
      return scope.optional();
    },
    /** Further scopes, all of which the text must be in. Their `attribute` and `pieces` have no effect. */
    get allOf() {
      return z.array(scope).optional();
    },
    /** Includes only the passages that have a hit of a search, such as the paragraphs that mention a category. */
    get containing() {
      return z
        .strictObject({
          /** The search. */
          search,
          /** The passages: sentences ("s"), paragraphs ("p") or documents. A hit must lie inside one. */
          unit: passageUnit.default("document"),
          /** The text to search. By default, the words of the whole corpus. */
          get scope() {
            return scope.optional();
          },
        })
        .optional();
    },
    /** What is counted and searched: one of the corpus's `attributes`, such as "word", "lemma" or "pos". */
    attribute: attribute.default("word"),
    /**
     * The name of a WordPiece vocabulary. Word lists and models then count its pieces, and CQL has the attribute
     * `piece`.
     */
    pieces: vocabularyName.optional(),
  })
  .meta({
    id: "Scope",
    description:
      "A selection of documents or of parts of them, which must meet every given part, and what to count in it.",
  });
export type Scope = z.output<typeof scope>;

export const conflictFields = {
  /**
   * What happens if the corpus has a model of that name when the new one is stored. "rename-existing" renames the
   * existing model to "name (previous)", and its pins follow it. "rename-new" stores the new model as "name (2)".
   * "replace" deletes the existing model. The existing model is unchanged until the new one is finished.
   */
  onConflict: z.enum(["rename-existing", "rename-new", "replace"]).default("rename-existing"),
};
export type ConflictPolicy = z.output<typeof conflictFields.onConflict>;

export const corpusFields = {
  /** The name of the corpus. */
  corpus: name,
};
export const corpusIdFields = {
  /**
   * The `id` in the corpus's summary. If it is given, the call rejects when the name now refers to another corpus, as
   * it can after a deletion in another tab.
   */
  corpusId: z.string().optional(),
};
export const modelFields = {
  ...corpusFields,
  /** The name of the model. */
  model: name,
};
export const scopeFields = {
  ...corpusFields,
  /** The text to use, and what to count in it. By default, the words of all documents. */
  scope: scope.prefault({}),
};

/** Selects a range of a list's rows. */
export const pageFields = {
  /** The number of rows to skip. */
  offset: nonNegativeInteger.default(0),
  /** The maximum number of rows to return. */
  limit: nonNegativeInteger.default(100),
};

export const fuzzyDistance = z.number().min(0).max(3);

export const searchFields = {
  /** The text of the query. */
  query: z.string(),
  /**
   * The query's syntax: a simple query, the Corpus Query Language, or with "category" the name of a dictionary
   * ("Themes"), of one of its categories ("Themes/War/Navy") or of an entry ("Themes/War: war*"). With "entity",
   * the query is the `id` of a row of `entities`.
   */
  syntax: z.enum(["simple", "cql", "category", "entity"]).default("simple"),
  /** Whether a simple query distinguishes letter case. CQL has its own flags. */
  matchCase: z.boolean().default(false),
  /** Whether a simple query distinguishes accented letters from plain ones. */
  matchAccents: z.boolean().default(true),
  /** Whether each space-separated item of a simple query is a regular expression over one word. */
  regex: z.boolean().default(false),
  /** Whether punctuation in a simple query must also occur in the text. */
  matchPunctuation: z.boolean().default(false),
  /** Whether a CQL query skips punctuation, so that `[]` is a word and two words are adjacent despite a comma. */
  ignorePunctuation: z.boolean().default(false),
  /**
   * The maximum edit distance from a word or wildcard pattern of the query to the words or lemmas that it matches.
   * u/v, i/j and vv/w cost 0.05, common OCR errors and old spellings 0.25, and any other edit 1. By default, 0.
   */
  fuzzy: fuzzyDistance.optional(),
  /** Whether hits, windows and positions such as L5 stop at the end of a sentence. */
  withinSentence: z.boolean().default(false),
};
export const search = z.strictObject(searchFields).meta({ id: "Search", description: "A query with its options." });
export type Search = z.output<typeof search>;

/** A description of a dictionary. */
export interface DictionarySummary {
  /** The name of the dictionary. */
  name: string;
  /** A hash that is equal for two dictionaries with the same categories, entries and options. */
  fingerprint: string;
  /** The number of categories, at all levels. */
  categoryCount: number;
  /** The number of entries, with exclusions. */
  entryCount: number;
}

/** The provenance of a result: enough to cite it and to reproduce it. */
export interface Method {
  /** The name of the call. */
  call: string;
  /** The request, with its defaults filled in. */
  request: Record<string, unknown>;
  /** A hash that is equal for two corpora with the same documents, text, order and word rules. */
  fingerprint: string;
  /** The corpus's word rules. */
  rules: WordRules;
  /** The model that annotated the documents that did not bring their own tokens. */
  annotator?: AnnotatorInfo;
  /** The dictionaries that the request refers to, as they were. */
  dictionaries?: DictionarySummary[];
  /** The sizes that the figures are based on, by label, such as `{ "words in scope (N)": 1000 }`. */
  sizes: Record<string, number>;
  /** The formula of each measure in the result, by the measure's name. */
  formulas: Record<string, string>;
  /** Where the computation ran. Absent if the call has no operation with a GPU implementation. */
  backend?: "gpu" | "cpu";
  /** Warnings about the result, such as that a limit may have excluded matches. */
  notices?: string[];
}

export interface AnalysisResult {
  /** How the result was computed: the request, the corpus's fingerprint, the formulas and the sizes. */
  method: Method;
}

export interface TableResult<Row> extends AnalysisResult {
  /** The number of rows in the whole list, regardless of `offset` and `limit`. */
  total: number;
  /** The rows of the list, limited by `offset` and `limit` where the request has them. */
  rows: Row[];
}

/** The state of a running call. */
export interface Progress {
  /** A label of the current stage, for display, such as "Reading" or "Sampling topics". */
  stage: string;
  /** The number of units of this stage that are complete. */
  done: number;
  /** The number of units in this stage, or 0 if it is unknown. */
  total: number;
  /** The unit of `done` and `total`. */
  unit: "bytes" | "words" | "sweeps" | "steps" | "pages";
  /** Units per second. Absent until it can be estimated. */
  rate?: number;
  /** The estimated time until the end of this stage, in seconds. */
  secondsLeft?: number;
  /** During an import, the progress in files. */
  files?: {
    /** The number of files that have been read. */
    done: number;
    /** The number of files to read. */
    total: number;
  };
  /** Where the computation runs, for the calls that report it. */
  backend?: "gpu" | "cpu";
  /** An intermediate result, for the calls whose description mentions one. */
  partial?: unknown;
}

/** The second argument of every call. */
export interface CallOptions {
  /** Cancels the call, which rejects with the signal's reason and leaves stored data unchanged. */
  signal?: AbortSignal;
  /** Receives `Progress` reports while the call runs. */
  onProgress?: (progress: Progress) => void;
}
