// Reads coded passages, and converts between their character offsets and the current words.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import { countBelow } from "../arrays";
import type { Corpus } from "../corpus";
import { loadWordOffsets } from "../word-offsets";
import { compareKeys, findChunk } from "./chunks";
import { EMPTY_CODING, type PassageChunk, type StoredPassage } from "./stored";

/** A passage's words, as corpus positions. `start` equals `end` if the current rules find no word in it. */
export interface LocatedPassage {
  stored: StoredPassage;
  /** An index in corpus order. */
  document: number;
  start: number;
  end: number;
}

export const getCoding = ({ manifest }: Corpus) => manifest.coding ?? EMPTY_CODING;

export const getCoder = ([, , , , coder = ""]: StoredPassage) => coder;

/** Whether a passage labels every concordance line that starts at its word. */
export const hasAnyLength = ([, , , lastOffset]: StoredPassage) => typeof lastOffset !== "number";

/** Returns all stored passages, detached ones included, without reading any text. */
export const loadStoredPassages = async (corpus: Corpus) =>
  (await Promise.all(getCoding(corpus).chunks.map(({ extent }) => corpus.getJson<StoredPassage[]>(extent)))).flat();

function locateChunk(corpus: Corpus, { extent }: PassageChunk): Promise<LocatedPassage[]> {
  return corpus.memoize(["located passages", extent], async () => {
    const located: LocatedPassage[] = [];
    const passages = (await corpus.getJson<StoredPassage[]>(extent)).toSorted(compareKeys);
    for (const [id, group] of Map.groupBy(passages, ([documentId]) => documentId)) {
      if (!corpus.hasDocumentId(id)) continue;
      const document = corpus.getDocumentIndex(id);
      const { starts, ends } = await loadWordOffsets(corpus, document);
      const origin = corpus.documents.starts[document];
      for (const stored of group) {
        const [, offset, , lastOffset] = stored;
        const preceding = countBelow(starts, offset + 1) - 1;
        const first = offset < ends[preceding] ? preceding : preceding + 1;
        const end = Math.max(first, countBelow(starts, (lastOffset ?? offset) + 1));
        located.push({ stored, document, start: origin + first, end: origin + end });
      }
    }
    return located;
  });
}

/** Returns the passages of `documents`, by default all, in order of their starts. */
export async function locatePassages(corpus: Corpus, documents?: Iterable<number>): Promise<LocatedPassage[]> {
  const { chunks } = getCoding(corpus);
  const requested = documents && new Set(documents);
  const isNeeded = new Uint8Array(chunks.length).fill(Number(!requested));
  for (const document of requested ?? []) {
    const id = corpus.documents.ids[document];
    isNeeded.fill(1, findChunk(chunks, [id, 0]), findChunk(chunks, [id, Infinity]) + 1);
  }
  const parts: LocatedPassage[][] = [];
  for (const chunk of chunks.filter((_, index) => isNeeded[index])) {
    const located = await locateChunk(corpus, chunk);
    parts.push(requested ? located.filter(({ document }) => requested.has(document)) : located);
  }
  return parts.flat();
}

/** Returns the offsets of the first and last character of `length` words from `position` of a document. */
export async function getPassageOffsets(
  corpus: Corpus,
  { documentId, position, length }: { documentId: number; position: number; length: number },
): Promise<[offset: number, lastOffset: number]> {
  const document = corpus.getDocumentIndex(documentId);
  const [lastWord, wordCount] = [position + length - 1, corpus.documents.lengths[document]];
  if (lastWord >= wordCount)
    throw new CarrelError(
      "POSITION_OUT_OF_RANGE",
      t`Cannot code the passage: document ${documentId} has ${wordCount} words, so it has no word at position ${lastWord}.`,
      { documentId, position: lastWord, wordCount },
    );
  const { starts, ends } = await loadWordOffsets(corpus, document);
  // The words of a contraction overlap, so a word's own characters end where the next word starts.
  return [starts[position], Math.min(ends[lastWord], starts[lastWord + 1] ?? Infinity) - 1];
}
