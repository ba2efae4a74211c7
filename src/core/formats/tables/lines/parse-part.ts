// Parses a byte range of a table while other threads parse the other ranges.
//
// A range may start inside a quoted cell, which only the ranges before it can tell. So its chunks are split into rows
// on the assumption that it does not. When the previous range's state arrives, each chunk whose assumed incomplete row
// was wrong is split again. That is usually the first one or two, and the rows are always those of a serial pass.
import { concatBytes, type Bytes } from "../../bytes/chunks.ts";
import { createLinesDecoder } from "../../bytes/decode.ts";
import { CHUNK_BYTES } from "../../input.ts";
import type { Metadata } from "../../sink.ts";
import { restoreTableState, type TableHead, type TableState } from "./table-state.ts";

export interface TablePart {
  bytes: Bytes;
  isFirst: boolean;
  isLast: boolean;
}

export interface ParsedPart {
  /** The records, by chunk. */
  batches: Metadata[][];
  /** The number of records before the part. */
  recordOffset: number;
  /** The state for the next part. */
  state: TableState;
}

const isLineEnd = (byte: number) => byte === 0x0a || byte === 0x0d;

/** Returns the offsets of the line ends at which a serial pass ends its chunks, from the chunk that ends at `firstEnd`. */
function findChunkEnds(bytes: Bytes, firstEnd: number): number[] {
  const offsets = [];
  for (let start = 0, end = firstEnd; start < bytes.length; start = end, end += CHUNK_BYTES.later) {
    const index = bytes.subarray(start, end).findLastIndex(isLineEnd);
    if (index >= 0) offsets.push(start + index);
  }
  return offsets;
}

/** `getState` resolves to the state after the previous part. */
export async function parseTablePart(
  { bytes, isFirst, isLast }: TablePart,
  head: TableHead,
  getState: () => Promise<TableState>,
): Promise<ParsedPart> {
  if (isFirst && head.byteCount > bytes.length) throw new RangeError("The table's head is longer than its first part.");
  const { parser: headParser, report } = restoreTableState(head.state);
  const decodeLines = await createLinesDecoder(report.encoding!);
  // A chunk starts with the previous chunk's last byte, so that a CR and the LF after it are always one line end.
  const decodeChunk = (chunk: Bytes) => decodeLines(chunk).slice(1);
  const ends = findChunkEnds(bytes, isFirst ? head.byteCount : CHUNK_BYTES.later);
  if (ends.length === 0 && (isFirst || !isLast)) throw new RangeError("The part has no line end.");
  let assumedPending = isFirst ? headParser.pending : "";
  const chunks = ends.slice(1).map((end, index) => {
    const [range, pending] = [bytes.subarray(ends[index], end + 1), assumedPending];
    const split = headParser.splitRows(decodeChunk(range), pending);
    assumedPending = split.pending;
    return { range, pending, split };
  });

  const state = restoreTableState(await getState());
  const { parser } = state;
  const splitChunk = (chunk: Bytes) => parser.splitRows(decodeChunk(chunk), parser.pending);
  const batches = [state.headRecords];
  const firstLines = ends.length > 0 ? bytes.subarray(0, ends[0] + 1) : bytes;
  if (state.partialLine) batches.push(parser.convertRows(splitChunk(concatBytes([state.partialLine, firstLines]))));
  for (const { range, pending, split } of chunks)
    batches.push(parser.convertRows(pending === parser.pending ? split : splitChunk(range)));
  const partialLine = bytes.slice(ends.at(-1) ?? bytes.length);
  if (isLast) {
    batches.push(parser.convertRows(splitChunk(partialLine)));
    batches.push(parser.convertRows(parser.splitRows("", parser.pending, true)));
  }
  const recordCount = batches.reduce((sum, batch) => sum + batch.length, state.recordCount);
  return { batches, recordOffset: state.recordCount, state: { ...state, recordCount, headRecords: [], partialLine } };
}
