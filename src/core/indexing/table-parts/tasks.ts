// The pool tasks that read one large table on several threads.
import type { ReadOptions } from "../../../api/read-options";
import type { StoredShard } from "../../corpus/manifest";
import { readBlobBytes, type Bytes } from "../../formats/bytes/chunks";
import { parseTablePart, type TablePart } from "../../formats/tables/lines/parse-part";
import { RowWriter } from "../../formats/tables/lines/row-writer";
import type { TableHead, TableState } from "../../formats/tables/lines/table-state";
import { requestGc } from "../../parallel/memory";
import { ExtentCopies, type CopiedExtents } from "../../storage/extent-copies";
import { createRecordStore } from "../../storage/records";
import {
  createShardWriter,
  MAX_BATCH_COPY_BYTES,
  REPORT_INTERVAL_MS,
  skipDocuments,
  type IndexingConfig,
} from "../batch";

export { readTableHead } from "../../formats/tables/lines/table-state";

export interface PartRequest extends Omit<TablePart, "bytes"> {
  content: Blob | Bytes;
  file: { path: string; size: number };
  head: TableHead;
  options: ReadOptions;
  config: IndexingConfig;
  /** This many of the table's first documents are stored already. */
  stagedDocumentCount: number;
}

export interface PartResult {
  shards: StoredShard[];
  copies: CopiedExtents;
  cellNotes: string[];
  emptyTextCount: number;
  /** The last part has the notes on the rows of all parts. */
  rowNotes: string[];
}

/** `passState` receives the state for the next part before any text is tokenised. */
export async function readTablePart(
  { content, file, head, options, config, stagedDocumentCount, ...position }: PartRequest,
  getState: () => Promise<TableState>,
  passState: (state: TableState) => void | Promise<void>,
  throwIfStopped: () => void | Promise<void>,
  onSealed: () => unknown,
): Promise<PartResult> {
  // The previous part's rows are garbage of several times its size, which would pile up on every thread.
  requestGc();
  const bytes = content instanceof Blob ? await readBlobBytes(content) : content;
  const { batches, recordOffset, state } = await parseTablePart({ bytes, ...position }, head, getState);
  const rowNotes = position.isLast ? state.parser.getRowNotes() : [];
  await passState(state);

  const copies = new ExtentCopies(MAX_BATCH_COPY_BYTES);
  const writer = await createShardWriter(config, createRecordStore(copies));
  writer.file = file;
  const skippedCount = stagedDocumentCount - recordOffset;
  const sink = skippedCount > 0 ? skipDocuments(writer, (index) => index < skippedCount) : writer;
  const cellNotes: string[] = [];
  const rowWriter = new RowWriter({ options, report: { ...state.report, notes: cellNotes } });
  let [rowNumber, lastCheckTime] = [recordOffset, performance.now()];
  for (const rows of batches) {
    for (const row of rows.splice(0)) rowWriter.writeRow(sink, ++rowNumber, row);
    if (performance.now() - lastCheckTime < REPORT_INTERVAL_MS) continue;
    await throwIfStopped();
    lastCheckTime = performance.now();
  }
  const shards = await writer.finish(onSealed);
  return { shards, copies: copies.extents, cellNotes, emptyTextCount: rowWriter.emptyTextCount, rowNotes };
}
