// Files in requests, and what an import reports about them.
import * as z from "zod";
import { headerRow } from "./read-options";

export const inputFile = z
  .strictObject({
    /** The file's name, with any directories before it, separated by `/`. */
    path: z.string().min(1),
    /** The file's content. */
    data: z.instanceof(Blob),
  })
  .meta({ id: "InputFile", description: "A file to read." });

/** The sources of metadata other than the documents themselves. */
export const metadataSourceFields = {
  /**
   * A pattern that extracts fields from file names, such as `{year}_{country}_{speaker}`. `*` skips text, and `/`
   * includes directory names.
   */
  pattern: z.string().optional(),
  /** A table of metadata with a row for each document and a column that names the document or its file. */
  metadataTable: inputFile.optional(),
  /**
   * The metadata table's column that names the documents. By default, the one that the corpus last used, or else the
   * one that matches the most documents.
   */
  joinColumn: z.string().optional(),
  /** The metadata table's row of column names, counted from 1, or 0 for none. It is detected by default. */
  metadataHeaderRow: headerRow.optional(),
};

/** A file that was not imported. */
export interface SkippedFile {
  /** The path of the file. */
  path: string;
  /** Why it was skipped. */
  reason: string;
}

/** How a metadata table's rows were matched with documents. */
export interface MetadataJoin {
  /** The path of the table. */
  path: string;
  /** The names of the table's columns. */
  columns: string[];
  /** The row of column names, counted from 1, or 0 for none. Absent for JSON records. */
  headerRow?: number;
  /** The column that names the documents. Absent if no column does. */
  joinColumn?: string;
  /** The number of data rows. */
  rowCount: number;
  /** The number of rows that matched a document. */
  matchedRowCount: number;
  /** The first three matches, as examples. */
  matches: {
    /** The row's value in `joinColumn`. */
    key: string;
    /** The name of the document that it matched. */
    document: string;
  }[];
}
