import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../../api/errors.ts";
import { parseJsonLosslessly, type JsonFlattener } from "../json-records.ts";
import type { LineParser, SplitRows } from "../table.ts";

/** A row is a line's value, or undefined for a blank line. */
export class JsonLinesParser implements LineParser {
  readonly pending = "";
  private lineCount = 0;

  constructor(readonly flattener: JsonFlattener) {}

  /** An error has the right line number if all earlier chunks have been converted. */
  splitRows(lines: string): SplitRows<unknown> {
    const texts = lines.split("\n");
    if (texts.at(-1) === "") texts.pop();
    const rows = texts.map((text, index) => {
      try {
        return text.trim() ? parseJsonLosslessly(text) : undefined;
      } catch (cause) {
        const [lineNumber, detail] = [this.lineCount + index + 1, (cause as Error).message];
        throw new CarrelError(
          "JSON_MALFORMED",
          t`Line ${lineNumber} is not valid JSON (${detail}). Correct or remove it.`,
          { line: lineNumber, detail },
          { cause },
        );
      }
    });
    return { rows, pending: "", strayQuoteRowCount: 0 };
  }

  convertRows({ rows }: SplitRows<unknown>) {
    this.lineCount += rows.length;
    return this.flattener.flattenValues(rows.filter((value) => value !== undefined));
  }

  getRowNotes(): string[] {
    return [];
  }
}
