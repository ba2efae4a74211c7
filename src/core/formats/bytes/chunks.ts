// Reads a source's decompressed bytes in large chunks.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors.ts";
import { readPrefetched } from "./prefetch.ts";
import type { Source } from "./source.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

const CHUNK_BYTES = 2 ** 21;

export async function readBlobBytes(blob: Blob): Promise<Bytes> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** Reads a range of `source.data`, from the prefetch buffer if it is there. */
async function readRange(source: Source, start: number, length: number): Promise<Bytes> {
  return (await readPrefetched(source, start, length)) ?? readBlobBytes(source.data.slice(start, start + length));
}

async function* readSlices(
  source: Source,
  start: number,
  length: number,
  sliceBytes = CHUNK_BYTES,
): AsyncGenerator<Bytes> {
  const readSlice = (offset: number) => readRange(source, start + offset, Math.min(sliceBytes, length - offset));
  let next = length > 0 ? readSlice(0) : undefined;
  for (let offset = sliceBytes; next; offset += sliceBytes) {
    const bytes: Bytes = await next;
    next = offset < length ? readSlice(offset) : undefined;
    next?.catch(() => {}); // The caller may stop before this read is awaited.
    yield bytes;
  }
}

export function concatBytes(parts: Bytes[]): Bytes {
  if (parts.length === 1) return parts[0];
  const result = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((offset, part) => (result.set(part, offset), offset + part.length), 0);
  return result;
}

export function createByteStream(chunks: AsyncIterator<Bytes>): ReadableStream<Bytes> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    async cancel() {
      await chunks.return?.();
    },
  });
}

/** Safari cannot iterate over a ReadableStream. */
export async function* readStream(stream: ReadableStream<Bytes>): AsyncGenerator<Bytes> {
  const reader = stream.getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

/** A compressed slice is inflated in one call, to at most 1,032 times its size, so slices are small. */
const COMPRESSED_SLICE_BYTES = 2 ** 18;

/** Concatenates a decompressor's small outputs into large chunks, and converts its errors to FILE_CORRUPT. */
async function* readDecompressed(startDecompressor: () => Promise<AsyncIterable<Bytes>>): AsyncGenerator<Bytes> {
  const outputs = await startDecompressor();
  let parts: Bytes[] = [];
  let length = 0;
  try {
    for await (const output of outputs) {
      parts.push(output);
      length += output.length;
      if (length < CHUNK_BYTES / 2) continue;
      yield concatBytes(parts);
      [parts, length] = [[], 0];
    }
  } catch (cause) {
    throw new CarrelError(
      "FILE_CORRUPT",
      t`The file's compressed data is damaged or incomplete. Download it again, or unpack it first.`,
      {},
      { cause },
    );
  }
  if (length > 0) yield concatBytes(parts);
}

/** Cached, because `import()` goes through the module loader on each call and an archive may have many members. */
let unzipModule: Promise<typeof import("./unzip.ts")> | undefined;
let smallUnzipModule: Promise<typeof import("./unzip-small.ts")> | undefined;

/** Above this size, the browser's faster decompressor makes up for the cost of its streams. */
const MAX_SMALL_MEMBER_BYTES = 2 ** 17;

const extractMember = async (source: Source) =>
  Math.max(source.size, source.zip!.length) <= MAX_SMALL_MEMBER_BYTES
    ? (await (smallUnzipModule ??= import("./unzip-small.ts"))).extractSmallMember(source, readRange)
    : (await (unzipModule ??= import("./unzip.ts"))).extractMember(source, readRange);

export function readChunks(source: Source): AsyncGenerator<Bytes> {
  if (source.related) return readChunks(source.related[0]);
  if (source.zip) return readDecompressed(() => extractMember(source));
  if (source.gzip) {
    const compressed = readSlices(source, 0, source.data.size, COMPRESSED_SLICE_BYTES);
    return readDecompressed(async () => (await import("./gunzip.ts")).decompressGzip(compressed));
  }
  return readSlices(source, source.start ?? 0, source.size);
}

/** Like `readChunks` for a gzip file, and several times as fast, but it fails on padding and on a second member. */
export function readSingleGzipMember(source: Source): AsyncGenerator<Bytes> {
  const compressed = createByteStream(readSlices(source, 0, source.data.size, COMPRESSED_SLICE_BYTES));
  return readDecompressed(async () => readStream(compressed.pipeThrough(new DecompressionStream("gzip"))));
}

/** Returns a slice with only the source's bytes, or undefined if the source is compressed. */
export function getUncompressedSlice({ data, size, start = 0, zip, gzip, related }: Source): Blob | undefined {
  return zip || gzip || related ? undefined : data.slice(start, start + size);
}

/** Returns the decompressed source. It is held in the browser's blob store, which spills to disk. */
export async function extractBlob(source: Source, checkSize?: (byteCount: number) => void): Promise<Blob> {
  const plain = getUncompressedSlice(source);
  if (plain) return plain;
  const parts: Blob[] = [];
  for await (const chunk of readChunks(source)) {
    checkSize?.(chunk.length);
    parts.push(new Blob([chunk]));
  }
  return new Blob(parts);
}

/** Returns the first of `items`, and a generator of all of them, including the first. */
export async function peekFirst<T>(items: AsyncGenerator<T>): Promise<[T | undefined, AsyncGenerator<T>]> {
  const first = await items.next();
  async function* replayItems(): AsyncGenerator<T> {
    try {
      if (!first.done) yield first.value;
      yield* items;
    } finally {
      await items.return(undefined);
    }
  }
  return [first.done ? undefined : first.value, replayItems()];
}
