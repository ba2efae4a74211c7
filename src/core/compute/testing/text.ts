// An in-memory sharded text, and the reference implementations of the operations on it.
import { createSharedCopy } from "../../parallel/memory";
import { getPairUnit } from "../pairs";
import { hashToUint32 } from "../random";
import { hashNgram } from "../ngrams";

const MARGIN = 40;
let textCount = 0;

/**
 * `documents` are lists of forms. With `spanLength` the ranges are spans of up to that length, of which some are left
 * out. The documents in `excluded` have no range. The result's `ranges` are `[start, end, document]` in the corpus.
 */
export function createText(documents, { shardSize = 50, spanLength = 0, excluded = [] } = {}) {
  const tokens = documents.flatMap((document) => [...document]);
  let position = 0;
  const extents = documents.map(({ length }, document) => [position, (position += length), document]);
  const selected = extents.filter(([start, end, document]) => start < end && !excluded.includes(document));
  const ranges = selected.flatMap(([start, end, document]) => {
    if (!spanLength) return [[start, end, document]];
    const spans = [];
    for (let first = start, last; first < end; first = last) {
      last = Math.min(end, first + 1 + (hashToUint32(1, 0, first) % spanLength));
      if (hashToUint32(2, 0, first) % 5) spans.push([first, last, document]);
    }
    return spans;
  });

  const shards = new Map();
  for (let start = 0; start < tokens.length; start += shardSize) {
    const end = Math.min(tokens.length, start + shardSize);
    const overlapsShard = ([first, last]) => first < end && last > start && first < last;
    const overlappingExtents = extents.filter(overlapsShard);
    if (!selected.some(overlapsShard)) continue;
    const origin = Math.max(overlappingExtents[0][0], start - MARGIN);
    const length = Math.min(overlappingExtents.at(-1)[1], end + MARGIN) - origin;
    const blockRanges = ranges.filter(([first, last]) => first < origin + length && last > origin);
    const clip = (edge) => Math.min(length, Math.max(0, edge - origin));
    const words = tokens.slice(origin, origin + length);
    // Code 0 stands for no annotation.
    const forms = [0, ...new Set(words)];
    const codeOfForm = new Map(forms.map((form, code) => [form, code]));
    const codes = words.map((form) => codeOfForm.get(form));
    shards.set(start / shardSize, {
      column: { codes: createSharedCopy(Uint16Array, codes), forms: createSharedCopy(Uint32Array, forms) },
      block: {
        shard: start / shardSize,
        origin,
        length,
        from: start - origin,
        to: end - origin,
        ranges: Uint32Array.from(blockRanges.flatMap(([first, last]) => [clip(first), clip(last)])),
        documents: Uint32Array.from(blockRanges, ([, , document]) => document),
      },
    });
  }
  const key = `test text ${textCount++}`;
  return {
    tokens,
    ranges,
    shards: [...shards.keys()],
    wordCount: selected.reduce((sum, [start, end]) => sum + end - start, 0),
    columnKey: key,
    rangeKey: key,
    getBlock: async (shard) => shards.get(shard).block,
    getColumn: async ({ shard }) => shards.get(shard).column,
    isLoaded: () => true,
  };
}

function toHitSource(hits) {
  const [starts, ends] = [0, 1].map((side) =>
    createSharedCopy(
      Uint32Array,
      hits.map((hit) => hit[side]),
    ),
  );
  const maxLength = hits.reduce((max, [start, end]) => Math.max(max, end - start), 1);
  return { hits, maxCount: hits.length, expectedCount: hits.length, maxLength, load: async () => ({ starts, ends }) };
}

/** `predicates` tests the form at each position. The result's `hits` are `[start, end]`. */
export function createPhraseSource(text, predicates, formCount) {
  const hits = [];
  for (const [first, end] of text.ranges) {
    for (let start = first; start + predicates.length <= end; start++)
      if (predicates.every((matches, i) => matches(text.tokens[start + i])))
        hits.push([start, start + predicates.length]);
  }
  const getPositionsOfForm = () =>
    new Uint32Array(formCount).map((_, form) =>
      predicates.reduce((bits, matches, i) => bits | (matches(form) << i), 0),
    );
  const wordMask = predicates.length === 1 ? createSharedCopy(Uint8Array, getPositionsOfForm()) : undefined;
  return {
    ...toHitSource(hits),
    maxCount: 2 * hits.length,
    phrase: { text, length: predicates.length, wordMask, getPositionsOfForm },
  };
}

/** Creates hits of one to three words at about one position in `spacing`, each within a range. */
export function createRandomSource({ ranges }, spacing) {
  const hits = [];
  for (const [first, end] of ranges) {
    for (let start = first; start < end; start++)
      if (hashToUint32(3, 0, start) % spacing === 0)
        hits.push([start, Math.min(end, start + 1 + (hashToUint32(4, 0, start) % 3))]);
  }
  return toHitSource(hits);
}

/** Creates hits that start with a mark, before or after a word, and have up to two words. Each has its anchor third. */
export function createMarkSource({ ranges }, spacing) {
  const hits = [];
  for (const [first, end] of ranges) {
    for (let edge = 2 * first; edge < 2 * end; edge++) {
      const [start, anchor] = [(edge + 1) >> 1, edge >> 1];
      if (hashToUint32(3, 0, edge) % spacing === 0)
        hits.push([start, Math.min(end, start + (hashToUint32(4, 0, edge) % 3)), anchor]);
    }
  }
  const source = toHitSource(hits);
  const details = { isTrailing: Uint32Array.from(hits, ([start, , anchor]) => start - anchor) };
  return { ...source, hasDetails: true, load: async () => ({ ...(await source.load()), details }) };
}

const findRange = ({ ranges }, position) => ranges.find(([start, end]) => start <= position && position < end);

function compareRows(a, b) {
  const index = a.findIndex((value, i) => value !== b[i]);
  return index < 0 ? 0 : a[index] - b[index];
}

export function computeReferenceHitOrder({ text, source, rankOfForm, keys }) {
  const rows = source.hits.map(([start, end]) => {
    const [first, last] = findRange(text, start);
    const ranks = keys.map(({ side, step, isDescending }) => {
      const position = { left: start - 1 - step, node: start + step, right: end + step }[side];
      const exists = position >= first && position < (side === "node" ? end : last);
      return (isDescending ? -1 : 1) * (exists ? rankOfForm[text.tokens[position]] : 0);
    });
    return [...ranks, start, end];
  });
  const documentCount = new Set(source.hits.map(([start]) => findRange(text, start)[2])).size;
  return { total: rows.length, documentCount, hits: rows.sort(compareRows).map((row) => row.slice(-2)) };
}

export function computeReferenceWindows({ text, source, indexByForm, numberCount, window, overlap, byPosition }) {
  const width = window.before + window.after;
  const counts = new Float64Array(numberCount * (byPosition ? width : 1));
  const counted = new Set();
  for (const [start, end, anchor = start] of source.hits) {
    const [first, last] = findRange(text, anchor) ?? [0, 0];
    for (let slot = 0; slot < width; slot++) {
      const position = (slot < window.before ? start : end) - window.before + slot;
      if (position < first || position >= last || (overlap === "once" && counted.has(position))) continue;
      counted.add(position);
      const number = indexByForm[text.tokens[position]];
      counts[byPosition ? number * width + slot : number]++;
    }
  }
  return { hitCount: source.hits.length, counts };
}

/** Each row is the n numbers, the count and the number of variants. */
export function computeReferenceNgrams({ text, n, indexByForm, hidden, edgePositions, required, sieve, ...job }) {
  const frames = new Map();
  for (const [first, end] of text.ranges) {
    for (let start = first; start + n <= end; start++) {
      const numbers = text.tokens.slice(start, start + n).map((form) => indexByForm[form]);
      if (numbers.includes(0) || edgePositions.some((position) => hidden[numbers[position]])) continue;
      if (required && !required.positions.some((position) => numbers[position] === required.number)) continue;
      if (sieve && !sieve[hashNgram(numbers, 0, n) % sieve.length]) continue;
      const frame = numbers.map((number, position) => (position === job.openPosition ? 0 : number));
      frames.getOrInsert(frame.join(), { frame, matches: [] }).matches.push(numbers.join());
    }
  }
  const rows = [...frames.values()]
    .filter(({ matches }) => matches.length >= job.minCount)
    .map(({ frame, matches }) => [...frame, matches.length, new Set(matches).size])
    .sort((a, b) => b[n] - a[n] || compareRows(a, b));
  return { total: rows.length, rows: rows.slice(0, job.limit) };
}

/** Returns the word numbers of a range, with each joined pair as one word, omitting words outside the vocabulary. */
function numberRange({ tokens }, [start, end], { indexByForm, counts, joins }) {
  const numbers = [];
  for (let position = start; position < end; position++) {
    const [first, second] = [tokens[position], tokens[position + 1]].map((form) => joins?.typeOf[form]);
    const pair = position + 1 < end ? joins?.indexByPair.get(first * joins.types + second) : undefined;
    numbers.push(pair ?? indexByForm[tokens[position]]);
    if (pair !== undefined) position++;
  }
  return numbers.filter((number) => number < counts.length);
}

/** Creates a job whose vocabulary is the forms below `wordCount`. `pairs` are joined into additional words. */
export function createMatrixJob(text, formCount, wordCount, window, { firstRow = 0, pairs = [] } = {}) {
  const counts = new Uint32Array(wordCount + pairs.length);
  const forms = Array.from({ length: formCount }, (_, form) => form);
  const indexByPair = new Map(pairs.map(([first, second], index) => [first * formCount + second, wordCount + index]));
  const vocabulary = {
    counts,
    indexByForm: createSharedCopy(
      Uint32Array,
      forms.map((form) => (form < wordCount ? form : counts.length)),
    ),
    joins: pairs.length ? { typeOf: Uint32Array.from(forms), types: formCount, indexByPair } : undefined,
  };
  for (const range of text.ranges) for (const number of numberRange(text, range, vocabulary)) counts[number]++;
  return { text, vocabulary, window, firstRow };
}

/** Each cell is `[weight, column, row]`, in descending order of weight. */
export function computeReferenceCells({ text, vocabulary, window, firstRow }) {
  const [weights, unit, size] = [new Map(), getPairUnit(window), vocabulary.counts.length];
  for (const range of text.ranges) {
    const numbers = numberRange(text, range, vocabulary);
    numbers.forEach((number, later) => {
      for (let distance = 1; distance <= Math.min(window, later); distance++) {
        const other = numbers[later - distance];
        const cell = Math.max(number, other) * size + Math.min(number, other);
        weights.set(cell, (weights.get(cell) ?? 0) + unit / distance);
      }
    });
  }
  return sortCells([...weights].map(([cell, weight]) => [weight, cell % size, Math.floor(cell / size)])).filter(
    ([, , row]) => row >= firstRow,
  );
}

export const sortCells = (cells) => cells.sort((a, b) => b[0] - a[0] || a[1] - b[1] || a[2] - b[2]);
