// Immutable records: Blobs that each hold several parts, with a checksum for every part.
import { getExtentKey, type RecordWriter, type Extent, type RecordStore } from "../corpus/manifest";
import { reportExternalMemory } from "../parallel/memory";
import { encodeUtf8 } from "../text/utf8";
import { deleteBlobs, getRecordBlob } from "./blobs";
import { computeChecksum } from "./checksum";
import { getDatabase, toStorageError, StorageError, createUniqueId } from "./database";
import { takeExtentCopy, type ExtentCopies } from "./extent-copies";

function serializePart(part: unknown): Uint8Array<ArrayBuffer> {
  if (!ArrayBuffer.isView(part)) return encodeUtf8(JSON.stringify(part));
  const bytes = new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
  // The Blob constructor rejects views of shared memory.
  return part.buffer instanceof ArrayBuffer ? (bytes as Uint8Array<ArrayBuffer>) : bytes.slice();
}

function createWriter(copies?: ExtentCopies): RecordWriter {
  const record = createUniqueId();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  return {
    add(part, isReadSoon) {
      const bytes = serializePart(part);
      parts.push(bytes);
      const extent = { record, start: size, end: (size += bytes.length), checksum: computeChecksum(bytes) };
      if (isReadSoon) copies?.add(getExtentKey(extent), bytes.slice().buffer);
      return extent;
    },
    async save() {
      const blob = new Blob(parts);
      reportExternalMemory(size);
      // Strict durability, so that a power failure cannot leave a manifest on disk without its records.
      const transaction = (await getDatabase()).transaction("records", "readwrite", { durability: "strict" });
      const request = transaction.store.put(blob, record);
      // Otherwise the commit would wait until this thread is idle and has seen the request succeed.
      transaction.commit();
      await Promise.all([request, transaction.done]).catch((error: unknown) => {
        throw toStorageError(transaction.error ?? error);
      });
    },
  };
}

export class DamageError extends StorageError {
  override name = "DamageError";
}

/** Ascending extents of a record that are requested together are fetched in one read of up to this size. */
const MAX_COALESCED_BYTES = 1 << 21;
/** Reading this many bytes between two extents is faster than a second read. */
const MAX_SKIPPED_BYTES = 1 << 17;

interface CoalescedRead {
  record: string;
  start: number;
  end: number;
  /** Undefined if the record is missing, and empty if it cannot be read. */
  buffer?: Promise<ArrayBuffer | undefined>;
}

/** The read that has not started yet. The next extent of the same record can still join it. */
let pendingRead: CoalescedRead | undefined;

async function executeRead(coalesced: CoalescedRead): Promise<ArrayBuffer | undefined> {
  const blob = await getRecordBlob(coalesced.record).finally(
    () => (pendingRead = pendingRead === coalesced ? undefined : pendingRead),
  );
  return blob
    ?.slice(coalesced.start, coalesced.end)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
}

async function readExtent(extent: Extent): Promise<ArrayBuffer> {
  const { record, start, end, checksum: expected } = extent;
  const copy = start === end ? new ArrayBuffer(0) : takeExtentCopy(extent);
  if (copy) return copy;
  if (
    pendingRead?.record === record &&
    start >= pendingRead.end &&
    start - pendingRead.end <= MAX_SKIPPED_BYTES &&
    end - pendingRead.start <= MAX_COALESCED_BYTES
  )
    pendingRead.end = end;
  else pendingRead = { record, start, end };
  const coalesced = pendingRead;
  const coalescedBuffer = await (coalesced.buffer ??= executeRead(coalesced));
  const buffer =
    end - start === coalesced.end - coalesced.start
      ? coalescedBuffer
      : coalescedBuffer?.slice(start - coalesced.start, end - coalesced.start);
  if (buffer?.byteLength === end - start && computeChecksum(new Uint8Array(buffer)) === expected) return buffer;
  throw new DamageError(
    "RECORD_CORRUPT",
    `Some of the text that this call needs is ${buffer ? "damaged in" : "missing from"} the browser's storage. ` +
      "If it belongs to a model, train that model again.",
  );
}

/** Its writers add to `copies` the parts that are marked as read soon. */
export const createRecordStore = (copies?: ExtentCopies): RecordStore => ({
  read: readExtent,
  createWriter: () => createWriter(copies),
});

export const records = createRecordStore();

/** Deletes records immediately, without waiting for garbage collection. No entry may refer to them. */
export async function discardRecords(unreferenced: string[]): Promise<void> {
  const transaction = (await getDatabase()).transaction("records", "readwrite");
  await Promise.all([deleteBlobs(transaction.store, unreferenced), transaction.done]);
}
