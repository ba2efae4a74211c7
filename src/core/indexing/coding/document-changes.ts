// Retains the coded passages of documents that leave a corpus, and restores them when their text is imported again.
import { plural, t } from "@lingui/core/macro";
import type { Cache } from "../../corpus/cache";
import { applyEdit, type ChunkStore, type CodingEdit } from "../../corpus/coding/chunks";
import { DETACHED, type StoredCoding, type StoredPassage } from "../../corpus/coding/stored";
import { Corpus, readJson } from "../../corpus/corpus";
import type { Manifest } from "../../corpus/manifest";
import { records } from "../../storage/records";
import { anchorPassages, detachPassage } from "./anchors";
import { relocatePassages } from "./relocation";

const store: ChunkStore = {
  createWriter: () => records.createWriter(),
  getJson: (extent) => readJson(extent, records.read),
};

const readPassages = async ({ chunks }: StoredCoding, isIncluded: (documentId: number) => boolean) =>
  (await Promise.all(chunks.map(({ extent }) => store.getJson<StoredPassage[]>(extent))))
    .flat()
    .filter(([id]) => isIncluded(id));

/** The result has no history, whose steps may refer to other documents. */
const editWithoutHistory = async (coding: StoredCoding, edit: CodingEdit): Promise<StoredCoding> =>
  (await applyEdit(coding, edit, store))?.coding ?? { ...coding, history: undefined };

/** Detaches the passages of the documents of `corpus` whose ids are in `removedIds`. */
export async function detachRemovedPassages(corpus: Corpus, coding: StoredCoding, removedIds: ReadonlySet<number>) {
  const removed = await readPassages(coding, (id) => removedIds.has(id));
  return editWithoutHistory(coding, { removed, added: await anchorPassages(corpus, removed) });
}

/** Detaches the passages of documents whose text is lost. `hashById` has each one's hash in the outline, if that is intact. */
export async function detachLostPassages(coding: StoredCoding, hashById: Map<number, number | undefined>) {
  const removed = await readPassages(coding, (id) => hashById.has(id));
  const emptyAnchor = { document: "", wordCount: 0, before: "", quote: "", after: "" };
  const added = removed.map((passage) =>
    detachPassage(passage, { ...emptyAnchor, textHash: `lost ${passage[0]}`, documentHash: hashById.get(passage[0]) }),
  );
  return editWithoutHistory(coding, { removed, added });
}

export const omitDetachedPassages = async (coding: StoredCoding) =>
  editWithoutHistory(coding, { removed: await readPassages(coding, (id) => id === DETACHED) });

/** Looks for the detached passages of `manifest` in its documents from the id `firstId`. `notes` report the outcome. */
export async function reattachPassages(manifest: Manifest, firstId: number, cache: Cache, signal?: AbortSignal) {
  const [coding, corpus] = [manifest.coding!, await Corpus.open(manifest, records.read, cache)];
  const { ids } = corpus.documents;
  const { attached, searchedCount, remaining } = await relocatePassages(
    corpus,
    [...ids.keys()].filter((document) => ids[document] >= firstId),
    await readPassages(coding, (id) => id === DETACHED),
    signal,
  );
  const notes = [
    attached.length > 0 &&
      t`The new documents have ${plural({ passageCount: attached.length }, { one: "# coded passage", other: "# coded passages" })} from their earlier copies. Found by searching a changed text: ${searchedCount}.`,
    remaining.length > 0 &&
      t`The corpus lacks the text of ${plural({ passageCount: remaining.length }, { one: "# coded passage", other: "# coded passages" })}. See “Detached” under Coding.`,
  ].filter((note) => note !== false);
  if (attached.length === 0) return { coding, notes };
  const edit = { removed: attached.map(([detached]) => detached), added: attached.map(([, found]) => found) };
  return { coding: await editWithoutHistory(coding, edit), notes };
}
