// Dictionaries as tables: a row for each entry, a column for each category, or a plain list.
import { t } from "@lingui/core/macro";
import Papa from "papaparse";
import type { Dictionary, DictionaryCategory, DictionaryEntry } from "../../../api/dictionary";
import { detectDelimiter } from "../../../core/formats/tables/delimiter";
import { BYTE_ORDER_MARK, formatCsvLine, unescapeCell } from "../../../core/syntax/csv";
import { convertGlob, createFileError, hasLetterOrDigit, listExamples, type ParsedDictionary } from "./parsed";
import { findLayout, isFalse, isTrue, parseWeight, type ColumnRole, type TableLayout } from "./table-layout";

/** As at the start of many published word lists. */
const COMMENT_LINES = /^(?:(?:;|# |##)[^\n]*\n|#?\n)+/;
const HEAD_LENGTH = 2 ** 16;

function splitRows(text: string): string[][] {
  const lines = text.split("\n");
  const { delimiter } = detectDelimiter(`${text.slice(0, HEAD_LENGTH)}\n`) ?? {};
  // A bar separates an entry's alternatives. In a list or between tabs, a quotation mark may be part of an entry.
  const isQuoted = delimiter !== undefined && !["|", "\t"].includes(delimiter);
  const { data, errors } = isQuoted
    ? Papa.parse<string[]>(text, { delimiter, newline: "\n" })
    : { data: lines.map((line) => line.split("\t").map(unquoteCell)), errors: [] };
  if (errors.length > 0)
    throw createFileError(t`The quotation marks in row ${{ row: errors[0].row! + 1 }} do not match.`);
  return data.map((row) => row.map((cell) => unescapeCell(cell).trim())).filter((row) => row.some(Boolean));
}

const unquoteCell = (cell: string) => (/^"([^"]|"")+"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);

const convertCell = (cell: string) => (hasLetterOrDigit(cell) ? cell : convertGlob(cell));

function readWeight(cell: string, text: string): number | undefined {
  const weight = parseWeight(cell);
  if (weight === undefined && !/^(|na|nan)$/i.test(cell))
    throw createFileError(t`The weight “${cell}” of the entry “${text}” is not a number.`);
  return weight;
}

const listColumns = (roles: ColumnRole[], role: ColumnRole) =>
  [...roles.keys()].filter((column) => roles[column] === role);

function readEntryRows({ header = [], roles, rows }: TableLayout, defaultName: string): DictionaryCategory[] {
  const getCell = (row: string[], role: ColumnRole) => row[roles.indexOf(role)] ?? "";
  const hasOnlyFlags = (column: number) => rows.every((row) => isTrue(row[column] ?? "") || isFalse(row[column] ?? ""));
  const memberships = listColumns(roles, "membership").map((column) => ({ column, isFlag: hasOnlyFlags(column) }));
  const categoryColumns = listColumns(roles, "category");
  // The NRC lexicons list every word with every category, and 0 or 1.
  const isWeightFlag =
    categoryColumns.length > 0 &&
    rows.every((row) => /^[01]$/.test(getCell(row, "weight"))) &&
    !roles.includes("syntax");
  let path = [defaultName];
  return rows.flatMap((row): DictionaryCategory[] => {
    // A spreadsheet often names a category only in its first row.
    const names = categoryColumns.map((column) => row[column] ?? "");
    if (names.some(Boolean)) path = [...path.slice(0, names.findIndex(Boolean)), ...names.filter(Boolean)];
    const [cell, syntax] = [getCell(row, "entry"), getCell(row, "syntax").toLowerCase()];
    if (!cell) return memberships.length > 0 ? [] : [{ path, entries: [] }];
    const weight = readWeight(getCell(row, "weight"), cell);
    const entry: DictionaryEntry = {
      text: syntax ? cell : convertCell(cell),
      cql: syntax === "cql",
      exclude: !isFalse(getCell(row, "exclude")),
      weight: isWeightFlag ? undefined : weight,
    };
    if (memberships.length === 0) return [{ path, entries: isWeightFlag && weight === 0 ? [] : [entry] }];
    return memberships.map(({ column, isFlag }) => {
      const value = row[column] ?? "";
      const isMember = isFlag ? isTrue(value) : readWeight(value, cell) !== undefined;
      return {
        path: [header[column]],
        entries: isMember ? [{ ...entry, weight: isFlag ? weight : parseWeight(value) }] : [],
      };
    });
  });
}

const readLists = ({ header, roles, rows }: TableLayout) =>
  listColumns(roles, "list").map((column) => ({
    path: [header![column]],
    entries: rows.flatMap((row) => (row[column] ? { text: convertCell(row[column]) } : [])),
  }));

function describeLayout({ header, roles, titleRows }: ReturnType<typeof findLayout>): string[] {
  const unused = listColumns(roles, "unused").flatMap((column) => (header ? header[column] || [] : String(column + 1)));
  const notes = [
    titleRows.length > 0 &&
      t`These rows above the table were left out: ${{ examples: listExamples(titleRows.map((row) => row.find(Boolean)!)) }}.`,
    roles.includes("list") && t`Each column was read as a category, with its name in the first row.`,
    roles.includes("membership") && t`Each column of marks or numbers was read as a category.`,
    !header &&
      roles.includes("category") &&
      t`The table has no headings, so column ${{ column: roles.indexOf("category") + 1 }} was read as the categories.`,
    unused.length > 0 && t`These columns were not used: ${{ examples: listExamples(unused) }}.`,
  ];
  return notes.filter((note) => note !== false);
}

/** `defaultName` is the category of entries that have none. */
export function readCsv(text: string, defaultName: string): ParsedDictionary {
  const rows = splitRows(text.replace(COMMENT_LINES, ""));
  if (rows.length === 0) return { categories: [], notes: [] };
  const layout = findLayout(rows);
  const getOption = (role: ColumnRole) => layout.rows[0]?.[layout.roles.indexOf(role)] ?? "";
  return {
    attribute: getOption("attribute") || undefined,
    matchCase: isTrue(getOption("matchCase")),
    categories: layout.roles.includes("list") ? readLists(layout) : readEntryRows(layout, defaultName),
    notes: describeLayout(layout),
  };
}

/** Loses nothing. A category without entries of its own has a row without an entry. */
export function writeCsv({ attribute, matchCase, categories }: Dictionary) {
  const depth = categories.reduce((max, { path }) => Math.max(max, path.length), 1);
  const levels = Array.from({ length: depth }, (_, level) =>
    level < 2 ? ["category", "subcategory"][level] : `subcategory ${level}`,
  );
  const options = Object.entries({ ...(attribute !== "word" && { attribute }), ...(matchCase && { matchCase }) });
  const header = [...levels, "entry", "weight", "exclude", "syntax", ...options.map(([name]) => name)];
  const rows = categories.flatMap(({ path, entries }) =>
    (entries.length > 0 ? entries : [undefined]).map((entry) => [
      ...levels.map((_, level) => path[level]),
      entry?.text,
      entry?.weight,
      entry?.exclude,
      entry && (entry.cql ? "cql" : "simple"),
      ...options.map(([, value]) => value),
    ]),
  );
  return { text: BYTE_ORDER_MARK + [header, ...rows].map(formatCsvLine).join(""), notes: [] };
}
