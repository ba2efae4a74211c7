// Runs on the page. Reads many small files and joins them into a few Blobs, before their import is sent to the engine.
//
// Chromium spends longer on sending a picked file to a worker than on reading it. It first blocks until it has the
// file's size from the disk, and each thread that receives the file is one more connection to its main process.
import { t } from "@lingui/core/macro";
import type { CallOptions } from "../../api/common";
import { mapConcurrently } from "../../core/parallel/pool";
import { computeChecksum } from "../../core/storage/checksum";
import type { ImportFile } from "./api";

const MAX_FILE_BYTES = 2 ** 15;
const FILES_PER_PACK = 500;
/** The packs stay in the browser's memory during the import, so the files beyond this many bytes are sent as they are. */
const MAX_PACKED_BYTES = 2 ** 28;
/** The sizes of this many files decide whether to pack. */
const SAMPLE_COUNT = 16;
const READ_CONCURRENCY = 64;

/** Resolves to undefined if the file is large or unreadable. Unlike `size`, the first event does not block the page. */
function readIfSmall(data: Blob): Promise<ArrayBuffer | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadstart = ({ total }) => total > MAX_FILE_BYTES && reader.abort();
    reader.onloadend = () => resolve((reader.result as ArrayBuffer | null) ?? undefined);
    reader.readAsArrayBuffer(data);
  });
}

async function createPack(files: ImportFile[], signal?: AbortSignal): Promise<ImportFile[]> {
  const contents = await mapConcurrently(READ_CONCURRENCY, files, ({ data }) => readIfSmall(data), signal);
  const bytes = new Uint8Array(contents.reduce((sum, content) => sum + (content?.byteLength ?? 0), 0));
  let end = 0;
  const ranges = contents.map((content): ImportFile["range"] => {
    if (!content) return undefined;
    bytes.set(new Uint8Array(content), end);
    return [end, (end += content.byteLength)];
  });
  // An import resumes only if its files have the same dates, which the checksum stands in for.
  const pack = new File([bytes], "", { lastModified: computeChecksum(bytes) });
  return files.map((file, index) => (ranges[index] ? { ...file, data: pack, range: ranges[index] } : file));
}

/** Returns `files` with the small ones replaced by ranges of packs, or unchanged if most are not small. */
export async function packSmallFiles(files: ImportFile[], { signal, onProgress }: CallOptions): Promise<ImportFile[]> {
  const sample = files.filter((_, index) => index % Math.ceil(files.length / SAMPLE_COUNT) === 0);
  if (sample.filter(({ data }) => data.size <= MAX_FILE_BYTES).length < 0.75 * sample.length) return files;
  const packed: ImportFile[] = [];
  for (let byteCount = 0; packed.length < files.length && byteCount < MAX_PACKED_BYTES;) {
    const progress = { done: packed.length, total: files.length };
    onProgress?.({ stage: t`Opening files`, unit: "steps", ...progress, files: progress });
    for (const file of await createPack(files.slice(packed.length, packed.length + FILES_PER_PACK), signal)) {
      packed.push(file);
      byteCount += file.range ? file.range[1] - file.range[0] : 0;
    }
  }
  return packed.concat(files.slice(packed.length));
}
