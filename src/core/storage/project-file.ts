// The project file: entries as JSON, then the bytes that their extents point to. docs/stored-format.md describes it.
import { t } from "@lingui/core/macro";
import * as z from "zod";
import { CarrelError } from "../../api/errors";
import { getExtentKey, listExtents, mapExtents, type Extent } from "../corpus/manifest";
import { decodeUtf8, encodeUtf8 } from "../text/utf8";
import { FORMAT_VERSION } from "./database";
import type { EntryWrite } from "./entries";
import { getRecordBlob } from "./blobs";
import { migrateEntry } from "./migrations";
import { computeChecksum } from "./checksum";
import { records } from "./records";

const MAGIC = "CARRELPJ";
/** The magic string, then three Uint32: the format version, and the JSON's length and checksum. */
const HEADER_BYTES = MAGIC.length + 12;

const contentsSchema = z.array(
  z.strictObject({ key: z.tuple([z.string(), z.string(), z.string()]), value: z.unknown() }),
);
const extentSchema = z.strictObject({ record: z.string(), start: z.int().min(0), end: z.int(), checksum: z.uint32() });

export const createCorruptProjectError = (reason: string, cause?: unknown) =>
  new CarrelError(
    "PROJECT_FILE_CORRUPT",
    t`This project file is damaged: ${reason}. Nothing was added. Fetch or save it again.`,
    { reason },
    { cause },
  );

/** Receives the progress in bytes before each record. It may throw to cancel. */
type CopyProgressCallback = (done: number, total: number) => void;

/** Passes each record's distinct extents to `relocate`, and returns `entries` with the extents that it returns. */
async function relocateExtents(
  entries: EntryWrite[],
  relocate: (extents: Extent[]) => Promise<Extent[]>,
  onProgress: CopyProgressCallback,
): Promise<EntryWrite[]> {
  const byRecord = new Map<string, Extent[]>();
  let [done, total] = [0, 0];
  for (const extent of new Map(listExtents(entries).map((item) => [getExtentKey(item), item])).values()) {
    if (!byRecord.get(extent.record)?.push(extent)) byRecord.set(extent.record, [extent]);
    total += extent.end - extent.start;
  }
  const relocated = new Map<string, Extent>();
  for (const extents of byRecord.values()) {
    onProgress(done, total);
    for (const [i, newExtent] of (await relocate(extents)).entries()) {
      relocated.set(getExtentKey(extents[i]), newExtent);
      done += newExtent.end - newExtent.start;
    }
  }
  return mapExtents(entries, (extent) => relocated.get(getExtentKey(extent))!);
}

/**
 * The file consists of slices of the stored Blobs, so nothing is copied until it is saved. Only referenced extents are
 * included, because the rest of a record may hold metadata that the user has since changed.
 */
export async function writeProject(entries: EntryWrite[], onProgress: CopyProgressCallback): Promise<Blob> {
  const slices: Blob[] = [];
  let [length, recordCount] = [0, 0];
  const appendSlices = async (extents: Extent[]) => {
    const record = String(recordCount++);
    // Verify the checksums now, or a corrupt backup would be discovered only when it is needed.
    for (const extent of extents) await records.read(extent);
    const blob = (await getRecordBlob(extents[0].record))!;
    return extents.map(({ start, end, checksum }) => {
      slices.push(blob.slice(start, end));
      return { record, start: length, end: (length += end - start), checksum };
    });
  };
  const json = encodeUtf8(JSON.stringify(await relocateExtents(entries, appendSlices, onProgress)));
  const header = Uint32Array.of(FORMAT_VERSION, json.length, computeChecksum(json));
  return new Blob([MAGIC, header, json, ...slices], { type: "application/octet-stream" });
}

/** The extents in `entries` point into `file`. `copyToStorage` copies them to records, for the caller to commit. */
export async function readProject(file: Blob) {
  const readBytes = async (start: number, end: number) => new Uint8Array(await file.slice(start, end).arrayBuffer());
  const header = await readBytes(0, HEADER_BYTES);
  if (header.length < HEADER_BYTES || decodeUtf8(header, 0, MAGIC.length) !== MAGIC) {
    throw new CarrelError(
      "PROJECT_FILE_UNRECOGNIZED",
      t`This is not a Carrel project file. To read texts, import them instead.`,
    );
  }
  const [version, jsonLength, expectedChecksum] = new Uint32Array(header.buffer, MAGIC.length);
  if (version > FORMAT_VERSION)
    throw new CarrelError(
      "PROJECT_VERSION_TOO_NEW",
      t`This project was saved by a newer Carrel. Open it with that version.`,
      { version },
    );
  const bodyOffset = HEADER_BYTES + jsonLength;
  if (bodyOffset > file.size) throw createCorruptProjectError(t`it is cut short`);
  const json = await readBytes(HEADER_BYTES, bodyOffset);
  if (computeChecksum(json) !== expectedChecksum)
    throw createCorruptProjectError(t`its list of contents fails its checksum`);

  let entries: EntryWrite[];
  try {
    entries = contentsSchema.parse(JSON.parse(decodeUtf8(json))).map((entry) => migrateEntry(entry, version));
    z.array(extentSchema).parse(listExtents(entries));
  } catch (cause) {
    throw createCorruptProjectError(t`its list of contents cannot be read`, cause);
  }
  if (listExtents(entries).some(({ start, end }) => end < start || bodyOffset + end > file.size)) {
    throw createCorruptProjectError(t`it is cut short`);
  }

  // Extents that overlap could make a small file fill the storage.
  let remainingBytes = file.size - bodyOffset;
  const copyRecord = async (extents: Extent[]) => {
    if ((remainingBytes -= extents.reduce((sum, { start, end }) => sum + end - start, 0)) < 0) {
      throw createCorruptProjectError(t`its parts overlap`);
    }
    const writer = records.createWriter();
    const parts = await Promise.all(extents.map(({ start, end }) => readBytes(bodyOffset + start, bodyOffset + end)));
    const copies = parts.map((part) => writer.add(part));
    if (copies.some((part, i) => part.checksum !== extents[i].checksum)) {
      throw createCorruptProjectError(t`part of it fails its checksum`);
    }
    await writer.save();
    return copies;
  };
  return {
    entries,
    copyToStorage: (selected: EntryWrite[], onProgress: CopyProgressCallback) =>
      relocateExtents(selected, copyRecord, onProgress),
  };
}
