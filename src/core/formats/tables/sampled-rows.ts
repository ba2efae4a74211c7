// Reads a table's rows, or a sample of them.
import { plural, t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors.ts";
import { openInput, type ReaderInput } from "../input.ts";
import { proposeLanguageColumns } from "../parallel/language-columns.ts";
import type { Metadata } from "../sink.ts";
import { findColumn } from "./columns.ts";
import { openTable } from "./open-table.ts";
import { createStratifiedSampler, createStreamingSampler } from "./sample.ts";
import type { TableReader } from "./table.ts";

const MAX_STRATUM_COUNT = 1e6;

/** A first pass that counts the rows for each value of `column`. Yields progress from 0 to 0.5. */
async function* countStrata(
  { source, options }: ReaderInput,
  column?: string,
): AsyncGenerator<RowBatch, Map<string, number>> {
  const sizes = new Map<string, number>();
  const input = await openInput(source, options);
  try {
    for await (const rows of (await openTable(input)).batches) {
      for (const row of rows) {
        const value = getStratum(row, column);
        const size = sizes.get(value);
        // A new key is copied, as a slice of the file's text would keep its whole chunk in memory.
        sizes.set(size === undefined ? structuredClone(value) : value, (size ?? 0) + 1);
      }
      if (sizes.size > MAX_STRATUM_COUNT) {
        throw new CarrelError(
          "LIMIT_EXCEEDED",
          t`The column "${{ column: String(column) }}" has more than the limit of a million distinct values. Stratify by another column.`,
          { limit: "stratumCount", max: MAX_STRATUM_COUNT, column },
        );
      }
      yield { rows: [], progress: input.consumedBytes / source.size / 2 };
    }
  } finally {
    await input.close();
  }
  return sizes;
}

const getStratum = (row: Metadata, column?: string) => (column === undefined ? "" : (row[column] ?? ""));

/** The rows of a batch that the sample takes, each with its number in the table. */
interface RowBatch {
  rows: [number: number, row: Metadata][];
  /** A proportion from 0 to 1, or undefined if `consumedBytes` measures it. */
  progress?: number;
}

/** Adds the table's mapping to the report before it yields anything. `table` is that of `input`, if it is open. */
export async function* readSampledRows(input: ReaderInput, table?: TableReader): AsyncGenerator<RowBatch> {
  const { report, source } = input;
  const { sample, languageColumns } = input.options;
  const { mapping, topRows, batches } = table ?? (await openTable(input));
  const { columns, textColumn } = mapping;
  Object.assign(report, mapping, topRows && { topRows });

  const stratumColumn = sample?.stratify === undefined ? undefined : findColumn(columns, sample.stratify);
  const needsTwoPasses = sample && (sample.count !== undefined || stratumColumn !== undefined);
  const sampler = needsTwoPasses
    ? createStratifiedSampler(yield* countStrata(input, stratumColumn), sample)
    : sample && createStreamingSampler(sample);

  let [rowCount, sampledCount] = [0, 0];
  for await (const batch of batches) {
    if (rowCount === 0 && batch.length > 0 && !languageColumns) {
      if (!batch.some((row) => /\p{L}/u.test(row[textColumn] ?? "")))
        report.notes.push(t`No words were seen in "${textColumn}", the column read as text.`);
      const proposed = proposeLanguageColumns(columns, batch);
      if (proposed) {
        report.proposedLanguageColumns = proposed;
        report.notes.push(
          t`The columns ${{ names: proposed.join(", ") }} look like a parallel text, but only "${textColumn}" was read as text.`,
        );
      }
    }
    const rows: RowBatch["rows"] = [];
    for (const row of batch) {
      rowCount++;
      if (!sampler || sampler(getStratum(row, stratumColumn))) rows.push([rowCount, row]);
    }
    sampledCount += rows.length;
    yield { rows, progress: needsTwoPasses ? 0.5 + input.consumedBytes / source.size / 2 : undefined };
  }
  if (rowCount === 0)
    throw new CarrelError(
      "TABLE_EMPTY",
      t`The table has no rows under its column names. If that row is text, choose no header row.`,
    );
  if (sample)
    report.notes.push(
      t`A sample with seed ${{ seed: sample.seed }} took ${plural(sampledCount, { one: "# row", other: "# rows" })} of ${{ rowCount: rowCount.toLocaleString("en") }}.`,
    );
}
