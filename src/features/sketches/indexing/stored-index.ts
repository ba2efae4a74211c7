// The stored form of a corpus's relation index, which docs/stored-format.md also documents.
import type { Extent } from "../../../core/corpus/manifest";
import type { RelationKind } from "../api";

/** `label` is as in `RelationRole`. */
export interface Relation {
  kind: RelationKind;
  label: string;
}

/** Uint32 arrays that number the corpus's lexemes, from 1, and its slots. A slot is a relation with one dependent. */
export type IndexTables<T> = {
  /** By lexeme: the type of its lemma, its usual form, and the form of its tag. */
  lemmaTypes: T;
  lemmaForms: T;
  tags: T;
  /** By type of the `word` lexicon: its usual lexeme, or 0. */
  wordLexemes: T;
  /** By slot: an index into the relations, and the dependent's lexeme. */
  slotRelations: T;
  slotLexemes: T;
};

/** A Uint32 for each related pair whose dependent is in one shard. */
export type ShardPairs<T> = {
  /** The head's lexeme. */
  heads: T;
  slots: T;
  /** The frame index of the pair's first word, shifted left by SPAN_BITS, plus the distance to its last. */
  spans: T;
};

/** Enough for the distance between any two words of a sentence that has relations. */
export const SPAN_BITS = 9;

/** The frequencies of a selection's pairs, as a sparse matrix of Uint32 with a row for each head. */
export type PairMatrix<T> = {
  /** Row `h` has the cells from `rowStarts[h]` up to `rowStarts[h + 1]`. Those of one relation are adjacent. */
  rowStarts: T;
  /** By cell. */
  slots: T;
  counts: T;
  /** By slot: the sum of its cells. */
  slotTotals: T;
  /** By lexeme: its frequency, in any relation or none. */
  lexemeCounts: T;
};

/** A matrix with what is needed to interpret it. */
export interface IndexedPairs extends IndexTables<Uint32Array>, PairMatrix<Uint32Array> {
  relations: Relation[];
}

export interface StoredIndex {
  /** Identifies the text and the grammar that it was built from. */
  key: string;
  /** JSON: `Relation[]`. */
  relations: Extent;
  tables: IndexTables<Extent>;
  shards: ShardPairs<Extent>[];
  /** That of the whole corpus, which a request without a scope therefore only has to read. */
  matrix: PairMatrix<Extent>;
  /** Float64: the result of `sumWeights` for that matrix. */
  weightSums: Extent;
  hasLongSentence: boolean;
}
