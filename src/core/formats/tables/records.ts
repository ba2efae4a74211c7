// A table's rows as objects, and the column names that are their keys.
import { getFieldKey } from "../../corpus/metadata/field-names.ts";
import type { Metadata } from "../sink.ts";

/** V8 keeps objects with a null prototype in its slow dictionary mode, but not those with an empty one. */
const EMPTY_PROTOTYPE = Object.create(null) as object;

/** Creates a record without inherited properties, so that a column may be called "constructor". */
export const createRecord = () => Object.create(EMPTY_PROTOTYPE) as Metadata;

/** Field names ignore letter case, so columns whose names differ only in case get numbers, as equal names do. */
export class ColumnNames {
  readonly list: string[] = [];
  private readonly byKey = new Map<string, { name: string; nextNumber: number }>();

  find(name: string): string | undefined {
    return this.byKey.get(getFieldKey(name))?.name;
  }

  /** Returns `preferred` or, if that is taken, "preferred 2" or the like. */
  add(preferred: string): string {
    const existing = this.byKey.get(getFieldKey(preferred));
    let name = preferred;
    while (existing && this.find(name) !== undefined) name = `${preferred} ${existing.nextNumber++}`;
    this.byKey.set(getFieldKey(name), { name, nextNumber: 2 });
    this.list.push(name);
    return name;
  }
}

const BATCH_SIZE = 2000;

/** Batches the `rows` of a table that was read whole, so that its import reports progress and can be cancelled. */
export async function* splitIntoBatches<Row>(
  rows: Row[],
  onProgress?: (proportion: number) => void,
): AsyncGenerator<Row[]> {
  for (let start = 0; start < rows.length; start += BATCH_SIZE) {
    onProgress?.(Math.min(1, (start + BATCH_SIZE) / rows.length));
    yield rows.slice(start, start + BATCH_SIZE);
  }
}
