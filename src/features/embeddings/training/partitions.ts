// Training input, split into partitions of one batch each. They spill to storage if they exceed their memory budget.
import { TEXT_BLOCK_LENGTH } from "../../../core/compute/vectors";
import { concatArrays } from "../../../core/corpus/arrays";
import type { Extent, RecordStore } from "../../../core/corpus/manifest";
import { settleAll } from "../../../core/parallel/pool";

/** For each partition, its extents in order. */
export type StoredPartitions = Extent[][];

export interface Partitions {
  /** In 32-bit words. */
  lengths: number[];
  /** The caller must not modify the result. */
  read(partition: number): Promise<Uint32Array>;
  /** Absent if the partitions are in memory. */
  stored?: StoredPartitions;
}

export const openPartitions = (stored: StoredPartitions, records: RecordStore): Partitions => ({
  stored,
  lengths: stored.map((extents) => extents.reduce((sum, { start, end }) => sum + (end - start) / 4, 0)),
  read: async (partition) =>
    concatArrays((await Promise.all(stored[partition].map(records.read))).map((part) => new Uint32Array(part))),
});

/** The minimum capacity of a partition's buffer, and so the maximum `length` for `allocate`. */
const MIN_CAPACITY = TEXT_BLOCK_LENGTH;

export class PartitionWriter {
  readonly values: Uint32Array;
  readonly #records: RecordStore;
  readonly #capacity: number;
  readonly #lengths: Uint32Array;
  #stored?: StoredPartitions;
  readonly #pendingWrites: Promise<void>[] = [];

  /** `expectedMaxLength` is in 32-bit words and only sizes the buffers: a partition may exceed it. */
  constructor(partitionCount: number, expectedMaxLength: number, budgetBytes: number, records: RecordStore) {
    this.#records = records;
    this.#capacity = Math.max(MIN_CAPACITY, Math.floor(Math.min(expectedMaxLength, budgetBytes / 4 / partitionCount)));
    this.values = new Uint32Array(partitionCount * this.#capacity);
    this.#lengths = new Uint32Array(partitionCount);
  }

  /** Reserves `length` words at the end of `partition`, and returns their offset in `values`. */
  allocate(partition: number, length: number): number {
    if (this.#lengths[partition] + length > this.#capacity) this.#spill();
    return partition * this.#capacity + (this.#lengths[partition] += length) - length;
  }

  async waitForWrites(): Promise<void> {
    await settleAll(this.#pendingWrites.splice(0));
  }

  async finish(): Promise<Partitions> {
    if (!this.#stored) return { lengths: [...this.#lengths], read: async (partition) => this.#getBuffered(partition) };
    this.#spill();
    await this.waitForWrites();
    return openPartitions(this.#stored, this.#records);
  }

  #getBuffered(partition: number): Uint32Array {
    return this.values.subarray(partition * this.#capacity, partition * this.#capacity + this.#lengths[partition]);
  }

  #spill(): void {
    const writer = this.#records.createWriter();
    this.#stored ??= Array.from(this.#lengths, () => []);
    this.#stored.forEach(
      (extents, partition) => this.#lengths[partition] && extents.push(writer.add(this.#getBuffered(partition))),
    );
    const write = writer.save();
    write.catch(() => {}); // `waitForWrites` rethrows the error.
    this.#pendingWrites.push(write);
    this.#lengths.fill(0);
  }
}
