// Text reuse: passages that documents share. docs/guides/reuse.md has the definitions.
import * as z from "zod";
import { nonNegativeInteger, pageFields, scopeFields } from "../../api/common";
import { reference } from "../../api/reference";
import { MAX_REPEATS, MIN_PASSAGE_WORDS, REUSE_DEFAULTS } from "./api-defaults";
import type { ReuseResults } from "./api-results";

const reuseFields = {
  ...scopeFields,
  ...pageFields,
  /**
   * The sources in which to look for the scope's passages: the "rest" of the corpus, or a scope of this or another
   * corpus. By default, the scope's documents are compared with each other.
   */
  against: reference.optional(),
  /** The minimum number of words in each passage of a pair. */
  minWords: z.int().min(MIN_PASSAGE_WORDS).default(REUSE_DEFAULTS.minWords),
  /** A phrase with more occurrences is a formula. Its copies are paired with its first copy, and not with each other. */
  maxRepeats: z.int().min(2).max(MAX_REPEATS).default(REUSE_DEFAULTS.maxRepeats),
  /** Whether to include the pairs of fewer than 50 words that consist mostly of formulas. */
  includeFormulas: z.boolean().default(false),
  /** The date or number field that orders the documents, or "" for corpus order. By default, a field of dates or years. */
  dateField: z.string().optional(),
};

const excerptFields = {
  /** The maximum number of words in a passage's `excerpt`. */
  excerptWords: nonNegativeInteger.default(100),
};

export const reuseRequests = {
  /** Lists the pairs of similar passages in different documents, each pair once. */
  findReuse: z.strictObject({
    ...reuseFields,
    ...excerptFields,
    /** The order: longest or most similar first, or by the document and position of the source or of the target. */
    sortBy: z.enum(["words", "similarity", "source", "target"]).default("words"),
    /** Lists only the pairs between the two documents of the pair with this number. */
    documentsOfPair: nonNegativeInteger.optional(),
  }),
  /** Aligns the passages of one pair of `findReuse`, as rows of about 40 words with their differences. */
  reuseAlignment: z.strictObject({
    ...reuseFields,
    /** The pair's number in a result with the same settings. */
    pair: nonNegativeInteger.default(0),
  }),
  /** Groups the passages of `findReuse` into clusters of reprints, those with the most copies first. */
  reuseClusters: z.strictObject({ ...reuseFields, ...excerptFields }),
  /** Lists the copies in one cluster of `reuseClusters`, in date order. */
  clusterPassages: z.strictObject({
    ...reuseFields,
    ...excerptFields,
    /** The cluster's number in a result with the same settings. */
    cluster: nonNegativeInteger.default(0),
  }),
  /** Sums the pairs of `findReuse` for each two documents, those that share the most words first. */
  reuseLinks: z.strictObject(reuseFields),
  /** Lists the scope's documents that nearly duplicate another. The earliest of each set of copies is not listed. */
  nearDuplicates: z.strictObject({
    ...reuseFields,
    /** Two documents are near-duplicates if they share this percentage of the longer one's words. */
    minShared: z.number().min(1).max(100).default(REUSE_DEFAULTS.minShared),
  }),
};

declare module "../../api" {
  interface FeatureApis {
    reuse: { requests: typeof reuseRequests; results: ReuseResults };
  }
}
