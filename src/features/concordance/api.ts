// The concordance lines of a query's hits, and summaries of the hits.
import * as z from "zod";
import {
  attribute,
  corpusFields,
  scopeFields,
  pageFields,
  searchFields,
  seed,
  nonNegativeInteger,
  type AnalysisResult,
  type TableResult,
} from "../../api/common";
import { modelFilterFields } from "../models/api-kinds";
import type { FieldValues } from "../../api/corpus";

/** The maximum number of words on each side of a hit in a window or a line. */
export const MAX_CONTEXT = 200;

/** "left" and "right" are the whole context on that side, from the node outwards. */
const positionKey = z
  .string()
  .regex(
    /^([LR]([1-9]|10)|node|left|right|document|label)$/,
    "must be L1 to L10, R1 to R10, node, left, right, document or label",
  );

const fieldReference = z
  .strictObject({
    /** The name of the field or, with `span`, of an attribute of those spans. */
    field: z.string(),
    /** A kind of span, such as "speech". A hit has the value of the innermost such span that it starts in. */
    span: z.string().optional(),
  })
  .meta({ id: "FieldReference", description: "A metadata field or a span attribute, as a key to sort or group by." });

const tokenReference = z
  .strictObject({
    /** The label, such as "a" for `a:[]`, or "target" for `@[]`. */
    token: z.string(),
  })
  .meta({ id: "TokenReference", description: "The token that a label of a CQL query marks, as a key." });

const hitKey = z.union([positionKey, fieldReference, tokenReference]);
export type HitKey = z.infer<typeof hitKey>;

const sortLevel = z
  .strictObject({
    /**
     * The sort key: "L1" to "L10", "R1" to "R10", "node", "left" or "right" (that whole side, from the node outwards),
     * "document", "label", a field, a span attribute or a labelled token.
     */
    by: hitKey,
    /** The sort order. With "frequency", the value that has the most hits comes first. */
    order: z.enum(["ascending", "descending", "frequency"]).default("ascending"),
  })
  .meta({ id: "SortLevel", description: "One level of a concordance's sort order." });
export type SortLevel = z.output<typeof sortLevel>;

const contextFilter = z
  .strictObject({
    ...searchFields,
    /** The number of words before a hit that are in its window. */
    before: nonNegativeInteger.max(MAX_CONTEXT).default(5),
    /** The number of words after a hit that are in its window. */
    after: nonNegativeInteger.max(MAX_CONTEXT).default(5),
    /** Whether to keep the hits that have no match in their window instead. */
    exclude: z.boolean().default(false),
  })
  .meta({ id: "ContextFilter", description: "Keeps the hits that have a match of another query in their window." });

const keyFilter = z
  .strictObject({
    /** The key, as in `breakdown`. */
    by: hitKey,
    /** The required value, as in a row of `breakdown`, or a list of alternatives. */
    value: z.union([z.string(), z.array(z.string()).min(1)]),
    /** The attribute that is compared at a word position. By default, the scope's attribute. */
    attribute: attribute.optional(),
  })
  .meta({ id: "KeyFilter", description: "Keeps the hits that have a given value for a key." });
export type KeyFilter = z.output<typeof keyFilter>;

export const alignedLanguage = z.string().optional();

const alignedFilter = z
  .strictObject({
    ...searchFields,
    /** Searches only the translations whose field `language` has this value. By default, all of them. */
    language: alignedLanguage,
    /** Whether to keep the hits that have no match in their aligned segments instead. */
    exclude: z.boolean().default(false),
  })
  .meta({ id: "AlignedFilter", description: "Keeps the hits whose aligned segment has a match of another query." });
export type AlignedFilter = z.output<typeof alignedFilter>;

const hitStep = z.union([
  z.strictObject({
    /** Filters the hits by their context. */
    near: contextFilter,
  }),
  z.strictObject({
    /** Filters the hits by the value of a key. */
    only: keyFilter,
  }),
  z.strictObject({
    /** Filters the hits in a parallel text by their translation. */
    aligned: alignedFilter,
  }),
  z.strictObject({
    /** Keeps a random sample of this many hits. */
    sample: nonNegativeInteger,
    /** The random seed of that sample. */
    seed: seed.default(1),
  }),
]);

/** Identifies a concordance line by its node, with the fields of `ConcordanceLine`. */
const lineAddress = {
  /** The id of the line's document. */
  documentId: nonNegativeInteger,
  /** The position of the node's first word in the document, from 0. */
  position: nonNegativeInteger,
  /** The length of the node, in words. */
  length: z.int().min(1),
};

const labelledLine = z
  .strictObject({
    ...lineAddress,
    /** The label, or "" for none. */
    label: z.string(),
  })
  .meta({ id: "LabelledLine", description: "A concordance line with a label." });

/** The request fields that determine the set of hits. */
export const hitFields = {
  ...scopeFields,
  ...searchFields,
  ...modelFilterFields,
  /** Filters and samples. Each step applies to the hits that the previous step kept. */
  steps: z.array(hitStep).default([]),
  /** Context filters, which apply before `sample`, `only` and `steps`. */
  near: z.array(contextFilter).default([]),
  /** Keeps a random sample of this many hits, after `near` and before `only` and `steps`. */
  sample: nonNegativeInteger.optional(),
  /** Key filters, which apply after `near` and `sample`, and before `steps`. */
  only: z.array(keyFilter).default([]),
  /** The random seed for `sample` and `shuffle`. */
  seed: seed.default(1),
  /** Labels that sorting and `only` use instead of the stored ones, so that labelling a line does not move it. */
  formerLabels: z.array(labelledLine).optional(),
};
export type HitRequest = z.output<z.ZodObject<typeof hitFields>>;

export const concordanceRequests = {
  /** Returns the hits of a query as lines of text with their context, in corpus order unless they are sorted. */
  concordance: z.strictObject({
    ...hitFields,
    ...pageFields,
    /**
     * The sort levels. A string such as "R1" is short for `{ by: "R1" }`. Words are compared in the language's
     * alphabetical order, ignoring case, and a position outside the document sorts first.
     */
    sort: z
      .array(z.union([positionKey.transform((by): SortLevel => ({ by, order: "ascending" })), sortLevel]))
      .max(3)
      .default([]),
    /** Whether lines that tie in the sort are in random order instead of corpus order. */
    shuffle: z.boolean().default(false),
    /** The number of words to return on each side of the node. */
    context: nonNegativeInteger.max(MAX_CONTEXT).default(10),
    /** In a parallel text, returns only the aligned segments in this `language`. By default, all of them. */
    alignedLanguage,
  }),
  /**
   * Counts hits by the value of a key, most frequent first. The filter `only: [{ by, value }]` selects a row's lines.
   */
  breakdown: z.strictObject({
    ...hitFields,
    ...pageFields,
    /** The key: "L1" to "L10", "R1" to "R10", "node", "left", "right", "document", "label", a field, a span attribute or a labelled token. */
    by: hitKey.default("node"),
    /** The attribute that is read at a word position. By default, the scope's attribute. */
    attribute: attribute.optional(),
  }),
  /** Returns the distribution of the hits within each document that has any. */
  plot: z.strictObject({
    ...hitFields,
    ...pageFields,
    /** The number of equal parts that each document is divided into. */
    bins: z.int().min(1).max(1000).default(200),
    /** The order of the rows: corpus order, or descending by the number of hits or by hits per word. */
    sortBy: z.enum(["document", "hits", "rate"]).default("document"),
  }),
  /**
   * Returns the words that follow or precede the hits, as a tree. `only` filters on R1, R2… or L1, L2… select a
   * branch's lines.
   */
  wordTree: z.strictObject({
    ...hitFields,
    /** Whether the tree has the words after the hits ("right") or before them ("left"). */
    side: z.enum(["right", "left"]).default("right"),
    /** The maximum depth of the tree, in words. */
    depth: z.int().min(1).max(10).default(4),
    /** The maximum number of children of each branch. The most frequent are returned. */
    branches: z.int().min(1).max(100).default(8),
  }),
  /** Returns the most frequent words that start with `prefix`. */
  suggest: z.strictObject({
    ...scopeFields,
    /** The start of the word, in any letter case. */
    prefix: z.string(),
    /** The maximum number of words to return. */
    limit: nonNegativeInteger.default(8),
  }),
  /** Sets or removes the label of concordance lines, which is the code on exactly their node. */
  setLabel: z.strictObject({
    ...corpusFields,
    /** The lines to label. Without `length`, an entry means every line whose node starts at `position`. */
    lines: z.array(z.strictObject(lineAddress).partial({ length: true })),
    /** The name of a code, which is created if necessary, several codes joined by " + ", or "" to remove the label. */
    label: z.string().trim().max(100),
    /** The coder's name. If it is given, the codes of other named coders remain. */
    coder: z.string().trim().max(100).optional(),
  }),
};

interface ConcordanceResults {
  concordance: Concordance;
  breakdown: TableResult<{
    /** The value of the key. */
    value: string;
    /** The number of hits with that value. */
    count: number;
    /** Their proportion of all hits, from 0 to 1. */
    share: number;
  }>;
  plot: TableResult<PlotRow>;
  wordTree: AnalysisResult & {
    /** The root of the tree, whose `word` is the query and whose `count` is the number of hits. */
    root: WordTreeNode;
  };
  suggest: AnalysisResult & {
    /** The matching words, most frequent first. */
    rows: {
      /** The word. */
      word: string;
      /** Its frequency in the scope. */
      count: number;
    }[];
  };
  setLabel: void;
}

declare module "../../api" {
  interface FeatureApis {
    concordance: { requests: typeof concordanceRequests; results: ConcordanceResults };
  }
}

export interface Concordance extends AnalysisResult {
  /** The number of hits after filters and samples, regardless of `offset` and `limit`. */
  total: number;
  /** The number of documents that have a hit. */
  documents: number;
  /**
   * After a sample, the number of hits that the same filters would keep without it. It is exact if no filter follows
   * the sample.
   */
  estimatedTotal?: number;
  /**
   * `estimatedTotal`, or else `total`, per million words of the documents that the scope and the `only` filters allow.
   */
  perMillion: number;
  /** The lines that `offset` and `limit` select. */
  lines: ConcordanceLine[];
}

/** A concordance line: one hit with its context. */
export interface ConcordanceLine {
  /** The name of the document. */
  document: string;
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The document's metadata, by field name. */
  metadata: FieldValues;
  /**
   * The position of the node's first word in the document, from 0. For a node of punctuation alone, `position` and
   * `length` are those of the word that it belongs to.
   */
  position: number;
  /** The length of the node, in words. */
  length: number;
  /** The text before the node, as written. `before + node + after` is a substring of the document. */
  before: string;
  /** The text of the hit, as written. */
  node: string;
  /** The text after the node, as written. */
  after: string;
  /** The context words that the lines are sorted by. */
  marks: {
    /** The string that contains the word. */
    side: "before" | "after";
    /** The word's start offset in that string. */
    start: number;
    /** The word's end offset, which is exclusive. */
    end: number;
    /** The index of the sort level, from 0. */
    level: number;
  }[];
  /** The tokens of the node that have a label in the CQL query. Absent if there are none. */
  tokens?: {
    /** The label, which is "target" for `@`. */
    label: string;
    /** The token's start offset in `node`. */
    start: number;
    /** The token's end offset, which is exclusive. */
    end: number;
  }[];
  /** The values of the span attributes that the lines are sorted by, in the order of those levels. */
  spanValues?: (string | number)[];
  /** The division, speaker, page, verse line or time of the hit, for a citation. It is "" in plain text. */
  place: string;
  /** The names of the codes on exactly its node, joined by " + ", or "" if it has none. */
  label: string;
  /** The translations of the segment that the hit starts in. Absent if the corpus has no parallel text. */
  aligned?: AlignedSegment[];
}

/** One document's part of a unit of translation. */
export interface AlignedSegment {
  /** The id of the document. */
  documentId: number;
  /** The value of the document's field `language`, or "". */
  language: string;
  /** The position of the segment's first word in the document, from 0. */
  position: number;
  /** Its length in words. */
  length: number;
  /** Its text, as written. */
  text: string;
  /** The matches of the request's `aligned` filters. */
  marks: {
    /** The start offset of the match in `text`. */
    start: number;
    /** Its end offset, which is exclusive. */
    end: number;
  }[];
}

/** The distribution of the hits in one document. */
export interface PlotRow {
  /** The id of the document. */
  documentId: number;
  /** The document's short name for display. */
  title: string;
  /** The number of words in the document. */
  words: number;
  /** The number of hits in the document. */
  hits: number;
  /** Hits per million words of the document. After a sample, it estimates the rate without the sample. */
  perMillion: number;
  /** The number of hits in each equal part of the document. Part `b` starts at word `ceil(b × words / bins.length)`. */
  bins: number[];
}

/** A node of a word tree. */
export interface WordTreeNode {
  /** The word. */
  word: string;
  /** The number of hits whose context follows the path from the root to this word. */
  count: number;
  /** The most frequent next words. Their counts may add up to less than `count`. */
  children: WordTreeNode[];
}
