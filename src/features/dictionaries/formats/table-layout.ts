// Works out what the columns of a dictionary's table mean.
import { t } from "@lingui/core/macro";
import { createFileError } from "./parsed";

const HEADINGS = {
  entry:
    /^(entry|entries|words?|terms?|dicterm|patterns?|tokens?|features?|phrases?|keywords?|lemmas?|wort|wörter|eintrag|einträge|mots?|entrées?|palabras?|entradas?)$/,
  category:
    /^((sub)*(category|categories|kategorien?|catégories?|categorías?|theme|key)|level|class|sentiment|emotion|topic|code)\d*$/,
  weight: /^(weight|score|value|valence|polarity|gewicht|poids|peso)$/,
  exclude: /^(exclude|excluded|exclusion)$/,
  syntax: /^syntax$/,
  attribute: /^attribute$/,
  matchCase: /^matchcase$/,
};

export type ColumnRole = keyof typeof HEADINGS | "membership" | "list" | "unused";

/**
 * A "membership" column is a category, with a mark or a weight for each row's entry. A "list" column is a category
 * with its entries below its heading. `header` is absent if the table has none.
 */
export interface TableLayout {
  header?: string[];
  roles: ColumnRole[];
  rows: string[][];
}

export function parseWeight(cell: string): number | undefined {
  const text = cell.replace("−", "-").replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : undefined;
}

export const isTrue = (cell: string) => /^(x|1|true|yes|y|wahr|vrai|verdadero)$/i.test(cell);
export const isFalse = (cell: string) => /^(|0|false|no|n|na|falsch|faux|falso)$/i.test(cell);

const findRole = (heading: string) =>
  (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).find((role) =>
    HEADINGS[role].test(heading.toLowerCase().replace(/[\s_.-]/g, "")),
  );

const countCells = (row: string[]) => row.filter(Boolean).length;
const getCells = (rows: string[][], column: number) => rows.map((row) => row[column] ?? "").filter(Boolean);
const isMostlyNumeric = (cells: string[]) =>
  2 * cells.filter((cell) => parseWeight(cell) !== undefined).length > cells.length;
const isFlags = (cells: string[]) => cells.every((cell) => isTrue(cell) || isFalse(cell));
const isRepetitive = (cells: string[]) => cells.length > 2 && 3 * new Set(cells).size <= 2 * cells.length;

const MAX_TITLE_ROWS = 20;

function assignByHeadings(header: string[], rows: string[][]): ColumnRole[] {
  const entryColumn = header.findIndex((heading) => findRole(heading) === "entry");
  const roles = header.map((heading, column): ColumnRole | undefined => {
    const role = findRole(heading);
    if (role === "entry" && column !== entryColumn) return "unused";
    if (role !== "category" && role !== "weight") return role;
    // "sentiment" and "polarity" may head either names or numbers.
    const cells = getCells(rows, column);
    if (/sentiment|polarity/i.test(heading)) return isMostlyNumeric(cells) ? "weight" : "category";
    return role;
  });
  const hasMeaning = roles.includes("category");
  const assigned = roles.map((role, column): ColumnRole => {
    const cells = getCells(rows, column);
    if (role === "weight" && roles.indexOf("weight") !== column) return "unused";
    if (role || !header[column] || hasMeaning) return role ?? "unused";
    return isFlags(cells) || (!roles.includes("weight") && isMostlyNumeric(cells)) ? "membership" : "unused";
  });
  const nameColumn = assigned.findIndex(
    (role, column) =>
      role === "unused" &&
      header[column] &&
      isRepetitive(getCells(rows, column)) &&
      !isMostlyNumeric(getCells(rows, column)),
  );
  return hasMeaning || assigned.includes("membership") || nameColumn < 0
    ? assigned
    : assigned.with(nameColumn, "category");
}

function assignByContent(rows: string[][], width: number): TableLayout {
  const columns = Array.from({ length: width }, (_, column) => getCells(rows, column));
  const roles = columns.map((): ColumnRole => "unused");
  const weight = columns.findIndex((cells, column) => column > 0 && isMostlyNumeric(cells));
  const [category = -1] = [1, 0]
    .filter((column) => width > 1 && weight !== 1 && isRepetitive(columns[column]))
    .sort((a, b) => new Set(columns[a]).size - new Set(columns[b]).size);
  if (weight < 0 && category < 0 && width > 1) {
    const [header, ...body] = rows;
    if (header.filter(Boolean).length < columns.filter(({ length }) => length > 0).length)
      throw createFileError(
        t`It is unclear what the columns are. Give them headings such as “category” and “entry”, or the name of a category each.`,
      );
    return { header, rows: body, roles: columns.map(({ length }) => (length > 0 ? "list" : "unused")) };
  }
  roles[category === 0 ? 1 : 0] = "entry";
  if (category >= 0) roles[category] = "category";
  if (weight >= 0) roles[weight] = "weight";
  const hasHeader = weight >= 0 && parseWeight(rows[0][weight] ?? "") === undefined;
  return { header: hasHeader ? rows[0] : undefined, roles, rows: hasHeader ? rows.slice(1) : rows };
}

/** `allRows` have trimmed cells, and none is empty. */
export function findLayout(allRows: string[][]): TableLayout & { titleRows: string[][] } {
  const width = allRows.reduce((max, row) => Math.max(max, row.findLastIndex(Boolean) + 1), 0);
  const firstWideRow = allRows.slice(0, MAX_TITLE_ROWS).findIndex((row) => countCells(row) > 1);
  const [titleRows, rows] = [allRows.slice(0, Math.max(0, firstWideRow)), allRows.slice(Math.max(0, firstWideRow))];
  const [first, ...body] = rows;
  // In a row such as "word, 2", "word" is an entry.
  if (!first.some((cell) => findRole(cell) === "entry") || first.some((cell) => parseWeight(cell) !== undefined))
    return { ...assignByContent(rows, width), titleRows };
  const header = Array.from({ length: width }, (_, column) => first[column] ?? "");
  return { header, rows: body, roles: assignByHeadings(header, body), titleRows };
}
