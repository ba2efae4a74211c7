// Word sketches: a lemma's collocates by grammatical relation. docs/guides/sketches.md has the relations and the
// formulas.
import * as z from "zod";
import {
  nonEmptyString,
  nonNegativeInteger,
  pageFields,
  scope,
  scopeFields,
  type AnalysisResult,
  type TableResult,
} from "../../api/common";

const headwordFields = {
  ...scopeFields,
  /** A lemma, or an inflected form, which stands for its usual lemma. Letter case is ignored. */
  word: nonEmptyString,
  /** The lemma's tag in the `pos` column, as written. By default, its most frequent one in the scope. */
  partOfSpeech: z.string().optional(),
};

const collocateFields = {
  /** The minimum frequency of a listed collocate in its relation. */
  minCount: z.int().min(1).default(1),
  /** The order of each relation's collocates, from the highest value. */
  sort: z.enum(["logDice", "count"]).default("logDice"),
  /** The number of collocates to skip in each relation. */
  offset: nonNegativeInteger.default(0),
  /** The maximum number of collocates to return for each relation. */
  limit: nonNegativeInteger.default(10),
};

export const sketchesRequests = {
  /**
   * Returns a lemma's collocates by grammatical relation. The corpus must have dependencies. The first call after its
   * text has changed builds and stores an index.
   */
  wordSketch: z.strictObject({ ...headwordFields, ...collocateFields }),
  /** Compares the sketches of two lemmas, or of a lemma in two scopes. Rows come from each side's ranking in turn. */
  sketchDifference: z
    .strictObject({
      ...headwordFields,
      ...collocateFields,
      /** The second lemma or inflected form. By default, the first lemma. */
      otherWord: nonEmptyString.optional(),
      /** Its tag. By default, that of the first lemma if it occurs with it, and otherwise its most frequent one. */
      otherPartOfSpeech: z.string().optional(),
      /** The text of the second sketch. By default, `scope`. */
      otherScope: scope.optional(),
    })
    .refine(({ otherWord, otherScope }) => otherWord ?? otherScope, "give otherWord or otherScope"),
  /** Returns the lemmas with the same part of speech that share collocates with a lemma, the most similar first. */
  thesaurus: z.strictObject({ ...headwordFields, ...pageFields }),
};

interface SketchesResults {
  wordSketch: WordSketch;
  sketchDifference: SketchDifference;
  thesaurus: Thesaurus;
}

declare module "../../api" {
  interface FeatureApis {
    sketches: { requests: typeof sketchesRequests; results: SketchesResults };
  }
}

/** A lemma with one part of speech. */
export interface Lexeme {
  /** The lemma, in its usual spelling. In a corpus without lemmas, the word. */
  lemma: string;
  /** Its tag in the `pos` column, or "" if it has none. */
  partOfSpeech: string;
}

/** A frequency with the search that finds its lines. */
export interface LineCount {
  /** The number of occurrences in the scope. */
  count: number;
  /** A CQL query that has exactly `count` hits in the same scope, if it is run with `ignorePunctuation`. */
  query: string;
}

/** A lemma that a request's word may stand for. */
export interface Headword extends Lexeme, LineCount {}

/** A group of dependency labels. "other" is a label that Carrel does not group. */
export type RelationKind =
  | "adjective"
  | "adverb"
  | "subject"
  | "predicate"
  | "passiveSubject"
  | "object"
  | "indirectObject"
  | "coordination"
  | "possessor"
  | "preposition"
  | "nominal"
  | "oblique"
  | "compound"
  | "particle"
  | "name"
  | "apposition"
  | "number"
  | "determiner"
  | "complement"
  | "adverbialClause"
  | "nounClause"
  | "other";

/** A relation from the headword's point of view. */
export interface RelationRole {
  /** The kind of relation. */
  relation: RelationKind;
  /** For "preposition", the preposition's lemma. For "other", the corpus's label. Otherwise "". */
  label: string;
  /** Whether the headword is the relation's head or its dependent. For "coordination", "head" stands for either. */
  role: "head" | "dependent";
}

/** A collocate in one relation. */
interface SketchCollocate extends Lexeme, LineCount {
  /** The association of the two lemmas in this relation. */
  logDice: number;
}

/** One relation of a sketch. Its `count` includes the collocates that are not listed. */
export interface SketchRelation extends RelationRole, LineCount {
  /** The number of collocates that reach `minCount`. */
  total: number;
  /** Those from `offset`, and at most `limit`. */
  rows: SketchCollocate[];
}

export interface WordSketch extends AnalysisResult {
  /** The lemma that the sketch describes, or null if the corpus has no such lemma or form. */
  headword: Headword | null;
  /** The other lemmas and parts of speech that `word` has in the scope, the most frequent first. */
  alternatives: Headword[];
  /** The highest `total` of any relation. */
  total: number;
  /** The relations that have a collocate with `minCount`, the most frequent first. */
  relations: SketchRelation[];
}

/** One side of a comparison. */
interface ComparedScore extends LineCount {
  /** The association in this relation. Null if `count` is 0. */
  logDice: number | null;
}

/** A collocate of either side. */
interface ComparedCollocate extends Lexeme {
  /** Its association with the first lemma. */
  first: ComparedScore;
  /** Its association with the second. */
  second: ComparedScore;
  /** log₂ of the ratio of its counts, each relative to its headword's frequency. Above 0, it prefers the first. */
  logRatio: number;
}

/** One relation of a sketch difference. */
export interface ComparedRelation extends RelationRole {
  /** The first lemma's frequency in this relation. */
  first: LineCount;
  /** The second lemma's frequency in it. */
  second: LineCount;
  /** The number of collocates that reach `minCount` on either side. */
  total: number;
  /** Those from `offset`, and at most `limit`. */
  rows: ComparedCollocate[];
}

export interface SketchDifference extends AnalysisResult {
  /** The first lemma, or null if the corpus has no such lemma or form. */
  headword: Headword | null;
  /** The other lemmas and parts of speech that `word` has in the scope, the most frequent first. */
  alternatives: Headword[];
  /** The second lemma, or null if the corpus has no such lemma or form. */
  otherHeadword: Headword | null;
  /** The highest `total` of any relation. */
  total: number;
  /** The relations of either side, the most frequent first. Empty if a headword is null or has a `count` of 0. */
  relations: ComparedRelation[];
}

/** A lemma that shares collocates with the headword. */
export interface ThesaurusRow extends Lexeme, LineCount {
  /** From 0 to 1: the proportion of the two lemmas' logDice scores that is in shared collocates. */
  similarity: number;
  /** The number of distinct collocates that both have in the same relation and role. */
  sharedCount: number;
}

export interface Thesaurus extends TableResult<ThesaurusRow> {
  /** The lemma that the others are compared with, or null if the corpus has no such lemma or form. */
  headword: Headword | null;
  /** The other lemmas and parts of speech that `word` has in the scope, the most frequent first. */
  alternatives: Headword[];
}
