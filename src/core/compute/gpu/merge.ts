// Merges on the host the runs that the device sorted separately.
import { concatArrays, computePrefixSums } from "../../corpus/arrays";
import { gatherValues } from "../../corpus/corpus";

/** Merges the sorted runs on either side of `middle`. Ties go to the first. */
function mergePair(keys: Uint32Array[], order: Uint32Array, middle: number): void {
  const isBefore = (a: number, b: number) => {
    for (const column of keys) if (column[a] !== column[b]) return column[a] < column[b];
    return false;
  };
  const first = order.slice(0, middle);
  for (let left = 0, right = middle, next = 0; left < middle; next++) {
    order[next] = right < order.length && isBefore(order[right], first[left]) ? order[right++] : first[left++];
  }
}

/** `order` has row numbers, sorted by the columns in `keys` from each of `runStarts` up to the next. */
export function mergeRuns(keys: Uint32Array[], order: Uint32Array, runStarts: ArrayLike<number>): void {
  for (let width = 1; width < runStarts.length; width *= 2) {
    for (let run = 0; run + width < runStarts.length; run += 2 * width) {
      const rows = order.subarray(runStarts[run], runStarts[run + 2 * width] ?? order.length);
      mergePair(keys, rows, runStarts[run + width] - runStarts[run]);
    }
  }
}

/** Returns the first `limit` merged rows of `tables`, each a list of columns sorted by its first `keyCount`. */
export function mergeTables(tables: Uint32Array[][], keyCount: number, limit: number): Uint32Array[] {
  if (tables.length === 1) return tables[0].map((column) => column.subarray(0, limit));
  const columns = tables[0].map((_, column) => concatArrays(tables.map((table) => table[column])));
  const order = columns[0].map((_, row) => row);
  mergeRuns(
    columns.slice(0, keyCount),
    order,
    computePrefixSums(tables.map(([first]) => first.length)).subarray(0, -1),
  );
  return columns.map((column) => gatherValues(order.subarray(0, limit), column));
}
