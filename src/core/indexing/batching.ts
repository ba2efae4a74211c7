// Divides files into batches, each of which one thread reads.
import type { Source } from "../formats/sources";

/** 6 MB of plain text fill a shard. A small import has smaller batches, so that every thread gets one. */
const BATCH_LIMITS = { maxBytes: 6_000_000, minBytes: 400_000, maxFiles: 10_000 };

export const countBytes = (sources: Source[]) => sources.reduce((sum, source) => sum + source.size, 0);

/** Returns a size that gives all threads the same number of batches. */
export function computeBatchBytes(totalBytes: number, threadCount: number): number {
  const batchCount = threadCount * Math.ceil(totalBytes / threadCount / BATCH_LIMITS.maxBytes);
  return Math.max(BATCH_LIMITS.minBytes, totalBytes / (batchCount || 1));
}

export function splitIntoBatches<File extends Source>(sources: File[], threadCount: number): File[][] {
  const batchBytes = computeBatchBytes(countBytes(sources), threadCount);
  const batches: File[][] = [];
  let [assignedBytes, batchEnd] = [0, 0];
  for (const source of sources) {
    if (assignedBytes + source.size / 2 >= batchEnd || batches.at(-1)!.length === BATCH_LIMITS.maxFiles) {
      batches.push([]);
      batchEnd = batchBytes * (Math.floor((assignedBytes + source.size / 2) / batchBytes) + 1);
    }
    batches.at(-1)!.push(source);
    assignedBytes += source.size;
  }
  return batches;
}
