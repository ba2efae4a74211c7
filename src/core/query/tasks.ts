// The part of a search that runs on pool threads.
import type { Column } from "../corpus/corpus";
import type { Hits } from "../corpus/hits";
import type { TextRanges } from "../corpus/ranges/text-ranges";
import { matchCategories } from "./categories/match-block";
import { findAnchorWindows, scanBlock, type ScanStatus } from "./matching/scan-block";
import type { MatchInput, QueryProgram } from "./program";
import { findWordHeads } from "./relations/heads";
import { matchTrees } from "./relations/match-trees";
import { createTokenColumns, type ColumnSource } from "./tokens/columns";
import { getGapGroup, TokenLayout, type ShardMarks, type TokenSource } from "./tokens/layout";
import { countGroupMarks } from "./tokens/mark-table";
import { convertToHits } from "./tokens/token-hits";

export type Matches = Hits & ScanStatus;

/**
 * Matches a block's own columns, which is possible if the query tests neither marks nor boundaries. With `marks`, the
 * query must be a phrase, and a match that has a mark between its words is dropped.
 */
function matchWords(program: QueryProgram, input: MatchInput, origin: number, marks?: ShardMarks): Matches {
  const { starts, ends, status } = scanBlock(program, input, origin);
  let count = marks ? 0 : starts.length;
  for (let hit = 0; marks && hit < starts.length; hit++) {
    let position = starts[hit] + 1;
    while (position < ends[hit] && countGroupMarks(marks.table, getGapGroup(marks, position - origin)) === 0)
      position++;
    starts[count] = starts[hit];
    ends[count] = ends[hit];
    if (position === ends[hit]) count++;
  }
  return { starts: starts.slice(0, count), ends: ends.slice(0, count), ...status };
}

interface TokenJob {
  source: TokenSource;
  within: TextRanges[];
  columns: Map<string, ColumnSource>;
  /** The anchor's column, if the anchor is always a word. Only the text near it is then laid out. */
  anchorColumn?: Column;
}

/** Matches the tokens of a shard, from `resumeIndex` if an earlier call stopped there. */
function matchTokens(program: QueryProgram, job: TokenJob, resumeIndex = 0): Matches {
  const layout = new TokenLayout(job.source, job.anchorColumn && findAnchorWindows(program, job.anchorColumn));
  const [from, to] = layout.locateOwnTokens();
  const ranges = layout.intersectRanges(job.within);
  const columns = createTokenColumns(layout, job.columns);
  const matches = scanBlock(program, { from: Math.max(from, resumeIndex), to, ranges, columns }, 0);
  return { ...convertToHits(layout, matches, ranges), ...matches.status };
}

/** Returns the first and the last tokens of ranges that the shard owns, each as a hit. A range may cross shards. */
function findRangeEnds(source: TokenSource, within: TextRanges[]): Hits[] {
  const layout = new TokenLayout(source);
  const [from, to] = layout.locateOwnTokens();
  const ranges = layout.intersectRanges(within);
  return [0, 1].map((side) => {
    const tokens = new Uint32Array(ranges.length / 2).map((_, range) => ranges[2 * range + side] - side);
    const starts = tokens.filter(
      (token, range) => from <= token && token < to && ranges[2 * range] < ranges[2 * range + 1],
    );
    return convertToHits(layout, { starts, ends: starts.map((token) => token + 1) }, ranges);
  });
}

export const queryTasks = { matchWords, matchTokens, findRangeEnds, matchTrees, findWordHeads, matchCategories };
export type QueryTasks = typeof queryTasks;
