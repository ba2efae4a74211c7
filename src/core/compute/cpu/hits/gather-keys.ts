// Looks up a key for the word at an offset from each hit.
import { countBelow } from "../../../corpus/arrays";
import type { Block } from "../../../corpus/block";
import { gatherValues, type Column } from "../../../corpus/corpus";
import type { HitSlice } from "../../../corpus/hits";
import type { WordOffset } from "../../hits";

/** Fills and returns `output` with `keyOfCode` of each hit's word at the offset, or 0 if it has none. */
export function gatherKeyColumn(
  codes: Uint16Array,
  { origin, ranges }: Block,
  keyOfCode: Uint32Array,
  { starts, ends, anchors, details }: HitSlice,
  { side, step }: WordOffset,
  output: Uint32Array,
): Uint32Array {
  const edges = side === "right" ? ends : starts;
  const shift = (side === "left" ? -1 - step : step) - origin;
  const isInNode = side === "node";
  let range = countBelow(ranges, anchors[0] - origin + 1) & ~1;
  let [low, high] = [ranges[range], ranges[range + 1]];
  for (let hit = 0; hit < starts.length; hit++) {
    const anchor = anchors[hit] - origin;
    while (high <= anchor) [low, high] = [ranges[(range += 2)], ranges[range + 1]];
    const position = edges[hit] + shift;
    const end = isInNode ? ends[hit] - origin : high;
    output[hit] = position >= low && position < end ? keyOfCode[codes[position]] : 0;
    // Marks may lie where no range has a word: in a document or a span without words.
    if (details && (details.emptyDocument?.[hit] || anchor < low)) output[hit] = 0;
  }
  return output;
}

/** Fills a column of `keys` for each offset. */
export function gatherKeys(
  { codes, forms }: Column,
  block: Block,
  keyOfForm: Uint32Array,
  hits: HitSlice,
  offsets: WordOffset[],
  keys: Uint32Array[],
): void {
  const keyOfCode = gatherValues(forms, keyOfForm);
  offsets.forEach((offset, column) => gatherKeyColumn(codes, block, keyOfCode, hits, offset, keys[column]));
}
