import { BYTE_ORDER_MARK, CSV_MIME_TYPE, formatCsvLine, type CsvCell } from "../../../../core/syntax/csv";
import { downloadFile } from "../../../utils/files";
import type { CollocateGraph } from "./graph";

/** Downloads the network as a CSV edge list, with the column headings that Gephi expects. */
export function downloadEdgeList({ edges }: CollocateGraph, corpus: string) {
  const rows = edges.map(({ source, row: { word, ...measures } }) => ({
    source: source.word,
    target: word,
    ...measures,
  }));
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row) as CsvCell[])].map(formatCsvLine);
  downloadFile(new Blob([BYTE_ORDER_MARK, ...lines], { type: CSV_MIME_TYPE }), `${corpus} network.csv`);
}
