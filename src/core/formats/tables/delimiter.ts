// Detects the separator of a text table. Papa Parse's own guess is misled by a title above the header.
import { MAX_HEADER_ROW } from "../../../api/read-options.ts";
import { parseDelimitedText } from "./cells.ts";
import { isCommonColumnName } from "./columns.ts";
import { findMode } from "./header.ts";

const DELIMITERS = ["\t", ";", ",", "|"];

/** Returns the most frequent row width, and a score that is 0 if `delimiter` does not separate the cells of `head`. */
export function measureDelimiter(head: string, delimiter: string, textColumn?: string) {
  const { data, errors } = parseDelimitedText(head, delimiter, MAX_HEADER_ROW);
  const parsed = data.length > 1 && errors.length === 0 ? data : undefined;
  const rows = (parsed ?? head.split("\n", MAX_HEADER_ROW).map((line) => line.split(delimiter))).filter((cells) =>
    cells.some(Boolean),
  );
  const multiCellRows = rows.filter((cells) => cells.length > 1);
  const width = findMode(multiCellRows.map((cells) => cells.length)) ?? 1;
  const consistency = multiCellRows.filter((cells) => cells.length === width).length / Math.max(1, rows.length);
  const header = multiCellRows.slice(0, 20).find((cells) => cells.some((cell) => isCommonColumnName(cell, textColumn)));
  if (header) return { delimiter, width, score: 1 + consistency };
  const isProse =
    consistency < 1 && multiCellRows.every((cells) => cells.slice(1).every((cell) => /^( |$)/.test(cell)));
  return { delimiter, width, score: isProse || 2 * multiCellRows.length < rows.length ? 0 : consistency };
}

/** `head` ends with a line end. Returns undefined for a table of one column. */
export function detectDelimiter(head: string, textColumn?: string) {
  // A table typed by hand may have a space between a separator and a quoted cell.
  const spacedDelimiters = [", ", "; "].filter((delimiter) => head.includes(`${delimiter}"`));
  const best = [...spacedDelimiters, ...DELIMITERS]
    .map((delimiter) => measureDelimiter(head, delimiter, textColumn))
    .reduce((best, other) => (other.score > best.score ? other : best));
  return best.score > 0 ? best : undefined;
}
