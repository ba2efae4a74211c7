// Unit-length vectors with their vocabulary, on which every similarity query runs.
import type { PageRange } from "../../../api/analysis-output";
import { filterIndexes } from "../../../core/corpus/arrays";
import { selectTopPage } from "../../../core/corpus/counting/ranking";
import { foldToTypeName, type LexiconRules } from "../../../core/corpus/lexicon";
import { computeDotProduct, normaliseRows, getRow, getRowCount, type Matrix } from "../dense";
import type { WordList } from "../training/vocabulary";
import type { CountedWord } from "../api-analysis";

/** Maps the words of a model to their numbers. */
export class WordIndex {
  readonly list: WordList;
  readonly footprint: number;
  readonly #rules: LexiconRules;
  readonly #numberByKey = new Map<string, number>();

  constructor(list: WordList, rules: LexiconRules) {
    this.list = list;
    this.#rules = rules;
    this.footprint = 150 * list.keys.length;
    // Imported vectors may have both "Paris" and "paris". An exact spelling takes precedence, then the first match.
    const keys = rules.keepCase ? list.keys.map((tag) => foldToTypeName(tag, rules)) : list.keys;
    keys.forEach((key, number) => this.#numberByKey.has(key) || this.#numberByKey.set(key, number));
    list.words.forEach((word, number) => this.#numberByKey.set(word, number));
  }

  get size(): number {
    return this.list.keys.length;
  }

  /** Returns the folded key of `text`. The words of a phrase may be separated by `_`. */
  getKey(text: string): string {
    return text
      .trim()
      .split(/(?<=[^\s_])[\s_]+(?=[^\s_])/)
      .map((part) => foldToTypeName(part, this.#rules))
      .join(" ");
  }

  /** Returns the number of the word `text` in any letter case, or -1. */
  find(text: string): number {
    const numberByKey = this.#numberByKey;
    return (
      numberByKey.get(text) ??
      numberByKey.get(foldToTypeName(text, this.#rules)) ??
      numberByKey.get(this.getKey(text)) ??
      -1
    );
  }

  getCountedWord(number: number): CountedWord {
    return { word: this.list.words[number], count: this.list.counts[number] };
  }
}

export interface VectorSpace {
  words: WordIndex;
  /** May have rows for only the first words. */
  vectors: Matrix;
}

export async function buildSpace(
  words: WordIndex,
  columnCount: number,
  chunks: AsyncIterable<Matrix>,
): Promise<VectorSpace> {
  const values = new Float32Array(words.size * columnCount);
  let offset = 0;
  for await (const chunk of chunks) {
    values.set(normaliseRows(chunk).values, offset);
    offset += chunk.values.length;
  }
  return { words, vectors: { values, columnCount } };
}

/** Returns the weighted sum of the vectors of `terms`, scaled to unit length. */
export function sumWordVectors({ vectors }: VectorSpace, terms: [word: number, weight: number][]): Float32Array {
  const values = new Float32Array(vectors.columnCount);
  for (const [word, weight] of terms) getRow(vectors, word).forEach((value, i) => (values[i] += weight * value));
  return normaliseRows({ values, columnCount: values.length }).values;
}

/** Returns a page of the candidate rows, by descending cosine with `query`. */
export function findNearestRows(
  vectors: Matrix,
  query: Float32Array,
  isCandidate: (word: number) => unknown,
  page: PageRange,
) {
  const getCosine = (word: number) => computeDotProduct(query, vectors.values, word * vectors.columnCount);
  const candidates = filterIndexes(getRowCount(vectors), isCandidate);
  const nearest = selectTopPage(candidates, getCosine, (a, b) => a - b, page);
  return { total: candidates.length, nearest: nearest.map((word) => ({ word, cosine: getCosine(word) })) };
}

/** Returns up to `count` frequent content words, evenly spaced by rank. */
export function selectExampleWords({ list, size }: WordIndex, stopWords: Set<string>, count: number): number[] {
  const frequentWords = [...filterIndexes(Math.min(size, 400), (word) => !stopWords.has(list.keys[word]))];
  const longWords = frequentWords.filter((word) => list.keys[word].length > 3);
  const candidates = longWords.length >= count ? longWords : frequentWords.length ? frequentWords : [0];
  const stride = Math.max(1, Math.floor(candidates.length / 2 / count));
  return candidates.filter((_, index) => index % stride === 0).slice(0, count);
}
