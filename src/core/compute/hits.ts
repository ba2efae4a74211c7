// The operations on a query's hits: sorting them by the words around them, and counting those words.
import type { Hits, ContextWindow } from "../corpus/hits";
import type { ShardedText } from "../corpus/sharded-text";

/** A token's number has 30 bits on the GPU. */
export const MAX_PHRASE_LENGTH = 30;

/** A query that is a fixed sequence of sets of forms. Each match lies within one range of `text`. */
interface Phrase {
  /** The attribute whose column `text` has. */
  attribute: string;
  text: ShardedText;
  length: number;
  /** Set if `length` is 1. By form, in shared memory: 1 if the form matches. */
  wordMask?: Uint8Array;
  /** By form: bit `i` is set if the form matches position `i`. */
  getPositionsOfForm: () => Uint32Array;
}

/** A query's hits, which are computed on demand. */
export interface HitSource {
  /** Set if the hits are exactly the matches of this phrase, so that a backend can search for them itself. */
  phrase?: Phrase;
  /** Whether the hits have `details`. Only a `WindowJob` takes such hits. */
  hasDetails?: boolean;
  /** Upper bounds on the number of hits, and on the length of a hit in words. Without `phrase` they are exact. */
  maxCount: number;
  maxLength: number;
  /** An estimate of the number of hits. */
  expectedCount: number;
  /** Finds the hits on the CPU. The result is cached. */
  load: () => Promise<Hits>;
}

/** A word near a hit: `step` words before it, after it, or into it. Steps count from 0. */
export interface WordOffset {
  side: "left" | "right" | "node";
  step: number;
}

export interface SortHitsJob {
  /** Its ranges are the documents. */
  text: ShardedText;
  source: HitSource;
  /** Each rank is below 2^rankBits. Where a hit's document has no word at an offset, the rank is 0. */
  rankOfForm: Uint32Array;
  rankBits: number;
  /** At least one. Ties keep corpus order. */
  keys: (WordOffset & { isDescending: boolean })[];
  /** Caches a backend's intermediate results for other pages of the same job. */
  memoize: <Value>(key: unknown[], compute: () => Promise<Value>) => Promise<Value>;
}

export interface HitPage {
  total: number;
  /** The number of documents that have a hit. */
  documentCount: number;
  /** The requested hits, in sorted order. */
  hits: Hits;
}

export interface WindowJob {
  /** A window ends at the edges of the range that has the anchor of its hit. */
  text: ShardedText;
  source: HitSource;
  /** Each number is below `numberCount`. */
  indexByForm: Uint32Array;
  numberCount: number;
  window: ContextWindow;
  /** With "once", a word in several windows counts once. */
  overlap: "once" | "pairs";
  /** Counts each position in the window separately. Requires `overlap: "pairs"`. */
  byPosition: boolean;
}

export interface WindowCounts {
  hitCount: number;
  /** By number or, with `byPosition`, a row of `before + after` counts for each number. */
  counts: Float64Array;
}
