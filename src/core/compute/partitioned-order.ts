// Rows in sorted order, computed lazily. They are partitioned by their first key, and a partition is sorted when a page
// first needs it.
import { countBelow } from "../corpus/arrays";
import { gatherValues } from "../corpus/corpus";
import type { SortColumn } from "./backend";

/** Finding a partition's rows takes a pass over all rows, so the number of partitions is bounded. */
const MAX_PARTITION_COUNT = 32;
/** Keys are counted by this many of their leading bits. */
const BUCKET_BITS = 16;

function countBuckets(keys: Uint32Array, shift: number): Uint32Array {
  const counts = new Uint32Array(1 << BUCKET_BITS);
  for (let row = 0; row < keys.length; row++) counts[keys[row] >>> shift]++;
  return counts;
}

function findRows(
  keys: Uint32Array,
  shift: number,
  firstBucket: number,
  endBucket: number,
  count: number,
): Uint32Array {
  const rows = new Uint32Array(count);
  for (let row = 0, found = 0; found < count; row++) {
    if (((keys[row] >>> shift) - firstBucket) >>> 0 < endBucket - firstBucket) rows[found++] = row;
  }
  return rows;
}

/** Given ascending row numbers, returns the permutation of their indexes that sorts them by all keys. */
export type SortPartition = (rows: Uint32Array) => Promise<Uint32Array>;

export class PartitionedOrder {
  /** The size in bytes, for the cache. It excludes the first key column, which its owner accounts for. */
  readonly footprint: number;
  readonly #keys: Uint32Array;
  readonly #shift: number;
  /** Each partition's first bucket and first position in the sorted order, followed by the end values. */
  readonly #buckets = [0];
  readonly #positions = [0];
  readonly #partitions: Uint32Array[] = [];

  constructor({ keys, bits }: SortColumn, minPartitionRows: number) {
    this.#keys = keys;
    this.#shift = Math.max(0, bits - BUCKET_BITS);
    this.footprint = keys.byteLength;
    const minRows = Math.max(minPartitionRows, keys.length / MAX_PARTITION_COUNT);
    let position = 0;
    countBuckets(keys, this.#shift).forEach((count, bucket) => {
      if (count === 0 || ((position += count) - this.#positions.at(-1)! < minRows && position < keys.length)) return;
      this.#buckets.push(bucket + 1);
      this.#positions.push(position);
    });
  }

  /** Returns the row numbers at the positions from `start` up to `end`, which is clamped to the row count. */
  async getRows(start: number, end: number, sortPartition: SortPartition): Promise<Uint32Array> {
    end = Math.min(end, this.#keys.length);
    const rows = new Uint32Array(Math.max(0, end - start));
    for (let position = start; position < end;) {
      const index = countBelow(this.#positions, position + 1) - 1;
      const [first, last] = [this.#positions[index], this.#positions[index + 1]];
      if (!this.#partitions[index]) {
        const members = findRows(this.#keys, this.#shift, this.#buckets[index], this.#buckets[index + 1], last - first);
        this.#partitions[index] = gatherValues(await sortPartition(members), members);
      }
      rows.set(this.#partitions[index].subarray(position - first, end - first), position - start);
      position = last;
    }
    return rows;
  }
}
