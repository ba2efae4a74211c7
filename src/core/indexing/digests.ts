// Reads files as an import would, but stores nothing, so that their documents can be compared with stored ones.
import type { ReadOptions } from "../../api/read-options";
import type { RecordStore } from "../corpus/manifest";
import { prefetchSources, type Source } from "../formats/sources";
import { createShardWriter, REPORT_INTERVAL_MS, type IndexingConfig } from "./batch";
import { readWhile } from "./read-while";

interface DocumentDigest {
  /** The hash of the name, text and tags, as in a corpus's outline. */
  hash: number;
  fields: [name: string, value: string][];
}

export interface FileDigest {
  documents: DocumentDigest[];
  /** A table's columns other than its text. A row without a value for one of them has that cell empty. */
  fieldColumns: string[];
}

const NULL_RECORD_STORE: RecordStore = {
  read: () => Promise.reject(new Error("Discarded records cannot be read.")),
  createWriter: () => ({ add: () => ({ record: "", start: 0, end: 0, checksum: 0 }), save: async () => {} }),
};

/** A file that cannot be read has no digest. `onProgress` receives the bytes read, and returns false to stop. */
export async function digestFiles(
  sources: Source[],
  options: ReadOptions,
  config: IndexingConfig,
  onProgress: (bytes: number) => boolean | Promise<boolean>,
): Promise<(FileDigest | undefined)[]> {
  let writer = await createShardWriter(config, NULL_RECORD_STORE);
  const digests: (FileDigest | undefined)[] = [];
  let [bytesDone, lastReportTime] = [0, performance.now()];
  const shouldContinue = (bytes: number) => {
    if (performance.now() - lastReportTime < REPORT_INTERVAL_MS) return true;
    lastReportTime = performance.now();
    return onProgress(bytesDone + bytes);
  };
  for (const source of prefetchSources(sources)) {
    const documents: DocumentDigest[] = [];
    writer.file = source;
    writer.onDocument = ({ hash, metadata }) =>
      documents.push({ hash: hash >>> 0, fields: metadata.flatMap(Object.entries) });
    try {
      const report = await readWhile(source, writer, options, shouldContinue);
      if (!report) break;
      writer.endDocument();
      digests.push({ documents, fieldColumns: report.columns?.filter((column) => column !== report.textColumn) ?? [] });
    } catch {
      // The import reads it again, and reports the error.
      digests.push(undefined);
      writer = await createShardWriter(config, NULL_RECORD_STORE);
    }
    bytesDone += source.size;
  }
  await writer.finish();
  return digests;
}
