// Reads an import's files into shards on the pool's threads, and stages them so that the import can resume.
import { t } from "@lingui/core/macro";
import type { StoredShard } from "../../core/corpus/manifest";
import { getExtension } from "../../core/formats/bytes/source";
import type { BatchProgressCallback, ImportBatch, ImportSource } from "../../core/indexing/batch";
import { computeBatchBytes, countBytes } from "../../core/indexing/batching";
import type { Staging } from "../../core/indexing/staging";
import type { ImportContext } from "../../core/indexing/tasks";
import { limitPool, mapConcurrently } from "../../core/parallel/pool";
import type { CopiedExtents } from "../../core/storage/extent-copies";
import type { ImportPlan } from "./plan";

export interface BatchListener {
  /** Receives shards as soon as they are stored, possibly again. If their file is then rejected, no batch has them. */
  onShards(shards: StoredShard[], copies?: CopiedExtents): void;
  onBatch(index: number, batch: ImportBatch): void;
}

const LINE_TABLE_EXTENSION = /^(csv|tsv|psv|tab|jsonl|ndjson)$/;

/** The measured memory of a thread that reads files, most of it garbage and the encoder's tables. */
const READER_BYTES = 64 * 2 ** 20;

/** Returns the threads that may read files at the same time within the memory budget. */
export const createReaderPool = ({ pool, memoryBytes = Infinity }: ImportContext) =>
  limitPool(pool, Math.max(2, Math.floor(memoryBytes / READER_BYTES)));

/** Returns the function that records a batch's bytes and files so far, and reports the sums. */
function createProgressTracker(batches: ImportSource[][], { report }: ImportContext) {
  const sources = batches.flat();
  const total = countBytes(sources);
  const batchProgress = batches.map(() => ({ bytes: 0, files: 0 }));
  const done = { bytes: 0, files: 0 };
  return (batch: number, bytes: number, files: number) => {
    done.bytes += bytes - batchProgress[batch].bytes;
    done.files += files - batchProgress[batch].files;
    batchProgress[batch] = { bytes, files };
    report({
      stage: t`Reading`,
      done: done.bytes,
      total,
      unit: "bytes",
      files: { done: done.files, total: sources.length },
    });
  };
}

/** Lets the threads that will read `files` load their code while the import is planned. */
export function startReaders(files: ImportPlan["files"], context: ImportContext): void {
  const pool = createReaderPool(context);
  const totalBytes = files.reduce((sum, { data, range }) => sum + (range ? range[1] - range[0] : data.size), 0);
  const threadCount = Math.min(pool.size, Math.ceil(totalBytes / computeBatchBytes(totalBytes, pool.size)));
  // A failure is ignored here, because reading fails with the same error.
  for (let i = 0; i < threadCount; i++) pool.runUntilReleased((thread) => thread.prepareReading()).catch(() => {});
}

export function readBatches(
  batches: ImportSource[][],
  { options, config }: Pick<ImportPlan, "options" | "config">,
  { stagedBatches, stageBatch }: Staging,
  listener: BatchListener,
  context: ImportContext,
): Promise<ImportBatch[]> {
  const { signal } = context;
  const pool = createReaderPool(context);
  const updateProgress = createProgressTracker(batches, context);
  const totalBytes = countBytes(batches.flat());
  const partBytes = computeBatchBytes(totalBytes, pool.size);

  /** Whether one thread would still be reading this table when the others have ended. Samples depend on all rows. */
  const shouldReadInParts = ({ path, size, gzip, zip, storedDocuments }: ImportSource) =>
    LINE_TABLE_EXTENSION.test(getExtension(path)) &&
    pool.size > 1 &&
    size > Math.max(1.5 * partBytes, gzip || zip ? totalBytes / pool.size : 0) &&
    !(storedDocuments || options.sample || options.languageColumns);

  async function readFiles(sources: ImportSource[], index: number): Promise<ImportBatch | undefined> {
    const onProgress: BatchProgressCallback = async (bytes, files, checkpoint) => {
      // A failure is ignored here, because storing the next shard fails with the same error.
      if (checkpoint) await stageBatch(index, checkpoint).catch(() => {});
      updateProgress(index, bytes, files);
      return !signal?.aborted;
    };
    let stagedShards = stagedBatches.get(index)?.shards ?? [];
    if (sources.length === 1 && shouldReadInParts(sources[0])) {
      const { readInParts } = await import("../../core/indexing/table-parts/read-in-parts");
      const onPart = async (bytes: number, shards: StoredShard[], copies: CopiedExtents) => {
        listener.onShards(shards, copies);
        await onProgress(bytes, 0, { shards, read: [], skipped: [], unfinished: true });
      };
      const batch = await readInParts(
        { source: sources[0], options, config, partBytes, stagedShards, onPart },
        { pool, signal },
      );
      if (!batch.unfinished) return batch;
      signal?.throwIfAborted();
      stagedShards = batch.shards;
    }
    const result = await pool.runUntilReleased(async (thread, release) =>
      signal?.aborted ? undefined : thread.readBatch(sources, options, config, onProgress, stagedShards, release),
    );
    if (!result) return undefined;
    const { copies, ...batch } = result;
    listener.onShards(batch.shards, copies);
    return batch;
  }

  return mapConcurrently(
    // A thread reads a batch while its previous one is being stored.
    2 * pool.size,
    batches,
    async (sources, index) => {
      let batch = stagedBatches.get(index);
      if (!batch || batch.unfinished) {
        batch = await readFiles(sources, index);
        if (batch) await stageBatch(index, batch);
      }
      signal?.throwIfAborted();
      updateProgress(index, countBytes(sources), sources.length);
      listener.onBatch(index, batch!);
      return batch!;
    },
    signal,
  );
}
