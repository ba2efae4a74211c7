// Lists of multiword terms and of names, in a corpus with parts of speech. docs/guides/grammar.md defines both.
import * as z from "zod";
import { pageFields, scopeFields, type TableResult } from "../../api/common";
import { reference } from "../../api/reference";

/** The number of patterns that one pass can test. */
const MAX_PATTERNS = 30;

const phraseFields = {
  ...scopeFields,
  ...pageFields,
  /** The reference for keyness: the "rest" of the corpus, or a scope of this or another corpus. By default, none. */
  against: reference.optional(),
  /** The minimum frequency of a listed row. */
  minCount: z.int().min(1).default(2),
  /** Lists only the rows with a word that contains this text, in any letter case. */
  filter: z.string().optional(),
  /** The column to sort by, in descending order. The default is "simpleMaths" with a reference, and otherwise "count". */
  sortBy: z.enum(["count", "simpleMaths", "logRatio", "logLikelihood"]).optional(),
};

export const termsRequests = {
  /** Lists the sequences of words whose parts of speech follow a pattern, within a sentence and without punctuation. */
  terms: z.strictObject({
    ...phraseFields,
    /**
     * The patterns. Each is two to eight values of `pos` with spaces between them, such as "ADJ NOUN". The default
     * depends on the corpus's language.
     */
    patterns: z
      .array(z.string().regex(/^\s*\S+(\s+\S+){1,7}\s*$/, "must be two to eight tags, such as ADJ NOUN"))
      .min(1)
      .max(MAX_PATTERNS)
      .optional(),
  }),
  /** Lists the names, which are runs of proper nouns. CQL matches them as `<proper_name/>`. */
  names: z.strictObject(phraseFields),
};

declare module "../../api" {
  interface FeatureApis {
    terms: { requests: typeof termsRequests; results: { terms: PhraseList; names: PhraseList } };
  }
}

/** A list of terms or of names. */
export interface PhraseList extends TableResult<PhraseRow> {
  /** The patterns of a list of terms. */
  patterns?: string[];
}

/** A term or a name. */
export interface PhraseRow {
  /** Its most frequent spelling in the scope. */
  text: string;
  /** The pattern that a term follows. */
  pattern?: string;
  /** The CQL query that matches exactly its occurrences. */
  query: string;
  /** Its frequency. */
  count: number;
  /** Its frequency per million words. */
  perMillion: number;
  /** Its frequency in the reference. This and the following fields are absent without one. */
  referenceCount?: number;
  /** Its frequency per million words of the reference. */
  referencePerMillion?: number;
  /** The ratio of the two rates, each raised by 1. */
  simpleMaths?: number;
  /** The binary logarithm of the ratio of the two rates. */
  logRatio?: number;
  /** The log-likelihood, which is negative if the row is underused. */
  logLikelihood?: number;
}
