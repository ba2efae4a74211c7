// Splits a batch among threads: frequent words and postings by ranges of tokens, the rest by stripes of rows.
import { mapConcurrently, type Thread } from "../../../parallel/pool";
import type { ComputeTasks, CpuContext } from "../tasks";
import { getWords, MAX_FREQUENT_WORDS, MAX_STRIPE_CELLS, type PairBatch } from "./pair-memory";
import type { RowRange, TokenRange } from "./pair-tasks";
import type { StripeHandler, StripeSource } from "./stripe-tasks";

/** Fewer tokens do not justify the overhead of a task, and more would delay a cancellation. */
const [MIN_TASK_TOKENS, MAX_TASK_TOKENS] = [1 << 14, 1 << 22];

function splitTokens({ tokenCount, workspaces }: PairBatch, minLength: number): TokenRange[] {
  const count = Math.min(workspaces.length, Math.ceil(tokenCount / minLength));
  const getStart = (index: number) => Math.floor((tokenCount * index) / count);
  return workspaces.slice(0, count).map((workspace, i) => ({ start: getStart(i), end: getStart(i + 1), workspace }));
}

/** Runs `job` on consecutive parts of each range, in order. */
const visitRanges = (
  ranges: TokenRange[],
  { pool, signal }: CpuContext,
  job: (thread: Thread<ComputeTasks>, part: TokenRange) => Promise<void>,
) =>
  pool.map(ranges, async (thread, range) => {
    for (let { start } = range; start < range.end; start += MAX_TASK_TOKENS) {
      signal?.throwIfAborted();
      await job(thread, { ...range, start, end: Math.min(range.end, start + MAX_TASK_TOKENS) });
    }
  });

/** Replaces each range's counts by row with its offsets in the postings, and fills `starts`. */
function assignCursors(cursorsByRange: Uint32Array[], firstRow: number, starts: Uint32Array): void {
  let offset = (starts[firstRow] = 0);
  for (let row = firstRow; row + 1 < starts.length; starts[++row] = offset) {
    for (let range = 0; range < cursorsByRange.length; range++) {
      const count = cursorsByRange[range][row];
      cursorsByRange[range][row] = offset;
      offset += count;
    }
  }
}

/** A counting sort of positions by word. Returns the postings' `starts`. */
async function buildPostings(batch: PairBatch, firstRow: number, context: CpuContext): Promise<Uint32Array> {
  const { wordCount } = batch;
  const ranges = splitTokens(batch, Math.max(MIN_TASK_TOKENS, wordCount - firstRow));
  const cursors = ranges.map(({ workspace }) => getWords(batch, workspace.cursors, wordCount).fill(0, firstRow));
  const starts = getWords(batch, batch.starts, wordCount + 1);
  await visitRanges(ranges, context, (thread, part) => thread.writePostings(batch, part, firstRow, false));
  assignCursors(cursors, firstRow, starts);
  await visitRanges(ranges, context, (thread, part) => thread.writePostings(batch, part, firstRow, true));
  return starts;
}

function planStripes({ wordCount, window }: PairBatch, firstRow: number, starts: Uint32Array, threadCount: number) {
  const tokensPerStripe = Math.max(MIN_TASK_TOKENS, starts[wordCount] / (8 * threadCount));
  const ranges: RowRange[] = [];
  for (let row = firstRow; row < wordCount;) {
    const range = { firstRow: row, endRow: row, maxCellCount: 0 };
    for (
      const endPosting = starts[row] + tokensPerStripe;
      row < wordCount && starts[row] < endPosting && range.maxCellCount < MAX_STRIPE_CELLS;
      range.endRow = ++row
    )
      range.maxCellCount += Math.min(row + 1, 2 * window * (starts[row + 1] - starts[row]));
    ranges.push(range);
  }
  return ranges;
}

/** Counts the rows from `firstRow` on. */
export async function countBatchPairs(
  batch: PairBatch,
  firstRow: number,
  handleStripe: StripeHandler,
  context: CpuContext,
): Promise<void> {
  const { pool, signal } = context;
  const squareRowCount =
    firstRow > 0 ? 0 : Math.min(batch.wordCount, MAX_FREQUENT_WORDS, Math.floor(Math.sqrt(batch.tokenCount) / 4));
  const sources: StripeSource[] = [];
  if (squareRowCount > 0) {
    const ranges = splitTokens(batch, MIN_TASK_TOKENS);
    await visitRanges(ranges, context, (thread, part) => thread.countFrequentPairs(batch, part, squareRowCount));
    sources.push({ firstRow: 0, endRow: squareRowCount, batch, squares: ranges.map(({ workspace }) => workspace) });
  }
  const firstPostingRow = firstRow + squareRowCount;
  const starts = await buildPostings(batch, firstPostingRow, context);
  for (const range of planStripes(batch, firstPostingRow, starts, pool.size)) sources.push({ ...range, batch });
  // One more than the thread count, so that no thread is idle while a stripe is consumed.
  await mapConcurrently(pool.size + 1, sources, handleStripe, signal);
}
