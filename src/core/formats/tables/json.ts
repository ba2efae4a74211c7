// Reads JSON and JSON Lines. Nested fields get dotted names, such as "user.name".
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors.ts";
import { peekFirst } from "../bytes/chunks.ts";
import { alignChunksToLines, MAX_STRING_LENGTH } from "../bytes/lines.ts";
import { TWITTER_ARCHIVE_PREFIX } from "../detect-format.ts";
import type { ReaderInput } from "../input.ts";
import { Grid } from "./grid.ts";
import { findRecords, JsonFlattener, parseJsonLosslessly } from "./json-records.ts";
import { JsonLinesParser } from "./lines/json-lines-parser.ts";
import { mapColumns } from "./mapping.ts";
import { splitIntoBatches } from "./records.ts";
import type { TableReader } from "./table.ts";

/** Whether the first line is a complete value with more below it or, in a .jsonl file, starts no multi-line value. */
function isJsonLines({ head, report }: ReaderInput): boolean {
  const [, firstLine, nextCharacter] = /^\s*(.*)\n?\s*(\S?)/.exec(head)!;
  if (!nextCharacter) return report.format === "jsonl" && firstLine[0] !== "[";
  try {
    JSON.parse(firstLine);
    return true;
  } catch {
    return report.format === "jsonl" && !/^(\[|\{\s*$)/.test(firstLine);
  }
}

async function parseFile({ source, textChunks }: ReaderInput): Promise<unknown> {
  if (source.size > MAX_STRING_LENGTH) {
    throw new CarrelError("LIMIT_EXCEEDED", t`The file exceeds the limit of 256 MB for JSON. Save it as JSON Lines.`, {
      limit: "jsonBytes",
      max: MAX_STRING_LENGTH,
    });
  }
  let text = "";
  for await (const chunk of textChunks) text += chunk;
  try {
    return parseJsonLosslessly(text.replace(TWITTER_ARCHIVE_PREFIX, ""));
  } catch (cause) {
    const detail = (cause as Error).message;
    throw new CarrelError(
      "JSON_MALFORMED",
      t`The file is not valid JSON (${detail}). Correct it, or read it as JSON Lines or plain text.`,
      { detail },
      { cause },
    );
  }
}

export async function openJson(input: ReaderInput): Promise<TableReader> {
  const { options, report } = input;
  report.format = isJsonLines(input) ? "jsonl" : "json";
  const content = report.format === "json" ? findRecords(await parseFile(input), options, report.notes) : undefined;
  if (content instanceof Grid) {
    report.notes.push(...content.mappingNotes, ...content.getRowNotes());
    return { mapping: content.mapping, topRows: content.topRows, batches: splitIntoBatches(content.firstRecords) };
  }
  const textColumns = options.textColumn
    ? [options.textColumn]
    : (options.knownMappings ?? []).map(({ textColumn }) => textColumn);
  const flattener = new JsonFlattener(textColumns, report.notes);
  const parser = content ? undefined : new JsonLinesParser(flattener);
  async function* readBatches() {
    if (!parser) {
      for await (const values of splitIntoBatches(content as unknown[])) yield flattener.flattenValues(values);
      return;
    }
    for await (const lines of alignChunksToLines(input.textChunks, "throw")) {
      const records = parser.convertRows(parser.splitRows(lines));
      if (records.length > 0) yield records;
    }
  }
  const [firstBatch = [], batches] = await peekFirst(readBatches());
  const columns = flattener.columns.list;
  if (columns.length === 0)
    throw new CarrelError("TABLE_EMPTY", t`The JSON file contains no records. Check that it is the right file.`);
  const mapping = mapColumns(columns, firstBatch, options);

  function parseExcerpt(text: string) {
    const completeLines = text.slice(text.indexOf("\n") + 1, text.lastIndexOf("\n") + 1);
    const lines = completeLines.split("\n").filter((line) => line.trim());
    return { rows: flattener.flattenValues(lines.map(parseJsonLosslessly)), length: completeLines.length };
  }
  return { mapping, batches, parser, parseExcerpt: report.format === "jsonl" ? parseExcerpt : undefined };
}
