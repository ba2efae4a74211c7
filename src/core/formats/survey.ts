// Reads a table, or estimates its size and contents, without importing it.
import type { Estimate, ReadOptions, TableMapping, TableSurvey } from "../../api/read-options.ts";
import { readBlobBytes, getUncompressedSlice } from "./bytes/chunks.ts";
import { normalizeNewlines } from "./bytes/decode.ts";
import type { Source } from "./bytes/source.ts";
import { openInput } from "./input.ts";
import type { Metadata } from "./sink.ts";
import { createRandom } from "./tables/sample.ts";
import { openTable } from "./tables/open-table.ts";

/** A file up to this size is read in full. Of a larger one, about this many bytes are read. */
const MAX_SURVEY_BYTES = 2 ** 24;
const EXCERPT_COUNT = 64;
/** Enough that the rows cut at an excerpt's boundaries cause little bias. */
const MIN_ROWS_PER_EXCERPT = 30;
const TOP_VALUE_COUNT = 50;

interface RowCluster {
  rows: Metadata[];
  byteCount: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The ratio estimator of cluster sampling (Cochran 1977): Σ`ys` / Σ`xs` × `scale`, with t = 2 for 60 clusters. */
function estimateRatio(ys: number[], xs: number[], scale: number, isExact: boolean, max = Infinity): Estimate {
  const [n, total] = [xs.length, sum(xs) || 1];
  const rate = sum(ys) / total;
  const residual = sum(ys.map((y, i) => (y - rate * xs[i]) ** 2));
  // The rows cut at cluster boundaries leave an uncertainty of about one row, even if all clusters agree.
  const error = isExact ? 0 : Math.max(2 * Math.sqrt((residual * n) / Math.max(1, n - 1)), 1) / total;
  return { value: rate * scale, low: Math.max(0, rate - error) * scale, high: Math.min(max, (rate + error) * scale) };
}

function countWords(text = ""): number {
  let wordCount = 0;
  for (let index = 0, isInWord = false; index < text.length; index++) {
    const isWordCharacter = text.charCodeAt(index) > 32;
    if (isWordCharacter && !isInWord) wordCount++;
    isInWord = isWordCharacter;
  }
  return wordCount;
}

function summariseClusters(
  clusters: RowCluster[],
  fileBytes: number,
  basis: TableSurvey["basis"],
  { textColumn, columns }: TableMapping,
): TableSurvey {
  const isExact = basis === "whole";
  const rowCounts = clusters.map(({ rows }) => rows.length);
  const estimateTotal = (measure: (row: Metadata) => number): Estimate => {
    const ys = clusters.map(({ rows }) => sum(rows.map(measure)));
    const { value, low, high } = isExact
      ? estimateRatio([sum(ys)], [1], 1, true)
      : estimateRatio(
          ys,
          clusters.map(({ byteCount }) => byteCount),
          fileBytes,
          false,
        );
    return { value: Math.round(value), low: Math.floor(low), high: Math.ceil(high) };
  };
  const metadataColumns = columns.filter((name) => name !== textColumn);
  return {
    basis,
    rowsSeen: sum(rowCounts),
    rows: estimateTotal(() => 1),
    words: estimateTotal((row) => countWords(row[textColumn])),
    characters: estimateTotal((row) => row[textColumn]?.length ?? 0),
    metadataCharacters: estimateTotal((row) => sum(metadataColumns.map((name) => row[name]?.length ?? 0))),
    textColumn,
    columns: metadataColumns.map((name) => {
      const countValues = (rows: Metadata[]) => {
        const counts = new Map<string, number>();
        for (const { [name]: value = "" } of rows) counts.set(value, (counts.get(value) ?? 0) + 1);
        return counts;
      };
      const totalCounts = countValues(clusters.flatMap(({ rows }) => rows));
      const clusterCounts = clusters.map(({ rows }) => countValues(rows));
      const topValues = [...totalCounts].sort((a, b) => b[1] - a[1]).slice(0, TOP_VALUE_COUNT);
      const values = topValues.map(([value]) => {
        return {
          value,
          share: estimateRatio(
            clusterCounts.map((counts) => counts.get(value) ?? 0),
            rowCounts,
            1,
            isExact,
            1,
          ),
        };
      });
      return { name, distinct: totalCounts.size, values };
    }),
  };
}

/** Estimates a table's size and value distributions from excerpts spread across it. Exact for a small file. */
export async function surveyTable(source: Source, options: ReadOptions): Promise<TableSurvey> {
  const input = await openInput(source, options);
  try {
    const table = await openTable(input);
    const blob = getUncompressedSlice(source);
    const isLarge = source.size > MAX_SURVEY_BYTES && table.parseExcerpt !== undefined;
    const clusters: RowCluster[] = [];
    let bytesRead = 0;
    for await (const rows of table.batches) {
      clusters.push({ rows, byteCount: input.consumedBytes - bytesRead });
      bytesRead = input.consumedBytes;
      if (isLarge && (blob || bytesRead > MAX_SURVEY_BYTES)) break;
    }
    if (!isLarge || !blob) return summariseClusters(clusters, source.size, isLarge ? "start" : "whole", table.mapping);

    const bytesPerRow = bytesRead / Math.max(1, clusters.pop()!.rows.length);
    const stride = source.size / EXCERPT_COUNT;
    const length = Math.floor(
      Math.min(
        stride,
        Math.max(MAX_SURVEY_BYTES / EXCERPT_COUNT / 2, Math.min(2 ** 22, MIN_ROWS_PER_EXCERPT * bytesPerRow)),
      ),
    );
    const random = createRandom(1);
    const { createDecoder } = await import("./bytes/encoding.ts");
    for (let index = 0; index < EXCERPT_COUNT; index++) {
      // An even offset keeps UTF-16 aligned. A character cut at the boundary is in a partial row, which is not read.
      const start = 2 * Math.floor((index * stride + random() * (stride - length)) / 2);
      const bytes = await readBlobBytes(blob.slice(start, start + length));
      const text = normalizeNewlines(createDecoder(input.report.encoding!, { fatal: false }).write(bytes));
      const excerpt = table.parseExcerpt!(text);
      clusters.push({ rows: excerpt.rows, byteCount: (bytes.length * excerpt.length) / text.length });
    }
    return summariseClusters(clusters, source.size, "spread", table.mapping);
  } finally {
    await input.close();
  }
}

/** Returns the mapping, notes and all rows, without empty cells, of a table that needs no text column. */
export async function readWholeTable(source: Source, options: ReadOptions) {
  const input = await openInput(source, { ...options, format: undefined, textColumn: undefined });
  try {
    const { mapping, batches } = await openTable(input);
    const chunks: Metadata[][] = [];
    for await (const rows of batches) chunks.push(rows);
    return { mapping, rows: chunks.flat(), notes: input.report.notes };
  } finally {
    await input.close();
  }
}

export const readTable = async (source: Source, options: ReadOptions) => (await readWholeTable(source, options)).rows;
