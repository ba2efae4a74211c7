// Splits delimited text into cells. Papa Parse does the parsing. This module only decides where a row ends, so that
// a stray quotation mark cannot enclose the rows below it.
import Papa from "papaparse";
import type { ReadOptions } from "../../../api/read-options.ts";
import { isNumeric } from "./numbers.ts";

/** A quotation mark that is still open after this many characters is a stray one. */
const MAX_ROW_LENGTH = 2 ** 26;
/** How many lines of a multi-line row are compared with the table's shape. */
const COMPARED_LINE_COUNT = 50;

interface ParseResult {
  data: string[][];
  errors: { row: number }[];
  meta: { cursor: number };
}

/** `text` ends with a line end. A last row whose quoted cell is still open is left unread. */
export function parseDelimitedText(text: string, delimiter: string, maxRowCount = 0): ParseResult {
  return new Papa.Parser({ delimiter, newline: "\n", preview: maxRowCount, fastMode: false }).parse(
    text,
    0,
    true,
  ) as ParseResult;
}

const escapeDelimiter = (delimiter: string) => delimiter.replace(/[^\w\s]/g, "\\$&");

/**
 * Returns the offset of the first complete row in `lines`, which come from the middle of a file. They start inside a
 * quoted cell if an odd number of quotation marks precedes one that can only open a cell.
 */
export function findFirstRowOffset(lines: string, delimiter: string): number {
  const escaped = escapeDelimiter(delimiter);
  const openingQuoteIndex = lines.search(new RegExp(`(?<=\\n|${escaped})"(?!["\\n]|${escaped})`));
  const countQuotes = (from: number, to: number) => lines.slice(from, to).split('"').length - 1;
  let [start, quoteCount] = [0, openingQuoteIndex < 0 ? 0 : countQuotes(0, openingQuoteIndex)];
  do {
    const end = lines.indexOf("\n", start) + 1 || lines.length;
    quoteCount += openingQuoteIndex < 0 ? 0 : countQuotes(start, end);
    start = end;
  } while (quoteCount % 2 === 1 && start < lines.length);
  return start;
}

/** Returns the end of the first line between `start` and `limit` with an odd number of quotation marks, or -1. */
function findUnbalancedLineEnd(text: string, start: number, limit = text.length): number {
  const lines = text.slice(start, limit);
  for (let quote = lines.indexOf('"'); quote >= 0;) {
    const end = lines.indexOf("\n", quote) + 1;
    let quoteCount = 0;
    for (; quote >= 0 && quote < end; quote = lines.indexOf('"', quote + 1)) quoteCount++;
    if (quoteCount % 2 === 1) return start + end;
  }
  return -1;
}

/** Takes time linear in the text: a line is parsed in its chunk, alone, and as part of at most two multi-line rows. */
export class CellSplitter {
  /** The number of rows that had a stray quotation mark. */
  strayQuoteRowCount = 0;

  /** `width` is the most frequent number of cells in a row. `pending` has the lines of a row with an open quoted cell. */
  constructor(
    private readonly delimiter: string,
    private readonly width: number,
    private readonly quoting?: ReadOptions["quoting"],
    public pending = "",
  ) {}

  /** Takes whole lines, and returns the rows that they complete. */
  push(lines: string, isLast = false): string[][] {
    const added = lines && !lines.endsWith("\n") ? `${lines}\n` : lines;
    if (this.quoting === "none")
      return added
        .split("\n")
        .slice(0, -1)
        .map((line) => line.split(this.delimiter));
    const text = this.pending + added;
    const mayWait = !isLast && text.length <= MAX_ROW_LENGTH;
    if (this.pending && mayWait && findUnbalancedLineEnd(added, 0) < 0) {
      this.pending = text;
      return [];
    }
    const { data, errors, meta } = parseDelimitedText(text, this.delimiter);
    const isClean = errors.length === 0 && !data.some((cells) => this.enclosesRows(cells));
    const rows = isClean ? data : [];
    let start = isClean ? meta.cursor : 0;
    while (start < text.length) {
      const row = this.readRow(text, start, mayWait);
      if (!row) break;
      rows.push(row.cells);
      start = row.end;
    }
    this.pending = text.slice(start);
    return rows;
  }

  /** Returns undefined if the row has an open quoted cell that later text may close. */
  private readRow(text: string, start: number, mayWait: boolean): { cells: string[]; end: number } | undefined {
    const lineEnd = text.indexOf("\n", start) + 1;
    const line = parseDelimitedText(text.slice(start, lineEnd), this.delimiter);
    if (line.data.length > 0 && line.errors.length === 0) return { cells: line.data[0], end: lineEnd };

    if (line.data.length === 0 && findUnbalancedLineEnd(text, start, lineEnd) >= 0) {
      const end = findUnbalancedLineEnd(text, lineEnd);
      if (end < 0 && mayWait) return undefined;
      const { data, errors, meta } = parseDelimitedText(text.slice(start, Math.max(start, end)), this.delimiter);
      const isOneRow = data.length === 1 && start + meta.cursor === end;
      if (isOneRow && (errors.length === 0 || data[0].length === this.width) && !this.enclosesRows(data[0])) {
        return { cells: data[0], end };
      }
    }
    this.strayQuoteRowCount++;
    const isUsable = line.data[0]?.length >= this.width;
    return { cells: isUsable ? line.data[0] : text.slice(start, lineEnd - 1).split(this.delimiter), end: lineEnd };
  }

  /** Whether a multi-line row is really several rows: over three quarters of its lines have the shape of one. */
  private enclosesRows(cells: string[]): boolean {
    if (this.quoting === "standard" || !cells.some((cell) => cell.includes("\n"))) return false;
    const { delimiter, width } = this;
    const lines = cells.join(delimiter).split("\n", COMPARED_LINE_COUNT).filter(Boolean);
    // Prose has commas and semicolons too, though with a space after them. A single match may be coincidence.
    const occursInProse = delimiter !== "\t";
    if (occursInProse && (lines.length - 1) * (width - 1) < 2) return false;
    // Lines that all start with the separator are indented paragraphs.
    if (!lines.some((line, index) => index > 0 && line.split(delimiter, 1)[0].trim())) return false;
    const isNumbered = isNumeric(lines[0].split(delimiter, 1)[0]);
    const isRow = (row: string[]) =>
      (row.length === width || (row.length > width && isNumeric(row[0]))) &&
      (!occursInProse ||
        (isNumeric(row[0]) === isNumbered && !row.slice(1, width).some((cell) => cell.startsWith(" "))));
    let otherCount = 0;
    return lines.every((line) => isRow(line.split(delimiter, width + 1)) || 4 * ++otherCount < lines.length);
  }
}
