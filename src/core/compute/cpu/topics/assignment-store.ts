// Holds the topics of streamed segments: in memory as far as the budget allows, and otherwise in storage.
// No entry refers to the records, so those of a closed tab are garbage-collected afterwards.
import { saveRecord, type Extent } from "../../../corpus/manifest";
import { discardRecords, records } from "../../../storage/records";

type PackedTopics = Uint8Array | Uint16Array;

export class AssignmentStore {
  readonly #ArrayType: Uint8ArrayConstructor | Uint16ArrayConstructor;
  /** By segment. */
  readonly #arrays = new Map<number, PackedTopics>();
  readonly #extents = new Map<number, Extent>();
  #freeBytes: number;
  #pendingWrite: { segment?: number; done?: Promise<void> } = {};

  constructor(topicCount: number, maxBytes: number) {
    this.#ArrayType = topicCount <= 256 ? Uint8Array : Uint16Array;
    this.#freeBytes = maxBytes;
  }

  async read(segment: number): Promise<PackedTopics> {
    if (this.#pendingWrite.segment === segment) await this.#pendingWrite.done;
    return this.#arrays.get(segment) ?? new this.#ArrayType(await records.read(this.#extents.get(segment)!));
  }

  /** Copies `topics`. A write to storage continues in the background, and a later call reports its failure. */
  async write(segment: number, topics: Uint16Array): Promise<void> {
    if (this.#arrays.has(segment)) return this.#arrays.get(segment)!.set(topics);
    const packed = new this.#ArrayType(topics);
    if (!this.#extents.has(segment) && packed.byteLength <= this.#freeBytes) {
      this.#freeBytes -= packed.byteLength;
      this.#arrays.set(segment, packed);
      return;
    }
    await this.#pendingWrite.done;
    const done = this.#replaceRecord(segment, packed);
    done.catch(() => {});
    this.#pendingWrite = { segment, done };
  }

  async #replaceRecord(segment: number, packed: PackedTopics): Promise<void> {
    const previous = this.#extents.get(segment);
    this.#extents.set(segment, await saveRecord(records, packed));
    if (previous) await discardRecords([previous.record]);
  }

  async discard(): Promise<void> {
    await this.#pendingWrite.done;
    if (this.#extents.size > 0) await discardRecords([...this.#extents.values()].map(({ record }) => record));
  }
}
