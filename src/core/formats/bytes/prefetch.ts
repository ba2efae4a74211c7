// Each read of a user's file is a round trip to the browser's main process. Prefetching adjacent sources in one read
// amortises that cost, and overlaps it with the processing of earlier files.
import type { Source } from "./source.ts";

const GROUP_BYTES = 2 ** 22;
const GROUP_FILE_COUNT = 1024;
/** Archive members at most this far apart are read as one range. A slice costs about as much as this many bytes. */
const MAX_GAP_BYTES = 2 ** 15;
/** Allowance for a zip member's local header, whose length is unknown until it is read. */
const ZIP_HEADER_BYTES = 512;

/** A range of a source's `data`. If the read fails, `bytes` resolves to undefined and each source reads its own. */
interface ByteRange {
  data: Blob;
  start: number;
  end: number;
  bytes?: Promise<Uint8Array<ArrayBuffer> | undefined>;
}

const prefetchedRanges = new WeakMap<Source, ByteRange>();

/** Returns `length` bytes of `source.data` from `start`, or undefined if that range is not prefetched. */
export async function readPrefetched(source: Source, start: number, length: number) {
  const range = prefetchedRanges.get(source);
  if (!range || start < range.start || start + length > range.end) return undefined;
  return (await range.bytes)?.subarray(start - range.start, start - range.start + length);
}

function getByteRange({ data, zip, start = 0, size, gzip }: Source): ByteRange {
  if (zip) return { data, start: zip.offset, end: Math.min(data.size, zip.offset + ZIP_HEADER_BYTES + zip.length) };
  return { data, start, end: gzip ? data.size : start + size };
}

function* groupSources<File extends Source>(sources: File[]): Generator<File[]> {
  for (let index = 0; index < sources.length;) {
    const start = index;
    for (let byteCount = 0; index < sources.length && index - start < GROUP_FILE_COUNT && byteCount < GROUP_BYTES;)
      byteCount += sources[index++].size;
    yield sources.slice(start, index);
  }
}

function prefetchGroup(group: Source[] = []): void {
  const requests = group.map((source) => ({ source, ...getByteRange(source) })).sort((a, b) => a.start - b.start);
  const ranges: ByteRange[] = [];
  const lastRangeByBlob = new Map<Blob, ByteRange>();
  for (const { source, ...requested } of requests.filter(({ start, end }) => end - start <= GROUP_BYTES)) {
    let range = lastRangeByBlob.get(requested.data);
    if (range && requested.start <= range.end + MAX_GAP_BYTES) range.end = Math.max(range.end, requested.end);
    else ranges.push((range = requested));
    lastRangeByBlob.set(requested.data, range);
    prefetchedRanges.set(source, range);
  }
  const parts = ranges.map(({ data, start, end }) => (end - start === data.size ? data : data.slice(start, end)));
  const pendingBuffer = new Blob(parts).arrayBuffer();
  let offset = 0;
  ranges.forEach((range, index) => {
    const { size } = parts[index];
    const byteOffset = (offset += size) - size;
    range.bytes = pendingBuffer.then((buffer) => new Uint8Array(buffer, byteOffset, size)).catch(() => undefined);
  });
}

/** Yields `sources` in order, while prefetching the next few megabytes of them. */
export function* prefetchSources<File extends Source>(sources: File[]): Generator<File> {
  const groups = [...groupSources(sources)];
  prefetchGroup(groups[0]);
  for (const [index, group] of groups.entries()) {
    if (index + 1 < groups.length) prefetchGroup(groups[index + 1]);
    for (const source of group) {
      yield source;
      prefetchedRanges.delete(source);
    }
  }
}
