// Writes a table of any length as a CSV file.
import { BYTE_ORDER_MARK, CSV_MIME_TYPE, formatCsvLine, type CsvCell } from "../../syntax/csv";
import { TextFileWriter } from "./text-file";

export type { CsvCell };

export class CsvWriter {
  readonly #file = new TextFileWriter();

  constructor(header: readonly string[]) {
    this.#file.write(BYTE_ORDER_MARK);
    this.addRow(header);
  }

  addRow(cells: readonly CsvCell[]): void {
    this.#file.write(formatCsvLine(cells));
  }

  finish(): Blob {
    return this.#file.finish(CSV_MIME_TYPE);
  }
}
