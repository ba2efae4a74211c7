// Joins n-grams by sorting. They are partitioned by hash, and each pass over the text takes the partitions that fit.
import { t } from "@lingui/core/macro";
import { computeBitCount, computePrefixSums } from "../../../corpus/arrays";
import { mapBlocks, type ShardedText } from "../../../corpus/sharded-text";
import { withScratchArray } from "../../../parallel/memory";
import { concatGroups, countJoinWords, type JoinJob, type NgramGroups } from "../../ngram-join";
import type { CpuContext } from "../tasks";
import type { JoinLayout, JoinRows } from "./join-tasks";

const ROW_BYTES = 12;
/** Each block has a cursor for each partition. */
const MAX_PARTITION_BITS = 12;

/** Groups consecutive partitions into batches of at most `maxRowCount` rows, or of one partition. */
function planBatches(starts: Uint32Array, maxRowCount: number): [first: number, end: number][] {
  const batches: [number, number][] = [];
  for (let first = 0, end = 1; end < starts.length; end++) {
    if (end === starts.length - 1 || starts[end + 1] - starts[first] > maxRowCount)
      batches.push([first, (first = end)]);
  }
  return batches;
}

export async function joinNgrams(job: JoinJob, context: CpuContext): Promise<NgramGroups> {
  const { pool, signal } = context;
  const rowsPerBatch = context.batchBytes / ROW_BYTES;
  const minPartitionCount = Math.ceil(countJoinWords(job) / Math.min(context.idealSortRows, rowsPerBatch));
  const partitionBits = Math.max(1, Math.min(MAX_PARTITION_BITS, computeBitCount(minPartitionCount)));
  const sizes = new Uint32Array(2 ** partitionBits);
  const report = (done: number, total: number) =>
    context.report({ stage: t`Finding repeated phrases`, done, total, unit: "words", backend: "cpu" });

  report(0, countJoinWords(job));
  const inputs: { text: ShardedText; layout: JoinLayout; offsets: Uint32Array[] }[] = [];
  for (const { text, ...numbering } of job.inputs) {
    const layout = { ...job.shape, ...numbering, partitionBits };
    const offsets = await mapBlocks(text, context, async (thread, block) =>
      thread.scatterJoinRows(await text.getColumn(block), block, layout, new Uint32Array(sizes.length)),
    );
    // Within each partition, a block's rows follow those of the preceding blocks.
    for (const blockOffsets of offsets)
      blockOffsets.forEach((count, partition) => (blockOffsets[partition] = (sizes[partition] += count) - count));
    inputs.push({ text, layout, offsets });
  }
  const starts = computePrefixSums(sizes);
  const batches = planBatches(starts, rowsPerBatch);
  const capacity = Math.max(...batches.map(([first, end]) => starts[end] - starts[first]));

  const parts: NgramGroups[] = [];
  let doneCount = 0;
  await withScratchArray(3 * capacity, async (scratch) => {
    for (const [first, end] of batches) {
      const getRows = (start: number, stop: number) =>
        [0, 1, 2].map((column) =>
          scratch.subarray(column * capacity).subarray(starts[start] - starts[first], starts[stop] - starts[first]),
        ) as JoinRows;
      const target = { rows: getRows(first, end), first, end };
      for (const { text, layout, offsets } of inputs) {
        await mapBlocks(text, context, async (thread, block, index) => {
          const cursors = offsets[index].map((offset, partition) => starts[partition] - starts[first] + offset);
          await thread.scatterJoinRows(await text.getColumn(block), block, layout, cursors, target);
        });
      }
      const partitions = Array.from({ length: end - first }, (_, index) => first + index);
      await pool.map(
        partitions,
        async (thread, partition) => {
          parts[partition] = await thread.selectRepeatedRows(getRows(partition, partition + 1));
          report((doneCount += sizes[partition]), starts[sizes.length]);
        },
        signal,
      );
    }
  });
  return concatGroups(parts);
}
