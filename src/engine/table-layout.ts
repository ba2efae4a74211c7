// Helpers for a call's `table`, which lays its result out as the rows of a CSV file.
import type { FieldValues } from "../api/corpus";
import type { CsvCell } from "../core/formats/writing/csv";

/** A row's cells by heading. All rows of one result have the same headings. */
export type FlatRow = [heading: string, cell: CsvCell][];

/** A nested object becomes one column per property, and an array one space-separated column. */
export function flattenRow(row: object, prefix = ""): FlatRow {
  return Object.entries(row).flatMap(([key, value]: [string, unknown]): FlatRow => {
    if (Array.isArray(value)) return [[prefix + key, value.join(" ")]];
    return typeof value === "object" && value
      ? flattenRow(value, `${prefix}${key} `)
      : [[prefix + key, value as CsvCell]];
  });
}

export const collapseWhitespace = (text: string) => text.replace(/\s+/g, " ").trim();

const createFieldCells = (metadata: FieldValues, fieldNames: string[], existingCells: FlatRow): FlatRow =>
  fieldNames.map((name) => [
    existingCells.some(([heading]) => heading === name.toLowerCase()) ? `${name} (field)` : name,
    Object.hasOwn(metadata, name) ? metadata[name] : "",
  ]);

export const appendFieldCells = (cells: FlatRow, metadata: FieldValues, fieldNames: string[]) => [
  ...cells,
  ...createFieldCells(metadata, fieldNames, cells),
];

/** The layout of a result whose `rows` need only be flattened. */
export const flattenRows = ({ rows }: { rows: object[] }) => rows.map((row) => flattenRow(row));
