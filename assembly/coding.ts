// The inner loops of an import, which encode words and the gaps before them with one shard's dictionaries. Those are
// in src/core/indexing/dictionary-encoder.ts; this module holds SIMD caches of them that compare 16 bytes at once.
// An item is a gap or a word: item 2i is the gap before word i, and item j runs from edge j up to edge j + 1.
import { foldKey, hashKey } from "./keys";

// A cache entry is the item's bytes, padded with 0xff (which never occurs in UTF-8), and then its code + 1. A short
// item takes one vector, in the first free one of PROBE_COUNT entries. A long item takes two and overwrites its entry.
const SHORT_BYTES: u32 = 14;
const LONG_BYTES: u32 = 30;
const PROBE_COUNT: u32 = 4;
const WORD_BITS: u32 = 16;
const GAP_BITS: u32 = 12;
const LONG_BITS: u32 = 14;

export const MAX_BATCH_WORDS: u32 = 4096;
export const TEXT_BYTES: u32 = 1 << 18;
const MAX_SHARD_WORDS: usize = 1 << 21;

// Memory layout. Everything before PADDING is cleared for each shard.
const WORD_CACHE: usize = 0;
const GAP_CACHE: usize = WORD_CACHE + (16 << WORD_BITS) + 16 * PROBE_COUNT;
const LONG_CACHE: usize = GAP_CACHE + (16 << GAP_BITS) + 16 * PROBE_COUNT; // the words', then the gaps'
const WORD_PROPERTIES: usize = LONG_CACHE + (32 << LONG_BITS) + (32 << GAP_BITS); // by code: u32 hash
const GAP_PROPERTIES: usize = WORD_PROPERTIES + (4 << 16); // by code: u32 hash, u16 line breaks, u16 soft breaks
export const WORD_COUNTS: usize = GAP_PROPERTIES + (8 << 16); // u32 by code
export const GAP_COUNTS: usize = WORD_COUNTS + (4 << 16);
const PADDING: usize = GAP_COUNTS + (4 << 16); // 32 bytes of 0, then 32 of 0xff
export const BREAKS: usize = PADDING + 64; // u16 line breaks, u16 soft breaks
export const TEXT: usize = BREAKS + 64;
export const EDGES: usize = TEXT + TEXT_BYTES + 64; // u32
export const MISSES: usize = EDGES + 8 * MAX_BATCH_WORDS + 64; // u32 items
const CODES: usize = MISSES + 8 * MAX_BATCH_WORDS + 64; // u16 by item, each + 1
export const WORD_COLUMN: usize = CODES + 4 * MAX_BATCH_WORDS + 64; // u16
export const GAP_COLUMN: usize = WORD_COLUMN + 2 * MAX_SHARD_WORDS;

/** The first edge: the offset in the caller's buffer at which TEXT starts. */
let origin: u32;

export function startShard(): void {
  memory.fill(0, 0, PADDING + 32);
  memory.fill(PADDING + 32, 0xff, 32);
}

/** Loads 16 bytes of an item's padded key, from `byteOffset` (0 or 16). The item must fit in an entry. */
function loadKey(start: u32, length: u32, byteOffset: u32): v128 {
  return v128.or(v128.load(start + byteOffset, TEXT), v128.load(32 + byteOffset - length, PADDING));
}

/** Returns the address of the first entry to probe for a short item. */
function getShortEntry(key: v128, isWord: u32): usize {
  return isWord
    ? WORD_CACHE + (inline.always(hashKey(key, WORD_BITS)) << 4)
    : GAP_CACHE + (inline.always(hashKey(key, GAP_BITS)) << 4);
}

function getLongEntry(first: v128, second: v128, isWord: u32): usize {
  const key = foldKey(first, second);
  return LONG_CACHE + ((isWord ? hashKey(key, LONG_BITS) : (u32(1) << LONG_BITS) + hashKey(key, GAP_BITS)) << 5);
}

/** Whether the first 14 bytes of `entry` equal those of `key`. */
function matchesEntry(key: v128, entry: usize): bool {
  return (i8x16.bitmask(i8x16.eq(key, v128.load(entry))) & 0x3fff) === 0x3fff;
}

/** Returns a short item's code + 1 if it is in the first probed entry, and otherwise 0. Branch-free. */
function probeFirstEntry(start: u32, length: u32, isWord: u32): u32 {
  const key = inline.always(loadKey(start & (TEXT_BYTES - 1), length & 15, 0));
  const entry = inline.always(getShortEntry(key, isWord));
  const fits = u32(length <= SHORT_BYTES) & u32(start + length <= TEXT_BYTES);
  return load<u16>(entry, SHORT_BYTES) & -(fits & u32(inline.always(matchesEntry(key, entry))));
}

/** Returns an item's code + 1, or 0 on a cache miss. A nonzero `code` (also + 1) is inserted for the item. */
function findOrInsert(item: u32, code: u32): u32 {
  const start = load<u32>(item << 2, EDGES) - origin;
  const length = load<u32>(item << 2, EDGES + 4) - origin - start;
  if (length > LONG_BYTES || start + length > TEXT_BYTES) return 0;
  const first = loadKey(start, length, 0);
  if (length > SHORT_BYTES) {
    const second = loadKey(start, length, 16);
    const entry = getLongEntry(first, second, item & 1);
    if (code) {
      v128.store(entry, first);
      v128.store(entry, i16x8.replace_lane(second, 7, i16(code)), 16);
    }
    const isSame = !v128.any_true(v128.xor(first, v128.load(entry))) && matchesEntry(second, entry + 16);
    return isSame ? load<u16>(entry, LONG_BYTES) : 0;
  }
  for (let entry = getShortEntry(first, item & 1), end = entry + 16 * PROBE_COUNT; entry < end; entry += 16) {
    if (matchesEntry(first, entry)) return load<u16>(entry, SHORT_BYTES);
    if (load<u16>(entry, SHORT_BYTES)) continue;
    if (code) v128.store(entry, i16x8.replace_lane(first, 7, i16(code)));
    break;
  }
  return 0;
}

/** Loads the words' first entries in a tight loop, so that CPU cache misses overlap. The sum keeps the loads live. */
function prefetchEntries(wordCount: u32): void {
  for (let word: u32 = 0, base = origin; word < wordCount; word++) {
    const start = load<u32>(word << 3, EDGES + 4);
    const key = inline.always(
      loadKey((start - base) & (TEXT_BYTES - 1), (load<u32>(word << 3, EDGES + 8) - start) & 15, 0),
    );
    store<u32>(word << 2, inline.always(getShortEntry(key, 1)), MISSES);
  }
  let sum: u32 = 0;
  for (let word: u32 = 0; word < wordCount; word++) sum += load<u32>(load<u32>(word << 2, MISSES));
  store<u32>(MISSES, sum);
}

/** Encodes the cached items, lists the others in MISSES, and returns the number of misses. */
export function lookUpItems(wordCount: u32): u32 {
  const base = (origin = load<u32>(EDGES));
  prefetchEntries(wordCount);
  for (let item: u32 = 0; item < 2 * wordCount; item += 2) {
    const gapStart = load<u32>(item << 2, EDGES);
    const start = load<u32>(item << 2, EDGES + 4);
    const gap = inline.always(probeFirstEntry(gapStart - base, start - gapStart, 0));
    const word = inline.always(probeFirstEntry(start - base, load<u32>(item << 2, EDGES + 8) - start, 1));
    store<u32>(item << 1, gap | (word << 16), CODES);
  }
  let missCount: u32 = 0;
  v128.store(wordCount << 2, i16x8.splat(1), CODES);
  for (let first: u32 = 0; first < 2 * wordCount; first += 8) {
    let bits = i16x8.bitmask(i16x8.eq(v128.load(first << 1, CODES), i16x8.splat(0)));
    for (; bits; bits &= bits - 1) {
      const item = first + ctz(bits);
      const code = findOrInsert(item, 0);
      store<u16>(item << 1, code, CODES);
      store<u32>(missCount << 2, item, MISSES);
      missCount += u32(code === 0);
    }
  }
  return missCount;
}

/** Assigns `code` to a missed item and caches it. `breaks` applies only to gaps. */
export function assignCode(item: u32, code: u32, hash: u32, breaks: u32): void {
  store<u16>(item << 1, code + 1, CODES);
  if (item & 1) store<u32>(code << 2, hash, WORD_PROPERTIES);
  else store<u64>(code << 3, u64(hash) | (u64(breaks) << 32), GAP_PROPERTIES);
  findOrInsert(item, code + 1);
}

/** Appends the encoded words to the columns at `offset`, counts them, and returns the updated document `hash`. */
export function appendWords(wordCount: u32, offset: u32, hash: u32): u32 {
  let breaks: u32 = 0;
  for (let i: u32 = 0; i < wordCount; i++) {
    const gap = u32(load<u16>(i << 2, CODES)) - 1;
    const word = u32(load<u16>(i << 2, CODES + 2)) - 1;
    store<u16>((offset + i) << 1, gap, GAP_COLUMN);
    store<u16>((offset + i) << 1, word, WORD_COLUMN);
    store<u32>(gap << 2, load<u32>(gap << 2, GAP_COUNTS) + 1, GAP_COUNTS);
    store<u32>(word << 2, load<u32>(word << 2, WORD_COUNTS) + 1, WORD_COUNTS);
    breaks += load<u32>(gap << 3, GAP_PROPERTIES + 4);
    hash =
      (rotl<u32>(hash, 5) * 0x9e3779b1) ^
      load<u32>(word << 2, WORD_PROPERTIES) ^
      (load<u32>(gap << 3, GAP_PROPERTIES) >> 1);
  }
  store<u32>(BREAKS, breaks);
  return hash;
}
