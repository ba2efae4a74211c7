// Counts pairs of nearby tokens. The arguments named after arrays are addresses in the memory that
// src/core/compute/cpu/pairs/pair-memory.ts lays out. It starts with an f64 weight for each distance.

/** The number of windows that are prefetched together, so that their cache misses overlap. */
const PREFETCH_WINDOW_COUNT: u32 = 16;

/** Returns a bit for each of 32 tokens from `start` that precedes `end` and has a word in [`minWord`, `endWord`). */
function findWords(tokens: usize, start: u32, end: u32, minWord: u32, endWord: u32): u32 {
  const min = i32x4.splat(minWord);
  const wordCount = i32x4.splat(endWord - minWord);
  let bits: u32 = 0;
  for (let i: u32 = 0; i < 32; i += 8) {
    const address = tokens + ((start + i) << 2);
    const low = i32x4.lt_u(i32x4.sub(v128.load(address), min), wordCount);
    const high = i32x4.lt_u(i32x4.sub(v128.load(address, 16), min), wordCount);
    bits |= i16x8.bitmask(i16x8.narrow_i32x4_s(low, high)) << i;
  }
  return end - start < 32 ? bits & ((1 << (end - start)) - 1) : bits;
}

function addWeight(address: usize, weight: f64): void {
  store<f64>(address, load<f64>(address) + weight);
}

/**
 * Adds each pair whose later token is from `start` up to `end` and has a word below `wordCount` to `square`, at index
 * later word × (`wordCount` + 1) + earlier word. The last column is for all rarer words. `slice` is scratch memory.
 */
export function addFrequentPairs(
  tokens: usize,
  start: u32,
  end: u32,
  window: u32,
  wordCount: u32,
  square: usize,
  slice: usize,
): void {
  const max = i32x4.splat(wordCount);
  const origin = start - window;
  for (let offset: u32 = 0; offset < (end - origin) << 2; offset += 16)
    v128.store(slice + offset, i32x4.shl(i32x4.min_u(v128.load(tokens + (origin << 2) + offset), max), 3));
  for (; start < end; start += 32) {
    for (let bits = inline.always(findWords(tokens, start, end, 0, wordCount)); bits; bits &= bits - 1) {
      let address = slice + ((start + ctz(bits) - origin) << 2);
      const row = square + load<u32>(address) * (wordCount + 1);
      let distance = window;
      if (distance & 1) addWeight(row + load<u32>(address - (distance << 2)), load<f64>(distance-- << 3));
      for (address -= distance << 2; distance; distance -= 2, address += 8) {
        const columns = load<u64>(address);
        addWeight(row + u32(columns), load<f64>(distance << 3));
        addWeight(row + u32(columns >> 32), load<f64>((distance - 1) << 3));
      }
    }
  }
}

/**
 * Advances the cursor of each token's word, for the tokens from `start` up to `end` and the words from `firstRow` up to
 * `endRow`. Unless `positions` is 0, the token's position is first written there at the cursor.
 */
export function writePostings(
  tokens: usize,
  start: u32,
  end: u32,
  firstRow: u32,
  endRow: u32,
  cursors: usize,
  positions: usize,
): void {
  for (; start < end; start += 32) {
    for (let bits = inline.always(findWords(tokens, start, end, firstRow, endRow)); bits; bits &= bits - 1) {
      const position = start + ctz(bits);
      const cursor = cursors + (load<u32>(tokens + (position << 2)) << 2);
      const index = load<u32>(cursor);
      store<u32>(cursor, index + 1);
      if (positions) store<u32>(positions + (index << 2), position);
    }
  }
}

/** Adds to `sums`, by word, the neighbours of the tokens at the positions from address `first` up to `end`. */
function addNeighbours(tokens: usize, first: usize, end: usize, window: u32, from: u32, sums: usize): void {
  for (let posting = first; posting < end; posting += 4) {
    const position = load<u32>(posting);
    const center = tokens + (position << 2);
    if (position < from) {
      // This token repeats the previous batch, so only its pairs with this batch's tokens are new.
      for (let distance = from - position; distance <= window; distance++)
        addWeight(sums + (load<u32>(center + (distance << 2)) << 3), load<f64>(distance << 3));
      continue;
    }
    for (let offset: u32 = 4; offset <= window << 2; offset += 4) {
      const weight = load<f64>(offset << 1);
      addWeight(sums + (load<u32>(center - offset) << 3), weight);
      addWeight(sums + (load<u32>(center + offset) << 3), weight);
    }
  }
}

/** Loads the windows of the positions from address `first` up to `end`, and returns a value that depends on them. */
function prefetchWindows(tokens: usize, first: usize, end: usize, window: u32): u32 {
  let checksum: u32 = 0;
  for (let posting = first; posting < end; posting += 4) {
    const center = tokens + (load<u32>(posting) << 2);
    checksum ^= load<u32>(center - (window << 2)) ^ load<u32>(center) ^ load<u32>(center + (window << 2));
  }
  return checksum;
}

/** Keeps the compiler from eliminating the loads of `prefetchWindows`. */
export let prefetchChecksum: u32 = 0;

/** Moves the sum of `column` to the cell below `cell`, and returns that cell if the sum belongs to the matrix. */
function moveSum(sums: usize, column: u32, row: u32, columns: usize, weights: usize, cell: u32): u32 {
  const sum = load<u64>(sums + (column << 3));
  store<u64>(sums + (column << 3), 0);
  store<u32>(columns + ((cell - 1) << 2), column);
  store<u64>(weights + ((cell - 1) << 3), sum);
  return cell - (u32(sum !== 0) & u32(column <= row));
}

/**
 * Writes the cells of `row` below index `cell` of `columns` and `weights`, and returns the lowest. It may overwrite the
 * element below that. The row's tokens are at the positions from address `first` up to `end`. `sums` must be 0 up to
 * index `row`, and is so again afterwards.
 */
export function countRow(
  tokens: usize,
  first: usize,
  end: usize,
  window: u32,
  from: u32,
  row: u32,
  sums: usize,
  columns: usize,
  weights: usize,
  cell: u32,
): u32 {
  for (let posting = first; posting < end; posting += PREFETCH_WINDOW_COUNT << 2) {
    const batchEnd = min(end, posting + (PREFETCH_WINDOW_COUNT << 2));
    prefetchChecksum ^= prefetchWindows(tokens, posting, batchEnd, window);
    addNeighbours(tokens, posting, batchEnd, window, from, sums);
  }
  // A pair of the word with itself was counted from both of its tokens.
  store<f64>(sums + (row << 3), load<f64>(sums + (row << 3)) / 2);
  if (u64((end - first) >> 2) * window * 3 >= row) {
    for (let column = i32(row); column >= 0; column--)
      cell = inline.always(moveSum(sums, column, row, columns, weights, cell));
    return cell;
  }
  // The word is so rare that scanning its windows is faster than scanning its row.
  for (let posting = first; posting < end; posting += 4) {
    const center = tokens + (load<u32>(posting) << 2);
    for (let address = center - (window << 2); address <= center + (window << 2); address += 4)
      cell = inline.always(moveSum(sums, load<u32>(address), row, columns, weights, cell));
  }
  return cell;
}
