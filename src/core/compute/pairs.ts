// The co-occurrence matrix's jobs and results, for both backends.
import type { IndexedVocabulary } from "../corpus/counting/vocabulary";
import type { ShardedText } from "../corpus/sharded-text";

/**
 * Words outside the vocabulary are removed. Two words at a distance d <= `window` in a document then add
 * `getPairUnit(window) / d`, once, to the cell whose row is the larger of their numbers and whose column is the
 * smaller. Backends are fastest when frequent words have low numbers.
 */
export interface MatrixJob {
  /** Its ranges are the documents. */
  text: ShardedText;
  vocabulary: Pick<IndexedVocabulary, "indexByForm" | "counts" | "joins">;
  window: number;
  /** Rows before this one are not counted. */
  firstRow: number;
}

/** Sparse rows. Row `firstRow + r` has the cells from `starts[r]` up to `starts[r + 1]`, in any order. */
export interface PairStripe {
  firstRow: number;
  starts: Uint32Array;
  columns: Uint32Array;
  /** Positive integers, in the unit of `getPairUnit`. */
  weights: Float64Array;
}

/** The backend awaits a returned promise, so that stripes do not accumulate while they are being stored. */
export type StripeConsumer = (stripe: PairStripe) => unknown;

export interface RankPairsJob extends MatrixJob {
  /** By number: 1 if the cells of that row, or of that column, are not listed. */
  hiddenRows: Uint8Array;
  hiddenColumns: Uint8Array;
  /** The maximum number of cells to return. It may be `Infinity`. */
  limit: number;
}

/** The cells with the largest weights, sorted by descending weight and then by column and row. */
export interface RankedPairs {
  /** The number of nonzero cells that are not hidden. */
  total: number;
  rows: Uint32Array;
  columns: Uint32Array;
  weights: Float64Array;
}

/** Returns the weight of two adjacent tokens: the least common multiple of the distances from 1 to `window`. */
export function getPairUnit(window: number): number {
  let unit = 1;
  for (let distance = 2; distance <= window; distance++) {
    const step = unit;
    while (unit % distance) unit += step;
  }
  return unit;
}
