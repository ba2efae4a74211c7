// Reconstructs the original text from the columns.
import { ensureCapacity } from "../text/string-table";
import { decodeUtf8 } from "../text/utf8";
import type { Corpus } from "./corpus";
import { getTableRow } from "./metadata/documents";
import type { ColumnName } from "./manifest";

/** Returns a column's values, as written, from position `start` up to `end`. All "" if the corpus lacks `column`. */
export async function readColumnValues(
  corpus: Corpus,
  column: ColumnName,
  start: number,
  end: number,
): Promise<string[]> {
  if (!corpus.hasColumn(column)) return Array.from({ length: end - start }, () => "");
  const [lexicon, forms] = await Promise.all([corpus.getLexicon(column), corpus.readForms(column, start, end)]);
  const values = [];
  for (const form of forms) values.push(lexicon.getWrittenForm(form));
  return values;
}

/** Returns the gap before the word at `wordIndex` or, at the document's length, the text after its last word. */
export async function readGap(corpus: Corpus, document: number, wordIndex: number, column: "gap" | "gapTags" = "gap") {
  const position = corpus.documents.starts[document] + wordIndex;
  if (wordIndex < corpus.documents.lengths[document])
    return (await readColumnValues(corpus, column, position, position + 1))[0];
  const { table, row } = await getTableRow(corpus, document);
  return (column === "gap" ? table.tails : table.tailTags)[row];
}

/** Returns a function from a corpus position to the value of `column`, valid for a shard and its margins. */
export async function openShardValues(
  corpus: Corpus,
  shard: number,
  column: ColumnName,
): Promise<(position: number) => string> {
  if (!corpus.hasColumn(column)) return () => "";
  const { origin } = corpus.getFrame(shard);
  const [lexicon, { codes, forms }] = await Promise.all([corpus.getLexicon(column), corpus.getColumn(shard, column)]);
  return (position) => lexicon.getWrittenForm(forms[codes[position - origin]]);
}

const TEXT_COLUMNS = ["gap", "word", "written"] as const;

/** The text columns' values by position. */
export type TextSource = Record<(typeof TEXT_COLUMNS)[number], (position: number) => string>;

async function createTextSource(
  load: (column: ColumnName) => Promise<(position: number) => string>,
): Promise<TextSource> {
  const [gap, word, written] = await Promise.all(TEXT_COLUMNS.map(load));
  return { gap, word, written };
}

/** Opens the text of a shard and its margins, which is the fast way to reconstruct many short ranges. */
export function openShardText(corpus: Corpus, shard: number): Promise<TextSource> {
  return createTextSource((column) => openShardValues(corpus, shard, column));
}

export interface ReconstructedText {
  /** From the gap before the first word to the end of the last word. */
  text: string;
  /** Word `i` runs from `offsets[2i]` up to `offsets[2i + 1]`. */
  offsets: number[];
}

/** Returns the displayed text of the words from position `start` up to `end`. */
export function joinWords(source: TextSource, start: number, end: number): ReconstructedText {
  let text = "";
  const offsets: number[] = [];
  for (let position = start; position < end; position++) {
    const gap = source.gap(position);
    const written = source.written(position);
    text += gap;
    // The later words of a contraction (the "le" of French "du") share the first one's letters.
    offsets.push(written === "=" && !gap && position > start ? offsets.at(-2)! : text.length);
    text += written ? written.slice(1) : source.word(position);
    offsets.push(text.length);
  }
  return { text, offsets };
}

/** Returns the text of a document's words from index `from` up to `to`. */
export async function reconstructText(
  corpus: Corpus,
  document: number,
  from: number,
  to: number,
): Promise<ReconstructedText> {
  const start = corpus.documents.starts[document] + from;
  const source = await createTextSource(async (column) => {
    const values = await readColumnValues(corpus, column, start, start + to - from);
    return (index) => values[index];
  });
  return joinWords(source, 0, to - from);
}

/** Returns the `text` of `reconstructText`, several times faster, because it joins bytes and decodes them once. */
export async function joinWordBytes(corpus: Corpus, document: number, from: number, to: number): Promise<string> {
  const start = corpus.documents.starts[document] + from;
  const loadColumn = async (column: ColumnName) => {
    const [lexicon, forms] = await Promise.all([
      corpus.getLexicon(column),
      corpus.readForms(column, start, start + to - from),
    ]);
    return { ...lexicon.writtenForms.packed, forms };
  };
  const [gaps, words, written] = await Promise.all([
    loadColumn("gap"),
    loadColumn("word"),
    corpus.hasColumn("written") ? loadColumn("written") : undefined,
  ]);
  let output = new Uint8Array(8 * (to - from));
  let length = 0;
  function appendValue({ bytes, offsets, forms }: typeof words, index: number, skippedBytes: number): void {
    const first = offsets[forms[index]] + skippedBytes;
    const end = offsets[forms[index] + 1];
    output = ensureCapacity(output, length + end - first);
    for (let offset = first; offset < end; offset++) output[length++] = bytes[offset];
  }
  for (let index = 0; index < to - from; index++) {
    appendValue(gaps, index, 0);
    // A written form starts with "=".
    if (written?.forms[index]) appendValue(written, index, 1);
    else appendValue(words, index, 0);
  }
  return decodeUtf8(output, 0, length);
}

/** The number of words to reconstruct at a time when iterating over a whole document. */
const CHUNK_WORDS = 50_000;

export function* iterateWordRanges(corpus: Corpus, document: number): Generator<[from: number, to: number]> {
  const length = corpus.documents.lengths[document];
  for (let from = 0; from < length; from += CHUNK_WORDS) yield [from, Math.min(length, from + CHUNK_WORDS)];
}
