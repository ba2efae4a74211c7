// Writes a table's rows as documents.
import { plural, t } from "@lingui/core/macro";
import type { ReaderInput } from "../../input.ts";
import type { Metadata, Sink } from "../../sink.ts";
import { convertHtmlCell, decodeEntities } from "../cell-html.ts";
import { createRecord } from "../records.ts";

export const describeEmptyTexts = (emptyCount: number, textColumn = "") =>
  emptyCount > 0 ? [t`"${textColumn}" is empty in ${plural(emptyCount, { one: "# row", other: "# rows" })}.`] : [];

export class RowWriter {
  emptyTextCount = 0;
  private hasHtml = false;

  /** The report must have the table's mapping by the first row. It gets a note if cells have HTML. */
  constructor(private readonly input: Pick<ReaderInput, "options" | "report">) {}

  convertCell(cell: string, isText: boolean): string {
    const { options, report } = this.input;
    const text = options.keepHtml ? cell : isText ? convertHtmlCell(cell) : decodeEntities(cell);
    if (!this.hasHtml && text !== cell)
      report.notes.push(t`HTML tags and entities in the cells were converted to plain text.`);
    this.hasHtml ||= text !== cell;
    return text;
  }

  /** `number` is the row's number in the table, which names a document that has no id. */
  writeRow(sink: Sink, number: number, row: Metadata): void {
    const { textColumn = "", idColumn } = this.input.report;
    const metadata = createRecord();
    for (const column in row) if (column !== textColumn) metadata[column] = this.convertCell(row[column], false);
    const text = this.convertCell(row[textColumn] ?? "", true);
    sink.startDocument((idColumn && (idColumn === textColumn ? text : metadata[idColumn])) || String(number));
    sink.addMetadata(metadata);
    if (text) sink.addText(text);
    else this.emptyTextCount++;
  }
}
