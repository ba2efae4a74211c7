// A list of millions of strings without an object for each: a string is decoded when it is accessed.
import { getPackedString, type PackedStrings } from "./string-table";
import { decodeUtf8, encodeUtf8, countUtf16Units } from "./utf8";

/** FNV-1a, with its high bits folded down. */
function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let offset = start; offset < end; offset++) hash = Math.imul(hash ^ bytes[offset], 0x01000193);
  return hash ^ (hash >>> 15);
}

// The hash index and the joined string are each built only once working without them has cost about as much.
/** Decoding one string costs as much as joining this many. */
const DECODING_COST = 16;
/** This many linear scans of a list cost as much as building its hash index. */
export const SCANS_BEFORE_INDEXING = 8;

export class StringList {
  readonly length: number;
  readonly packed: PackedStrings;
  // These are built on demand.
  #joined?: string;
  /** Where each string starts in `#joined`. */
  #starts: Uint32Array;
  /** An open-addressing hash table of indexes, each plus 1. */
  #slots?: Int32Array;
  #decodingCost = 0;
  #scanCount = 0;

  constructor(packed: PackedStrings) {
    this.packed = packed;
    this.length = packed.offsets.length - 1;
    this.#starts = packed.offsets;
  }

  at(index: number): string {
    if (this.#joined === undefined && (this.#decodingCost += DECODING_COST) < this.length)
      return getPackedString(this.packed, index);
    return (this.#joined ?? this.#decodeAll()).slice(this.#starts[index], this.#starts[index + 1]);
  }

  *[Symbol.iterator](): Iterator<string> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  /** Returns a list of the strings at `indexes`. */
  pick(indexes: Uint32Array): StringList {
    const { bytes: sourceBytes, offsets: starts } = this.packed;
    const offsets = new Uint32Array(indexes.length + 1);
    for (let i = 0; i < indexes.length; i++) offsets[i + 1] = offsets[i] + starts[indexes[i] + 1] - starts[indexes[i]];
    const bytes = new Uint8Array(offsets[indexes.length]);
    for (let i = 0; i < indexes.length; i++) {
      for (let targetOffset = offsets[i], offset = starts[indexes[i]]; targetOffset < offsets[i + 1];)
        bytes[targetOffset++] = sourceBytes[offset++];
    }
    return new StringList({ bytes, offsets });
  }

  isAscii(index: number): boolean {
    const { bytes, offsets } = this.packed;
    let bits = 0;
    for (let offset = offsets[index], end = offsets[index + 1]; offset < end; offset++) bits |= bytes[offset];
    return bits < 0x80;
  }

  /** By code point, which is the order of UTF-8's bytes. */
  compare(a: number, b: number): number {
    const { bytes, offsets } = this.packed;
    const lengthA = offsets[a + 1] - offsets[a];
    const lengthB = offsets[b + 1] - offsets[b];
    for (let i = 0; i < lengthA && i < lengthB; i++) {
      const difference = bytes[offsets[a] + i] - bytes[offsets[b] + i];
      if (difference !== 0) return difference;
    }
    return lengthA - lengthB;
  }

  /** Returns -1 if `text` is not in the list. */
  indexOf(text: string): number {
    const { bytes, offsets } = this.packed;
    const encoded = encodeUtf8(text);
    const matchesEntry = (index: number) =>
      offsets[index + 1] - offsets[index] === encoded.length &&
      encoded.every((byte, i) => byte === bytes[offsets[index] + i]);
    if (this.#scanCount++ < SCANS_BEFORE_INDEXING) {
      const [first, isEmpty] = [encoded[0], encoded.length === 0];
      for (let index = 0; index < this.length; index++)
        if ((bytes[offsets[index]] === first || isEmpty) && matchesEntry(index)) return index;
      return -1;
    }
    const slots = (this.#slots ??= this.#buildHashIndex());
    for (let slot = hashBytes(encoded, 0, encoded.length); slots[(slot &= slots.length - 1)] !== 0; slot++) {
      if (matchesEntry(slots[slot] - 1)) return slots[slot] - 1;
    }
    return -1;
  }

  #decodeAll(): string {
    const { bytes, offsets } = this.packed;
    const joined = (this.#joined = decodeUtf8(bytes));
    if (joined.length === bytes.length) return joined;
    const starts = (this.#starts = new Uint32Array(offsets.length));
    for (let i = 0; i < this.length; i++)
      starts[i + 1] = starts[i] + countUtf16Units(bytes, offsets[i], offsets[i + 1]);
    return joined;
  }

  #buildHashIndex(): Int32Array {
    const { bytes, offsets } = this.packed;
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * this.length + 2)));
    const slotMask = slots.length - 1;
    for (let index = 0; index < this.length; index++) {
      let slot = hashBytes(bytes, offsets[index], offsets[index + 1]) & slotMask;
      while (slots[slot] !== 0) slot = (slot + 1) & slotMask;
      slots[slot] = index + 1;
    }
    return slots;
  }
}
