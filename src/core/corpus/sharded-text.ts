// A compute backend's view of a selection: one column of its shards, and the ranges to read in each.
import type { Pool, Thread } from "../parallel/pool";
import type { Column } from "./corpus";
import type { Block } from "./block";

export interface ShardedText {
  /** Ascending. A shard's neighbour is listed too if a range continues into it. */
  shards: readonly number[];
  /** An upper bound on the number of words in its ranges. */
  wordCount: number;
  /** With a shard's index, these identify its column and its ranges in a cache. */
  columnKey: string;
  rangeKey: string;
  getBlock: (shard: number) => Promise<Block>;
  getColumn: (block: Block) => Promise<Column>;
  /** Whether the shard's column is in the host's memory. */
  isLoaded: (shard: number) => boolean;
}

/** Runs `job` on a pool thread for each block. The results are in corpus order. */
export async function mapBlocks<Tasks, Result>(
  { shards, isLoaded, getBlock }: ShardedText,
  { pool, signal }: { pool: Pool<Tasks>; signal?: AbortSignal },
  job: (thread: Thread<Tasks>, block: Block, index: number) => Promise<Result>,
): Promise<Result[]> {
  // Loaded shards go first: in a corpus larger than the cache, loading the others would evict them unused.
  const priorities = shards.map((shard) => Number(isLoaded(shard)));
  const order = [...shards.keys()].sort((a, b) => priorities[b] - priorities[a]);
  const results: Result[] = [];
  const run = async (thread: Thread<Tasks>, index: number) =>
    (results[index] = await job(thread, await getBlock(shards[index]), index));
  await pool.mapWithPrefetch(order, run, signal);
  return results;
}
