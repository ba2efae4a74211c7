// A task computes one stripe of the matrix, and then returns it, ranks its cells or spills it.
import type { PairStripe } from "../../pairs";
import { TopRows, type RowBound } from "../top-rows";
import type { PairBatch, PairWorkspace } from "./pair-memory";
import { countStripe, mergeSquares, type RowRange } from "./pair-tasks";
import { storeStripe, sumStoredStripes, type StoredStripe } from "./spill";

/** What the rows from `firstRow` up to `endRow` are computed from. */
export type StripeSource = { firstRow: number; endRow: number } & (
  | { batch: PairBatch; squares: PairWorkspace[] }
  | (RowRange & { batch: PairBatch })
  | { stored: StoredStripe[] }
);

export type StripeHandler = (source: StripeSource) => Promise<unknown>;

/** Passes the stripe to `consume`, which must not read it after it has returned or first awaited. */
async function withStripe<Result>(source: StripeSource, consume: (stripe: PairStripe) => Result) {
  if ("squares" in source) return consume(mergeSquares(source.batch, source.squares, source.endRow));
  if ("batch" in source) return countStripe(source.batch, source, consume);
  return consume(await sumStoredStripes(source.stored, source.firstRow, source.endRow));
}

export const readStripe = (source: StripeSource): Promise<PairStripe> =>
  withStripe(source, (stripe) => ({ ...stripe, columns: stripe.columns.slice(), weights: stripe.weights.slice() }));

export const spillStripe = (source: StripeSource, edges: number[]) =>
  withStripe(source, (stripe) => storeStripe(stripe, edges));

/** A ranked cell's fields are the complements of its weight's high and low halves, its column and its row. */
export const CELL_FIELD_COUNT = 4;

export const decodeWeight = (high: number, low: number) => (~high >>> 0) * 2 ** 32 + (~low >>> 0);

function countHidden(columns: Uint32Array, start: number, end: number, hiddenColumns: Uint8Array): number {
  let count = 0;
  for (let i = start; i < end; i++) count += hiddenColumns[columns[i]];
  return count;
}

/** Returns the first index from `start` whose weight is at least `minWeight`, or `end`. */
function findHeavyCell(weights: Float64Array, start: number, end: number, minWeight: number): number {
  while (start < end && weights[start] < minWeight) start++;
  return start;
}

/** Returns the number of visible cells, and the heaviest of them. `hiddenColumns` is absent if none is hidden. */
export const rankStripe = (
  source: StripeSource,
  hiddenRows: Uint8Array,
  hiddenColumns: Uint8Array | undefined,
  bound: RowBound,
) =>
  withStripe(source, ({ firstRow, starts, columns, weights }) => {
    const [top, cell] = [new TopRows(bound), new Uint32Array(CELL_FIELD_COUNT)];
    let total = 0;
    for (let index = 0; index + 1 < starts.length; index++) {
      if (hiddenRows[firstRow + index]) continue;
      const [start, end] = [starts[index], starts[index + 1]];
      total += end - start - (hiddenColumns ? countHidden(columns, start, end, hiddenColumns) : 0);
      const minWeight = decodeWeight(top.cutoff[0], top.cutoff[1]);
      for (let i = start; (i = findHeavyCell(weights, i, end, minWeight)) < end; i++) {
        if (hiddenColumns?.[columns[i]]) continue;
        cell[0] = ~(weights[i] / 2 ** 32);
        cell[1] = ~weights[i];
        cell[2] = columns[i];
        cell[3] = firstRow + index;
        top.add(cell);
      }
    }
    return { total, cells: top.finish() };
  });
