import { plural, t } from "@lingui/core/macro";
import type { ReadOptions } from "../../../../api/read-options.ts";
import { CellSplitter } from "../cells.ts";
import type { Grid } from "../grid.ts";
import type { LineParser, SplitRows } from "../table.ts";

export interface CsvDialect {
  delimiter: string;
  /** The most frequent number of cells in a row. */
  width: number;
  quoting: ReadOptions["quoting"];
  /** A table of one column is parsed with its extension's separator, and each row's cells are joined again. */
  isOneColumn: boolean;
}

export function splitCsvRows(dialect: CsvDialect, lines: string, pending: string, isLast = false): SplitRows<string[]> {
  const splitter = new CellSplitter(dialect.delimiter, dialect.width, dialect.quoting, pending);
  const rows = splitter.push(lines, isLast);
  return {
    rows: dialect.isOneColumn ? rows.map((cells) => [cells.join(dialect.delimiter)]) : rows,
    pending: splitter.pending,
    strayQuoteRowCount: splitter.strayQuoteRowCount,
  };
}

export class CsvParser implements LineParser<string[]> {
  /** `pending` and `strayQuoteRowCount` are those of the rows from which `grid` was created. */
  constructor(
    private readonly dialect: CsvDialect,
    readonly grid: Grid,
    public pending: string,
    private strayQuoteRowCount: number,
  ) {}

  splitRows(lines: string, pending: string, isLast?: boolean) {
    return splitCsvRows(this.dialect, lines, pending, isLast);
  }

  convertRows({ rows, pending, strayQuoteRowCount }: SplitRows<string[]>) {
    this.pending = pending;
    this.strayQuoteRowCount += strayQuoteRowCount;
    return this.grid.convertRows(rows);
  }

  getRowNotes(): string[] {
    const notes = this.grid.getRowNotes();
    if (this.strayQuoteRowCount > 0) {
      notes.push(
        t`Stray quotation marks in ${plural({ strayQuoteRowCount: this.strayQuoteRowCount }, { one: "# row", other: "# rows" })} were read as text.`,
      );
    }
    return notes;
  }
}
