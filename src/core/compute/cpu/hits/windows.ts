// Counts the words around hits on the pool's threads, which add to one shared table.
import { MAX_HIT_WORDS } from "../../../corpus/hits";
import { mapBlocks } from "../../../corpus/sharded-text";
import { createSharedArray } from "../../../parallel/memory";
import { createMutex } from "../../../parallel/mutex";
import type { WindowCounts, WindowJob } from "../../hits";
import type { CpuContext } from "../tasks";
import { openBlockHits } from "./block-hits";

export async function countWindows({ text, source, ...job }: WindowJob, context: CpuContext): Promise<WindowCounts> {
  const { before, after } = job.window;
  const hits = await openBlockHits(source, text);
  const counts = createSharedArray(Float64Array, job.numberCount * (job.byPosition ? before + after : 1));
  const mutex = createMutex();
  const hitCounts = await mapBlocks(text, context, async (thread, block) => {
    // These are the hits whose windows may overlap the block's own words.
    const nearby = await hits.getSource(block, Math.max(0, block.from - after - MAX_HIT_WORDS - 1), block.to + before);
    return nearby ? thread.countBlockWindows(await text.getColumn(block), block, nearby, job, counts, mutex) : 0;
  });
  return { hitCount: hits.hitCount ?? hitCounts.reduce((sum, count) => sum + count, 0), counts };
}
