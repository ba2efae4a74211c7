// Selects the hits of a block that lie in an interval of the sorted order. A hit's row has its keys, start and end.
import type { Block } from "../../../corpus/block";
import { gatherValues, type Column } from "../../../corpus/corpus";
import { visitRanges, type HitSlice } from "../../../corpus/hits";
import type { SortHitsJob } from "../../hits";
import { hashToUint32 } from "../../random";
import { isRowBefore, TopRows, type RowBound } from "../top-rows";
import { findBlockHits, type BlockHitSource } from "./block-hits";
import { gatherKeyColumn } from "./gather-keys";

export interface HitInterval extends RowBound {
  /** The rows before this one are only counted. */
  firstRow: Uint32Array;
  /** Selects a pseudo-random sample of one hit in this many. */
  sampleStep: number;
}

type HitOrder = Pick<SortHitsJob, "keys" | "rankOfForm" | "rankBits">;

/** Hits are filtered by their first key in chunks of this many, each with the latest cutoff. */
const CHUNK_LENGTH = 4096;
const [firstKeys, candidates] = [new Uint32Array(CHUNK_LENGTH), new Uint32Array(CHUNK_LENGTH)];

/** Fills `candidates` with the indexes of the `keys` from `min` to `max`, and counts those and the keys below `min`. */
function findCandidates(keys: Uint32Array, inversion: number, min: number, max: number) {
  const output = candidates;
  let [count, precedingCount] = [0, 0];
  for (let hit = 0; hit < keys.length; hit++) {
    const key = keys[hit] ^ inversion;
    output[count] = hit;
    count += ~((key - min) | (max - key)) >>> 31;
    precedingCount += (key - min) >>> 31;
  }
  return { count, precedingCount };
}

function pickHits(hits: HitSlice, indexes: Uint32Array): HitSlice {
  const starts = gatherValues(indexes, hits.starts);
  return { starts, ends: gatherValues(indexes, hits.ends), anchors: starts, first: 0 };
}

function listHitDocuments(block: Block, { anchors }: HitSlice): number[] {
  const documents: number[] = [];
  visitRanges(block, anchors, (_first, _end, _low, _high, range) => {
    if (documents.at(-1) !== block.documents[range]) documents.push(block.documents[range]);
  });
  return documents;
}

/** Also returns the block's number of hits, how many precede `interval`, and the documents that have any. */
export function selectHitRows(
  { codes, forms }: Column,
  block: Block,
  source: BlockHitSource,
  { keys, rankOfForm, rankBits }: HitOrder,
  interval: HitInterval,
) {
  const hits = findBlockHits(source);
  const rankOfCode = gatherValues(forms, rankOfForm);
  const maxKey = 2 ** rankBits - 1;
  const inversions = keys.map(({ isDescending }) => (isDescending ? maxKey : 0));
  const [top, row] = [new TopRows(interval), new Uint32Array(keys.length + 2)];
  const { firstRow, sampleStep } = interval;
  let precedingCount = 0;

  function addRows(selected: HitSlice): void {
    const { starts, ends } = selected;
    if (starts.length === 0) return;
    const columns = keys.map((key) => gatherKeyColumn(codes, block, rankOfCode, selected, key, starts.slice()));
    for (let hit = 0; hit < starts.length; hit++) {
      for (let level = 0; level < keys.length; level++) row[level] = columns[level][hit] ^ inversions[level];
      row[keys.length] = starts[hit];
      row[keys.length + 1] = ends[hit];
      if (isRowBefore(row, firstRow)) precedingCount++;
      else top.add(row);
    }
  }
  for (let first = 0; first < hits.starts.length; first += CHUNK_LENGTH) {
    const [starts, ends] = [hits.starts, hits.ends].map((column) => column.subarray(first, first + CHUNK_LENGTH));
    const chunk = { starts, ends, anchors: starts, first };
    const chunkKeys = gatherKeyColumn(codes, block, rankOfCode, chunk, keys[0], firstKeys.subarray(0, starts.length));
    const found = findCandidates(chunkKeys, inversions[0], firstRow[0], Math.min(maxKey, top.cutoff[0]));
    precedingCount += found.precedingCount;
    const indexes = candidates.subarray(0, found.count);
    const isSampled = (hit: number) => hashToUint32(0, 0, starts[hit]) % sampleStep === 0;
    addRows(pickHits(chunk, sampleStep > 1 ? indexes.filter(isSampled) : indexes));
  }
  const documents = listHitDocuments(block, hits);
  return {
    rows: top.finish(),
    hitCount: hits.starts.length,
    precedingCount,
    documents: { first: documents[0], last: documents.at(-1), count: documents.length },
  };
}
