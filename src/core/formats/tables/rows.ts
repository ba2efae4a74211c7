// Turns a table's rows into documents, or into the segments of a parallel text.
import type { ReaderInput, FormatReader } from "../input.ts";
import { writeParallelText, type TranslationUnit } from "../parallel/write-parallel-text.ts";
import { findColumn } from "./columns.ts";
import { describeEmptyTexts, RowWriter } from "./lines/row-writer.ts";
import { createRecord } from "./records.ts";
import { readSampledRows } from "./sampled-rows.ts";

/** Emits one document for each row, or for each sampled row. */
const writeRowDocuments: FormatReader = async function* (input, sink) {
  const writer = new RowWriter(input);
  for await (const { rows, progress } of readSampledRows(input)) {
    for (const [number, row] of rows) writer.writeRow(sink, number, row);
    yield progress;
  }
  input.report.notes.push(...describeEmptyTexts(writer.emptyTextCount, input.report.textColumn));
};

/** A segment has its own attributes `n` and `number`, so columns of those names are renamed. */
const toAttributeName = (column: string) => (/^(n|number)$/i.test(column) ? `${column} (column)` : column);

async function* readTranslationUnits(input: ReaderInput): AsyncGenerator<TranslationUnit[]> {
  const { report, options } = input;
  const writer = new RowWriter(input);
  for await (const { rows } of readSampledRows(input)) {
    const { columns = [], idColumn } = report;
    const languages = options.languageColumns!.map((name) => findColumn(columns, name));
    const otherColumns = columns.filter((column) => !languages.includes(column));
    // Without an id column, a table's only other column is taken to name its rows, as a verse reference does.
    const nameColumn = idColumn || (options.idColumn === undefined && otherColumns.length === 1 ? otherColumns[0] : "");
    report.idColumn = nameColumn;
    yield rows.map(([, row]) => {
      const attributes = createRecord();
      for (const column in row)
        if (!languages.includes(column))
          attributes[column === nameColumn ? "n" : toAttributeName(column)] = writer.convertCell(row[column], false);
      return { attributes, texts: new Map(languages.map((name) => [name, writer.convertCell(row[name] ?? "", true)])) };
    });
  }
}

export const readTableRows: FormatReader = (input, sink) =>
  input.options.languageColumns ? writeParallelText(input, sink, readTranslationUnits) : writeRowDocuments(input, sink);
