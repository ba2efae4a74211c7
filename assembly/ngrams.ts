// Packs n-grams into rows, partitions them by hash, and counts a partition's rows in a hash table.
// src/core/compute/cpu/ngrams/kernels.ts copies the input in and the results out.

/** The number of positions that are partitioned at once. A multiple of 4. */
export const RUN_LENGTH: u32 = 1 << 18;
/** The number of rows that are counted at once. */
export const CHUNK_ROWS: u32 = 4096;
const MAX_WIDTH: u32 = 8;
/** The size of a column of u32 by position, with padding for the last n-gram's words. */
const COLUMN_BYTES: u32 = 4 * RUN_LENGTH + 320;

// Memory layout.
export const MASKS: usize = 0; // a row with the bits that a frame retains
const FRAME: usize = MASKS + 4 * MAX_WIDTH; // one row
export const STARTS: usize = FRAME + 4 * MAX_WIDTH; // u32 by partition, for up to 2^12 and the rejected rows
const CURSORS: usize = STARTS + (4 << 12) + 64;
export const NUMBER_OF_CODE: usize = CURSORS + (4 << 12) + 64; // u32; the sign bit marks a hidden word
export const CODES: usize = NUMBER_OF_CODE + (4 << 16); // u16 by position
export const NUMBERS: usize = CODES + COLUMN_BYTES;
export const PARTITIONS: usize = NUMBERS + COLUMN_BYTES; // all ones for a rejected position
const KEYS: usize = PARTITIONS + COLUMN_BYTES; // a column for each integer of a row
export const ROWS: usize = KEYS + MAX_WIDTH * COLUMN_BYTES; // rows, one after another
export const TABLES: usize = ROWS + MAX_WIDTH * COLUMN_BYTES; // hash tables, as far as the memory extends

/** Fills NUMBERS from the first `length` of CODES, and clears `width` columns of keys. */
export function numberWords(length: u32, width: u32): void {
  for (let i: u32 = 0; i < length; i += 4) {
    const codes = load<u64>(i << 1, CODES);
    store<u32>(i << 2, load<u32>(u32(u16(codes)) << 2, NUMBER_OF_CODE), NUMBERS);
    store<u32>(i << 2, load<u32>(u32(u16(codes >> 16)) << 2, NUMBER_OF_CODE), NUMBERS + 4);
    store<u32>(i << 2, load<u32>(u32(u16(codes >> 32)) << 2, NUMBER_OF_CODE), NUMBERS + 8);
    store<u32>(i << 2, load<u32>(u32(codes >> 48) << 2, NUMBER_OF_CODE), NUMBERS + 12);
  }
  for (let index: u32 = 0; index < width; index++) memory.fill(KEYS + index * COLUMN_BYTES, 0, length << 2);
}

/** Copies `bits` bits, from bit `shift` of each n-gram's word at `position`, to bit `keyShift` of key `index`. */
export function packBitField(count: u32, position: u32, shift: u32, bits: u32, index: u32, keyShift: u32): void {
  const mask = i32x4.splat((1 << bits) - 1);
  for (let offset: u32 = 0; offset < count << 2; offset += 16) {
    const field = v128.and(i32x4.shr_u(v128.load(offset + (position << 2), NUMBERS), shift), mask);
    const address = offset + index * COLUMN_BYTES;
    v128.store(address, v128.or(v128.load(address, KEYS), i32x4.shl(field, keyShift)), KEYS);
  }
}

/** Fills PARTITIONS with a hash of `bits` bits of each position's keys. */
export function hashKeys(count: u32, width: u32, bits: u32): void {
  const multiplier = i32x4.splat(0x9e3779b1);
  for (let offset: u32 = 0; offset < count << 2; offset += 16) {
    let hash = i32x4.splat(0);
    for (let address = offset; address < width * COLUMN_BYTES; address += COLUMN_BYTES)
      hash = i32x4.mul(v128.xor(v128.xor(hash, i32x4.shr_u(hash, 15)), v128.load(address, KEYS)), multiplier);
    v128.store(offset, i32x4.shr_u(hash, 32 - bits), PARTITIONS);
  }
}

/**
 * Rejects each n-gram that has a word with `number & mask` equal to `value` at any of `positions`, which is a set of bits.
 * With `isRequired`, rejects the others instead.
 */
export function rejectNgrams(count: u32, positions: u32, mask: u32, value: u32, isRequired: bool): void {
  const masks = i32x4.splat(mask);
  const values = i32x4.splat(value);
  const inversion = i32x4.splat(isRequired ? -1 : 0);
  for (let offset: u32 = 0; offset < count << 2; offset += 16) {
    let isFound = i32x4.splat(0);
    for (let rest = positions; rest; rest &= rest - 1)
      isFound = v128.or(isFound, i32x4.eq(v128.and(v128.load(offset + (ctz(rest) << 2), NUMBERS), masks), values));
    v128.store(offset, v128.or(v128.load(offset, PARTITIONS), v128.xor(isFound, inversion)), PARTITIONS);
  }
}

function scatterRows(count: u32, width: u32, partitionCount: u32): void {
  for (let offset: u32 = 0; offset < count << 2; offset += 4) {
    const cursor = min(load<u32>(offset, PARTITIONS), partitionCount) << 2;
    const target = load<u32>(cursor, CURSORS);
    store<u32>(cursor, target + (width << 2), CURSORS);
    store<u32>(target, load<u32>(offset, KEYS), ROWS);
    store<u32>(target, load<u32>(offset, KEYS + COLUMN_BYTES), ROWS + 4);
    for (let index: u32 = 2; index < width; index++)
      store<u32>(target + (index << 2), load<u32>(offset + index * COLUMN_BYTES, KEYS), ROWS);
  }
}

/** Fills ROWS by partition, with rejected rows last, and STARTS with the index of each partition's first integer. */
export function partitionRows(count: u32, width: u32, partitionCount: u32): void {
  memory.fill(CURSORS, 0, (partitionCount + 1) << 2);
  for (let offset: u32 = 0; offset < count << 2; offset += 4) {
    const cursor = min(load<u32>(offset, PARTITIONS), partitionCount) << 2;
    store<u32>(cursor, load<u32>(cursor, CURSORS) + width, CURSORS);
  }
  for (let cursor: u32 = 0, start: u32 = 0; cursor <= partitionCount << 2; cursor += 4) {
    const size = load<u32>(cursor, CURSORS);
    store<u32>(cursor, start, STARTS);
    store<u32>(cursor, start << 2, CURSORS);
    start += size;
  }
  if (width === 2) inline.always(scatterRows(count, 2, partitionCount));
  else scatterRows(count, width, partitionCount);
}

// A slot has a count, which is 0 if the slot is empty, a row, and the row's number of variants minus 1. After the
// tables comes a list of the addresses of the slots whose count has reached the threshold.

/** The numbers of distinct n-grams, of rows that have reached the minimum count, and of listed slots. */
export let distinctCount: u32 = 0;
export let frequentCount: u32 = 0;
export let listedCount: u32 = 0;

export function clearTables(byteCount: u32): void {
  memory.fill(TABLES, 0, byteCount);
  distinctCount = frequentCount = listedCount = 0;
}

/** 2^64 divided by the golden ratio. */
const SLOT_MULTIPLIER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

/** Returns the address of the slot of the row at address `row`, after writing the row there. Probing is linear. */
function claimSlot(table: usize, slotBits: u32, row: usize, width: u32): usize {
  const head = load<u64>(row);
  let hash = head * SLOT_MULTIPLIER;
  for (let offset: u32 = 8; offset < width << 2; offset += 4) hash = (hash ^ load<u32>(row + offset)) * SLOT_MULTIPLIER;
  let index = u32(((hash ^ (hash >> 32)) * SLOT_MULTIPLIER) >> u64(64 - slotBits));
  let slot: usize;
  let difference: u64;
  // An empty slot and a match take the same path, because which of them a row meets is unpredictable.
  do {
    slot = table + index * ((width + 2) << 2);
    index = (index + 1) & ((1 << slotBits) - 1);
    difference = load<u64>(slot, 4) ^ head;
    for (let offset: u32 = 8; offset < width << 2; offset += 4)
      difference |= load<u32>(slot + offset, 4) ^ load<u32>(row + offset);
  } while (difference & u64(-i64(load<u32>(slot)) >> 63));
  store<u64>(slot, head, 4);
  for (let offset: u32 = 8; offset < width << 2; offset += 4) store<u32>(slot + offset, load<u32>(row + offset), 4);
  return slot;
}

function countChunk(count: u32, width: u32, slotBits: u32, hasFrames: bool, minCount: u32, threshold: u32): void {
  const tableBytes = ((width + 2) << 2) << slotBits;
  const list = TABLES + (hasFrames ? 2 : 1) * tableBytes;
  let newCount: u32 = 0;
  let newFrequentCount: u32 = 0;
  for (let row = ROWS, end = ROWS + ((count * width) << 2); row < end; row += width << 2) {
    let slot = inline.always(claimSlot(TABLES, slotBits, row, width));
    const isNew = u32(load<u32>(slot) === 0);
    newCount += isNew;
    if (hasFrames) {
      store<u32>(slot, 1);
      for (let offset: u32 = 0; offset < width << 2; offset += 4)
        store<u32>(offset, load<u32>(row + offset) & load<u32>(offset, MASKS), FRAME);
      slot = inline.always(claimSlot(TABLES + tableBytes, slotBits, FRAME, width));
      store<u32>(slot + (width << 2), load<u32>(slot + (width << 2), 4) + (isNew & u32(load<u32>(slot) !== 0)), 4);
    }
    const rowCount = load<u32>(slot) + 1;
    store<u32>(slot, rowCount);
    newFrequentCount += u32(rowCount === minCount);
    if (rowCount === threshold) store<u32>(list + (listedCount++ << 2), slot);
  }
  distinctCount += newCount;
  frequentCount += newFrequentCount;
}

/** Counts the first `count` of ROWS. With `hasFrames`, a second table counts the frames that they are variants of. */
export function countRows(count: u32, width: u32, slotBits: u32, hasFrames: bool, minCount: u32, threshold: u32): void {
  if (width === 2 && !hasFrames) inline.always(countChunk(count, 2, slotBits, false, minCount, threshold));
  else countChunk(count, width, slotBits, hasFrames, minCount, threshold);
}
