// The stored form of a corpus's codebook and coded passages, which docs/stored-format.md also documents. Every property
// name here is a stored key.
import type { Extent } from "../manifest";

export interface StoredCode {
  /** What passages and subcodes refer to, so that a rename rewrites no passage. */
  id: string;
  /** Unique in the codebook. */
  name: string;
  /** The id of the code that it is nested in. */
  parent?: string;
  /** "#rrggbb". */
  colour: string;
  definition?: string;
  memo?: string;
  /** Whether it was created as a line's label and never edited. Such a code is deleted with its last passage. */
  isLabel?: boolean;
}

/** Describes a passage by its text, so that it can be found in another copy or version of its document. */
export interface PassageAnchor {
  /** The document's name and length in words. */
  document: string;
  wordCount: number;
  /** The length and CRC-32 of the document's original text. */
  textHash: string;
  /** For a document that a repair discarded, its hash in the outline. The other fields are then empty. */
  documentHash?: number;
  before: string;
  quote: string;
  after: string;
}

/** The `documentId` of a passage whose text is not in the corpus. */
export const DETACHED = -1;

/**
 * One code that one coder gave to one passage. `offset` and `lastOffset` are those of its first and last character, in
 * UTF-16 units from the start of the original text, so a change of word or cleaning rules does not move them. Without
 * `lastOffset`, the passage is one word, and it labels every concordance line that starts there. Only a detached
 * passage has an `anchor`.
 */
export type StoredPassage = [
  documentId: number,
  offset: number,
  codeId: string,
  lastOffset?: number | null,
  coder?: string,
  memo?: string,
  anchor?: PassageAnchor,
];

/** The passages from one offset of a document up to the next chunk's. */
export interface PassageChunk {
  /** Its lower bound. The first chunk has none, whatever this says. */
  from: [documentId: number, offset: number];
  /** JSON: `StoredPassage[]`, in any order. */
  extent: Extent;
  /** The ids of the codes that its attached passages have, and of those that its detached passages have. */
  codes: string[];
  detachedCodes?: string[];
}

/** What one change did. */
export interface CodingPatch {
  added: StoredPassage[];
  removed: StoredPassage[];
  /** The codebook before and after it, if they differ. */
  codes?: [before: StoredCode[], after: StoredCode[]];
}

interface HistoryStep {
  /** The name of the call that made the change. */
  call: string;
  /** JSON: a `CodingPatch`. */
  extent: Extent;
}

export interface StoredCoding {
  /** A random id that is new for every change. */
  version: string;
  /** In order of creation, which is that of their number keys. */
  codes: StoredCode[];
  /** In ascending order of `from`. */
  chunks: PassageChunk[];
  /** The changes that can be undone, and those that can be redone. The next one of each is last. */
  history?: Record<"undo" | "redo", HistoryStep[]>;
}

export const EMPTY_CODING: StoredCoding = { version: "", codes: [], chunks: [] };

/** Returns the names of the codes that are on any passage of the corpus. */
export function listUsedCodeNames({ codes, chunks }: StoredCoding = EMPTY_CODING): string[] {
  const usedIds = new Set(chunks.flatMap((chunk) => chunk.codes));
  return codes.filter(({ id }) => usedIds.has(id)).map(({ name }) => name);
}
