// Selects a table's text and id columns: from the options, else from a known mapping, else by heuristics.
import type { ReadOptions, TableMapping } from "../../../api/read-options.ts";
import type { Metadata } from "../sink.ts";
import { countSharedColumns, findColumn, isTextColumnName, listIdColumns, matchColumn } from "./columns.ts";
import { isNumeric } from "./numbers.ts";

const SAMPLE_ROW_COUNT = 200;

/** A character of an unspaced script counts as a word. A URL or a code is one word, however long. */
const WORD = /[\u0e00-\u0eff\u3040-\u9fff]|\p{L}\S*/gu;

/** Scores the amount of free text in `values`. Single words and repeated values, as in multiple choice, score less. */
function scoreText(values: string[]): number {
  let score = 0;
  for (const [value, repeats] of Map.groupBy(values, (value) => value.slice(0, 2000))) {
    const wordCount = isNumeric(value) ? 0 : (value.match(WORD)?.length ?? 0);
    score += (wordCount === 1 ? 0.25 : wordCount) * Math.sqrt(repeats.length);
  }
  return score;
}

/** Returns the column called "text", or else the one with most free text. A likely name multiplies the score by 5. */
function proposeTextColumn(columns: string[], rows: Metadata[]): string {
  const values = new Map(columns.map((column) => [column, [] as string[]]));
  for (const row of rows.slice(0, SAMPLE_ROW_COUNT)) for (const column in row) values.get(column)?.push(row[column]);
  let best = { column: columns[0], score: -1 };
  for (const column of columns) {
    let score = scoreText(values.get(column)!);
    if (isTextColumnName(column)) score = score > 0 && /(^|\.)text$/i.test(column) ? Infinity : 5 * score + 0.1;
    if (score > best.score) best = { column, score };
  }
  return best.column;
}

/**
 * Returns the first known mapping that fits `columns`: they include its text column and half of its columns, and no
 * new column has a text column's name.
 */
export function findKnownMapping(columns: string[], { knownMappings = [] }: ReadOptions): TableMapping | undefined {
  return knownMappings.find(
    (known) =>
      matchColumn(columns, known.textColumn) !== undefined &&
      2 * countSharedColumns(columns, known.columns) >= Math.min(columns.length, known.columns.length) &&
      (isTextColumnName(known.textColumn) ||
        !columns.some((column) => isTextColumnName(column) && matchColumn(known.columns, column) === undefined)),
  );
}

/** `rows` are the table's first records. */
export function mapColumns(columns: string[], rows: Metadata[], options: ReadOptions): TableMapping {
  const known = findKnownMapping(columns, options);
  const requestedText = options.textColumn ?? known?.textColumn;
  const textColumn =
    requestedText === undefined ? proposeTextColumn(columns, rows) : findColumn(columns, requestedText);
  const idColumn =
    (options.idColumn && findColumn(columns, options.idColumn)) ??
    (known && known.idColumn && matchColumn(columns, known.idColumn)) ??
    listIdColumns(columns).find((column) => column !== textColumn) ??
    "";
  return { columns, textColumn, idColumn };
}
