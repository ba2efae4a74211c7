// Gives each task the hits near its block. It finds those of a frequent word itself, so they are never all in memory.
import { countBelow } from "../../../corpus/arrays";
import type { Block } from "../../../corpus/block";
import type { Column } from "../../../corpus/corpus";
import { selectHitsWithContext, sliceHits, type HitSlice } from "../../../corpus/hits";
import { findMaskedWords } from "../../../corpus/scan";
import type { ShardedText } from "../../../corpus/sharded-text";
import type { HitSource } from "../../hits";

/** A rarer word's hits take little memory, and a search for them skips the shards that lack it. */
const MAX_WORDS_PER_HIT = 10_000;

/** The words of `mask` in the ranges of `block`, from index `from` up to `to`. */
interface WordSearch {
  column: Column;
  block: Block;
  mask: Uint8Array;
  from: number;
  to: number;
}

export type BlockHitSource = HitSlice | WordSearch;

/** `hitCount` is set if all hits were loaded. */
export async function openBlockHits(source: HitSource, text: ShardedText) {
  const { phrase } = source;
  const mask = source.expectedCount * MAX_WORDS_PER_HIT >= text.wordCount ? phrase?.wordMask : undefined;
  const allHits = mask ? undefined : await source.load();
  const hits = allHits && selectHitsWithContext(allHits);
  return {
    hitCount: allHits?.starts.length,
    /** Returns the hits anchored from index `from` up to `to` of `block`, or undefined if it is known to have none. */
    async getSource({ shard, origin, length }: Block, from: number, to: number): Promise<BlockHitSource | undefined> {
      if (hits) {
        const slice = sliceHits(hits, origin + from, origin + to);
        return slice.starts.length > 0 ? slice : undefined;
      }
      const block = await phrase!.text.getBlock(shard);
      if (block.ranges.length === 0) return undefined;
      return { column: await phrase!.text.getColumn(block), block, mask: mask!, from, to: Math.min(to, length) };
    },
  };
}

// Reused between calls, because the first access to new memory is slow.
let [starts, ends] = [new Int32Array(0), new Int32Array(0)];

/** Converts the indexes in `starts` from `first` up to `end` to hits, from hit `count` on. */
function writeHits(first: number, end: number, count: number, origin: number): void {
  const [hitStarts, hitEnds] = [starts, ends];
  for (let i = first; i < end; i++, count++) {
    const start = (hitStarts[i] + origin) | 0;
    hitStarts[count] = start;
    hitEnds[count] = (start + 1) | 0;
  }
}

/** Returns arrays that the next call on this thread may overwrite. */
export function findBlockHits(source: BlockHitSource): HitSlice {
  if (!("mask" in source)) return source;
  const { column, block, mask, from, to } = source;
  if (starts.length < to) [starts, ends] = [new Int32Array(2 * to), new Int32Array(2 * to)];
  const indexes = starts.subarray(0, findMaskedWords(column, mask, from, to, starts));
  // Ranges are located before any index is overwritten.
  const edges = block.ranges.map((edge) => countBelow(indexes, edge));
  let count = 0;
  for (let range = 0; range < edges.length; range += 2) {
    writeHits(edges[range], edges[range + 1], count, block.origin);
    count += edges[range + 1] - edges[range];
  }
  const [hitStarts, hitEnds] = [starts, ends].map(({ buffer }) => new Uint32Array(buffer, 0, count));
  return { starts: hitStarts, ends: hitEnds, anchors: hitStarts, first: 0 };
}
