// Describes coded passages by their text, and finds such descriptions in a document whose text may have changed.
import CRC32 from "crc-32";
import { countBelow } from "../../corpus/arrays";
import { loadCleaningLog } from "../../corpus/cleaning-log";
import { DETACHED, type PassageAnchor, type StoredPassage } from "../../corpus/coding/stored";
import type { Corpus } from "../../corpus/corpus";
import { getDocumentName, getTableRow } from "../../corpus/metadata/documents";
import { loadWordOffsets } from "../../corpus/word-offsets";
import { readOriginalText } from "../cleaning/original-text";

/** The number of characters that an anchor has on each side of its quote. */
const CONTEXT_LENGTH = 60;

/** A shorter part of an anchor could match unrelated text. */
const MIN_PARTIAL_MATCH_LENGTH = 50;

export const loadOriginalText = async (corpus: Corpus, document: number) =>
  readOriginalText(corpus, document, await loadCleaningLog(corpus, document));

export const computeTextHash = (text: string) => `${text.length} ${CRC32.str(text) >>> 0}`;

export async function readDocumentName(corpus: Corpus, document: number): Promise<string> {
  const { table, row } = await getTableRow(corpus, document);
  return getDocumentName(table, row);
}

export const detachPassage = (
  [, offset, codeId, lastOffset, coder = "", memo = ""]: StoredPassage,
  anchor: PassageAnchor,
): StoredPassage => [DETACHED, offset, codeId, lastOffset, coder, memo, anchor];

/** Returns the offset after a passage of `document`. One without a length ends with its word. */
export async function getEndOffset(corpus: Corpus, document: number, [, offset, , lastOffset]: StoredPassage) {
  if (typeof lastOffset === "number") return lastOffset + 1;
  const { starts, ends } = await loadWordOffsets(corpus, document);
  return Math.max(offset + 1, ends[countBelow(starts, offset + 1) - 1] ?? 0);
}

/** Returns a detached copy of each of `passages`, which must be in documents of `corpus`. */
export async function anchorPassages(corpus: Corpus, passages: StoredPassage[], signal?: AbortSignal) {
  const anchored: StoredPassage[] = [];
  for (const [id, group] of Map.groupBy(passages, ([documentId]) => documentId)) {
    signal?.throwIfAborted();
    const document = corpus.getDocumentIndex(id);
    const text = await loadOriginalText(corpus, document);
    const source = {
      document: await readDocumentName(corpus, document),
      wordCount: corpus.documents.lengths[document],
      textHash: computeTextHash(text),
    };
    for (const passage of group) {
      const [start, end] = [passage[1], await getEndOffset(corpus, document, passage)];
      const [before, after] = [
        text.slice(Math.max(0, start - CONTEXT_LENGTH), start),
        text.slice(end, end + CONTEXT_LENGTH),
      ];
      anchored.push(detachPassage(passage, { ...source, before, quote: text.slice(start, end), after }));
    }
  }
  return anchored;
}

const collapseSpaces = (text: string) => text.replace(/\s+/g, " ");

/**
 * Returns a function that finds the offsets of the first and last character of an anchor's quote in `text`, whatever its
 * spaces and line breaks. The quote must occur exactly once with its context, with one side of it, or else alone.
 */
export function createQuoteFinder(text: string) {
  const collapsed = collapseSpaces(text);
  // From index `shiftStarts[i]` of `collapsed`, a character is `shifts[i]` further on in `text`.
  const [shiftStarts, shifts] = [[0], [0]];
  for (const { index, 0: spaces } of text.matchAll(/\s{2,}/g)) {
    shiftStarts.push(index - shifts.at(-1)! + 1);
    shifts.push(shifts.at(-1)! + spaces.length - 1);
  }
  const toOffset = (index: number) => index + shifts[countBelow(shiftStarts, index + 1) - 1];

  return (anchor: PassageAnchor): [offset: number, lastOffset: number] | undefined => {
    const [before, quote, after] = [anchor.before, anchor.quote, anchor.after].map(collapseSpaces);
    const contexts = [
      [before, after],
      [before, ""],
      ["", after],
      ["", ""],
    ];
    for (const [index, [prefix, suffix]] of contexts.entries()) {
      const pattern = prefix + quote + suffix;
      if (!quote || (index > 0 && pattern.length < MIN_PARTIAL_MATCH_LENGTH)) continue;
      const start = collapsed.indexOf(pattern);
      if (start < 0) continue;
      if (collapsed.includes(pattern, start + 1)) return undefined;
      return [toOffset(start + prefix.length), toOffset(start + prefix.length + quote.length - 1)];
    }
    return undefined;
  };
}
