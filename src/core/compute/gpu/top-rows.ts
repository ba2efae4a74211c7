// Finds the highest-scoring slots of one or more tables on the device, and reads back only those.
// The shader imports shaders/shared/select.wgsl, and writes column-major `rows` of `capacity`.
import { GpuError } from "../backend";
import { CONSTANTS } from "./constants";
import { mergeTables } from "./merge";
import { prepareCompaction } from "./scan";
import { gatherRows, sortTable, type DeviceTable } from "./sort";
import { RANDOM_ACCESS_COST, type Variables, type Workspace } from "./workspace";

const { SCORE_BUCKETS, SCORE_TILE } = CONSTANTS;

export interface SlotTable {
  shaderName: string;
  slotCount: number;
  /** The columns of a selected row. */
  columnCount: number;
  variables: Variables & { hasOverflowed: GPUBuffer };
}

/** Returns the number of listed slots in each score bucket. */
export function countScores(workspace: Workspace, { shaderName, slotCount, variables }: SlotTable) {
  const histogram = workspace.allocate(SCORE_BUCKETS);
  const size = { itemCount: slotCount, tileSize: SCORE_TILE };
  workspace.dispatch(`${shaderName}.countScores`, size, { ...variables, itemCount: slotCount, histogram });
  return workspace.read(
    [
      [histogram, SCORE_BUCKETS],
      [variables.hasOverflowed, 1],
    ],
    ([counts, [hasOverflowed]]) => {
      if (hasOverflowed)
        throw new GpuError("GPU_LIMIT_EXCEEDED", "A hash table on the GPU overflowed.", { limit: "hashTable" });
      return counts.slice();
    },
  );
}

/** Compacts the slots in `minBucket` or above, in slot order. `histogram` is from `countScores`. */
export function selectRows(workspace: Workspace, table: SlotTable, histogram: Uint32Array, minBucket = 1): DeviceTable {
  const capacity = histogram.subarray(minBucket).reduce((sum, count) => sum + count, 0);
  const [rows, outputCount] = [workspace.allocate(table.columnCount * capacity), workspace.allocate(1)];
  const size = { itemCount: table.slotCount, itemCost: 8 + (2 * RANDOM_ACCESS_COST * capacity) / table.slotCount };
  const variables = { ...table.variables, minBucket, capacity, rows, outputCount };
  if (capacity > 0) workspace.submit(prepareCompaction(workspace, table.shaderName, size, variables));
  return { values: rows, capacity, rowCount: outputCount };
}

export class TopRows {
  /** The number of listed slots in all tables so far. */
  total = 0;
  readonly #histogram = new Float64Array(SCORE_BUCKETS);
  readonly #tables: Uint32Array[][];

  /** Rows are ordered by their first columns, of which `keyBits` has the varying bits. The inverted score leads. */
  constructor(
    private readonly limit: number,
    private readonly keyBits: number[],
    columnCount: number,
  ) {
    this.#tables = [Array.from({ length: columnCount }, () => new Uint32Array())];
  }

  /** Returns the highest bucket that has, with those above it, `limit` slots. No slot below it can be a top row. */
  #findMinBucket(): number {
    let bucket = SCORE_BUCKETS - 1;
    for (let count = this.#histogram[bucket]; bucket > 1 && count < this.limit;) count += this.#histogram[--bucket];
    return bucket;
  }

  add(parent: Workspace, slots: SlotTable): Promise<void> {
    return parent.createChild().run(async (workspace) => {
      const histogram = await countScores(workspace, slots);
      histogram.forEach((count, bucket) => {
        this.#histogram[bucket] += count;
        this.total += count;
      });
      const table = selectRows(workspace, slots, histogram, this.#findMinBucket());
      if (table.capacity === 0) return;
      const keys = this.keyBits.map((bits, column) => ({ column, bits }));
      const range = { start: 0, count: Math.min(this.limit, table.capacity), columnCount: slots.columnCount };
      const columns = gatherRows(workspace, table, sortTable(workspace, table, keys), range).slice(0, -1);
      this.#tables.push(await workspace.read(columns, (arrays) => arrays.map((array) => array.slice())));
    });
  }

  getColumns(): Uint32Array[] {
    return mergeTables(this.#tables, this.keyBits.length, this.limit);
  }
}
