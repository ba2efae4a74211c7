// The state of reading a table between two of its parts. One thread passes it to the next.
import type { FileReport, ReadOptions } from "../../../../api/read-options.ts";
import type { Source } from "../../bytes/source.ts";
import { openInput } from "../../input.ts";
import type { Metadata } from "../../sink.ts";
import { Grid } from "../grid.ts";
import { JsonFlattener } from "../json-records.ts";
import { openTable } from "../open-table.ts";
import { ColumnNames, createRecord } from "../records.ts";
import { readSampledRows } from "../sampled-rows.ts";
import type { LineParser } from "../table.ts";
import { CsvParser } from "./csv-parser.ts";
import { JsonLinesParser } from "./json-lines-parser.ts";

/** It must be cloned as a whole, because the parser refers to the report's lists of columns and notes. */
export interface TableState {
  parser: LineParser;
  report: FileReport;
  /** The number of records in earlier parts. */
  recordCount: number;
  /** The records that were read to choose the mapping. They belong to the first part. */
  headRecords: Metadata[];
  /** The bytes from the last line end on, including it. The first part has none. */
  partialLine?: Uint8Array<ArrayBuffer>;
}

export interface TableHead {
  state: TableState;
  /** The parser has consumed the complete lines in this many bytes. */
  byteCount: number;
}

/** The encodings that have no state, and in which the bytes of CR and LF occur in no other character. */
const LINE_SAFE_ENCODING =
  /^(utf-8|(windows-|cp|ibm)(12|[489])\d\d|(x-)?mac.*|(iso-8859|koi8|euc)-.*|shift_jis|gb.*|big5.*)$/;

/** Chooses a table's mapping. Returns undefined if the file cannot be read in parts. */
export async function readTableHead(source: Source, options: ReadOptions): Promise<TableHead | undefined> {
  const input = await openInput(source, options);
  try {
    const { report } = input;
    if (!["csv", "tsv", "jsonl"].includes(report.format)) return undefined;
    const table = await openTable(input);
    if (!table.parser) return undefined;
    for await (const { rows } of readSampledRows(input, table)) {
      if (rows.length === 0) continue;
      if (!LINE_SAFE_ENCODING.test(report.encoding!)) return undefined;
      delete report.topRows;
      const state = { parser: table.parser, report, recordCount: 0, headRecords: rows.map(([, row]) => row) };
      return { state, byteCount: input.consumedBytes };
    }
    return undefined;
  } finally {
    await input.close();
  }
}

const restoreClass = (clone: object, { prototype }: { prototype: object }) =>
  void Object.setPrototypeOf(clone, prototype);

/** Restores the classes that cloning removed from the objects of `state`. */
export function restoreTableState(state: TableState): TableState {
  const parser = state.parser as CsvParser | JsonLinesParser;
  const [converter, Parser, Converter] =
    "grid" in parser ? [parser.grid, CsvParser, Grid] : [parser.flattener, JsonLinesParser, JsonFlattener];
  restoreClass(parser, Parser);
  restoreClass(converter, Converter);
  restoreClass(converter.columns, ColumnNames);
  return { ...state, headRecords: state.headRecords.map((record) => Object.assign(createRecord(), record)) };
}
