// Reads and writes a dictionary's file in any of its formats.
import { t } from "@lingui/core/macro";
import { dictionary as dictionarySchema, type Dictionary } from "../../../api/dictionary";
import { readChunks } from "../../../core/formats/bytes/chunks";
import { decodeText } from "../../../core/formats/bytes/decode";
import { getFileStem } from "../../../core/corpus/metadata/documents";
import { CSV_MIME_TYPE } from "../../../core/syntax/csv";
import type { DictionaryFormat } from "../api";
import { countEntries, normalizeDictionary, normalizeEntry } from "../edits";
import { readCsv, writeCsv } from "./csv";
import { isLiwc, readLiwc, writeLiwc } from "./liwc";
import { createFileError, listExamples, type ParsedDictionary } from "./parsed";
import { readYaml, writeYaml } from "./yaml";

const MAX_FILE_BYTES = 2 ** 26;

/** Formats of other programs that are not tables, and would be misread as lists of words. */
const UNSUPPORTED_EXTENSION = /\.(xlsx?|ods|numbers|docx?|pdf|zip|rds|rda|xml|ykd|cat|lc3|lcd)$/i;

async function readText({ path, data }: { path: string; data: Blob }): Promise<string> {
  if (UNSUPPORTED_EXTENSION.test(path))
    throw createFileError(t`${path} is not CSV, a LIWC .dic file or quanteda’s YAML. Save it in one of these formats.`);
  if (data.size > MAX_FILE_BYTES)
    throw createFileError(t`${path} is larger than 64 MB, which is too large for a dictionary.`);
  let text = "";
  for await (const chunk of decodeText(readChunks({ path, data, size: data.size }), undefined, { notes: [] }))
    text += chunk;
  return text;
}

function parseText(path: string, text: string): ParsedDictionary {
  if (isLiwc(text) || /\.dic$/i.test(path)) return readLiwc(text);
  const isYaml = /\.(ya?ml|json)$/i.test(path) || /^[^\s,;][^\n,;\t]*:[ \t]*\n[ \t]*- /m.test(text);
  return (isYaml ? readYaml : readCsv)(text, getFileStem(path));
}

/** Returns the entries that one category lists repeatedly, with different fields. */
function findConflicts({ categories }: Dictionary): string[] {
  const rows = categories.flatMap(({ path, entries }) =>
    entries.map((entry) => ({ path, entry: normalizeEntry(entry) })),
  );
  return [...Map.groupBy(rows, ({ path, entry }) => JSON.stringify([path, entry.text])).values()]
    .filter((repeats) => new Set(repeats.map(({ entry }) => JSON.stringify(entry))).size > 1)
    .map(([{ entry }]) => entry.text);
}

export async function readDictionaryFile(file: { path: string; data: Blob }) {
  const { notes, ...parsed } = parseText(file.path, await readText(file));
  const { data, error } = dictionarySchema.safeParse(parsed);
  if (error)
    throw createFileError(
      t`A category’s name has at most 200 characters, and categories nest at most 20 deep. Check that ${{ path: file.path }} is a dictionary.`,
    );
  const content = normalizeDictionary(data);
  if (countEntries(content) === 0) throw createFileError(t`${{ path: file.path }} has no entries.`);
  const conflicts = findConflicts(data);
  if (conflicts.length > 0)
    notes.push(
      t`These entries are repeated in a category with different weights or marks, and the last was kept (${{ entryCount: conflicts.length }}): ${{ examples: listExamples(conflicts) }}.`,
    );
  return { content, notes };
}

const WRITERS = { csv: writeCsv, dic: writeLiwc, yml: writeYaml };

export function writeDictionaryFile(content: Dictionary, format: DictionaryFormat) {
  const { text, notes } = WRITERS[format](content);
  return { file: new Blob([text], { type: format === "csv" ? CSV_MIME_TYPE : "text/plain;charset=utf-8" }), notes };
}
