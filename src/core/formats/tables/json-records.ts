// Finds and flattens a table's records in the various structures that programs write as JSON.
import { t } from "@lingui/core/macro";
import type { ReadOptions } from "../../../api/read-options.ts";
import { normalizeNewlines } from "../bytes/decode.ts";
import type { Metadata } from "../sink.ts";
import { isCommonColumnName, isSameColumnName } from "./columns.ts";
import { Grid } from "./grid.ts";
import { ColumnNames, createRecord } from "./records.ts";
import { expandCountMap, isCountMap, restoreIndexedText } from "./word-maps.ts";

type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function hasUnsafeInteger(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && Object.values(value).some(hasUnsafeInteger);
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|NaN|-?Infinity/g;

function quoteSpecialNumber(token: string): string {
  if (token === "NaN") return "null";
  return /^-?(\d{16,}|Infinity)$/.test(token) ? `"${token}"` : token;
}

/**
 * Like JSON.parse, but an integer beyond the safe range, such as a post's id, is returned as a string of its digits.
 * Python's NaN becomes null, and its Infinity a string.
 */
export function parseJsonLosslessly(json: string): unknown {
  try {
    const value: unknown = JSON.parse(json);
    if (!hasUnsafeInteger(value)) return value;
  } catch (error) {
    if (!/NaN|Infinity/.test(json)) throw error;
  }
  return JSON.parse(json.replace(STRING_OR_NUMBER, quoteSpecialNumber));
}

const formatScalar = (value: unknown) =>
  typeof value === "string"
    ? normalizeNewlines(value).trim()
    : value === null || value === undefined
      ? ""
      : JSON.stringify(value);

/** Flattens nested objects to records. Keys that differ only in case share a column, until one object has both. */
export class JsonFlattener {
  readonly columns = new ColumnNames();
  private readonly bySpelling = new Map<string, string>();
  /** For each column, the last object that had it, and under which spelling. */
  private readonly lastUsage = new Map<string, { object: JsonObject; spelling: string }>();

  private readonly countMapNames = new Set<string>();

  /** A map of word counts is read only if it is one of `textColumns`. Any other is reported in `notes`. */
  constructor(
    private readonly textColumns: string[],
    private readonly notes: string[],
  ) {}

  /** Returns a record for each of `values` that is not empty. A value that is no object is a text. */
  flattenValues(values: unknown[]): Metadata[] {
    return values
      .map((value) => this.flatten(isObject(value) ? value : { text: value }))
      .filter((row) => row !== undefined);
  }

  /** Returns the non-empty fields, or undefined if there are none. Array items are joined, as paragraphs if long. */
  flatten(object: JsonObject): Metadata | undefined {
    let record: Metadata | undefined;
    const addValue = (spelling: string, value: unknown): void => {
      if (Array.isArray(value)) return value.forEach((item) => addValue(spelling, item));
      const words = isObject(value) ? this.readWordMap(spelling, value) : undefined;
      if (isObject(value) && words === undefined)
        return Object.keys(value).forEach((key) => addValue(`${spelling}.${key.trim()}`, value[key]));
      const column = this.resolveColumn(spelling, object);
      const text = words ?? formatScalar(value);
      if (!text) return;
      const previous = (record ??= createRecord())[column];
      record[column] = previous ? previous + (text.length > 40 || /[.!?]$/.test(text) ? "\n\n" : "; ") + text : text;
    };
    for (const key in object) addValue(key.trim(), object[key]);
    return record;
  }

  /** Returns undefined if the keys of `object` are fields and not words. */
  private readWordMap(name: string, object: JsonObject): string | undefined {
    const isKnown = this.countMapNames.has(name);
    if (!isKnown && !isCountMap(name, object)) return restoreIndexedText(name, object);
    this.countMapNames.add(name);
    const isText = this.textColumns.some((column) => isSameColumnName(column, name));
    if (!isKnown) {
      this.notes.push(
        isText
          ? t`"${name}" counts words, so their order in the text means nothing.`
          : t`"${name}" counts words, and was left out. To read those words, choose it as the text column.`,
      );
    }
    return isText ? expandCountMap(object) : "";
  }

  private resolveColumn(spelling: string, object: JsonObject): string {
    const known = this.bySpelling.get(spelling);
    let column = known ?? this.columns.find(spelling);
    let usage = column === undefined ? undefined : this.lastUsage.get(column);
    if (!usage || (usage.object === object && usage.spelling !== spelling)) {
      this.lastUsage.set((column = this.columns.add(spelling)), (usage = { object, spelling }));
    }
    if (column !== known) this.bySpelling.set(spelling, column!);
    usage.object = object;
    usage.spelling = spelling;
    return column!;
  }
}

const getJsonLength = (value: unknown) => JSON.stringify(value).length;

const createGrid = (rows: unknown[][], options: ReadOptions) =>
  new Grid(
    rows.map((cells) => cells.map(formatScalar)),
    options,
  );

/** Returns the rows in `root`: an array, an array in a wrapper object, records by id, columns, or one record. */
export function findRecords(root: unknown, options: ReadOptions, notes: string[]): unknown[] | Grid {
  if (Array.isArray(root)) return root.length > 0 && root.every(Array.isArray) ? createGrid(root, options) : root;
  if (!isObject(root)) return [root];
  const entries = Object.entries(root);
  const values = Object.values(root);
  if (Array.isArray(root.columns) && Array.isArray(root.data) && root.data.every(Array.isArray)) {
    return createGrid([root.columns, ...root.data], { ...options, headerRow: 1 });
  }

  const isColumn = (value: unknown) =>
    typeof value === "object" &&
    value !== null &&
    Object.entries(value).every(([key, cell]) => /^\d+$/.test(key) && !isObject(cell));
  const hasColumnName = entries.some(([key]) => isCommonColumnName(key, options.textColumn));
  if (hasColumnName && values.every(isColumn)) {
    const keys = new Set(values.flatMap((column) => Object.keys(column as JsonObject)));
    return [...keys].map((key) =>
      Object.fromEntries(entries.map(([name, column]) => [name, (column as JsonObject)[key]])),
    );
  }

  const containsRecords = (value: unknown): boolean =>
    Array.isArray(value) ? value.some(isObject) : isObject(value) && Object.values(value).some(containsRecords);
  const totalLength = getJsonLength(root);
  const hasTextField = entries.some(
    ([key, value]) => typeof value === "string" && key.toLowerCase() === (options.textColumn?.toLowerCase() ?? "text"),
  );
  const isRecordMap =
    values.length > 1 &&
    values.every(isObject) &&
    Object.keys(values[0]).some((key) => values.every((value) => key in value));
  const mainEntry =
    hasTextField || isRecordMap
      ? undefined
      : entries.find(([, value]) => containsRecords(value) && getJsonLength(value) * 2 > totalLength);
  if (mainEntry) {
    const otherKeys = entries.filter((entry) => entry !== mainEntry).map(([key]) => key);
    if (otherKeys.length > 0)
      notes.push(
        t`The rows are in "${{ mainEntry: mainEntry[0] }}". Left out beside it: ${{ otherKeys: otherKeys.slice(0, 20).join(", ") }}.`,
      );
    return findRecords(mainEntry[1], options, notes);
  }
  if (isRecordMap) return entries.map(([id, record]) => ({ id, ...(record as JsonObject) }));
  if (!hasColumnName && values.length > 1 && values.every((value) => typeof value === "string"))
    return entries.map(([id, text]) => ({ id, text }));
  return [root];
}
