// A sample sort: threads distribute the rows among buckets and then sort a bucket each, so no merge is needed and no
// task grows with the input.
import { createSharedArray } from "../../parallel/memory";
import type { SortColumn } from "../backend";
import { hashToUint32 } from "../random";
import type { CpuContext } from "./tasks";

/** A task takes up to this many times `idealSortRows`, which is about 0.1 s of work. */
const MAX_TASK_FACTOR = 8;
const SAMPLES_PER_BUCKET = 64;

/** Compares two rows by each column, and then by their indexes, which keeps the sort stable. */
function compareRowsAt(columns: readonly SortColumn[], a: number, b: number): number {
  for (let column = 0; column < columns.length; column++) {
    const { keys } = columns[column];
    if (keys[a] !== keys[b]) return keys[a] < keys[b] ? -1 : 1;
  }
  return a - b;
}

/** Fills `buckets` for the rows from `firstRow` on, and returns each bucket's size. `splitters` are sorted rows. */
export function classifyRows(
  columns: readonly SortColumn[],
  splitters: number[],
  firstRow: number,
  buckets: Uint16Array,
): Uint32Array {
  const sizes = new Uint32Array(splitters.length + 1);
  for (let i = 0; i < buckets.length; i++) {
    let low = 0;
    for (let high = splitters.length; low < high;) {
      const middle = (low + high) >> 1;
      if (compareRowsAt(columns, splitters[middle], firstRow + i) < 0) low = middle + 1;
      else high = middle;
    }
    sizes[(buckets[i] = low)]++;
  }
  return sizes;
}

/** Writes the index of each row from `firstRow` on to `order`, at its bucket's cursor. */
export function distributeRows(firstRow: number, buckets: Uint16Array, cursors: Uint32Array, order: Uint32Array): void {
  for (let i = 0; i < buckets.length; i++) order[cursors[buckets[i]]++] = firstRow + i;
}

export async function sortOnThreads(
  columns: readonly SortColumn[],
  order: Uint32Array,
  { pool, signal, idealSortRows }: Pick<CpuContext, "pool" | "signal" | "idealSortRows">,
): Promise<void> {
  const rowCount = order.length;
  const bucketCount = Math.max(
    Math.min(pool.size, Math.floor(rowCount / idealSortRows)),
    Math.ceil(rowCount / (MAX_TASK_FACTOR * idealSortRows)),
  );
  if (bucketCount <= 1) return pool.run((thread) => thread.sortRows(columns, order));

  const splitters = Array.from({ length: SAMPLES_PER_BUCKET * bucketCount }, (_, i) => hashToUint32(0, 0, i) % rowCount)
    .sort((a, b) => compareRowsAt(columns, a, b))
    .filter((_, i) => i > 0 && i % SAMPLES_PER_BUCKET === 0);
  const bucketOfRow = createSharedArray(Uint16Array, rowCount);
  const chunkLength = Math.ceil(rowCount / bucketCount);
  const firstRows = Array.from({ length: bucketCount }, (_, chunk) => chunk * chunkLength);
  const getBuckets = (firstRow: number) => bucketOfRow.subarray(firstRow, firstRow + chunkLength);
  const cursors = await pool.map(
    firstRows,
    (thread, firstRow) => thread.classifyRows(columns, splitters, firstRow, getBuckets(firstRow)),
    signal,
  );
  // Within each bucket, a chunk's rows follow those of the preceding chunks.
  let offset = 0;
  const buckets = Array.from({ length: bucketCount }, (_, bucket) => {
    const start = offset;
    for (const chunkCursors of cursors) {
      const size = chunkCursors[bucket];
      chunkCursors[bucket] = offset;
      offset += size;
    }
    return order.subarray(start, offset);
  });
  await pool.map(
    firstRows,
    (thread, firstRow, chunk) => thread.distributeRows(firstRow, getBuckets(firstRow), cursors[chunk], order),
    signal,
  );
  await pool.map(buckets, (thread, bucket) => thread.sortRows(columns, bucket, true), signal);
}
