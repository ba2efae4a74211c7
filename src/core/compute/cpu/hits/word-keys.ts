import { getBlockHits, type Hits } from "../../../corpus/hits";
import { mapBlocks, type ShardedText } from "../../../corpus/sharded-text";
import { createSharedArray } from "../../../parallel/memory";
import type { WordOffset } from "../../hits";
import type { CpuContext } from "../tasks";

/** Returns a shared column per offset, with `keyOfForm` of each hit's word at that offset, or 0 if it has none. */
export async function gatherWordKeys(
  text: ShardedText,
  hits: Hits,
  offsets: WordOffset[],
  keyOfForm: Uint32Array,
  context: Pick<CpuContext, "pool" | "signal">,
): Promise<Uint32Array[]> {
  const columns = offsets.map(() => createSharedArray(Uint32Array, hits.starts.length));
  await mapBlocks(text, context, async (thread, block) => {
    const blockHits = getBlockHits(hits, block);
    if (blockHits.starts.length === 0) return;
    const outputs = columns.map((column) =>
      column.subarray(blockHits.first, blockHits.first + blockHits.starts.length),
    );
    await thread.gatherKeys(await text.getColumn(block), block, keyOfForm, blockHits, offsets, outputs);
  });
  return columns;
}
