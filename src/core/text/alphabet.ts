// Sorts a whole lexicon in a language's alphabetical order. Only the collator knows that order, and it is slow, so the
// words are first sorted by numeric letter weights. The collator then makes about one comparison a word.
import { compareCodePoints } from "./comparators";
import { StringList } from "./string-list";
import type { PackedStrings } from "./string-table";
import { getUtf8Length, decodeCodePoint } from "./utf8";

export interface Alphabet {
  /** The word ids in alphabetical order. */
  order: Uint32Array;
  /** Each word's index in `order`, so unique. */
  sortIndex: Uint32Array;
  /** Like `sortIndex`, but equal for words that the collator treats as equal. */
  rank: Uint32Array;
}

/** By code point: a weight in alphabetical order, equal for "e" and "é", and 0 for characters that are ignored. */
function computeLetterWeights(bytes: Uint8Array, language: string) {
  const weights = new Uint32Array(0x110000);
  const letters = [""];
  for (let offset = 0; offset < bytes.length; offset += getUtf8Length(bytes[offset])) {
    const codePoint = decodeCodePoint(bytes, offset);
    if (weights[codePoint] === 0) letters.push(String.fromCodePoint(codePoint));
    weights[codePoint] = 1;
  }
  const { compare } = new Intl.Collator(language, { sensitivity: "base" });
  letters.sort(compare);
  let weight = 0;
  for (let i = 1; i < letters.length; i++) {
    weights[letters[i].codePointAt(0)!] = compare(letters[i - 1], letters[i]) === 0 ? weight : ++weight;
  }
  return { weights, base: weight + 2 };
}

/** Sorts by as many letters as fit in 32 bits, then each run of ties by the next ones. */
function sortByLetterWeights({ length, packed: { bytes, offsets } }: StringList, language: string): number[] {
  const { weights, base } = computeLetterWeights(bytes, language);
  const lettersPerKey = Math.max(1, Math.floor(31.99 / Math.log2(base)));
  const cursors = offsets.slice();
  // A row has a word's id in its low half and its sort key in its high half.
  const rows = new BigUint64Array(length);
  const halves = new Uint32Array(rows.buffer);
  for (let word = 0; word < length; word++) halves[2 * word] = word;

  for (const runs = [0, length]; runs.length > 0;) {
    const end = runs.pop()!;
    const start = runs.pop()!;
    for (let row = start; row < end; row++) {
      const word = halves[2 * row];
      let key = 0;
      let offset = cursors[word];
      for (let letterIndex = 0; letterIndex < lettersPerKey; letterIndex++) {
        let weight = 0;
        for (; weight === 0 && offset < offsets[word + 1]; offset += getUtf8Length(bytes[offset]))
          weight = weights[decodeCodePoint(bytes, offset)];
        key = key * base + weight;
      }
      cursors[word] = offset;
      halves[2 * row + 1] = key;
    }
    rows.subarray(start, end).sort();
    for (let first = start, row = start + 1; row <= end; row++) {
      if (row < end && halves[2 * row + 1] === halves[2 * first + 1]) continue;
      if (row - first > 1 && halves[2 * first + 1] % base !== 0) runs.push(first, row);
      first = row;
    }
  }
  return Array.from({ length }, (_, row) => halves[2 * row]);
}

/** Sorts a nearly sorted list: the out-of-order items are extracted, sorted and merged back. */
function sortNearlySorted(nearlySorted: number[], compare: (a: number, b: number) => number): Uint32Array {
  const order = new Uint32Array(nearlySorted.length);
  const outliers: number[] = [];
  let sortedCount = 0;
  // Of two neighbours that are out of order either may be the outlier, so both are extracted.
  for (const word of nearlySorted) {
    if (sortedCount === 0 || compare(order[sortedCount - 1], word) < 0) order[sortedCount++] = word;
    else outliers.push(order[--sortedCount], word);
  }
  outliers.sort(compare);
  // From the last outlier down, each is inserted by galloping search, since the next is often near.
  for (let outlierIndex = outliers.length - 1; outlierIndex >= 0; outlierIndex--) {
    let [low, high] = [sortedCount, sortedCount];
    for (let step = 1; low > 0 && compare(order[low - 1], outliers[outlierIndex]) > 0; step *= 2) {
      [high, low] = [low - 1, Math.max(0, low - step)];
    }
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare(order[middle], outliers[outlierIndex]) < 0) low = middle + 1;
      else high = middle;
    }
    order.copyWithin(low + outlierIndex + 1, low, sortedCount);
    order[low + outlierIndex] = outliers[outlierIndex];
    sortedCount = low;
  }
  return order;
}

export function alphabetise(words: StringList, language: string): Alphabet {
  const { compare } = new Intl.Collator(language);
  // Two words that end up as neighbours have been compared, so this has every word that ties with its neighbour.
  const tied = new Set<number>();
  const order = sortNearlySorted(sortByLetterWeights(words, language), (a, b) => {
    const [first, second] = [words.at(a), words.at(b)];
    const difference = compare(first, second);
    if (difference === 0) tied.add(a).add(b);
    return difference || compareCodePoints(first, second);
  });
  const indexInOrder = new Uint32Array(words.length);
  for (let index = 0; index < order.length; index++) indexInOrder[order[index]] = index;
  const rank = tied.size > 0 ? indexInOrder.slice() : indexInOrder;
  for (const word of [...tied].sort((a, b) => indexInOrder[a] - indexInOrder[b])) {
    const previous = order[indexInOrder[word] - 1];
    if (indexInOrder[word] > 0 && compare(words.at(previous), words.at(word)) === 0) rank[word] = rank[previous];
  }
  return { order, sortIndex: indexInOrder, rank };
}

/** The pool task of `alphabetise`. */
export const alphabetisePacked = (words: PackedStrings, language: string) =>
  alphabetise(new StringList(words), language);
