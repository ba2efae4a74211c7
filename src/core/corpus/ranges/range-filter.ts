// The part of a scope that selects parts of documents.
import { filterIndexes } from "../arrays";
import type { Corpus } from "../corpus";
import { getRawSpanColumn, getSpanRanges } from "../metadata/span-attributes";
import {
  ALL_MARKS,
  complementRanges,
  createDocumentRanges,
  intersectRanges,
  pickRanges,
  RangeBuilder,
  UNKNOWN_MARKS,
  type TextRanges,
} from "./text-ranges";

/**
 * Text must meet every entry of every list. A subcorpus stores its filter as JSON, so these are stored keys. It has
 * no word positions and no typed values, so it means the same after the word rules or the other documents change.
 */
export interface RangeFilter {
  /** The text is in a span of `kind` of which each `attribute` has one of `values`, as written. */
  spans: { kind: string; tests: [attribute: string, values: string[]][] }[];
  /** The text is between these proportions of its document's words. */
  positions: [from: number, to: number][];
  /** The text is not among what `filter` selects in the documents with these `ids`. */
  except: { ids: number[]; filter: RangeFilter }[];
  /** The text is in these passages, which a search has found. A filter that has any cannot be stored. */
  passages?: TextRanges[];
}

export const isEmptyFilter = ({ spans, positions, except, passages = [] }: RangeFilter) =>
  spans.length + positions.length + except.length + passages.length === 0;

export const isStorableFilter = ({ passages, except }: RangeFilter): boolean =>
  !passages && except.every(({ filter }) => isStorableFilter(filter));

/** Returns the kinds of span that `filter` reads. */
export const listFilterKinds = ({ spans, except }: RangeFilter): string[] => [
  ...spans.map(({ kind }) => kind),
  ...except.flatMap(({ filter }) => listFilterKinds(filter)),
];

/** Returns their indexes in `getSpanRanges`. */
export async function findMatchingSpans(corpus: Corpus, { kind, tests }: RangeFilter["spans"][number]) {
  const spans = await getSpanRanges(corpus, kind);
  const predicates = await Promise.all(
    tests.map(async ([attribute, values]) => {
      const { rawValues, codes } = await getRawSpanColumn(corpus, kind, attribute);
      const allowed = new Set(values);
      const matchesByCode = rawValues.map((value) => allowed.has(value));
      return (span: number) => matchesByCode[codes[span]];
    }),
  );
  return filterIndexes(spans.documents.length, (span) => predicates.every((predicate) => predicate(span)));
}

/** Absorbs the rounding of a proportion such as 7 / 10 times a length below 2^32, which is at most 2^-20. */
const ROUNDING_TOLERANCE = 2 ** -19;

/** Selects word `i` of a document of `n` words if `from` ≤ i / n < `to`. */
export function createPositionRanges(corpus: Corpus, documents: Uint32Array, from: number, to: number): TextRanges {
  const { starts, lengths } = corpus.documents;
  const builder = new RangeBuilder();
  for (const document of documents) {
    const length = lengths[document];
    const [start, end] = [from, to].map((proportion) => Math.ceil(proportion * length - ROUNDING_TOLERANCE));
    if (start >= end) continue;
    const [startMarks, endMarks] = [start === 0 ? 0 : UNKNOWN_MARKS, end === length ? ALL_MARKS : UNKNOWN_MARKS];
    builder.add(document, starts[document] + start, startMarks, starts[document] + end, endMarks);
  }
  return builder.finish();
}

/** Returns the parts of `documents` that `filter` selects. */
export async function applyRangeFilter(
  corpus: Corpus,
  documents: Uint32Array,
  filter: RangeFilter,
): Promise<TextRanges> {
  const { starts } = corpus.documents;
  const operands = filter.positions.map(([from, to]) => createPositionRanges(corpus, documents, from, to));
  operands.push(...(filter.passages ?? []));
  for (const spanTest of filter.spans)
    operands.push(pickRanges(await getSpanRanges(corpus, spanTest.kind), await findMatchingSpans(corpus, spanTest)));
  for (const excluded of filter.except) {
    const ids = excluded.ids.filter((id) => corpus.hasDocumentId(id));
    const indexes = Uint32Array.from(ids, (id) => corpus.getDocumentIndex(id));
    operands.push(complementRanges(await applyRangeFilter(corpus, indexes, excluded.filter), starts));
  }
  return operands.reduce(intersectRanges, createDocumentRanges(documents, starts));
}
