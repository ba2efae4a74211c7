// Divides one large CSV or JSON Lines file into byte ranges, which the pool's threads read at the same time.
import type { ReadOptions } from "../../../api/read-options";
import type { StoredShard } from "../../corpus/manifest";
import { getUncompressedSlice, readChunks, readSingleGzipMember, type Bytes } from "../../formats/bytes/chunks";
import type { Source } from "../../formats/sources";
import { CHUNK_BYTES } from "../../formats/input";
import { describeEmptyTexts } from "../../formats/tables/lines/row-writer";
import type { TableState } from "../../formats/tables/lines/table-state";
import type { LimitedPool } from "../../parallel/pool";
import type { CopiedExtents } from "../../storage/extent-copies";
import type { ImportBatch, IndexingConfig } from "../batch";
import type { ImportTasks } from "../tasks";
import type { PartResult } from "./tasks";

export interface PartsRequest {
  source: Source;
  options: ReadOptions;
  config: IndexingConfig;
  partBytes: number;
  /** The shards with the table's first documents, from an earlier attempt. */
  stagedShards: StoredShard[];
  /** Is called for the parts in order, with the table's bytes and shards so far. */
  onPart: (byteCount: number, shards: StoredShard[], copies: CopiedExtents) => Promise<void>;
}

/** The parts beyond one for each thread that may wait for a thread or for storage. */
const MAX_WAITING_PARTS = 4;

/** Yields the file's bytes in parts of about `minBytes`. This thread decompresses them, if that is needed. */
async function* listContents(source: Source, minBytes: number) {
  const partBytes = CHUNK_BYTES.later * Math.ceil(minBytes / CHUNK_BYTES.later);
  const plain = getUncompressedSlice(source);
  if (plain) {
    for (let start = 0, end = 0; end < plain.size; start = end) {
      end = plain.size - start < 1.25 * partBytes ? plain.size : start + partBytes;
      yield { content: plain.slice(start, end), byteCount: end, isLast: end === plain.size };
    }
    return;
  }
  let [content, length, byteCount] = [new Uint8Array(partBytes), 0, 0];
  for await (const chunk of source.gzip ? readSingleGzipMember(source) : readChunks(source)) {
    for (let offset = 0; offset < chunk.length;) {
      if (length === partBytes) {
        yield { content, byteCount: (byteCount += length), isLast: false };
        [content, length] = [new Uint8Array(partBytes), 0];
      }
      const slice = chunk.subarray(offset, offset + partBytes - length);
      content.set(slice, length);
      [offset, length] = [offset + slice.length, length + slice.length];
    }
  }
  yield { content: content.slice(0, length), byteCount: byteCount + length, isLast: true };
}

/**
 * Returns an unfinished batch with the first documents if the rest needs a serial pass: the file is no such table, its
 * encoding is detected late, it is a gzip file of several members, or it has an error, which that pass then reports.
 */
export async function readInParts(
  { source, options, config, partBytes, stagedShards, onPart }: PartsRequest,
  { pool, signal }: { pool: LimitedPool<ImportTasks>; signal?: AbortSignal },
): Promise<ImportBatch> {
  const shards = [...stagedShards];
  const stagedDocumentCount = shards.reduce((sum, shard) => sum + shard.documents, 0);
  const unfinished: ImportBatch = { shards, read: [], skipped: [], unfinished: true };
  const head = await pool.runUntilReleased((thread) => thread.readTableHead(source, options)).catch(() => undefined);
  if (!head) return unfinished;

  const common = {
    file: { path: source.path, size: source.size },
    head: { ...head, state: { ...head.state, headRecords: [] } },
    options,
    config,
    stagedDocumentCount,
  };
  let hasFailed = false;
  const throwIfStopped = () => {
    if (hasFailed || signal?.aborted) throw new Error("Reading the table's parts has stopped.");
  };
  const results: Omit<PartResult, "copies">[] = [];
  /** By part, a promise that resolves when it and all earlier parts have ended. */
  const endings: Promise<void>[] = [];
  let lastState = Promise.resolve(head.state);
  const startPart = (content: Blob | Bytes, byteCount: number, isLast: boolean) => {
    const request = { ...common, content, isFirst: endings.length === 0, isLast };
    const [previousState, previousEnding, next] = [lastState, endings.at(-1), Promise.withResolvers<TableState>()];
    (lastState = next.promise).catch(() => {}); // Only a later part needs this failure.
    // The pool serves parts in order, so the part whose state this one waits for has a thread already.
    const running = pool.runUntilReleased(async (thread, release) => {
      throwIfStopped();
      return thread.readTablePart(request, () => previousState, next.resolve, throwIfStopped, release);
    });
    const endPart = async () => {
      try {
        const { copies, ...result } = await running;
        await previousEnding;
        throwIfStopped();
        results.push(result);
        shards.push(...result.shards);
        await onPart(Math.min(byteCount, source.size), shards, copies);
      } catch (error) {
        hasFailed = true;
        next.reject(error);
        await previousEnding;
      }
    };
    endings.push(endPart());
  };
  try {
    for await (const { content, byteCount, isLast } of listContents(source, partBytes)) {
      await endings.at(-pool.size - MAX_WAITING_PARTS);
      throwIfStopped();
      startPart(content, byteCount, isLast);
    }
  } catch {
    hasFailed = true;
  }
  await endings.at(-1);
  if (hasFailed) return unfinished;

  const { report } = await lastState;
  const emptyTextCount = results.reduce((sum, result) => sum + result.emptyTextCount, 0);
  report.notes.push(
    ...new Set(results.flatMap((result) => result.cellNotes)),
    ...results.at(-1)!.rowNotes,
    ...describeEmptyTexts(emptyTextCount, report.textColumn),
  );
  return { shards, read: [report], skipped: [] };
}
