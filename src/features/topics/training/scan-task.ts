// Numbers one block's tokens for a topic model, on a pool thread.
import { gatherValues, type Column } from "../../../core/corpus/corpus";
import { ensureCapacity } from "../../../core/text/string-table";
import type { Block } from "../../../core/corpus/block";

/** In a table of word numbers by type or form, marks the tokens to exclude. */
export const EXCLUDED = 0xffff_ffff;

export interface TokenFilter {
  indexByForm: Uint32Array;
  /** For a block of pieces: the index of each piece's word. */
  wordIndexes?: Uint32Array;
  /** The block's tag column, and a mask by form with 1 for each accepted tag. */
  tags?: { column: Column; mask: Uint32Array };
}

// Reused between calls, since the first access to new memory is slow.
let [numberBuffer, indexBuffer] = [new Int32Array(0), new Int32Array(0)];

/** Appends the tokens in [`start`, `end`) that have a word number, and returns the new length. */
function appendNumbered(codes: Uint16Array, numberOfCode: Int32Array, start: number, end: number, length: number) {
  const [numbers, indexes] = [numberBuffer, indexBuffer];
  for (let index = start; index < end; index++) {
    const number = numberOfCode[codes[index]];
    numbers[length] = number;
    indexes[length] = index;
    // EXCLUDED is −1 as an Int32. A branch on it would be unpredictable.
    length += ~number >>> 31;
  }
  return length;
}

/** Returns the word numbers and corpus positions of the tokens that pass `filter`, without the block's margins. */
export function scanBlock({ codes, forms }: Column, { ranges, from, to, origin }: Block, filter: TokenFilter) {
  const { wordIndexes, tags } = filter;
  const numberOfCode = new Int32Array(gatherValues(forms, filter.indexByForm).buffer);
  [numberBuffer, indexBuffer] = [
    ensureCapacity(numberBuffer, to - from + 1),
    ensureCapacity(indexBuffer, to - from + 1),
  ];
  let scannedCount = 0;
  for (let range = 0; range < ranges.length; range += 2) {
    const [start, end] = [Math.max(from, ranges[range]), Math.min(to, ranges[range + 1])];
    scannedCount = appendNumbered(codes, numberOfCode, start, end, scannedCount);
  }

  const maskByCode = tags && gatherValues(tags.column.forms, tags.mask);
  const [numbers, positions] = [new Uint32Array(scannedCount), new Uint32Array(scannedCount)];
  let length = 0;
  for (let token = 0; token < scannedCount; token++) {
    const word = wordIndexes ? wordIndexes[indexBuffer[token]] : indexBuffer[token];
    if (maskByCode && !maskByCode[tags.column.codes[word]]) continue;
    numbers[length] = numberBuffer[token];
    positions[length++] = origin + word;
  }
  return { numbers: numbers.subarray(0, length), positions: positions.subarray(0, length) };
}
