// Counts the words around hits. A block counts the words outside its margins, for all hits whose windows cover them.
import { getColumnKernels } from "../../../corpus/column-kernels";
import { gatherValues, type Column } from "../../../corpus/corpus";
import { getBlockHits, visitRanges, type HitSlice, type ContextWindow } from "../../../corpus/hits";
import type { Block } from "../../../corpus/block";
import { withAnyMutex, type Mutex } from "../../../parallel/mutex";
import type { WindowJob } from "../../hits";
import { findBlockHits, type BlockHitSource } from "./block-hits";

/** Visits both sides of each hit's window. The word at index i has the window position i - `windowOrigin`. */
function visitSides(
  block: Block,
  { starts, ends, anchors }: HitSlice,
  { before, after }: ContextWindow,
  visit: (first: number, end: number, windowOrigin: number) => void,
) {
  visitRanges(block, anchors, (first, last, low, high) => {
    for (let hit = first; hit < last; hit++) {
      const start = starts[hit] - block.origin;
      const end = ends[hit] - block.origin;
      visit(Math.max(low, start - before), Math.min(high, start), start - before);
      visit(Math.max(low, end), Math.min(high, end + after), end - before);
    }
  });
}

/** Returns a count for each code. With `countsOnce`, a word that lies in several windows counts once. */
function countByCode(
  { codes, forms }: Column,
  block: Block,
  hits: HitSlice,
  window: ContextWindow,
  countsOnce: boolean,
): Uint32Array {
  if (countsOnce) return getColumnKernels().countWindowCodes(codes, forms.length, block, hits, window);
  const counts = new Uint32Array(forms.length);
  visitSides(block, hits, window, (first, end) => {
    for (let position = first; position < end; position++) counts[codes[position]]++;
  });
  return counts;
}

/** Returns `rowCount` rows of `before + after` counts. `rowOfForm` maps each form to its row. */
function countByPosition(
  { codes, forms }: Column,
  block: Block,
  hits: HitSlice,
  window: ContextWindow,
  rowOfForm: Uint32Array,
  rowCount: number,
): Uint32Array {
  const width = window.before + window.after;
  const rowOfCode = gatherValues(forms, rowOfForm);
  const counts = new Uint32Array(rowCount * width);
  visitSides(block, hits, window, (first, end, windowOrigin) => {
    for (let position = first; position < end; position++)
      counts[rowOfCode[codes[position]] * width + position - windowOrigin]++;
  });
  return counts;
}

function addCounts(counts: Uint32Array, indexes: Uint32Array | undefined, totals: Float64Array): void {
  for (let i = 0; i < counts.length; i++) totals[indexes ? indexes[i] : i] += counts[i];
}

/** Adds the block's counts to `totals`, which `mutex` protects, and returns the number of the block's own hits. */
export function countBlockWindows(
  column: Column,
  block: Block,
  source: BlockHitSource,
  { indexByForm, numberCount, window, overlap, byPosition }: Omit<WindowJob, "text" | "source">,
  totals: Float64Array,
  mutex: Mutex,
): number {
  const hits = findBlockHits(source);
  const counts = byPosition
    ? countByPosition(column, block, hits, window, indexByForm, numberCount)
    : countByCode(column, block, hits, window, overlap === "once");
  const indexes = byPosition ? undefined : gatherValues(column.forms, indexByForm);
  withAnyMutex([mutex], () => addCounts(counts, indexes, totals));
  return getBlockHits(hits, block).starts.length;
}
