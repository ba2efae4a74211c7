// The n-gram job and its result, for both backends.
import type { ShardedText } from "../corpus/sharded-text";

export interface NgramJob {
  /** No n-gram crosses the edge of a range. */
  text: ShardedText;
  n: number;
  /** Numbers are in alphabetical order. No n-gram contains a word numbered 0. */
  indexByForm: Uint32Array;
  /** Every number is below this. */
  numberCount: number;
  /** By number: 1 if the word is not allowed at any of `edgePositions`. Without those it may be empty. */
  hidden: Uint8Array;
  edgePositions: number[];
  /** Keeps only the n-grams with this number at one of these positions. */
  required?: { number: number; positions: number[] };
  /** Keeps only the n-grams whose `hashNgram`, modulo this length, indexes a 1. The length is a power of 2 above 1. */
  sieve?: Uint8Array;
  /** Counts frames: n-grams that differ only at this position are variants of one. */
  openPosition?: number;
  minCount: number;
  /** The maximum number of rows to return. It may be `Infinity`. */
  limit: number;
}

/** The most frequent n-grams, sorted by descending count and then by their word numbers. */
export interface NgramRows {
  /** The number of n-grams or frames that occur at least `minCount` times. */
  total: number;
  /** `n` word numbers for each row, with 0 at `openPosition`. */
  numbers: Uint32Array;
  counts: Uint32Array;
  variants: Uint32Array;
}

export function hashNgram(numbers: ArrayLike<number>, start: number, n: number): number {
  let hash = 0;
  for (let i = start; i < start + n; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ numbers[i], 0x9e3779b1);
  return hash >>> 8;
}

export const toBitMask = (positions: number[]) => positions.reduce((mask, position) => mask | (1 << position), 0);
