// A least-significant-digit radix sort on one thread.
import type { SortColumn } from "../backend";
import { toSignedView } from "../signed-view";
import { getBitLength, packKeys, type KeyBitField } from "../sort-keys";

/** The scratch memory for this many rows, 1.25 MiB, fits in the caches. Fewer rows would need too many partitions. */
export const IDEAL_SORT_ROWS = 1 << 16;
const MAX_DIGIT_BITS = 11;
/** Scratch memory for more rows than this is not retained between calls. */
const MAX_CACHED_ROWS = 1 << 20;

let cachedScratch = new Int32Array(0);
const digitStarts = new Int32Array(1 << MAX_DIGIT_BITS);

/** Fills `order` with all row indexes in sorted order. With `isSubset`, sorts only the indexes that it already has. */
export function sortRows(columns: readonly SortColumn[], order: Uint32Array, isSubset = false): void {
  const rowCount = order.length;
  if (rowCount === 0) return;
  // The loops are unrolled four times and load before they store, since a load after a store to a computed address
  // may stall. The rows are padded to a multiple of four with the maximum key, so the padding sorts last.
  const paddedLength = 4 * Math.ceil(rowCount / 4);
  const scratch = cachedScratch.length >= 5 * paddedLength ? cachedScratch : new Int32Array(5 * paddedLength);
  if (rowCount <= MAX_CACHED_ROWS) cachedScratch = scratch;
  const getScratchArray = (index: number) => scratch.subarray(index * paddedLength, (index + 1) * paddedLength);
  let [keys, nextKeys, values, nextValues] = [0, 1, 2, 3].map(getScratchArray);
  const ranks = getScratchArray(4);
  if (isSubset) values.set(order);
  else numberRows(values, rowCount);
  values.fill(0, rowCount);

  const sources = columns.map((column) => toSignedView(column.keys));
  const maxDigitBits = Math.max(4, Math.min(MAX_DIGIT_BITS, getBitLength(rowCount) - 2));
  for (const { bits, bitFields } of packKeys(sources.map((source) => countVaryingBits(source, values, rowCount)))) {
    for (const bitField of bitFields) gatherBitField(sources[bitField.column], bitField, values, keys);
    keys.fill(-1, rowCount);
    const width = Math.ceil(bits / Math.ceil(bits / maxDigitBits));
    const mask = (1 << width) - 1;
    for (let shift = 0; shift < bits; shift += width) {
      rankDigits(keys, shift, mask, ranks, digitStarts.fill(0, 0, mask + 1));
      // If the last row's rank is `rowCount - 1`, all rows have the same digit and the pass can be skipped.
      if (ranks[rowCount - 1] === rowCount - 1) continue;
      computeDigitStarts(digitStarts, mask);
      if (shift + width < bits)
        scatterKeysAndValues(keys, values, shift, mask, ranks, digitStarts, nextKeys, nextValues);
      else scatterValues(keys, values, shift, mask, ranks, digitStarts, nextValues);
      [keys, nextKeys, values, nextValues] = [nextKeys, keys, nextValues, values];
    }
  }
  toSignedView(order).set(values.subarray(0, rowCount));
}

function numberRows(values: Int32Array, rowCount: number): void {
  for (let row = 0; row < rowCount; row++) values[row] = row;
}

/** Returns the number of low bits above which the first `rowCount` of `rows` are equal in `source`. */
function countVaryingBits(source: Int32Array, rows: Int32Array, rowCount: number): number {
  const first = source[rows[0]];
  let varying = 0;
  for (let i = 1; i < rowCount; i++) varying |= source[rows[i]] ^ first;
  return getBitLength(varying);
}

function gatherBitField(
  source: Int32Array,
  { shift, width, keyShift }: KeyBitField,
  values: Int32Array,
  keys: Int32Array,
): void {
  const mask = (-1 >>> (32 - width)) | 0;
  const retainMask = keyShift === 0 ? 0 : -1;
  for (let i = 0; i < keys.length; i += 4) {
    const a = source[values[i]],
      b = source[values[i + 1]],
      c = source[values[i + 2]],
      d = source[values[i + 3]];
    keys[i] = (keys[i] & retainMask) | (((a >> shift) & mask) << keyShift);
    keys[i + 1] = (keys[i + 1] & retainMask) | (((b >> shift) & mask) << keyShift);
    keys[i + 2] = (keys[i + 2] & retainMask) | (((c >> shift) & mask) << keyShift);
    keys[i + 3] = (keys[i + 3] & retainMask) | (((d >> shift) & mask) << keyShift);
  }
}

/** Fills `counts` by digit, and `ranks` with the number of earlier rows that have each row's digit. */
function rankDigits(keys: Int32Array, shift: number, mask: number, ranks: Int32Array, counts: Int32Array): void {
  for (let i = 0; i < keys.length; i += 4) {
    const a = keys[i],
      b = keys[i + 1],
      c = keys[i + 2],
      d = keys[i + 3];
    ranks[i] = counts[(a >>> shift) & mask]++;
    ranks[i + 1] = counts[(b >>> shift) & mask]++;
    ranks[i + 2] = counts[(c >>> shift) & mask]++;
    ranks[i + 3] = counts[(d >>> shift) & mask]++;
  }
}

/** Replaces `counts` with their exclusive prefix sums. */
function computeDigitStarts(counts: Int32Array, mask: number): void {
  for (let digit = 0, offset = 0; digit <= mask; digit++) {
    const count = counts[digit];
    counts[digit] = offset;
    offset += count;
  }
}

function scatterKeysAndValues(
  keys: Int32Array,
  values: Int32Array,
  shift: number,
  mask: number,
  ranks: Int32Array,
  starts: Int32Array,
  toKeys: Int32Array,
  toValues: Int32Array,
): void {
  for (let i = 0; i < keys.length; i += 4) {
    const a = keys[i],
      b = keys[i + 1],
      c = keys[i + 2],
      d = keys[i + 3];
    const rowA = values[i],
      rowB = values[i + 1],
      rowC = values[i + 2],
      rowD = values[i + 3];
    const toA = starts[(a >>> shift) & mask] + ranks[i];
    const toB = starts[(b >>> shift) & mask] + ranks[i + 1];
    const toC = starts[(c >>> shift) & mask] + ranks[i + 2];
    const toD = starts[(d >>> shift) & mask] + ranks[i + 3];
    toKeys[toA] = a;
    toKeys[toB] = b;
    toKeys[toC] = c;
    toKeys[toD] = d;
    toValues[toA] = rowA;
    toValues[toB] = rowB;
    toValues[toC] = rowC;
    toValues[toD] = rowD;
  }
}

/** For a key's last pass, after which the keys are not read again. */
function scatterValues(
  keys: Int32Array,
  values: Int32Array,
  shift: number,
  mask: number,
  ranks: Int32Array,
  starts: Int32Array,
  toValues: Int32Array,
): void {
  for (let i = 0; i < keys.length; i += 4) {
    const rowA = values[i],
      rowB = values[i + 1],
      rowC = values[i + 2],
      rowD = values[i + 3];
    const toA = starts[(keys[i] >>> shift) & mask] + ranks[i];
    const toB = starts[(keys[i + 1] >>> shift) & mask] + ranks[i + 1];
    const toC = starts[(keys[i + 2] >>> shift) & mask] + ranks[i + 2];
    const toD = starts[(keys[i + 3] >>> shift) & mask] + ranks[i + 3];
    toValues[toA] = rowA;
    toValues[toB] = rowB;
    toValues[toC] = rowC;
    toValues[toD] = rowD;
  }
}
