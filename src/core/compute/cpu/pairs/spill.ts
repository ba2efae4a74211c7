// Spills each batch's partial matrix to storage, and sums the partial matrices one group of rows at a time.
import type { MatrixJob, PairStripe } from "../../pairs";
import { countBelow } from "../../../corpus/arrays";
import { readParts } from "../../../corpus/corpus";
import type { Extent } from "../../../corpus/manifest";
import { records } from "../../../storage/records";

export type StoredStripe = { firstRow: number; parts: Record<"starts" | "columns" | "weights", Extent> };
type Uint32Stripe = Omit<PairStripe, "weights"> & { weights: Uint32Array };

/** A cell takes 8 bytes in the stripes being summed, and up to 12 in their sum. */
const BYTES_PER_CELL = 20;
const MAX_WEIGHT = 2 ** 32 - 1;

/** Converts the weights to 32 bits. A larger weight is split into several cells, which `sumStripes` recombines. */
function toUint32Stripe({ firstRow, starts, columns, weights }: PairStripe): Uint32Stripe {
  let cellCount = weights.length;
  for (let cell = 0; cell < weights.length; cell++) {
    if (weights[cell] > MAX_WEIGHT) cellCount += Math.ceil(weights[cell] / MAX_WEIGHT) - 1;
  }
  if (cellCount === weights.length) return { firstRow, starts, columns, weights: new Uint32Array(weights) };
  const split = {
    firstRow,
    starts: starts.slice(),
    columns: new Uint32Array(cellCount),
    weights: new Uint32Array(cellCount),
  };
  for (let row = 1, cell = 0, outputCell = 0; row < starts.length; split.starts[row++] = outputCell) {
    for (; cell < starts[row]; cell++) {
      for (let remainder = weights[cell]; remainder > 0; remainder -= MAX_WEIGHT, outputCell++) {
        split.columns[outputCell] = columns[cell];
        split.weights[outputCell] = Math.min(remainder, MAX_WEIGHT);
      }
    }
  }
  return split;
}

function sumStripes(stripes: Uint32Stripe[], firstRow: number, endRow: number): PairStripe {
  const sums = new Float64Array(endRow);
  const maxCellCount = stripes.reduce((cellCount, stripe) => cellCount + stripe.columns.length, 0);
  const starts = new Uint32Array(endRow - firstRow + 1);
  const columns = new Uint32Array(maxCellCount);
  const weights = new Float64Array(maxCellCount);
  let cellCount = 0;
  for (let row = firstRow; row < endRow; row++) {
    for (const stripe of stripes) {
      const localRow = row - stripe.firstRow;
      if (localRow < 0 || localRow + 1 >= stripe.starts.length) continue;
      for (let cell = stripe.starts[localRow]; cell < stripe.starts[localRow + 1]; cell++) {
        const column = stripe.columns[cell];
        if (sums[column] === 0) columns[cellCount++] = column;
        sums[column] += stripe.weights[cell];
      }
    }
    for (let cell = starts[row - firstRow]; cell < cellCount; cell++) {
      weights[cell] = sums[columns[cell]];
      sums[columns[cell]] = 0;
    }
    starts[row - firstRow + 1] = cellCount;
  }
  return { firstRow, starts, columns: columns.subarray(0, cellCount), weights: weights.subarray(0, cellCount) };
}

/**
 * Returns each group's first row, followed by the end row. `frequencies` is by row. A row has at most two windows of
 * cells for each of its tokens, and at most one cell for each column in each batch.
 */
export function planRowGroups(
  frequencies: Uint32Array,
  { window, firstRow }: Pick<MatrixJob, "window" | "firstRow">,
  batchCount: number,
  maxGroupBytes: number,
): number[] {
  const edges = [firstRow];
  let cellCount = 0;
  for (let row = firstRow; row < frequencies.length; row++) {
    cellCount += Math.min(2 * window * frequencies[row], batchCount * (row + 1));
    if (cellCount * BYTES_PER_CELL < maxGroupBytes && row + 1 < frequencies.length) continue;
    edges.push(row + 1);
    cellCount = 0;
  }
  return edges;
}

/** Stores a stripe in one record. Returns its part of each group that it overlaps, with that group's index. */
export async function storeStripe(stripe: PairStripe, edges: number[]): Promise<[number, StoredStripe][]> {
  const { firstRow, starts, columns, weights } = toUint32Stripe(stripe);
  const writer = records.createWriter();
  const endRow = firstRow + starts.length - 1;
  const stored: [number, StoredStripe][] = [];
  for (let group = countBelow(edges, firstRow + 1) - 1; edges[group] < endRow; group++) {
    const [first, end] = [Math.max(firstRow, edges[group]), Math.min(endRow, edges[group + 1])];
    const groupStarts = starts.subarray(first - firstRow, end - firstRow + 1);
    const [from, to] = [groupStarts[0], groupStarts.at(-1)];
    const parts = {
      starts: writer.add(groupStarts.map((start) => start - from)),
      columns: writer.add(columns.subarray(from, to)),
      weights: writer.add(weights.subarray(from, to)),
    };
    stored.push([group, { firstRow: first, parts }]);
  }
  await writer.save();
  return stored;
}

async function loadStripe({ firstRow, parts }: StoredStripe): Promise<Uint32Stripe> {
  const { starts, columns, weights } = await readParts(parts, records.read);
  return {
    firstRow,
    starts: new Uint32Array(starts),
    columns: new Uint32Array(columns),
    weights: new Uint32Array(weights),
  };
}

/** Returns the sum of the stripes of the group with the rows from `firstRow` up to `endRow`. */
export const sumStoredStripes = async (stored: StoredStripe[], firstRow: number, endRow: number) =>
  sumStripes(await Promise.all(stored.map(loadStripe)), firstRow, endRow);
