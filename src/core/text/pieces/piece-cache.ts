// Caches the pieces of words, so that nine in ten bypass the matcher. assembly/piece-cache.ts has the loop.
import compiled from "assembly:piece-cache";
import type { PackedStrings } from "../string-table";

/** Text `t` has the pieces from `starts[t]` up to `starts[t + 1]`. */
export interface PackedPieceIds {
  ids: Uint32Array;
  starts: Uint32Array;
}

/** Appends the pieces of the bytes from `start` up to `end` to `ids` after the first `count`. Returns the new count. */
type PieceMatcher = (bytes: Uint8Array, start: number, end: number, ids: Uint32Array, count: number) => number;

interface PieceCacheKernel {
  TEXT: { value: number };
  splitTexts(start: number, listIndex: number, listEnd: number, outputStart: number, separator: number): void;
}

const PAGE_BYTES = 1 << 16;
/** The kernel's entries take 4 MiB. */
const INITIAL_PAGES = 65;
/** A browser switches to its optimised code only between calls, so a call is kept short. */
const TEXTS_PER_CALL = 256;
const SPACE = 32;
const NO_SEPARATOR = 0xff;

export class PieceCache {
  readonly #memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: 2 ** 16 });
  readonly #kernel: PieceCacheKernel;
  readonly #separator: number;
  #bytes = new Uint8Array(0);
  #ids = new Uint32Array(0);

  /** With `hasPieceWithSpace`, texts cannot be split at spaces, so only whole texts are cached. */
  constructor(match: PieceMatcher, hasPieceWithSpace: boolean) {
    const callbacks = {
      match: (start: number, end: number, output: number) =>
        4 * match(this.#bytes, start >>> 0, end >>> 0, this.#ids, output >>> 2),
    };
    const instance = new WebAssembly.Instance(compiled(), { env: { memory: this.#memory }, "piece-cache": callbacks });
    this.#kernel = instance.exports as unknown as PieceCacheKernel;
    this.#separator = hasPieceWithSpace ? NO_SEPARATOR : SPACE;
  }

  splitAll({ bytes, offsets }: PackedStrings): PackedPieceIds {
    const [kernel, textAddress] = [this.#kernel, this.#kernel.TEXT.value];
    const listIndex = Math.ceil((textAddress + bytes.length) / 4);
    const outputIndex = listIndex + offsets.length;
    // No character of n bytes normalises to more than n characters, so one id for each byte is enough. The part that
    // is never written takes no memory.
    const missingBytes = 4 * (outputIndex + bytes.length) + 64 - this.#memory.buffer.byteLength;
    if (missingBytes > 0) this.#memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
    const { buffer } = this.#memory;
    [this.#bytes, this.#ids] = [new Uint8Array(buffer), new Uint32Array(buffer)];
    this.#bytes.set(bytes, textAddress);
    this.#ids.set(offsets, listIndex);
    for (let i = 1; i < offsets.length; i += TEXTS_PER_CALL)
      kernel.splitTexts(
        offsets[i - 1],
        4 * (listIndex + i),
        4 * Math.min(outputIndex, listIndex + i + TEXTS_PER_CALL),
        4 * outputIndex,
        this.#separator,
      );
    const starts = this.#ids.slice(listIndex, outputIndex);
    return { ids: this.#ids.slice(outputIndex, outputIndex + starts.at(-1)!), starts };
  }
}
