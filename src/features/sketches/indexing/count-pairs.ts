// Counts the stored pairs of a selection into a sparse matrix, by a counting sort on their heads.
import { runInSlices, visitInSteps, type Steps } from "../../../core/common/steps";
import { createYieldPoint } from "../../../core/common/time-slicing";
import { computePrefixSums, concatArrays, countBelow } from "../../../core/corpus/arrays";
import { readParts, type Corpus } from "../../../core/corpus/corpus";
import { getExtentKey, type Extent } from "../../../core/corpus/manifest";
import type { Selection } from "../../../core/corpus/selection";
import { mapConcurrently } from "../../../core/parallel/pool";
import type { Job } from "../../../engine/feature";
import type { LexemeTable } from "./lexemes";
import { SPAN_BITS, type PairMatrix, type ShardPairs } from "./stored-index";

/** Enough for a read to overlap with counting. */
const CONCURRENT_SHARDS = 3;

export async function readArrays<Name extends string>(corpus: Corpus, extents: Record<Name, Extent>) {
  const buffers = Object.entries<ArrayBuffer>(await readParts(extents, corpus.read));
  return Object.fromEntries(buffers.map(([name, buffer]) => [name, new Uint32Array(buffer)])) as Record<
    Name,
    Uint32Array
  >;
}

/** Calls `visit` for each run of pairs, from index `first` up to `end`, whose words all lie in one of `ranges`. */
function visitRuns(spans: Uint32Array, ranges: Uint32Array, visit: (first: number, end: number) => void): void {
  let first = 0;
  // The number of edges at or before the pair's first word. It is odd inside a range.
  let edgeCount = 0;
  for (let pair = 0; pair < spans.length; pair++) {
    const start = spans[pair] >>> SPAN_BITS;
    while (edgeCount > 0 && ranges[edgeCount - 1] > start) edgeCount--;
    while (edgeCount < ranges.length && ranges[edgeCount] <= start) edgeCount++;
    if (edgeCount % 2 === 1 && start + (spans[pair] & ((1 << SPAN_BITS) - 1)) < ranges[edgeCount]) continue;
    if (first < pair) visit(first, pair);
    first = pair + 1;
  }
  visit(first, spans.length);
}

/** Replaces each row of `slots` by its distinct values, moved to the front. Returns their counts and the rows' lengths. */
function* mergeDuplicates(slots: Uint32Array, rowLengths: Uint32Array, slotTotals: Uint32Array) {
  const counts = new Uint32Array(slots.length);
  /** By slot: its last cell plus 1. */
  const cellEnds = new Uint32Array(slotTotals.length);
  let cellCount = 0;
  for (let row = 0, pair = 0; row < rowLengths.length; row++) {
    const rowStart = cellCount;
    for (const end = pair + rowLengths[row]; pair < end; pair++) {
      const slot = slots[pair];
      if (cellEnds[slot] <= rowStart) {
        slots[cellCount] = slot;
        cellEnds[slot] = ++cellCount;
      }
      counts[cellEnds[slot] - 1]++;
    }
    rowLengths[row] = cellCount - rowStart;
    if (cellCount > rowStart) yield;
  }
  yield* visitInSteps(cellCount, (start, end) => {
    for (let cell = start; cell < end; cell++) slotTotals[slots[cell]] += counts[cell];
  });
  return { slots: slots.slice(0, cellCount), counts: counts.slice(0, cellCount) };
}

/** Reorders each row's cells so that those of one relation are adjacent, by a counting sort. */
function* groupByRelation(
  { rowStarts, slots, counts }: PairMatrix<Uint32Array>,
  slotRelations: Uint32Array,
): Steps<void> {
  const getMax = (max: number, value: number) => Math.max(max, value);
  const maxRowLength = rowStarts.reduce((max, end, row) => Math.max(max, end - (rowStarts[row - 1] ?? 0)), 0);
  const [relations, rowSlots, rowCounts, distinctRelations] = [0, 1, 2, 3].map(() => new Uint32Array(maxRowLength));
  const cursors = new Uint32Array(slotRelations.reduce(getMax, 0) + 1);
  for (let row = 0; row + 1 < rowStarts.length; row++) {
    const start = rowStarts[row];
    const length = rowStarts[row + 1] - start;
    let distinctCount = 0;
    for (let i = 0; i < length; i++) {
      rowCounts[i] = counts[start + i];
      relations[i] = slotRelations[(rowSlots[i] = slots[start + i])];
      if (cursors[relations[i]]++ === 0) distinctRelations[distinctCount++] = relations[i];
    }
    for (let i = 0, end = start; i < distinctCount; i++)
      cursors[distinctRelations[i]] = end += cursors[distinctRelations[i]];
    for (let i = 0; i < length; i++) {
      const cell = --cursors[relations[i]];
      slots[cell] = rowSlots[i];
      counts[cell] = rowCounts[i];
    }
    for (let i = 0; i < distinctCount; i++) cursors[distinctRelations[i]] = 0;
    if (length > 0) yield;
  }
}

/** The order of a row's relations, and of a relation's cells, depends on timing. */
export async function countPairs(
  selection: Selection,
  index: { shards: ShardPairs<Extent>[]; lexemes: LexemeTable; slotRelations: Uint32Array },
  { signal, batchBytes }: Pick<Job, "signal" | "batchBytes">,
): Promise<PairMatrix<Uint32Array>> {
  const { corpus } = selection;
  const yieldIfDue = createYieldPoint(signal);
  const visitPairs = (visit: (pairs: ShardPairs<Uint32Array>, first: number, end: number) => void) => {
    const visitShard = async (shard: number) => {
      const extents = index.shards[shard];
      const [pairs, { ranges, length }] = await Promise.all([
        corpus.memoize(["pairs", getExtentKey(extents.heads)], () => readArrays(corpus, extents), "shard"),
        selection.getBlock(shard),
      ]);
      await yieldIfDue();
      const selectedCount = ranges.reduce((sum, edge, side) => sum + (side % 2 === 1 ? edge : -edge), 0);
      if (!selection.ranges && selectedCount === length) visit(pairs, 0, pairs.heads.length);
      else visitRuns(pairs.spans, ranges, (first, end) => visit(pairs, first, end));
    };
    return mapConcurrently(CONCURRENT_SHARDS, selection.shards, visitShard, signal);
  };

  const rowLengths = new Uint32Array(index.lexemes.tags.length);
  const [lexemeCounts] = await Promise.all([
    index.lexemes.countLexemes(selection, signal),
    visitPairs(({ heads }, first, end) => {
      for (let pair = first; pair < end; pair++) rowLengths[heads[pair]]++;
    }),
  ]);
  const pairStarts = computePrefixSums(rowLengths);
  const slotTotals = new Uint32Array(index.slotRelations.length);
  const batches = [];
  for (let firstRow = 0; firstRow < rowLengths.length;) {
    // A pair takes 8 bytes in a batch.
    const endRow = Math.max(firstRow + 1, countBelow(pairStarts, pairStarts[firstRow] + batchBytes / 8) - 1);
    const [low, offset] = [firstRow, pairStarts[firstRow]];
    const sortedSlots = new Uint32Array(pairStarts[endRow] - offset);
    const cursors = pairStarts.map((start) => start - offset);
    await visitPairs(({ heads, slots }, first, end) => {
      for (let pair = first; pair < end; pair++)
        if (heads[pair] >= low && heads[pair] < endRow) sortedSlots[cursors[heads[pair]]++] = slots[pair];
    });
    batches.push(
      await runInSlices(mergeDuplicates(sortedSlots, rowLengths.subarray(firstRow, endRow), slotTotals), signal),
    );
    firstRow = endRow;
  }
  const matrix = {
    rowStarts: computePrefixSums(rowLengths),
    slots: concatArrays(batches.map(({ slots }) => slots)),
    counts: concatArrays(batches.map(({ counts }) => counts)),
    slotTotals,
    lexemeCounts,
  };
  await runInSlices(groupByRelation(matrix, index.slotRelations), signal);
  return matrix;
}
