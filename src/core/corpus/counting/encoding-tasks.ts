// Pool tasks that encode a block's words as indexes into a model's vocabulary.
import { filterIndexes } from "../arrays";
import { gatherValues, type Column } from "../corpus";
import type { Block } from "../block";

/** Pairs of adjacent words that count as one. A pair's key is its first type × `typeCount` + its second type. */
export interface PhraseTable {
  typeOf: Uint32Array;
  types: number;
  indexByPair: Map<number, number>;
}

/** Returns each word's vocabulary index. A phrase's first word has its index, and its second `vocabularySize`. */
export function encodeWithPhrases(
  { codes, forms }: Column,
  { ranges }: Block,
  indexByForm: Uint32Array,
  vocabularySize: number,
  phrases: PhraseTable,
) {
  const indexByCode = gatherValues(forms, indexByForm);
  const encoded = new Uint32Array(codes.length);
  const typeOf = gatherValues(forms, phrases.typeOf);
  for (let range = 0; range < ranges.length; range += 2) {
    for (let offset = ranges[range], end = ranges[range + 1]; offset < end; offset++) {
      const phraseIndex =
        offset + 1 < end
          ? phrases.indexByPair.get(typeOf[codes[offset]] * phrases.types + typeOf[codes[offset + 1]])
          : undefined;
      encoded[offset] = phraseIndex ?? indexByCode[codes[offset]];
      if (phraseIndex !== undefined) encoded[++offset] = vocabularySize;
    }
  }
  return encoded;
}

/** Returns the corpus positions of the phrases' second words, among a block's own words. */
export function findPhraseSecondWords(column: Column, block: Block, phrases: PhraseTable): Uint32Array {
  const [{ origin, from, to }, secondWordMarker] = [block, 2 ** 32 - 1];
  const encoded = encodeWithPhrases(column, block, new Uint32Array(phrases.typeOf.length), secondWordMarker, phrases);
  return filterIndexes(to - from, (offset) => encoded[from + offset] === secondWordMarker).map(
    (offset) => origin + from + offset,
  );
}

const chunk = new Uint32Array(4096);

// These two write to `chunk` the indexes below `size` of the words from `start` up to `end`, and return their number.
// Which words have one is unpredictable, so the loops have no branch.
function encodeKnownWords(codes: Uint16Array, indexByCode: Uint32Array, start: number, end: number, size: number) {
  const output = chunk;
  let count = 0;
  for (let offset = start; offset < end; offset++) {
    const index = indexByCode[codes[offset]] | 0;
    output[count] = index;
    count = (count + ((index - size) >>> 31)) | 0;
  }
  return count;
}

function copyKnownWords(indexes: Uint32Array, start: number, end: number, size: number): number {
  let count = 0;
  for (let offset = start; offset < end; offset++) count += ((chunk[count] = indexes[offset]) - size) >>> 31;
  return count;
}

/**
 * Writes the vocabulary indexes of a block's own words to `output`, if given, and returns their number. Words with the
 * index `vocabularySize` are omitted; that index is instead written `padding` times before each document.
 */
export function encodeWords(
  column: Column,
  block: Block,
  indexByForm: Uint32Array,
  vocabularySize: number,
  padding: number,
  output?: Uint32Array,
  phrases?: PhraseTable,
): number {
  const [{ codes, forms }, { ranges, from, to }] = [column, block];
  const indexByCode = gatherValues(forms, indexByForm);
  const phraseEncoded = phrases && encodeWithPhrases(column, block, indexByForm, vocabularySize, phrases);
  let length = 0;
  for (let range = 0; range < ranges.length; range += 2) {
    if (ranges[range] >= from && ranges[range] < to) {
      output?.fill(vocabularySize, length, length + padding);
      length += padding;
    }
    const end = Math.min(to, ranges[range + 1]);
    for (let start = Math.max(from, ranges[range]); start < end; start += chunk.length) {
      const stop = Math.min(end, start + chunk.length);
      const count = phraseEncoded
        ? copyKnownWords(phraseEncoded, start, stop, vocabularySize)
        : encodeKnownWords(codes, indexByCode, start, stop, vocabularySize);
      output?.set(chunk.subarray(0, count), length);
      length += count;
    }
  }
  return length;
}
