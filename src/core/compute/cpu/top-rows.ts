// Selects the first rows of a sorted order from an unsorted stream. Each task keeps its own first rows, and the engine
// merges them and passes the last row so far to later tasks, which then keep few. Rows are distinct lists of integers.
import { createYieldPoint } from "../../common/time-slicing";
import { concatArrays } from "../../corpus/arrays";
import { gatherValues } from "../../corpus/corpus";
import { createSharedArray } from "../../parallel/memory";
import { ensureCapacity } from "../../text/string-table";
import { sortOnThreads } from "./parallel-sort";
import { sortRows } from "./sort";
import type { CpuContext } from "./tasks";

/** Rows, as a column for each of their fields. */
export type RowColumns = Uint32Array[];

/** Selects the first `limit` rows, of those that sort before `cutoff`. `limit` may be `Infinity`. */
export interface RowBound {
  limit: number;
  cutoff: Uint32Array;
}

export const createRowBound = (fieldCount: number, limit: number): RowBound => ({
  limit,
  cutoff: new Uint32Array(fieldCount).fill(2 ** 32 - 1),
});

export function isRowBefore(row: Uint32Array, other: Uint32Array): boolean {
  for (let field = 0; field < row.length; field++) if (row[field] !== other[field]) return row[field] < other[field];
  return false;
}

export const getRow = (columns: RowColumns, index: number) => Uint32Array.from(columns, (column) => column[index]);

const toSortColumns = (columns: RowColumns) => columns.map((keys) => ({ keys, bits: 32 }));

/** A task's selection. */
export class TopRows {
  /** It only decreases, so a caller can reject most rows by their first field. */
  readonly cutoff: Uint32Array;
  readonly #limit: number;
  #columns: RowColumns;
  #rowCount = 0;

  constructor({ limit, cutoff }: RowBound) {
    this.cutoff = cutoff.slice();
    this.#limit = Math.max(1, limit);
    this.#columns = Array.from(cutoff, () => new Uint32Array(1024));
  }

  /** Copies `row` if it may be among the first. */
  add(row: Uint32Array): void {
    if (!isRowBefore(row, this.cutoff)) return;
    if (this.#rowCount === this.#columns[0].length) this.#growColumns();
    for (let field = 0; field < row.length; field++) this.#columns[field][this.#rowCount] = row[field];
    if (++this.#rowCount >= 2 * this.#limit) this.#truncate();
  }

  /** Returns the selected rows in any order. */
  finish(): RowColumns {
    if (this.#rowCount > this.#limit) this.#truncate();
    return this.#columns.map((column) => column.slice(0, this.#rowCount));
  }

  #growColumns(): void {
    this.#columns = this.#columns.map((column) => ensureCapacity(column, this.#rowCount + 1));
  }

  #truncate(): void {
    const order = new Uint32Array(this.#rowCount);
    sortRows(toSortColumns(this.#columns), order);
    this.#rowCount = this.#limit;
    for (const column of this.#columns) column.set(gatherValues(order.subarray(0, this.#limit), column));
    this.cutoff.set(getRow(this.#columns, this.#limit - 1));
  }
}

/** Merges the selections of a job's tasks. */
export class RowMerger {
  /** The bound for the next task. */
  readonly bound: RowBound;
  readonly #context: CpuContext;
  readonly #parts: RowColumns[] = [];
  #rowCount = 0;

  constructor({ limit, cutoff }: RowBound, context: CpuContext) {
    this.bound = { limit, cutoff };
    this.#context = context;
  }

  async add(rows: RowColumns): Promise<void> {
    this.#parts.push(rows);
    if ((this.#rowCount += rows[0].length) < 2 * Math.max(1, this.bound.limit)) return;
    const merged = await this.merge();
    this.#parts.push(merged);
    this.#rowCount += merged[0].length;
    const lastRow = getRow(merged, merged[0].length - 1);
    if (isRowBefore(lastRow, this.bound.cutoff)) this.bound.cutoff = lastRow;
  }

  /** Removes the rows that were added, and returns the first of them in sorted order. */
  async merge(): Promise<RowColumns> {
    const [parts, rowCount, { limit, cutoff }] = [this.#parts.splice(0), this.#rowCount, this.bound];
    this.#rowCount = 0;
    const yieldIfDue = createYieldPoint(this.#context.signal);
    const buffer = createSharedArray(Uint32Array, (cutoff.length + 1) * rowCount);
    const getColumn = (field: number) => buffer.subarray(field * rowCount, (field + 1) * rowCount);
    const [columns, order] = [Array.from(cutoff, (_, field) => getColumn(field)), getColumn(cutoff.length)];
    for (const [field, column] of columns.entries()) {
      concatArrays(
        parts.map((part) => part[field]),
        column,
      );
      await yieldIfDue();
    }
    await sortOnThreads(toSortColumns(columns), order, this.#context);
    const sorted = [];
    for (const column of columns) {
      sorted.push(gatherValues(order.subarray(0, limit), column));
      await yieldIfDue();
    }
    return sorted;
  }
}
