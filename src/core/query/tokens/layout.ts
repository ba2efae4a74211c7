// Lays parts of a shard out as one sequence of tokens, in which marks have indexes as words do.
import { countBelow } from "../../corpus/arrays";
import { intersectIndexRanges, type ShardFrame } from "../../corpus/block";
import type { Column } from "../../corpus/corpus";
import { UNKNOWN_MARKS, type TextRanges } from "../../corpus/ranges/text-ranges";
import { countGroupMarks, getMarkGroup, type MarkTable } from "./mark-table";

/** A column of gaps, with the form of the tail of each of the source's `documents`. */
export interface GapColumnValues extends Column {
  tailForms: Uint32Array;
}

export interface TokenSource {
  frame: ShardFrame;
  /** The selected documents that the shard has a part of, each as one whole range. */
  documents: TextRanges;
  /** The documents from the first up to the second end in the shard, which therefore owns their tails. */
  ownDocuments: [first: number, end: number];
  /** Absent if punctuation is ignored. */
  marks?: ShardMarks;
}

export interface ShardMarks {
  table: MarkTable;
  gaps: GapColumnValues;
  gapTags: GapColumnValues;
}

/** Returns the group of marks before the word at a frame's `index`. */
export const getGapGroup = ({ table, gaps, gapTags }: ShardMarks, index: number) =>
  getMarkGroup(table, gaps.forms[gaps.codes[index]], gapTags.forms[gapTags.codes[index]]);

/** Consecutive tokens of one document. Two separators follow it: its end, and a stand-in for all skipped text. */
interface Segment {
  /** An index into the source's `documents`. */
  row: number;
  firstToken: number;
  endToken: number;
  /** Whether it reaches the end of the document. */
  hasTail: boolean;
}

const SEPARATOR = -1;

// Reused between layouts, because the first access to new memory is slow.
let buffer = new Int32Array(0);

export class TokenLayout {
  readonly source: TokenSource;
  readonly segments: Segment[] = [];
  /** The number of tokens and separators. */
  length = 0;
  /** By token: the frame index of the word, or of the word after the mark's gap. */
  readonly wordIndexes: Int32Array;
  /** By token: 0 for a word, a mark's number in its gap from 1, or SEPARATOR. */
  readonly markNumbers: Int32Array;
  /** By token, for marks only: an index into the mark lexicon. */
  readonly markIds: Int32Array;
  /** By segment: the key of its end, which is its document plus its position. */
  readonly #endKeys: number[] = [];
  #cursor = 0;

  /** `windows` are the pairs of frame indexes to lay out. Only one layout per thread is valid at a time. */
  constructor(source: TokenSource, windows: ArrayLike<number> = [0, source.frame.length]) {
    this.source = source;
    const parts = [...this.#intersectDocuments(windows)];
    const capacity = parts.reduce((sum, [row, start, end]) => sum + this.#countTokens(row, start, end) + 2, 1);
    if (buffer.length < 3 * capacity) buffer = new Int32Array(3 * capacity);
    [this.wordIndexes, this.markNumbers, this.markIds] = [0, 1, 2].map((i) =>
      buffer.subarray(i * capacity, (i + 1) * capacity),
    );
    this.#addSeparator(0);
    for (const [row, start, end] of parts) this.#addSegment(row, start, end);
  }

  /** The frame index at which a document starts (`side` 0) or ends (1). It may be outside the frame. */
  getDocumentEdge(row: number, side: 0 | 1): number {
    return this.source.documents.edges[2 * row + side] - this.source.frame.origin;
  }

  getSegmentAt(token: number): Segment {
    const { segments } = this;
    let [low, high] = [0, segments.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (segments[middle].endToken < token) low = middle + 1;
      else high = middle;
    }
    return segments[low];
  }

  /** Returns the index of the token after an edge, which is given as in `TextRanges`. */
  locateEdge(document: number, position: number, markCount: number): number {
    const segment = this.segments.at(countBelow(this.#endKeys, document + position));
    if (!segment) return this.length - 1;
    const { wordIndexes, markNumbers, source } = this;
    const wordIndex = position - source.frame.origin;
    const startKey = source.documents.documents[segment.row] + wordIndexes[segment.firstToken];
    if (document + wordIndex < startKey) return segment.firstToken - 1;
    // Edges are mostly located in ascending order, so the search continues from the previous one.
    const canContinue =
      this.#cursor >= segment.firstToken && this.#cursor <= segment.endToken && wordIndexes[this.#cursor] < wordIndex;
    let token = canContinue
      ? this.#cursor
      : segment.firstToken + countBelow(wordIndexes.subarray(segment.firstToken, segment.endToken), wordIndex);
    while (wordIndexes[token] < wordIndex) token++;
    this.#cursor = token - 1;
    if (markCount === UNKNOWN_MARKS) markCount = this.countTrailingMarks(token, segment.row);
    while (markNumbers[token] > 0 && markNumbers[token] <= markCount) token++;
    return token;
  }

  /** Returns `ranges` as pairs of token indexes. Of nested ranges, the outermost counts, unless they `mayOverlap`. */
  locateRanges({ documents, edges, marks }: TextRanges, mayOverlap = false): Uint32Array {
    const ranges = new Uint32Array(edges.length);
    let length = 0;
    for (let edge = 0, previousEnd = 0; edge < edges.length; edge += 2) {
      const start = Math.max(
        mayOverlap ? 0 : previousEnd,
        this.locateEdge(documents[edge / 2], edges[edge], marks[edge]),
      );
      const end = this.locateEdge(documents[edge / 2], edges[edge + 1], marks[edge + 1]);
      if (start >= end) continue;
      ranges[length++] = start;
      ranges[length++] = previousEnd = end;
    }
    return ranges.subarray(0, length);
  }

  /** Returns the pairs of token indexes that lie in one segment, and in one range of each of `within`. */
  intersectRanges(within: TextRanges[]): Uint32Array {
    const segments = new Uint32Array(2 * this.segments.length);
    this.segments.forEach(({ firstToken, endToken }, i) => segments.set([firstToken, endToken], 2 * i));
    return within.reduce<Uint32Array>(
      (a, ranges) => intersectIndexRanges(a, this.locateRanges(ranges)).ranges,
      segments,
    );
  }

  /** Returns the tokens at which this shard's hits may start: those from the first index up to the second. */
  locateOwnTokens(): [from: number, to: number] {
    const { frame, ownDocuments } = this.source;
    return [
      this.locateEdge(ownDocuments[0], frame.origin + frame.from, 0),
      this.locateEdge(ownDocuments[1], frame.origin + frame.to, 0),
    ];
  }

  /** Returns how many marks of the gap that starts at `firstToken` belong to the preceding word, by typography. */
  countTrailingMarks(firstToken: number, row: number): number {
    const wordIndex = this.wordIndexes[firstToken];
    const { marks } = this.source;
    if (!marks || wordIndex === this.getDocumentEdge(row, 0)) return 0;
    if (wordIndex === this.getDocumentEdge(row, 1)) return Infinity;
    let remainingLength = marks.table.trailingLengths[marks.gaps.forms[marks.gaps.codes[wordIndex]]];
    let token = firstToken;
    while (this.markNumbers[token] > 0 && remainingLength > 0)
      remainingLength -= marks.table.markLengths[this.markIds[token++]];
    return token - firstToken;
  }

  /** Yields the part of each document in each window, and each document without words. */
  *#intersectDocuments(windows: ArrayLike<number>): Generator<[row: number, start: number, end: number]> {
    for (let row = 0, first = 0; row < this.source.documents.documents.length; row++) {
      const [documentStart, documentEnd] = [this.getDocumentEdge(row, 0), this.getDocumentEdge(row, 1)];
      if (documentStart === documentEnd) yield [row, documentStart, documentEnd];
      while (windows[first + 1] <= documentStart) first += 2;
      for (let i = first; windows[i] < documentEnd && documentStart < documentEnd; i += 2)
        yield [row, Math.max(documentStart, windows[i]), Math.min(documentEnd, windows[i + 1])];
    }
  }

  #getTailGroup(row: number): number {
    const { table, gaps, gapTags } = this.source.marks!;
    return getMarkGroup(table, gaps.tailForms[row], gapTags.tailForms[row]);
  }

  #countTokens(row: number, start: number, end: number): number {
    const { marks } = this.source;
    if (!marks) return end - start;
    let count = end - start + countGroupMarks(marks.table, this.#getTailGroup(row));
    for (let index = start; index < end; index++) count += countGroupMarks(marks.table, getGapGroup(marks, index));
    return count;
  }

  #addSegment(row: number, start: number, end: number): void {
    const { wordIndexes, markNumbers, source } = this;
    const { marks } = source;
    const firstToken = this.length;
    let token = firstToken;
    for (let index = start; index < end; index++) {
      if (marks) token = this.#addMarks(marks.table, getGapGroup(marks, index), index, token);
      wordIndexes[token] = index;
      markNumbers[token++] = 0;
    }
    const hasTail = end === this.getDocumentEdge(row, 1);
    this.length = marks && hasTail ? this.#addMarks(marks.table, this.#getTailGroup(row), end, token) : token;
    this.segments.push({ row, firstToken, endToken: this.length, hasTail });
    this.#endKeys.push(source.documents.documents[row] + source.frame.origin + end);
    this.#addSeparator(end);
    this.#addSeparator(end);
  }

  /** Writes the marks of `group` from index `token`, and returns the index after them. */
  #addMarks({ groupStarts, markIds }: MarkTable, group: number, wordIndex: number, token: number): number {
    for (let i = groupStarts[group], markNumber = 1; i < groupStarts[group + 1]; i++) {
      this.wordIndexes[token] = wordIndex;
      this.markIds[token] = markIds[i];
      this.markNumbers[token++] = markNumber++;
    }
    return token;
  }

  #addSeparator(wordIndex: number): void {
    this.wordIndexes[this.length] = wordIndex;
    this.markNumbers[this.length++] = SEPARATOR;
  }
}
