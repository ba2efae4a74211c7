// Applies a change to the chunks of coded passages. It rewrites only the chunks that the change falls in.
import type { Extent, RecordStore, RecordWriter } from "../manifest";
import {
  DETACHED,
  type CodingPatch,
  type PassageChunk,
  type StoredCode,
  type StoredCoding,
  type StoredPassage,
} from "./stored";

/** A chunk with twice as many passages is split. */
const CHUNK_PASSAGES = 1000;

export interface CodingEdit {
  /** The new codebook, if it changes. */
  codes?: StoredCode[];
  /** Removals apply first. */
  removed?: StoredPassage[];
  /** If its coder has already given a passage that code, only a new memo is added. */
  added?: StoredPassage[];
}

export interface ChunkStore extends Pick<RecordStore, "createWriter"> {
  getJson<T>(extent: Extent): Promise<T>;
}

type ChunkKey = readonly [documentId: number, offset: number, ...unknown[]];

export const compareKeys = (a: ChunkKey, b: ChunkKey) => a[0] - b[0] || a[1] - b[1];

/** Returns the index of the chunk for a passage that starts at `key`, which is 0 if there are no chunks. */
export function findChunk(chunks: readonly PassageChunk[], key: ChunkKey): number {
  let [low, high] = [0, chunks.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (compareKeys(chunks[middle].from, key) <= 0) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Identifies a passage by everything but its memo. */
const getPassageId = ([documentId, offset, codeId, lastOffset, coder, , anchor]: StoredPassage) =>
  JSON.stringify([
    documentId,
    offset,
    codeId,
    lastOffset,
    coder ?? "",
    anchor?.document,
    anchor?.documentHash ?? anchor?.textHash,
  ]);

const withMemo = (
  [documentId, offset, codeId, lastOffset, coder = "", , anchor]: StoredPassage,
  memo: string,
): StoredPassage => [
  documentId,
  offset,
  codeId,
  lastOffset,
  coder,
  memo,
  ...(anchor ? ([anchor] as const) : ([] as const)),
];

/** Returns a text that has both. */
export const joinNotes = (first = "", second = "") =>
  first.includes(second) ? first : second.includes(first) ? second : `${first}\n\n${second}`;

/** Returns the edited passages in order, and adds the differences to `patch`. */
function editPassages(stored: StoredPassage[], { removed = [], added = [] }: CodingEdit, patch: CodingPatch) {
  const before = new Map(stored.map((passage) => [getPassageId(passage), passage]));
  const after = new Map(before);
  for (const passage of removed) after.delete(getPassageId(passage));
  for (const passage of added) {
    const id = getPassageId(passage);
    const memo = joinNotes(after.get(id)?.[5], passage[5]);
    const original = before.get(id);
    after.set(id, original && (original[5] ?? "") === memo ? original : withMemo(passage, memo));
  }
  for (const [id, passage] of before) if (after.get(id) !== passage) patch.removed.push(passage);
  for (const [id, passage] of after) if (before.get(id) !== passage) patch.added.push(passage);
  return [...after.values()].sort(compareKeys);
}

function writeChunks(passages: StoredPassage[], writer: RecordWriter): PassageChunk[] {
  const chunks: PassageChunk[] = [];
  for (let start = 0, end; start < passages.length; start = end) {
    end = passages.length - start < 2 * CHUNK_PASSAGES ? passages.length : start + CHUNK_PASSAGES;
    while (end < passages.length && compareKeys(passages[end - 1], passages[end]) === 0) end++;
    const members = passages.slice(start, end);
    const [codes, detachedCodes] = [false, true].map((isDetached) => [
      ...new Set(members.filter(([id]) => (id === DETACHED) === isDetached).map(([, , codeId]) => codeId)),
    ]);
    const from: PassageChunk["from"] = [members[0][0], members[0][1]];
    chunks.push({ from, extent: writer.add(members), codes, ...(detachedCodes.length > 0 && { detachedCodes }) });
  }
  return chunks;
}

/** Deletes the labels that no passage or subcode refers to. */
function pruneLabels(codes: StoredCode[], chunks: PassageChunk[]): StoredCode[] {
  const usedIds = new Set([
    ...chunks.flatMap((chunk) => [...chunk.codes, ...(chunk.detachedCodes ?? [])]),
    ...codes.map(({ parent }) => parent),
  ]);
  return codes.filter(({ id, isLabel }) => !isLabel || usedIds.has(id));
}

/**
 * Returns the edited coding, without a history, or undefined if nothing changes. With `recordsPatch`, `patchExtent`
 * has the `CodingPatch`.
 */
export async function applyEdit(
  coding: StoredCoding,
  edit: CodingEdit,
  store: ChunkStore,
  recordsPatch = false,
): Promise<{ coding: StoredCoding; patch: CodingPatch; patchExtent: Extent } | undefined> {
  const writer = store.createWriter();
  const patch: CodingPatch = { added: [], removed: [] };
  const [removed, added] = [edit.removed, edit.added].map((passages = []) =>
    Map.groupBy(passages, (passage) => findChunk(coding.chunks, passage)),
  );
  const chunks: PassageChunk[] = [];
  for (let index = 0; index < Math.max(1, coding.chunks.length); index++) {
    const chunk = coding.chunks.at(index);
    if (removed.has(index) || added.has(index)) {
      const stored = chunk ? await store.getJson<StoredPassage[]>(chunk.extent) : [];
      chunks.push(
        ...writeChunks(editPassages(stored, { removed: removed.get(index), added: added.get(index) }, patch), writer),
      );
    } else if (chunk) {
      chunks.push(chunk);
    }
  }
  const codes = pruneLabels(edit.codes ?? coding.codes, chunks);
  if (JSON.stringify(codes) !== JSON.stringify(coding.codes)) patch.codes = [coding.codes, codes];
  if (!patch.codes && patch.added.length + patch.removed.length === 0) return undefined;
  const patchExtent = writer.add(recordsPatch ? patch : null);
  await writer.save();
  return { coding: { version: patchExtent.record, codes, chunks }, patch, patchExtent };
}
