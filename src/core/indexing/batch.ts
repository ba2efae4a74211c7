// Reads a batch of files into shards, on one thread.
import { t } from "@lingui/core/macro";
import { CarrelError, getErrorMessage } from "../../api/errors";
import type { FileReport, ReadOptions } from "../../api/read-options";
import type { WordRules } from "../../api/word-rules";
import type { RecordStore, StoredShard, WordLists } from "../corpus/manifest";
import type { Sink } from "../formats/sink";
import { prefetchSources, type Source } from "../formats/sources";
import { getDatabase, StorageError } from "../storage/database";
import { ExtentCopies, type CopiedExtents } from "../storage/extent-copies";
import { createRecordStore, records } from "../storage/records";
import { createWordTagger, type Tagger } from "./word-tagger";
import { readWhile } from "./read-while";
import type { ShardLimits } from "./shard-builder";
import { ShardWriter } from "./shard-writer";
import { LayoutRecorder, type RecordedLayout } from "./writing/layout-recorder";
import type { SkippedFile } from "../../api/files";

/** The settings that determine how text is indexed into shards. */
export interface IndexingConfig {
  rules: WordRules;
  lists: WordLists;
  limits?: ShardLimits;
}

export async function createShardWriter(
  { rules, lists, limits }: IndexingConfig,
  destination: RecordStore = records,
  tagger?: Tagger,
) {
  const Writer = rules.cleaning ? (await import("./cleaning/cleaning-writer")).CleaningWriter : ShardWriter;
  return new Writer(rules, createWordTagger(rules, lists, tagger), destination, limits);
}

export interface ImportSource extends Source {
  /** The indexes, within the file, of documents that the corpus has already. */
  storedDocuments?: Set<number>;
}

/** Staged imports store this, so its keys are part of the stored format. */
export interface ImportBatch {
  shards: StoredShard[];
  /** The report of each file that was read. */
  read: FileReport[];
  skipped: SkippedFile[];
  /** With `storePageImages`, the layout of each scanned document. */
  layouts?: RecordedLayout[];
  /** Set if the batch is one file that has not been read to its end. The shards hold its first documents. */
  unfinished?: true;
}

/** Receives a batch's progress and returns whether to continue. An import can resume from `checkpoint`. */
export type BatchProgressCallback = (
  bytes: number,
  fileCount: number,
  checkpoint?: ImportBatch,
) => boolean | Promise<boolean>;

export const REPORT_INTERVAL_MS = 100;

/** The dictionaries and postings of a few shards. */
export const MAX_BATCH_COPY_BYTES = 2 ** 23;

/** Returns a sink that drops the documents whose index satisfies `isSkipped`. */
export function skipDocuments(sink: Sink, isSkipped: (index: number) => boolean): Sink {
  let [index, isSkipping] = [0, false];
  const calls = (
    ["startDocument", "addMetadata", "addText", "addWord", "addPunctuation", "openSpan", "closeSpan"] as const
  ).map((name) => {
    const call = sink[name].bind(sink) as (...args: unknown[]) => void;
    const filteredCall = (...args: unknown[]) => {
      if (name === "startDocument") isSkipping = isSkipped(index++);
      if (!isSkipping) call(...args);
    };
    return [name, filteredCall];
  });
  return Object.fromEntries(calls) as Sink;
}

/** Prepares a thread for `readBatch` while the import is still being planned. */
export async function prepareReading(): Promise<void> {
  await getDatabase();
}

/** Returns undefined if `onProgress` returns false. `stagedShards` are those of an unfinished batch to resume. */
export async function readBatch(
  sources: ImportSource[],
  options: ReadOptions,
  config: IndexingConfig,
  onProgress: BatchProgressCallback,
  stagedShards: StoredShard[] = [],
  onSealed?: () => unknown,
): Promise<(ImportBatch & { copies: CopiedExtents }) | undefined> {
  const copies = new ExtentCopies(MAX_BATCH_COPY_BYTES);
  let writer = await createShardWriter(config, createRecordStore(copies));
  const stagedDocumentCount = stagedShards.reduce((sum, shard) => sum + shard.documents, 0);
  const reports: FileReport[] = [];
  const skipped: SkippedFile[] = [];
  const readableSources: ImportSource[] = [];
  const layouts: RecordedLayout[] = [];
  let hasPartialFile = false;
  let [bytesDone, lastReportTime, reportedShardCount] = [0, performance.now(), 0];
  const shouldContinue = async (bytes: number) => {
    const shards = await writer.flush();
    if (performance.now() - lastReportTime < REPORT_INTERVAL_MS) return true;
    lastReportTime = performance.now();
    const completeShardCount = sources.length === 1 ? shards.findLastIndex((shard) => !shard.runsOn) + 1 : 0;
    const checkpoint: ImportBatch = {
      shards: [...stagedShards, ...shards.slice(0, completeShardCount)],
      read: reports,
      skipped,
      unfinished: true,
    };
    const hasNewShards = completeShardCount > reportedShardCount;
    reportedShardCount = completeShardCount;
    return onProgress(bytesDone + bytes, reports.length + skipped.length, hasNewShards ? checkpoint : undefined);
  };

  for (const source of prefetchSources(sources)) {
    const documentsBefore = writer.documentCount;
    writer.file = source;
    try {
      const { storedDocuments } = source;
      const recorder = options.storePageImages ? new LayoutRecorder(writer) : undefined;
      let sink: Sink = recorder ?? writer;
      if (stagedDocumentCount) sink = skipDocuments(sink, (index) => index < stagedDocumentCount);
      if (storedDocuments) sink = skipDocuments(sink, (index) => storedDocuments.has(index));
      const report = await readWhile(source, sink, options, shouldContinue);
      if (!report) return undefined;
      writer.endDocument();
      if (!(await shouldContinue(source.size))) return undefined;
      if (stagedDocumentCount + writer.documentCount === documentsBefore)
        throw new CarrelError("FILE_EMPTY", t`It holds no document.`, { path: source.path });
      for (const layout of (await recorder?.save(stagedDocumentCount)) ?? []) layouts.push(layout);
      delete report.topRows;
      delete report.xmlNodes;
      reports.push(report);
      readableSources.push(source);
    } catch (error) {
      if (error instanceof StorageError) throw error;
      skipped.push({ path: source.path, reason: getErrorMessage(error) });
      if (stagedDocumentCount + writer.documentCount > documentsBefore)
        [hasPartialFile, writer] = [true, await createShardWriter(config)];
    }
    bytesDone += source.size;
  }
  if (!hasPartialFile) {
    const shards = [...stagedShards, ...(await writer.finish(onSealed))];
    return { shards, read: reports, skipped, layouts, copies: copies.extents };
  }

  // The shards contain part of a rejected file, so they are dropped and the readable files are read again.
  const retried = await readBatch(readableSources, options, config, () => onProgress(bytesDone, sources.length));
  return retried && { ...retried, skipped: [...skipped, ...retried.skipped] };
}
