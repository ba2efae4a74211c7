// Interns strings: assigns each distinct one an id, without creating a JavaScript string or object for it.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors";
import { decodeUtf8, encodeUtf8Into } from "./utf8";

/** Concatenated UTF-8 strings: string `i` runs from `offsets[i]` up to `offsets[i + 1]`. */
export interface PackedStrings {
  bytes: Uint8Array<ArrayBuffer>;
  offsets: Uint32Array<ArrayBuffer>;
}

/** The number of bytes that must be readable after a string passed to `intern`, which reads whole integers. */
export const INTERN_PADDING_BYTES = 12;

/** A slot stores a string's id in 24 bits. */
const MAX_STRINGS = 0xff_ffff;

/** A table with more strings has a higher load factor, since its size then matters more than its speed. */
const MAX_SPARSE_SIZE = 1 << 20;

// A slot is four integers: a string's first 12 bytes, then its length and id. Most words are thus
// recognised from one cache line, with no loop over their letters.
const SLOT_LENGTH = 4;
const HEAD_BYTES = 12;
/** For each length up to HEAD_BYTES, the bits of the three integers that belong to the string. */
const MASKS = Int32Array.from({ length: 3 * (HEAD_BYTES + 1) }, (_, i) => {
  const byteCount = Math.floor(i / 3) - 4 * (i % 3);
  return byteCount >= 4 ? -1 : byteCount <= 0 ? 0 : (1 << (8 * byteCount)) - 1;
});

/** Returns `array` if it has at least `length` elements, and otherwise a longer copy. */
export function ensureCapacity<T extends Uint8Array | Uint16Array | Uint32Array | Int32Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

let scratch = new Uint8Array(1024);
let scratchView = new DataView(scratch.buffer);

/** Encodes into `scratch` and returns the length. */
function encodeToScratch(text: string): number {
  if (scratch.length < 3 * text.length + INTERN_PADDING_BYTES) {
    scratch = ensureCapacity(scratch, 3 * text.length + INTERN_PADDING_BYTES);
    scratchView = new DataView(scratch.buffer);
  }
  return encodeUtf8Into(text, scratch, 0);
}

function hashBytes(view: DataView, start: number, end: number): number {
  const mask = 3 * Math.min(end - start, HEAD_BYTES);
  let hash =
    (Math.imul((view.getInt32(start, true) & MASKS[mask]) ^ (end - start), 0x9e3779b1) +
      Math.imul(view.getInt32(start + 4, true) & MASKS[mask + 1], 0x85ebca77) +
      Math.imul(view.getInt32(start + 8, true) & MASKS[mask + 2], 0xc2b2ae3d)) |
    0;
  for (let offset = start + HEAD_BYTES; offset < end; offset += 4) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(Math.min(offset, end - 4), true), 0x27d4eb2f);
  }
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return hash ^ (hash >>> 15);
}

function createIndexes(length: number): Uint32Array<ArrayBuffer> {
  const indexes = new Uint32Array(length);
  for (let i = 0; i < length; i++) indexes[i] = i;
  return indexes;
}

/** The number of strings whose slots are prefetched together. */
const PREFETCH_COUNT = 128;
const prefetchIndexes = new Int32Array(PREFETCH_COUNT);

export class StringTable {
  size = 0;
  /** Each string's hash, which depends on its bytes alone. */
  hashes = new Int32Array(256);
  #bytes = new Uint8Array(2048);
  #view = new DataView(this.#bytes.buffer);
  #offsets = new Uint32Array(257);
  #slots: Int32Array;
  /** The leading bits of a hash select its slot, so that rehashing writes the larger table in order. */
  #shift: number;

  /** `expectedCount` strings fit before the table has to grow. */
  constructor(expectedCount = 255) {
    this.#slots = new Int32Array(SLOT_LENGTH * 2 ** Math.ceil(Math.log2(2 * expectedCount + 2)));
    this.#shift = Math.clz32(this.#slots.length / SLOT_LENGTH) + 1;
  }

  static from(strings: PackedStrings): StringTable {
    const table = new StringTable(Math.min(MAX_SPARSE_SIZE, strings.offsets.length));
    table.internAll(strings);
    return table;
  }

  /** Returns the id of the string in `view` from `start` up to `end`, or -1 if it is new and `shouldAdd` is false. */
  intern(view: DataView, start: number, end: number, shouldAdd = true): number {
    const length = end - start;
    const mask = 3 * Math.min(length, HEAD_BYTES);
    const a = view.getInt32(start, true) & MASKS[mask];
    const b = view.getInt32(start + 4, true) & MASKS[mask + 1];
    const c = view.getInt32(start + 8, true) & MASKS[mask + 2];
    const hash = hashBytes(view, start, end);
    const slots = this.#slots;
    const slotMask = slots.length - SLOT_LENGTH;
    const tag = Math.min(length, 63) << 24;
    for (let slot = (hash >>> this.#shift) << 2; ; slot = (slot + SLOT_LENGTH) & slotMask) {
      const entry = slots[slot + 3];
      if (entry === 0) {
        if (!shouldAdd) return -1;
        slots[slot] = a;
        slots[slot + 1] = b;
        slots[slot + 2] = c;
        slots[slot + 3] = tag | (this.size + 1);
        return this.#append(view, start, end, hash);
      }
      if (((slots[slot] ^ a) | (slots[slot + 1] ^ b) | (slots[slot + 2] ^ c) | ((entry ^ tag) >>> 24)) === 0) {
        const id = (entry & MAX_STRINGS) - 1;
        if (length <= HEAD_BYTES || this.#hasSameTail(id, view, start, length)) return id;
      }
    }
  }

  /** Removes every string, and retains the capacity. */
  clear(): void {
    this.size = 0;
    this.#slots.fill(0);
  }

  internString(text: string): number {
    const length = encodeToScratch(text);
    return this.intern(scratchView, 0, length);
  }

  /** Returns the id of `text`, or -1 if it is not in the table. */
  find(text: string): number {
    const length = encodeToScratch(text);
    return this.intern(scratchView, 0, length, false);
  }

  /** Returns the id of each string. If `shouldAdd` is false, that of a new string is 2^32 − 1. */
  internAll({ bytes, offsets }: PackedStrings, shouldAdd = true): Uint32Array<ArrayBuffer> {
    const view = new DataView(ensureCapacity(bytes, bytes.length + INTERN_PADDING_BYTES).buffer);
    const ids = createIndexes(offsets.length - 1);
    this.internItems(view, offsets, ids, shouldAdd);
    return ids;
  }

  /** Replaces each of `items` by the id of the string from `stringOffsets[item]` up to the next offset. */
  internItems(view: DataView, stringOffsets: Uint32Array, items: Uint32Array, shouldAdd = true): void {
    for (let first = 0; first < items.length; first += PREFETCH_COUNT) {
      const end = Math.min(items.length, first + PREFETCH_COUNT);
      this.#prefetch(view, stringOffsets, items, first, end);
      for (let i = first; i < end; i++)
        items[i] = this.intern(view, stringOffsets[items[i]], stringOffsets[items[i] + 1], shouldAdd);
    }
  }

  pack(): PackedStrings {
    return { bytes: this.#bytes.slice(0, this.#offsets[this.size]), offsets: this.#offsets.slice(0, this.size + 1) };
  }

  /** Reads what interning the items will, in short loops, so that cache misses overlap. `sum` keeps the reads live. */
  #prefetch(view: DataView, stringOffsets: Uint32Array, items: Uint32Array, first: number, end: number): void {
    const slots = this.#slots;
    const offsets = this.#offsets;
    const bytes = this.#bytes;
    const count = end - first;
    for (let i = 0; i < count; i++) {
      const item = items[first + i];
      prefetchIndexes[i] = (hashBytes(view, stringOffsets[item], stringOffsets[item + 1]) >>> this.#shift) << 2;
    }
    for (let i = 0; i < count; i++) prefetchIndexes[i] = slots[prefetchIndexes[i] + 3];
    // Only a string that is longer than a slot's head has its bytes compared.
    for (let i = 0; i < count; i++)
      prefetchIndexes[i] =
        offsets[prefetchIndexes[i] & MAX_STRINGS & ((HEAD_BYTES - (prefetchIndexes[i] >> 24)) >> 31)];
    let sum = 0;
    for (let i = 0; i < count; i++) sum += bytes[prefetchIndexes[i] - +(prefetchIndexes[i] > 0)];
    prefetchIndexes[0] = sum;
  }

  #hasSameTail(id: number, view: DataView, start: number, length: number): boolean {
    const storedStart = this.#offsets[id];
    if (this.#offsets[id + 1] - storedStart !== length) return false;
    for (let offset = HEAD_BYTES; offset < length; offset += 4) {
      const clamped = Math.min(offset, length - 4);
      if (view.getInt32(start + clamped, true) !== this.#view.getInt32(storedStart + clamped, true)) return false;
    }
    return true;
  }

  #append(view: DataView, start: number, end: number, hash: number): number {
    const id = this.size++;
    if (this.size >= MAX_STRINGS)
      throw new CarrelError(
        "LIMIT_EXCEEDED",
        t`A corpus can have at most 16 million different spellings. Divide the files among several corpora.`,
        { limit: "spellingCount", max: MAX_STRINGS },
      );
    const offset = this.#offsets[id];
    if (offset + end - start > this.#bytes.length) {
      this.#bytes = ensureCapacity(this.#bytes, offset + end - start);
      this.#view = new DataView(this.#bytes.buffer);
    }
    if (id === this.hashes.length) {
      this.hashes = ensureCapacity(this.hashes, id + 1);
      this.#offsets = ensureCapacity(this.#offsets, this.hashes.length + 1);
    }
    for (let i = start; i < end; i++) this.#bytes[offset + i - start] = view.getUint8(i);
    this.#offsets[id + 1] = offset + end - start;
    this.hashes[id] = hash;
    if (SLOT_LENGTH * this.size > (this.size < MAX_SPARSE_SIZE ? 0.5 : 0.8) * this.#slots.length) this.#rehash();
    return id;
  }

  #rehash(): void {
    const old = this.#slots;
    // A small table grows by a larger factor.
    const bits = this.size < MAX_SPARSE_SIZE / 8 ? 2 : 1;
    const slots = (this.#slots = new Int32Array(old.length << bits));
    this.#shift -= bits;
    const slotMask = slots.length - SLOT_LENGTH;
    for (let from = 0; from < old.length; from += SLOT_LENGTH) {
      if (old[from + 3] === 0) continue;
      let slot = (this.hashes[(old[from + 3] & MAX_STRINGS) - 1] >>> this.#shift) << 2;
      while (slots[slot + 3] !== 0) slot = (slot + SLOT_LENGTH) & slotMask;
      for (let i = 0; i < SLOT_LENGTH; i++) slots[slot + i] = old[from + i];
    }
  }
}

export const getPackedString = ({ bytes, offsets }: PackedStrings, id: number) =>
  decodeUtf8(bytes, offsets[id], offsets[id + 1]);
