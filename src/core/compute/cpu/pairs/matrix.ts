// Counts the co-occurrence matrix of a text of any size, a batch of its words at a time.
import { t } from "@lingui/core/macro";
import { mapBlocks } from "../../../corpus/sharded-text";
import { mapConcurrently } from "../../../parallel/pool";
import type { MatrixJob, StripeConsumer } from "../../pairs";
import { discardExtents } from "../spilled-records";
import { releaseMemory } from "../wasm-memory";
import { countBatchPairs } from "./count-batch";
import { allocatePairMemory, getWords } from "./pair-memory";
import { planRowGroups, type StoredStripe } from "./spill";
import type { StripeHandler, StripeSource } from "./stripe-tasks";
import type { CpuContext } from "../tasks";

/** A token and its posting, plus memory for the stripes in flight. */
const BYTES_PER_TOKEN = 12;
/** With the threads' workspaces, a batch must fit in the 4 GB of a WebAssembly memory. */
const MAX_BATCH_BYTES = 2 ** 31;

/** Calls `handleStripe` for each stripe of the matrix, several at a time. */
export async function visitStripes(
  { text, vocabulary, window, firstRow }: MatrixJob,
  handleStripe: StripeHandler,
  context: CpuContext,
): Promise<void> {
  const { pool, signal } = context;
  const { indexByForm, joins } = vocabulary;
  const wordCount = vocabulary.counts.length;
  if (wordCount === 0) return;
  const blocks = await mapBlocks(text, context, async (thread, block) => ({
    block,
    length: await thread.encodeWords(
      await text.getColumn(block),
      block,
      indexByForm,
      wordCount,
      window,
      undefined,
      joins,
    ),
    start: 0,
  }));

  // A batch consists of padding, the last tokens of the previous batch, its blocks, and padding.
  const from = 2 * window;
  const batches: { blocks: typeof blocks; end: number }[] = [{ blocks: [], end: from }];
  for (const block of blocks) {
    if (
      block !== blocks[0] &&
      batches.at(-1)!.end + block.length > Math.min(MAX_BATCH_BYTES, context.batchBytes) / BYTES_PER_TOKEN
    )
      batches.push({ blocks: [], end: from });
    const batch = batches.at(-1)!;
    block.start = batch.end;
    batch.end += block.length;
    batch.blocks.push(block);
  }

  const isSpilled = batches.length > 1;
  const groupBytes = context.batchBytes / pool.size;
  const edges = isSpilled ? planRowGroups(vocabulary.counts, { window, firstRow }, batches.length, groupBytes) : [];
  const groups = edges
    .slice(1)
    .map((endRow, group) => ({ firstRow: edges[group], endRow, stored: [] as StoredStripe[] }));
  let completedRowCount = 0;
  const withProgress = (handler: StripeHandler) => async (source: StripeSource) => {
    await handler(source);
    context.report({
      stage: t`Counting pairs`,
      done: (completedRowCount += source.endRow - source.firstRow),
      total: (batches.length + Number(isSpilled)) * (wordCount - firstRow),
      unit: "steps",
      backend: "cpu",
    });
  };
  const spillStripe: StripeHandler = async (source) => {
    for (const [group, stripe] of await pool.run((thread) => thread.spillStripe(source, edges)))
      groups[group].stored.push(stripe);
  };
  const capacity = Math.max(...batches.map((batch) => batch.end)) + window;
  const memory = allocatePairMemory(capacity, wordCount, window, pool.size);
  const tokens = getWords(memory, memory.tokens, capacity);
  try {
    tokens.fill(wordCount, 0, from);
    for (const { blocks, end } of batches) {
      await pool.mapWithPrefetch(
        blocks,
        async (thread, { block, start, length }) =>
          thread.encodeWords(
            await text.getColumn(block),
            block,
            indexByForm,
            wordCount,
            window,
            tokens.subarray(start, start + length),
            joins,
          ),
        signal,
      );
      tokens.fill(wordCount, end, end + window);
      const batch = { ...memory, tokenCount: end, from };
      await countBatchPairs(batch, firstRow, withProgress(isSpilled ? spillStripe : handleStripe), context);
      tokens.copyWithin(window, end - window, end);
    }
  } finally {
    releaseMemory(memory);
  }
  await mapConcurrently(pool.size, groups, withProgress(handleStripe), signal);
  await discardExtents(groups);
}

export const countMatrix = (job: MatrixJob, consumeStripe: StripeConsumer, context: CpuContext) =>
  visitStripes(
    job,
    async (source) => consumeStripe(await context.pool.run((thread) => thread.readStripe(source))),
    context,
  );
