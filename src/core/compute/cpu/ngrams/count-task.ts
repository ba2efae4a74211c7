// Counts the rows of a group of partitions, one partition at a time, and selects the most frequent.
import { computeBitCount } from "../../../corpus/arrays";
import type { Extent } from "../../../corpus/manifest";
import { TopRows, type RowBound } from "../top-rows";
import { getNgramKernels } from "./kernels";
import type { NgramLayout } from "./layout";
import { listRuns, measureRuns, readRun, type PartitionGroup, type Run, type RunBatch } from "./runs";

/** The proportion of a table's slots that may be occupied. */
const MAX_LOAD = 0.7;

/** Fills `chunk` with a partition's rows as often as they require, and yields the filled length each time. */
function* readChunks(runs: Run[], partition: number, chunk: Uint32Array) {
  let length = 0;
  for (const { starts, rows } of runs) {
    for (let start = starts[partition], end = starts[partition + 1]; start < end;) {
      const part = rows.subarray(start, Math.min(end, start + chunk.length - length));
      chunk.set(part, length);
      start += part.length;
      if ((length += part.length) < chunk.length) continue;
      yield length;
      length = 0;
    }
  }
  yield length;
}

/**
 * Adds the frequent rows of `partition` to `top`, and returns the number that occur at least `minCount` times. Starts
 * again with larger tables if the partition may have more than `maxDistinctCount` distinct n-grams.
 */
function countPartition(
  layout: NgramLayout,
  runs: Run[],
  partition: number,
  top: TopRows,
  maxDistinctCount: number,
): number {
  const { width, frameMasks } = layout;
  const slotBits = computeBitCount(Math.ceil(maxDistinctCount / MAX_LOAD));
  const tableBytes = (frameMasks ? 2 : 1) * 4 * (width + 2) * 2 ** slotBits;
  const kernels = getNgramKernels(tableBytes + 4 * maxDistinctCount);
  const { buffer } = kernels.memory;
  const memory = new Uint32Array(buffer);
  kernels.clearTables(tableBytes);
  memory.set(frameMasks ?? [], kernels.MASKS.value / 4);
  const minCount = Math.min(layout.minCount, 2 ** 32 - 1);
  const threshold = Math.max(minCount, ~top.cutoff[0] >>> 0);
  const chunk = new Uint32Array(buffer, kernels.ROWS.value, kernels.CHUNK_ROWS.value * width);
  for (const length of readChunks(runs, partition, chunk)) {
    if (kernels.distinctCount.value + length / width > maxDistinctCount)
      return countPartition(layout, runs, partition, top, 4 * maxDistinctCount);
    kernels.countRows(length / width, width, slotBits, frameMasks !== undefined, minCount, threshold);
  }
  const row = new Uint32Array(width + 2);
  for (const address of new Uint32Array(buffer, kernels.TABLES.value + tableBytes, kernels.listedCount.value)) {
    for (let field = 0; field < row.length; field++) row[field] = memory[(address >>> 2) + field];
    row[0] = ~row[0];
    row[width + 1]++;
    top.add(row);
  }
  return kernels.frequentCount.value;
}

/**
 * Counts `group` in `batch` and in its `spilled` runs. A resulting row has the complement of its count, its n-gram or
 * frame, and its number of variants.
 */
export async function countNgramGroup(
  layout: NgramLayout,
  group: PartitionGroup,
  batch: RunBatch,
  spilled: Extent[],
  bound: RowBound,
) {
  const runs = [...listRuns(batch, group), ...(await Promise.all(spilled.map((extent) => readRun(extent, group))))];
  const top = new TopRows(bound);
  let total = 0;
  for (let partition = 0; partition < group.end - group.first; partition++) {
    const rowCount = measureRuns(runs, partition, partition + 1) / layout.width;
    if (rowCount > 0) total += countPartition(layout, runs, partition, top, Math.min(rowCount, layout.maxInitialRows));
  }
  return { total, rows: top.finish() };
}
