// The common interface of the formats in which a row is a document.
import type { FileReport, TableMapping } from "../../../api/read-options.ts";
import type { Metadata } from "../sink.ts";

/** The rows that a chunk of lines completes. */
export interface SplitRows<Row> {
  rows: Row[];
  /** The lines of a row that is still incomplete. */
  pending: string;
  strayQuoteRowCount: number;
}

/**
 * Parses a table's chunks of whole lines in two steps. The first, which takes most of the time, depends only on the
 * incomplete row before the chunk, so several threads can run it at once. The second takes the chunks in order.
 */
export interface LineParser<Row = unknown> {
  /** That of the last converted chunk. */
  readonly pending: string;
  /** Does not change the parser. */
  splitRows(lines: string, pending: string, isLast?: boolean): SplitRows<Row>;
  convertRows(split: SplitRows<Row>): Metadata[];
  /** Returns the notes for the report, after the last chunk. */
  getRowNotes(): string[];
}

export interface TableReader {
  /** Its columns are those seen so far: later rows may add more. */
  mapping: TableMapping;
  /** For the preview of a table that has rows of cells. */
  topRows?: FileReport["topRows"];
  /** Rows without their empty cells. Entirely empty rows are omitted. */
  batches: AsyncIterable<Metadata[]>;
  /** For a format that is read by lines, the parser behind `batches`. It has consumed the batches yielded so far. */
  parser?: LineParser;
  /** Parses the complete rows in `text`, from the middle of the file. `length` is their total length. */
  parseExcerpt?(text: string): { rows: Metadata[]; length: number };
}
