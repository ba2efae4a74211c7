import { MAX_HEADER_ROW } from "../../../api/read-options.ts";
import { alignChunksToLines } from "../bytes/lines.ts";
import type { ReaderInput } from "../input.ts";
import { findFirstRowOffset } from "./cells.ts";
import { detectDelimiter, measureDelimiter } from "./delimiter.ts";
import { Grid } from "./grid.ts";
import { CsvParser, splitCsvRows } from "./lines/csv-parser.ts";
import type { TableReader } from "./table.ts";

/** Once there are two rows, at most this many characters are read before the mapping is chosen. */
const MAX_HEAD_LENGTH = 2 ** 24;

export async function openCsv({ textChunks, options, report }: ReaderInput): Promise<TableReader> {
  const chunks = alignChunksToLines(textChunks, "throw");
  const readNextChunk = async () => ((await chunks.next()).value as string | undefined) ?? "";
  const firstChunks = (await readNextChunk()) + (await readNextChunk());
  const separatorHint = /^"?sep=(.)"?.*\n/i.exec(firstChunks);
  const head = firstChunks.slice(separatorHint?.[0].length);
  const declared = options.delimiter ?? separatorHint?.[1];
  const detected =
    declared === undefined
      ? detectDelimiter(`${head}\n`, options.textColumn)
      : declared && measureDelimiter(`${head}\n`, declared);
  const { delimiter, width } = detected || { delimiter: report.format === "tsv" ? "\t" : ",", width: 1 };
  if (width > 1) report.format = delimiter === "\t" ? "tsv" : "csv";
  const dialect = { delimiter, width, quoting: options.quoting, isOneColumn: !detected };

  let { rows, pending, strayQuoteRowCount } = splitCsvRows(dialect, head, "");
  for (let length = 0, chunk = head; chunk && rows.length <= MAX_HEADER_ROW;) {
    if (length > MAX_HEAD_LENGTH && rows.length > 1) break;
    chunk = await readNextChunk();
    length += chunk.length;
    const split = splitCsvRows(dialect, chunk, pending, !chunk);
    [rows, pending] = [rows.concat(split.rows), split.pending];
    strayQuoteRowCount += split.strayQuoteRowCount;
  }
  const grid = new Grid(rows, options, delimiter);
  report.notes.push(...grid.mappingNotes);
  const parser = new CsvParser(dialect, grid, pending, strayQuoteRowCount);

  async function* readBatches() {
    yield grid.firstRecords.splice(0);
    for await (const chunk of chunks) yield parser.convertRows(parser.splitRows(chunk, parser.pending));
    yield parser.convertRows(parser.splitRows("", parser.pending, true));
    report.notes.push(...parser.getRowNotes());
  }

  function parseExcerpt(text: string) {
    const lines = text.slice(0, text.lastIndexOf("\n") + 1);
    const body = lines.slice(findFirstRowOffset(lines, delimiter));
    const split = parser.splitRows(body, "");
    return { rows: grid.convertRows(split.rows), length: body.length - split.pending.length };
  }

  return { mapping: grid.mapping, topRows: grid.topRows, batches: readBatches(), parser, parseExcerpt };
}
