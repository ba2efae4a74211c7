// zip.js lists and extracts the members of a zip file. Its entries cannot be sent to a worker, so a thread that
// extracts a member lists the directory again, and caches the entries of that member's page.
import { BlobReader, Reader, ZipReader, type FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { readStream, type Bytes } from "./chunks.ts";
import type { Source, ZipPage } from "./source.ts";

type ReadRange = (source: Source, offset: number, length: number) => Promise<Uint8Array>;

/** Reads through the prefetch buffer of `source`, which is the most recently requested member. */
class MemberReader extends Reader<Blob> {
  constructor(
    public source: Source,
    private readonly readRange: ReadRange,
  ) {
    super(source.data);
    this.size = source.data.size;
  }

  override readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    return this.readRange(this.source, offset, length);
  }
}

/** Yields each file's entry with its index in the central directory. */
export async function* listZipEntries(data: Blob | MemberReader): AsyncGenerator<[index: number, entry: FileEntry]> {
  const zipReader = new ZipReader(data instanceof Blob ? new BlobReader(data) : data, {
    checkCrc32: true,
    useWebWorkers: false,
    // Nothing is written to disk, so names such as "/" and "../a.txt" are harmless.
    filenameValidation: "tolerant",
  });
  let index = 0;
  for await (const entry of zipReader.getEntriesGenerator()) {
    if (!entry.directory) yield [index, entry];
    index++;
  }
}

interface LoadedPage {
  reader: MemberReader;
  entries: Promise<Map<number, FileEntry>>;
}

/** Each task receives its own copy of a page, which keeps the entries alive until the task ends. */
const loadedPages = new WeakMap<ZipPage, LoadedPage>();
/** Passes the entries on to the next task, unless they are garbage collected first. */
let lastPage: { id: string; open: WeakRef<LoadedPage> } | undefined;

async function loadEntries(reader: MemberReader, page: ZipPage): LoadedPage["entries"] {
  const indexes = new Set(page.indexes);
  const entries = new Map<number, FileEntry>();
  for await (const [index, entry] of listZipEntries(reader)) if (indexes.has(index)) entries.set(index, entry);
  return entries;
}

function openPage(source: Source, readRange: ReadRange): LoadedPage {
  const { page } = source.zip!;
  let open = loadedPages.get(page) ?? (lastPage?.id === page.id ? lastPage.open.deref() : undefined);
  if (!open) {
    const reader = new MemberReader(source, readRange);
    open = { reader, entries: loadEntries(reader, page) };
    lastPage = { id: page.id, open: new WeakRef(open) };
  }
  loadedPages.set(page, open);
  return open;
}

/** Throws after the last chunk if the member's CRC-32 or size is wrong. */
export async function* extractMember(source: Source, readRange: ReadRange): AsyncGenerator<Bytes> {
  const { reader, entries } = openPage(source, readRange);
  const entry = (await entries).get(source.zip!.index)!;
  reader.source = source;
  yield* readStream(entry.createReadable() as ReadableStream<Bytes>);
}
