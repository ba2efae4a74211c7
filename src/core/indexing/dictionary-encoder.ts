// Dictionary-encodes a shard's word and gap columns. assembly/coding.ts has the inner loops and defines "item".
import compiled from "assembly:coding";
import { GapFlag, getGapFlags } from "../text/boundaries";
import { StringTable } from "../text/string-table";
import { decodeUtf8 } from "../text/utf8";

type LayoutConstant =
  | "MAX_BATCH_WORDS"
  | "TEXT_BYTES"
  | "BREAKS"
  | "TEXT"
  | "EDGES"
  | "MISSES"
  | `${"WORD" | "GAP"}_${"COUNTS" | "COLUMN"}`;

type KernelExports = Record<LayoutConstant, { value: number }> & {
  startShard(): void;
  lookUpItems(wordCount: number): number;
  assignCode(item: number, code: number, hash: number, breaks: number): void;
  appendWords(wordCount: number, offset: number, hash: number): number;
};

/** Running totals of the document being encoded, which may span several shards. */
export interface DocumentStatistics {
  wordCount: number;
  hash: number;
  lineBreakCount: number;
  softBreakCount: number;
}

/** 12 MiB, which exceeds the kernels' memory layout. */
const MEMORY_PAGES = 192;

/** Annotated files add one word at a time, and a loop copies that faster than a subarray can be created. */
const MAX_LOOP_COPY_LENGTH = 64;

function copyRange(
  source: Uint8Array | Int32Array,
  start: number,
  end: number,
  target: Uint8Array | Uint32Array,
  offset = 0,
): void {
  if (end - start > MAX_LOOP_COPY_LENGTH) target.set(source.subarray(start, end), offset);
  else for (let i = start; i < end; i++) target[offset++] = source[i];
}

export class DictionaryEncoder {
  wordCount = 0;
  readonly wordDictionary = new StringTable();
  readonly gapDictionary = new StringTable();
  /** By gap code: 1 in the low 16 bits for a line break, and 1 in the high 16 bits for a soft break. */
  #breaksByGap = [0];
  readonly #kernels: KernelExports;
  readonly #memory = new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
  readonly #text: Uint8Array;
  readonly #edges: Uint32Array;
  readonly #misses: Uint32Array;
  /** The codes of the words that missed the cache, in order. */
  readonly #missedWords: Uint32Array;
  readonly #breaks: Uint16Array;

  constructor() {
    const instance = new WebAssembly.Instance(compiled(), { env: { memory: this.#memory } });
    const { TEXT, TEXT_BYTES, EDGES, MISSES, MAX_BATCH_WORDS, BREAKS } = (this.#kernels =
      instance.exports as unknown as KernelExports);
    const { buffer } = this.#memory;
    this.#text = new Uint8Array(buffer, TEXT.value, TEXT_BYTES.value);
    this.#edges = new Uint32Array(buffer, EDGES.value, 2 * MAX_BATCH_WORDS.value + 1);
    this.#misses = new Uint32Array(buffer, MISSES.value, 2 * MAX_BATCH_WORDS.value);
    this.#missedWords = new Uint32Array(MAX_BATCH_WORDS.value);
    this.#breaks = new Uint16Array(buffer, BREAKS.value, 2);
  }

  startShard(): void {
    this.#kernels.startShard();
    [this.wordCount, this.#breaksByGap] = [0, [0]];
    for (const dictionary of [this.wordDictionary, this.gapDictionary]) {
      dictionary.clear();
      dictionary.internString("");
    }
  }

  /** Adds the words from `first` up to `end`, whose start and end bytes are in `bounds`. Word 0's gap starts at byte 0. */
  addWords(
    bytes: Uint8Array,
    view: DataView,
    bounds: Int32Array,
    first: number,
    end: number,
    statistics: DocumentStatistics,
  ): void {
    const kernels = this.#kernels;
    const edges = this.#edges;
    for (let wordCount; first < end; first += wordCount) {
      wordCount = Math.min(end - first, this.#missedWords.length);
      edges[0] = first === 0 ? 0 : bounds[2 * first - 1];
      copyRange(bounds, 2 * first, 2 * (first + wordCount), edges, 1);
      copyRange(bytes, edges[0], Math.min(edges[2 * wordCount], edges[0] + this.#text.length), this.#text);
      this.#encodeMisses(kernels.lookUpItems(wordCount), bytes, view);
      statistics.hash = kernels.appendWords(wordCount, this.wordCount, statistics.hash);
      statistics.lineBreakCount += this.#breaks[0];
      statistics.softBreakCount += this.#breaks[1];
      statistics.wordCount += wordCount;
      this.wordCount += wordCount;
    }
  }

  /** The returned arrays are valid until the next `startShard`. */
  getColumn(name: "word" | "gap") {
    const [key, dictionary] =
      name === "word" ? (["WORD", this.wordDictionary] as const) : (["GAP", this.gapDictionary] as const);
    return {
      dictionary,
      codes: new Uint16Array(this.#memory.buffer, this.#kernels[`${key}_COLUMN`].value, this.wordCount),
      counts: new Uint32Array(this.#memory.buffer, this.#kernels[`${key}_COUNTS`].value, dictionary.size),
    };
  }

  #encodeMisses(missCount: number, bytes: Uint8Array, view: DataView): void {
    const misses = this.#misses;
    const missedWords = this.#missedWords;
    let missedWordCount = 0;
    for (let miss = 0; miss < missCount; miss++) {
      const item = misses[miss];
      if (item % 2 === 1) missedWords[missedWordCount] = misses[missedWordCount++] = item;
      else this.#encodeGap(item, bytes, view);
    }
    if (missedWordCount > 0)
      this.wordDictionary.internItems(view, this.#edges, missedWords.subarray(0, missedWordCount));
    const { hashes } = this.wordDictionary;
    for (let i = 0; i < missedWordCount; i++)
      this.#kernels.assignCode(misses[i], missedWords[i], hashes[missedWords[i]], 0);
  }

  #encodeGap(item: number, bytes: Uint8Array, view: DataView): void {
    const edges = this.#edges;
    const code = this.gapDictionary.intern(view, edges[item], edges[item + 1]);
    if (code === this.#breaksByGap.length) {
      const gapFlags = getGapFlags(decodeUtf8(bytes, edges[item], edges[item + 1]));
      this.#breaksByGap.push((gapFlags & GapFlag.LINE_BREAK ? 1 : 0) | (gapFlags & GapFlag.SOFT_BREAK ? 1 << 16 : 0));
    }
    this.#kernels.assignCode(item, code, this.gapDictionary.hashes[code], this.#breaksByGap[code]);
  }
}
