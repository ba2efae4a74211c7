// A stable least-significant-digit radix sort of a table on the device: for each digit, count, scan and scatter.
import type { SortColumn } from "../backend";
import { packKeys } from "../sort-keys";
import { CONSTANTS } from "./constants";
import { mergeRuns } from "./merge";
import { prepareScan } from "./scan";
import { RANDOM_ACCESS_COST, type Dispatch, type ReadRange, type Workspace } from "./workspace";

const { LANES, SORT_TILE } = CONSTANTS;
const DIGIT_BITS = Math.log2(LANES);

/** A column-major table: column `c` starts at index `c × capacity` of `values`. */
export interface DeviceTable {
  values: GPUBuffer;
  capacity: number;
  /** One word: the number of rows in use, which the host need not know. */
  rowCount: GPUBuffer;
}

/** A sort key: the low `bits` of a column. */
export interface TableKey {
  column: number;
  bits: number;
}

/** Returns the maximum number of rows of `columnCount` columns that can be sorted and read back at once. */
export const getMaxRowCount = (workspace: Workspace, columnCount: number) =>
  Math.floor(workspace.maxLength / (columnCount + 1));

/** Sorts by at least one bit. Returns the sorted (key, row) items. */
export function sortTable(workspace: Workspace, { values, capacity, rowCount }: DeviceTable, keys: TableKey[]) {
  const tileCount = Math.ceil(capacity / SORT_TILE);
  const byTile = { itemCount: capacity, tileSize: SORT_TILE, itemCost: 8 };
  const offsets = workspace.allocate(tileCount * LANES);
  const scan = prepareScan(workspace, offsets, tileCount * LANES);
  let [items, sorted] = [workspace.allocate(2 * capacity), workspace.allocate(2 * capacity)];

  const dispatches: Dispatch[] = [];
  for (const { bits, bitFields } of packKeys(keys.map((key) => key.bits))) {
    for (const { column, shift, width, keyShift } of bitFields) {
      const bitField = {
        columnStart: keys[column].column * capacity,
        columnShift: shift,
        keyShift,
        bitCount: width,
        isFirst: Number(dispatches.length === 0),
      };
      const size = { itemCount: capacity, itemCost: 4 + RANDOM_ACCESS_COST };
      dispatches.push(
        ...workspace.prepare("sort-gather.gatherKeys", size, { bitField, rowCount, table: values, items }),
      );
    }
    for (let shift = 0; shift < bits; shift += DIGIT_BITS) {
      const variables = { sortPass: { shift, tileCount }, rowCount, items, offsets, sorted };
      dispatches.push(...workspace.prepare("sort-count", byTile, variables), ...scan);
      dispatches.push(...workspace.prepare("sort-scatter", byTile, variables));
      [items, sorted] = [sorted, items];
    }
  }
  workspace.submit(dispatches);
  return items;
}

/** Copies `count` rows, from `start` in sorted order. Returns a range for each column, and one of row numbers. */
export function gatherRows(
  workspace: Workspace,
  { values, capacity, rowCount }: DeviceTable,
  items: GPUBuffer,
  range: { start: number; count: number; columnCount: number },
): ReadRange[] {
  const { count, columnCount } = range;
  const output = workspace.allocate((columnCount + 1) * count);
  workspace.dispatch(
    "sort-gather.gatherRows",
    { itemCount: count, itemCost: 4 + columnCount * RANDOM_ACCESS_COST },
    { range: { ...range, capacity }, rowCount, table: values, items, output },
  );
  return Array.from({ length: columnCount + 1 }, (_, column) => [output, count, column * count]);
}

/** `Backend.sort`. Rows beyond one binding are sorted in runs, which the host merges. */
export async function sortColumns(workspace: Workspace, allColumns: readonly SortColumn[], order: Uint32Array) {
  const columns = allColumns.filter(({ bits }) => bits > 0);
  if (columns.length === 0) {
    for (let row = 0; row < order.length; row++) order[row] = row;
    return;
  }
  const keys = columns.map(({ bits }, column) => ({ column, bits }));
  const runLength = getMaxRowCount(workspace, columns.length);
  const runStarts = [];
  for (let start = 0; start < order.length; start += runLength) {
    const run = order.subarray(start, start + runLength);
    const count = run.length;
    runStarts.push(start);
    await workspace.createChild().run((child) => {
      const values = child.allocate(columns.length * count);
      columns.forEach((column, index) =>
        child.write(values, column.keys.subarray(start, start + count), index * count),
      );
      const table = { values, capacity: count, rowCount: child.upload(Uint32Array.of(count)) };
      const rowNumbers = gatherRows(child, table, sortTable(child, table, keys), { start: 0, count, columnCount: 0 });
      return child.read(rowNumbers, ([rows]) => run.set(rows));
    });
    if (start > 0) for (let i = 0; i < count; i++) run[i] += start;
  }
  mergeRuns(
    columns.map((column) => column.keys),
    order,
    runStarts,
  );
}
