// The byte encoding of postings. A posting is a document and a count, and each id (a form or a code) has a list of them.
//
// All numbers are LEB128 varints. A list is its id's difference from the previous list's, its last document, the length
// of its postings in bytes, and the postings. A posting is 2 × its document's difference from the previous posting's,
// plus 1 if a count follows; otherwise the count is 1. Documents never descend. One that crosses shards has a posting
// for each, and their counts add up.
import { ensureCapacity } from "../../text/string-table";

export const countVarintBytes = (value: number) => ((38 - Math.clz32(value | 1)) / 7) | 0;

/** Returns the offset after the written `value`. */
function writeVarint(bytes: Uint8Array, offset: number, value: number): number {
  for (; value > 127; value >>>= 7) bytes[offset++] = value | 128;
  bytes[offset] = value;
  return offset + 1;
}

const MAX_POSTING_BYTES = 10;
const MAX_HEADER_BYTES = 15;

function writePosting(bytes: Uint8Array, offset: number, documentDifference: number, count: number): number {
  const end = writeVarint(bytes, offset, 2 * documentDifference + (count > 1 ? 1 : 0));
  return count > 1 ? writeVarint(bytes, end, count) : end;
}

function writeListHeader(
  bytes: Uint8Array,
  offset: number,
  idDifference: number,
  lastDocument: number,
  byteLength: number,
) {
  return writeVarint(bytes, writeVarint(bytes, writeVarint(bytes, offset, idDifference), lastDocument), byteLength);
}

/** Returns the offset after the copy. Most lists are too short for `set` to be faster than a loop. */
function copyBytes(source: Uint8Array, start: number, end: number, target: Uint8Array, offset: number): number {
  if (end - start > 128) target.set(source.subarray(start, end), offset);
  else for (let i = 0; i < end - start; i++) target[offset + i] = source[start + i];
  return offset + end - start;
}

/** A cursor over encoded lists. After `nextList`, `nextPosting` steps through that list. */
export class PostingsReader {
  readonly bytes: Uint8Array;
  id: number;
  lastDocument = 0;
  document = 0;
  count = 0;
  /** The unread postings of the current list are the bytes from `offset` up to `listEnd`. */
  offset = 0;
  listEnd = 0;

  /** `previousId` is the id of the list before the first one in `bytes`. */
  constructor(bytes: Uint8Array, previousId = 0) {
    this.bytes = bytes;
    this.id = previousId;
  }

  nextList(): boolean {
    if ((this.offset = this.listEnd) >= this.bytes.length) return false;
    this.id += this.#readVarint();
    this.lastDocument = this.#readVarint();
    const byteLength = this.#readVarint();
    this.seekList(this.offset, Math.min(this.offset + byteLength, this.bytes.length));
    return true;
  }

  /** Returns to a list, given the `offset` and `listEnd` that `nextList` set for it. */
  seekList(offset: number, listEnd: number): void {
    this.offset = offset;
    this.listEnd = listEnd;
    this.document = 0;
  }

  nextPosting(): boolean {
    if (this.offset >= this.listEnd) return false;
    const head = this.#readVarint();
    this.document += head >>> 1;
    this.count = head & 1 ? this.#readVarint() : 1;
    return true;
  }

  #readVarint(): number {
    let byte = this.bytes[this.offset++];
    let value = byte & 127;
    for (let shift = 7; byte > 127; shift += 7) value |= ((byte = this.bytes[this.offset++]) & 127) << shift;
    return value >>> 0;
  }
}

/** Short calls let V8 compile a loop once, instead of again for each point at which it replaces the running code. */
const IDS_PER_CALL = 256;

class RunningCountsEncoder {
  bytes: Uint8Array;
  length = 0;
  readonly #runningCounts: Uint32Array[];
  readonly #list: Uint8Array;
  #lastId = 0;

  constructor(runningCounts: Uint32Array[]) {
    this.#runningCounts = runningCounts;
    this.#list = new Uint8Array(MAX_POSTING_BYTES * runningCounts.length);
    this.bytes = new Uint8Array(16 * runningCounts.at(-1)!.length);
  }

  addLists(firstId: number, endId: number): void {
    this.bytes = ensureCapacity(this.bytes, this.length + (endId - firstId) * (MAX_HEADER_BYTES + this.#list.length));
    for (let id = firstId; id < endId; id++) this.#addList(id);
  }

  #addList(id: number): void {
    const runningCounts = this.#runningCounts;
    let listLength = 0;
    let lastRow = 0;
    for (let row = 0, total = 0; row < runningCounts.length; row++) {
      const count = id < runningCounts[row].length ? runningCounts[row][id] - total : 0;
      if (count === 0) continue;
      listLength = writePosting(this.#list, listLength, row - lastRow, count);
      lastRow = row;
      total += count;
    }
    if (listLength === 0) return;
    const start = writeListHeader(this.bytes, this.length, id - this.#lastId, lastRow, listLength);
    this.length = copyBytes(this.#list, 0, listLength, this.bytes, start);
    this.#lastId = id;
  }
}

/**
 * Returns the lists of a few documents, given the frequency of each id after each of them. No word is read, which
 * makes this several times as fast as `invertCodes`. An array is as long as the number of ids at its time.
 */
export function encodeRunningCounts(runningCounts: Uint32Array[]): Uint8Array {
  const idCount = runningCounts.at(-1)!.length;
  const encoder = new RunningCountsEncoder(runningCounts);
  for (let id = 1; id < idCount; id += IDS_PER_CALL) encoder.addLists(id, Math.min(idCount, id + IDS_PER_CALL));
  return encoder.bytes.subarray(0, encoder.length);
}

/** Offsets of a list's state, which is interleaved so that a posting costs one cache miss for it. */
const END = 0;
const LAST_DOCUMENT = 1;
const STATE_SIZE = 2;

/** Builds the lists of many ids at once. */
export class PostingsWriter {
  readonly #starts: Uint32Array;
  readonly #states: Uint32Array;
  readonly #bytes: Uint8Array;

  /** `capacities` has, by id, an upper bound on the bytes of its postings. */
  constructor(capacities: Uint32Array) {
    this.#starts = new Uint32Array(capacities.length);
    this.#states = new Uint32Array(STATE_SIZE * capacities.length);
    let byteLength = 0;
    for (let id = 0; id < capacities.length; id++) {
      this.#starts[id] = this.#states[STATE_SIZE * id + END] = byteLength;
      byteLength += capacities[id];
    }
    this.#bytes = new Uint8Array(byteLength);
  }

  addPosting(id: number, document: number, count: number): void {
    const states = this.#states;
    const state = STATE_SIZE * id;
    states[state + END] = writePosting(
      this.#bytes,
      states[state + END],
      document - states[state + LAST_DOCUMENT],
      count,
    );
    states[state + LAST_DOCUMENT] = document;
  }

  /** Appends the reader's current list, with `firstDocument` added to its documents. */
  addList(id: number, reader: PostingsReader, firstDocument: number): void {
    reader.nextPosting();
    this.addPosting(id, firstDocument + reader.document, reader.count);
    // The later postings are relative to the first, so their bytes do not change.
    const state = STATE_SIZE * id;
    const end = this.#states[state + END];
    this.#states[state + END] = copyBytes(reader.bytes, reader.offset, reader.listEnd, this.#bytes, end);
    this.#states[state + LAST_DOCUMENT] = firstDocument + reader.lastDocument;
  }

  /**
   * Returns the lists that have postings, except that of id 0. They are divided into blocks of at least `blockBytes`,
   * and `blocks` has the id of each block's last list and the offset of its end.
   */
  finish(blockBytes = Infinity) {
    const bytes = new Uint8Array(this.#countBytes());
    const blocks: { lastId: number; end: number }[] = [];
    for (let lastId = 0, end = 0; end < bytes.length;) {
      ({ lastId, end } = this.#writeBlock(bytes, lastId, end, Math.min(bytes.length, end + blockBytes)));
      blocks.push({ lastId, end });
    }
    return { bytes, blocks };
  }

  #countBytes(): number {
    let byteCount = 0;
    for (let id = 1, lastId = 0; id < this.#starts.length; id++) {
      const length = this.#states[STATE_SIZE * id + END] - this.#starts[id];
      if (length === 0) continue;
      const lastDocument = this.#states[STATE_SIZE * id + LAST_DOCUMENT];
      byteCount += countVarintBytes(id - lastId) + countVarintBytes(lastDocument) + countVarintBytes(length) + length;
      lastId = id;
    }
    return byteCount;
  }

  /** Writes the lists after that of `lastId` at `offset`, until it reaches `minEnd`. */
  #writeBlock(output: Uint8Array, lastId: number, offset: number, minEnd: number) {
    for (let id = lastId + 1; offset < minEnd; id++) {
      const start = this.#starts[id];
      const end = this.#states[STATE_SIZE * id + END];
      if (end === start) continue;
      offset = writeListHeader(output, offset, id - lastId, this.#states[STATE_SIZE * id + LAST_DOCUMENT], end - start);
      offset = copyBytes(this.#bytes, start, end, output, offset);
      lastId = id;
    }
    return { lastId, end: offset };
  }
}
