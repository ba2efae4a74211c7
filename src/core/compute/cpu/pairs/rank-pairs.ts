// Selects the cells of the co-occurrence matrix with the largest weights, from each stripe as it is counted.
import { createSharedCopy } from "../../../parallel/memory";
import type { RankedPairs, RankPairsJob } from "../../pairs";
import type { CpuContext } from "../tasks";
import { createRowBound, RowMerger } from "../top-rows";
import { visitStripes } from "./matrix";
import { CELL_FIELD_COUNT, decodeWeight, type StripeHandler } from "./stripe-tasks";

export async function rankPairs(job: RankPairsJob, context: CpuContext): Promise<RankedPairs> {
  const hiddenRows = createSharedCopy(Uint8Array, job.hiddenRows);
  const hiddenColumns = job.hiddenColumns.includes(1) ? createSharedCopy(Uint8Array, job.hiddenColumns) : undefined;
  const merger = new RowMerger(createRowBound(CELL_FIELD_COUNT, job.limit), context);
  let total = 0;
  const rankStripe: StripeHandler = async (source) => {
    const ranked = await context.pool.run((thread) =>
      thread.rankStripe(source, hiddenRows, hiddenColumns, merger.bound),
    );
    total += ranked.total;
    await merger.add(ranked.cells);
  };
  await visitStripes(job, rankStripe, context);
  const [highs, lows, columns, rows] = await merger.merge();
  return { total, rows, columns, weights: Float64Array.from(highs, (high, cell) => decodeWeight(high, lows[cell])) };
}
