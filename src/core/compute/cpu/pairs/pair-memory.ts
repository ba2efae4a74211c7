// The shared WebAssembly memory in which threads count one batch of the co-occurrence matrix at a time.
import { t } from "@lingui/core/macro";
import { getPairUnit } from "../../pairs";
import { allocateZeroedMemory } from "../wasm-memory";

/** The addresses of the arrays that one task at a time may use. */
export interface PairWorkspace {
  /** A mutex. */
  lock: number;
  /** By word: its cursor in the postings, and its sum in the current row. */
  cursors: number;
  sums: number;
  /** The frequent words' square, and the tokens that are being added to it. */
  square: number;
  slice: number;
  /** A stripe's cells. */
  columns: number;
  weights: number;
}

export interface PairMemory {
  memory: WebAssembly.Memory;
  /**
   * The address of the word numbers, which are below `wordCount`. The value `wordCount` is padding, which pairs with
   * nothing. At least `window` padding tokens lie between documents and at both ends.
   */
  tokens: number;
  /** The addresses of the postings: row `r` has the ascending `positions` from `starts[r]` up to `starts[r + 1]`. */
  starts: number;
  positions: number;
  workspaces: PairWorkspace[];
  wordCount: number;
  window: number;
}

/** One batch of the matrix's input. */
export interface PairBatch extends PairMemory {
  tokenCount: number;
  /**
   * Only pairs whose later token is at or after this index are counted. If a document continues from the previous
   * batch, the tokens before `from` repeat that batch's last tokens.
   */
  from: number;
}

/** The square takes 2 MB, and its most frequently updated rows stay in the cache. */
export const MAX_FREQUENT_WORDS = 512;
/** A stripe ends once its upper bound reaches this many cells, at 12 bytes each. */
export const MAX_STRIPE_CELLS = 1 << 20;
/** The number of tokens for each call of a kernel, which is optimised only between calls. */
export const SLICE_LENGTH = 1 << 14;
/** With a very large vocabulary, fewer threads work at once, so that their workspaces take no more than this. */
const MAX_WORKSPACE_BYTES = 2 ** 30;
/** A kernel may read this far past the end of an array. A multiple of the cache line's size. */
const PADDING_BYTES = 192;

export function allocatePairMemory(
  tokenCapacity: number,
  wordCount: number,
  window: number,
  threadCount: number,
): PairMemory {
  let byteCount = 0;
  const allocate = (size: number) => {
    const address = byteCount;
    byteCount += 64 * Math.ceil(size / 64) + PADDING_BYTES;
    return address;
  };
  allocate(8 * (window + 1));
  const [tokens, positions, starts] = [tokenCapacity, tokenCapacity, wordCount + 1].map((length) =>
    allocate(4 * length),
  );
  const cellCapacity = Math.min(MAX_STRIPE_CELLS, 2 * window * tokenCapacity) + wordCount + 1;
  const workspaces: PairWorkspace[] = [];
  for (const end = byteCount + MAX_WORKSPACE_BYTES; workspaces.length < threadCount && byteCount < end;) {
    workspaces.push({
      lock: allocate(4),
      cursors: allocate(4 * wordCount),
      sums: allocate(8 * (wordCount + 1)),
      square: allocate(8 * (Math.min(wordCount, MAX_FREQUENT_WORDS) + 1) ** 2),
      slice: allocate(4 * (SLICE_LENGTH + window)),
      columns: allocate(4 * cellCapacity),
      weights: allocate(8 * cellCapacity),
    });
  }
  const memory = allocateZeroedMemory(byteCount, t`Raise the minimum frequency, or lower the memory budget.`);
  const unit = getPairUnit(window);
  new Float64Array(memory.buffer).set(
    Array.from({ length: window }, (_, index) => unit / (index + 1)),
    1,
  );
  return { memory, tokens, starts, positions, workspaces, wordCount, window };
}

export const getWords = ({ memory }: PairMemory, address: number, length: number) =>
  new Uint32Array(memory.buffer, address, length);
