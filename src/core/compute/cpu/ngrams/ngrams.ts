// Counts n-grams exactly. One pass over the text partitions them by hash, and spills those that exceed the memory
// budget. Each partition is then counted in a hash table that fits a core's cache.
import { t } from "@lingui/core/macro";
import type { Extent } from "../../../corpus/manifest";
import { mapBlocks, type ShardedText } from "../../../corpus/sharded-text";
import { withScratchArray } from "../../../parallel/memory";
import type { NgramJob, NgramRows } from "../../ngrams";
import { discardExtents } from "../spilled-records";
import type { CpuContext } from "../tasks";
import { createRowBound, RowMerger } from "../top-rows";
import { planNgramLayout, unpackRows, type NgramLayout } from "./layout";
import type { PartitionGroup, RunBatch } from "./runs";

/** Indexes into a batch must fit in 31 bits. */
const MAX_BATCH_BYTES = 2 ** 30;
/** A task spills or counts about this much. Less is not worth a read from storage, and more delays a cancellation. */
const [MIN_TASK_BYTES, MAX_TASK_BYTES] = [2 ** 18, 2 ** 24];
/** A generous bound, for the size of the runs' headers. Results do not depend on it. */
const MAX_RUNS_PER_SHARD = 16;
/** With this many tasks each, the threads finish at nearly the same time. */
const TASKS_PER_THREAD = 8;

/** Splits the indexes below `length` into at most `maxCount` ranges of nearly equal size. */
function splitEvenly(length: number, maxCount: number): PartitionGroup[] {
  const count = Math.min(length, Math.ceil(maxCount));
  const getStart = (index: number) => Math.floor((index * length) / count);
  return Array.from({ length: count }, (_, index) => ({ first: getStart(index), end: getStart(index + 1) }));
}

/**
 * Fills `buffer` with as many runs as fit. `pending` has, for each unfinished shard, the index from which to continue,
 * and is updated. Also returns the length of a run that did not fit, or 0.
 */
async function fillBatch(
  text: ShardedText,
  pending: Map<number, number>,
  layout: NgramLayout,
  buffer: Uint32Array,
  context: CpuContext,
  onShardDone: () => void,
) {
  buffer[0] = 1;
  const batch: RunBatch = { buffer, headers: [], partitionCount: 2 ** layout.partitionBits };
  let rejectedLength = 0;
  await mapBlocks({ ...text, shards: [...pending.keys()] }, context, async (thread, block) => {
    if (rejectedLength > 0) return;
    const rest = { ...block, from: Math.max(block.from, pending.get(block.shard)!) };
    const { headers, rejected } = await thread.partitionNgrams(await text.getColumn(block), rest, layout, buffer);
    batch.headers.push(...headers);
    if (rejected) {
      pending.set(block.shard, rejected.start);
      rejectedLength = Math.max(rejectedLength, rejected.length);
    } else {
      pending.delete(block.shard);
      onShardDone();
    }
  });
  return { batch, rejectedLength };
}

export async function countNgrams(job: NgramJob, context: CpuContext): Promise<NgramRows> {
  const { pool, signal } = context;
  const { text } = job;
  const layout = planNgramLayout(job, context.idealSortRows / 2);
  const partitionCount = 2 ** layout.partitionBits;
  const maxBytes =
    4 * (1 + text.shards.length * MAX_RUNS_PER_SHARD * (partitionCount + 1) + text.wordCount * layout.width);
  const taskBytes = Math.max(MIN_TASK_BYTES, Math.min(MAX_TASK_BYTES, context.batchBytes / pool.size));
  const groups = splitEvenly(partitionCount, Math.max(TASKS_PER_THREAD * pool.size, maxBytes / taskBytes));
  // Partitioning and counting are each reported as half of the words.
  let doneCount = 0;
  const reportStep = (stepCount: number) =>
    context.report({
      stage: t`Counting n-grams`,
      done: Math.round((doneCount += text.wordCount / 2 / stepCount)),
      total: text.wordCount,
      unit: "words",
      backend: "cpu",
    });

  const spilled = groups.map((): Extent[] => []);
  const spillBatch = (batch: RunBatch) =>
    pool.map(
      splitEvenly(groups.length, batch.buffer.byteLength / taskBytes),
      async (thread, { first, end }) =>
        (await thread.spillNgrams(batch, groups.slice(first, end))).forEach((run, i) => spilled[first + i].push(run)),
      signal,
    );

  const merger = new RowMerger(createRowBound(layout.width + 2, job.limit), context);
  let total = 0;
  const countGroups = (batch: RunBatch) =>
    pool.mapWithPrefetch(
      groups,
      async (_, group, index) => {
        const counted = await pool.run((thread) => {
          signal?.throwIfAborted();
          return thread.countNgramGroup(layout, group, batch, spilled[index], merger.bound);
        });
        total += counted.total;
        reportStep(groups.length);
        await merger.add(counted.rows);
      },
      signal,
    );

  // The last batch stays in memory. A batch is enlarged if one run exceeds it.
  let batchLength = Math.ceil(Math.min(maxBytes, context.batchBytes, MAX_BATCH_BYTES) / 4);
  const pending = new Map(text.shards.map((shard) => [shard, 0]));
  const reportShard = () => reportStep(text.shards.length);
  while (pending.size > 0) {
    await withScratchArray(batchLength, async (buffer) => {
      const { batch, rejectedLength } = await fillBatch(text, pending, layout, buffer, context, reportShard);
      batchLength = Math.max(batchLength, 1 + rejectedLength);
      if (pending.size === 0) await countGroups(batch);
      else if (batch.headers.length > 0) await spillBatch(batch);
    });
  }
  await discardExtents(spilled);

  const [complements, ...columns] = await merger.merge();
  const variants = columns.pop()!;
  return { total, numbers: unpackRows(layout, columns), counts: complements.map((value) => ~value), variants };
}
