// Matches of a query, as positions in the corpus.
import { createSharedArray } from "../parallel/memory";
import { countBelow, concatArrays, filterIndexes } from "./arrays";
import type { Block } from "./block";

/** The maximum length of a hit, in words or for CQL in tokens. With the widest context, a hit still fits in a shard's margin. */
export const MAX_HIT_WORDS = 500;

/**
 * Hit `h` has the words from position `starts[h]` up to `ends[h]`. Hits are in text order, and only those of a relation
 * query or of coded passages may start at the same token. All arrays are in shared memory.
 */
export interface Hits {
  starts: Uint32Array;
  ends: Uint32Array;
  /** Absent if the hits have only words and no labels. */
  details?: HitDetails;
}

/**
 * What a CQL hit has besides its words. Each column has a value per hit, and is absent if all are 0. A mark is
 * addressed by the position of the word after its gap, or of the document's end, and by its number in the gap, from 1.
 */
export interface HitDetails {
  /** 1 if the hit has a mark. A hit of marks alone has no words, so its start equals its end. */
  hasMarks?: Uint32Array;
  /** The number of the hit's first token if that is a mark. Its gap precedes the hit's start. */
  firstMark?: Uint32Array;
  /** The number of the hit's last token if that is a mark. Its gap precedes the hit's end. */
  lastMark?: Uint32Array;
  /** 1 if the hit's first token is a mark that belongs to the preceding word, as a full stop does. */
  isTrailing?: Uint32Array;
  /** For a hit in a document without words, that document's index plus 1. */
  emptyDocument?: Uint32Array;
  /** For a label of the query: its token's position plus 1, and that token's number if it is a mark. */
  [labelColumn: `position ${string}` | `mark ${string}`]: Uint32Array | undefined;
}

export type DetailName = keyof HitDetails;

/** Returns the labels of the query that any of `hits` has a token for. */
export const listHitLabels = ({ details = {} }: Hits) =>
  Object.keys(details).flatMap((name) => (name.startsWith("position ") ? [name.slice("position ".length)] : []));

/** Returns the hits whose columns `createColumn` makes from the same column of each of `parts`. */
function mapColumns(parts: readonly Hits[], createColumn: (columns: Uint32Array[]) => Uint32Array): Hits {
  const names = new Set(parts.flatMap(({ details = {} }) => Object.keys(details) as DetailName[]));
  const mapDetail = (name: DetailName) =>
    createColumn(parts.map(({ starts, details }) => details?.[name] ?? new Uint32Array(starts.length)));
  return {
    starts: createColumn(parts.map(({ starts }) => starts)),
    ends: createColumn(parts.map(({ ends }) => ends)),
    ...(names.size > 0 && { details: Object.fromEntries(Array.from(names, (name) => [name, mapDetail(name)])) }),
  };
}

/** `parts` are the hits of each block, in corpus order. */
export function concatHits(parts: readonly Hits[]): Hits {
  const hitCount = parts.reduce((sum, part) => sum + part.starts.length, 0);
  return mapColumns(parts, (columns) => concatArrays(columns, createSharedArray(Uint32Array, hitCount)));
}

const anchorsByFlags = new WeakMap<Uint32Array, Uint32Array>();

/**
 * Returns the position of the word that each hit's first token is or belongs to. It determines the hit's document,
 * sentence and block. Anchors ascend. That of a hit in a document without words is the next document's start.
 */
export function getAnchors({ starts, details: { isTrailing } = {} }: Hits): Uint32Array {
  if (!isTrailing) return starts;
  let anchors = anchorsByFlags.get(isTrailing);
  if (!anchors) {
    anchorsByFlags.set(isTrailing, (anchors = createSharedArray(Uint32Array, starts.length)));
    for (let hit = 0; hit < starts.length; hit++) anchors[hit] = starts[hit] - isTrailing[hit];
  }
  return anchors;
}

/** Returns the document index of hits in any order, in shared memory. `documentStarts` has each document's first position. */
export function getHitDocuments(hits: Hits, documentStarts: Uint32Array): Uint32Array {
  const [anchors, emptyDocument] = [getAnchors(hits), hits.details?.emptyDocument];
  const documents = createSharedArray(Uint32Array, anchors.length);
  for (let hit = 0, document = 0; hit < anchors.length; hit++) {
    if (anchors[hit] < documentStarts[document] || anchors[hit] >= documentStarts[document + 1])
      document = countBelow(documentStarts, anchors[hit] + 1) - 1;
    documents[hit] = emptyDocument?.[hit] ? emptyDocument[hit] - 1 : document;
  }
  return documents;
}

/** Returns the hits that have words around them: all but those in a document without words. */
export function selectHitsWithContext(hits: Hits): Hits {
  const emptyDocument = hits.details?.emptyDocument;
  return emptyDocument ? filterHits(hits, (hit) => !emptyDocument[hit]) : hits;
}

/** Returns the length in words of the longest hit, and at least 1. */
export function getMaxHitLength({ starts, ends }: Hits): number {
  let maxLength = 1;
  for (let hit = 0; hit < starts.length; hit++) maxLength = Math.max(maxLength, ends[hit] - starts[hit]);
  return maxLength;
}

/** Returns the hits at `indexes`. Unless those ascend, the result is a page of lines and not in text order. */
export function pickHits(hits: Hits, indexes: Uint32Array): Hits {
  return mapColumns([hits], ([column]) => {
    const values = createSharedArray(Uint32Array, indexes.length);
    for (let i = 0; i < indexes.length; i++) values[i] = column[indexes[i]];
    return values;
  });
}

/** Calls `predicate` with each hit's index, in order. */
export const filterHits = (hits: Hits, predicate: (hit: number) => unknown) =>
  pickHits(hits, filterIndexes(hits.starts.length, predicate));

/** Returns a view of the hits from index `first` up to `end`. */
export const getHitRange = (hits: Hits, first: number, end: number) =>
  mapColumns([hits], ([column]) => column.subarray(first, end));

/** Consecutive hits with their anchors. `first` is the index of the first. */
export interface HitSlice extends Hits {
  anchors: Uint32Array;
  first: number;
}

/** Returns a view of the hits whose anchors are from position `start` up to `end`. */
export function sliceHits(hits: Hits, start: number, end: number): HitSlice {
  const anchors = getAnchors(hits);
  const [first, last] = [countBelow(anchors, start), countBelow(anchors, end)];
  return { ...getHitRange(hits, first, last), anchors: anchors.subarray(first, last), first };
}

export const getBlockHits = (hits: Hits, { origin, from, to }: Block) => sliceHits(hits, origin + from, origin + to);

/** The number of words on each side of a hit that count as its context. */
export interface ContextWindow {
  before: number;
  after: number;
}

/** Calls `visit` for each range with hits: those from `first` up to `end`. Its own words are `low` up to `high`. */
export function visitRanges(
  { origin, ranges, from, to }: Block,
  anchors: Uint32Array,
  visit: (first: number, end: number, low: number, high: number, range: number) => void,
): void {
  for (let hit = 0; hit < anchors.length;) {
    // Range edges ascend, so an index is inside a range if an odd number of edges are at or before it.
    const edge = countBelow(ranges, anchors[hit] - origin + 1);
    if (edge === ranges.length) return;
    const end = countBelow(anchors, origin + ranges[edge]);
    if (edge % 2 === 1) visit(hit, end, Math.max(from, ranges[edge - 1]), Math.min(to, ranges[edge]), edge >> 1);
    hit = end;
  }
}
