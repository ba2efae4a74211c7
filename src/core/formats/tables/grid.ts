// Converts rows of cells, from CSV or a sheet, to records with named fields.
import { plural, t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors.ts";
import type { FileReport, ReadOptions, TableMapping } from "../../../api/read-options.ts";
import type { Metadata } from "../sink.ts";
import {
  alignWithFirstTable,
  countFilledCells,
  findFirstDataRow,
  findHeader,
  findMode,
  joinCells,
  padHeader,
} from "./header.ts";
import { findKnownMapping, mapColumns } from "./mapping.ts";
import { isNumeric } from "./numbers.ts";
import { ColumnNames, createRecord } from "./records.ts";

const HORIZONTAL_RULE = /^(-+|=+|_+|```\w*)$/;
const TOTAL_LABEL = /^\s*((grand )?totals?|sum|summe|gesamt):?\s*$/i;

/** The size of `topRows`. */
const PREVIEW_LIMITS = { dataRowCount: 15, columnCount: 50, cellLength: 80 };

const OMISSION_NOTES = {
  repeat: (rowCount: number, row: number) =>
    plural(rowCount, {
      one: `Left out # row repeating the column names (row ${row}).`,
      other: `Left out # rows repeating the column names (the first is row ${row}).`,
    }),
  rule: (rowCount: number, row: number) =>
    plural(rowCount, {
      one: `Left out # row holding only dashes or other rules (row ${row}).`,
      other: `Left out # rows holding only dashes or other rules (the first is row ${row}).`,
    }),
  total: (rowCount: number, row: number) =>
    plural(rowCount, {
      one: `Left out # row of totals (row ${row}).`,
      other: `Left out # rows of totals (the first is row ${row}).`,
    }),
};

const normalizeName = (cell = "") => cell.trim().replace(/\s+/g, " ");

/** A header cell that is followed by empty ones spans them, and `subheader` then distinguishes those columns. */
function combineHeaders(header: string[], subheader: string[] = []): string[] {
  const [names, labels] = [header.map(normalizeName), subheader.map(normalizeName)];
  const isSpanned = (column: number) => names[column] === "" && Boolean(labels[column]);
  let spanning = "";
  return names.map((name, column) => {
    spanning = name || spanning;
    const needsLabel = isSpanned(column) || (isSpanned(column + 1) && labels[column]);
    return needsLabel ? [spanning, labels[column]].filter(Boolean).join(": ") : name;
  });
}

export class Grid {
  readonly mapping: TableMapping;
  /** Notes on the mapping, for the report. */
  readonly mappingNotes: string[] = [];
  readonly topRows: FileReport["topRows"];
  /** The records of the constructor's `firstRows`. */
  readonly firstRecords: Metadata[];

  readonly columns = new ColumnNames();
  /** By cell index. A column without a name in the header is named when it first has a value. */
  private readonly names: string[] = [];
  private readonly header?: string[];
  private readonly width: number;
  /** Whether the text column is the last, so that it takes the cells that an unquoted separator split off. */
  private readonly joinsExtraCells: boolean;
  private rowNumber: number;
  private overlongCount = 0;
  private readonly omitted = new Map<keyof typeof OMISSION_NOTES, { rowCount: number; firstRow: number }>();
  private endsWithTotal = false;

  constructor(
    firstRows: string[][],
    requested: ReadOptions,
    private readonly delimiter = "",
  ) {
    const rows = padHeader(firstRows);
    if (!rows.some(countFilledCells)) throw new CarrelError("TABLE_EMPTY", t`The table is empty.`);
    const options = alignWithFirstTable(rows, requested);
    const headerIndex = findHeader(rows, options);
    const dataIndex = findFirstDataRow(rows, headerIndex, options);
    const subheaders = rows.slice(headerIndex + 1, dataIndex).filter(countFilledCells);
    const body = rows.slice(dataIndex);
    const sample = body.slice(0, 200).filter(countFilledCells);
    this.header = headerIndex < 0 ? undefined : rows[headerIndex];
    this.width = this.header?.length ?? findMode(sample.map((cells) => cells.length)) ?? 1;
    this.nameColumns(combineHeaders(this.header ?? [], subheaders[0]));

    const records = sample.map((cells) => this.convertRow(cells.slice(0, this.width)) ?? createRecord());
    if (this.columns.list.length === 0) {
      throw new CarrelError("TABLE_EMPTY", t`The table has no rows of data. Choose an earlier first data row.`);
    }
    this.mapping = {
      ...mapColumns(this.columns.list, records, options),
      headerRow: headerIndex + 1,
      firstDataRow: dataIndex + 1,
      keepAllRows: options.keepAllRows ?? findKnownMapping(this.columns.list, options)?.keepAllRows ?? false,
      subheaders: subheaders.map(joinCells),
    };
    this.describeMapping(rows.slice(0, Math.max(0, headerIndex)).filter(countFilledCells).length);
    this.joinsExtraCells = delimiter !== "" && this.names[this.width - 1] === this.mapping.textColumn;
    const topRows = rows
      .slice(0, dataIndex + PREVIEW_LIMITS.dataRowCount)
      .map((cells) =>
        cells.slice(0, PREVIEW_LIMITS.columnCount).map((cell) => cell.slice(0, PREVIEW_LIMITS.cellLength)),
      );
    this.topRows = { rows: topRows, textIndex: this.names.indexOf(this.mapping.textColumn) };
    this.rowNumber = dataIndex;
    this.firstRecords = this.convertRows(body);
  }

  /** Converts the table's next `rows`. Empty rows produce no record. */
  convertRows(rows: string[][]): Metadata[] {
    const records: Metadata[] = [];
    for (const cells of rows) {
      this.rowNumber++;
      const record = this.convertRow(this.mergeExtraCells(cells));
      if (!record) continue;
      const omission = this.mapping.keepAllRows ? undefined : this.findOmission(cells, record);
      if (omission) {
        const { rowCount, firstRow } = this.omitted.get(omission) ?? { rowCount: 0, firstRow: this.rowNumber };
        this.omitted.set(omission, { rowCount: rowCount + 1, firstRow });
      } else {
        records.push(record);
      }
    }
    if (records.length > 0) this.endsWithTotal = TOTAL_LABEL.test(records.at(-1)![this.names[0]]);
    return records;
  }

  /** Returns notes on the rows, for the report. Call it after the last row. */
  getRowNotes(): string[] {
    const notes = Array.from(this.omitted, ([omission, { rowCount, firstRow }]) =>
      OMISSION_NOTES[omission](rowCount, firstRow),
    );
    if (this.endsWithTotal) notes.push(t`The last row may be a total. If it is, remove its document.`);
    if (this.overlongCount > 0) {
      const rowCount = this.overlongCount;
      notes.push(
        this.joinsExtraCells
          ? t`Cells past the last column in ${plural(rowCount, { one: "# row", other: "# rows" })} were read as text.`
          : t`Cells past the last column in ${plural(rowCount, { one: "# row", other: "# rows" })} were kept as numbered columns; check for separators outside quotes.`,
      );
    }
    return notes;
  }

  private nameColumns(names: string[]): void {
    const renamed: string[] = [];
    names.forEach((name, index) => {
      if (name) this.names[index] = this.columns.add(name);
      if (name && this.names[index] !== name) renamed.push(`"${this.names[index]}"`);
    });
    if (renamed.length > 0) {
      this.mappingNotes.push(
        t`Columns that share a name are numbered: ${{ renamed: renamed.slice(0, 10).join(", ") }}.`,
      );
    }
  }

  private describeMapping(titleCount: number): void {
    const { subheaders } = this.mapping;
    const notes = this.mappingNotes;
    if (titleCount > 0)
      notes.push(t`Left out ${plural(titleCount, { one: "# row", other: "# rows" })} above the column names.`);
    if (!this.header) notes.push(t`The table is read without a row of column names, so its columns are numbered.`);
    if (subheaders!.length > 0)
      notes.push(
        t`Left out ${plural({ subheaderCount: subheaders!.length }, { one: "# row", other: "# rows" })} of labels or units above the data.`,
      );
  }

  private mergeExtraCells(cells: string[]): string[] {
    if (cells.length <= this.width || countFilledCells(cells.slice(this.width)) === 0) return cells;
    this.overlongCount++;
    const last = this.width - 1;
    return this.joinsExtraCells ? [...cells.slice(0, last), cells.slice(last).join(this.delimiter)] : cells;
  }

  private convertRow(cells: string[]): Metadata | undefined {
    let record: Metadata | undefined;
    for (let index = 0; index < cells.length; index++) {
      const value = cells[index].trim();
      if (value) (record ??= createRecord())[(this.names[index] ??= this.columns.add(`column ${index + 1}`))] = value;
    }
    return record;
  }

  /** Returns why a row is not a document, if it is not. A total has no text, and only numbers beside its label. */
  private findOmission(cells: string[], record: Metadata): keyof typeof OMISSION_NOTES | undefined {
    if (this.width > 1 && this.header?.every((name, index) => name === cells[index])) return "repeat";
    if (HORIZONTAL_RULE.test(cells[0]) && cells.every((cell) => !cell || HORIZONTAL_RULE.test(cell))) return "rule";
    const text = record[this.mapping.textColumn];
    if (text && !isNumeric(text)) return undefined;
    const words = Object.values(record).filter((cell) => !isNumeric(cell));
    return words.length === 1 && TOTAL_LABEL.test(words[0]) ? "total" : undefined;
  }
}
