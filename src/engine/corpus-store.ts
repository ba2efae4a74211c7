// The stored corpora, by name. Every call rereads the manifest, so it sees the changes of other tabs.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../api/errors";
import { listAttributes } from "../core/corpus/annotation-schema";
import type { Cache } from "../core/corpus/cache";
import { listUsedCodeNames } from "../core/corpus/coding/stored";
import { Corpus } from "../core/corpus/corpus";
import { getFields } from "../core/corpus/metadata/fields";
import { countStoredBytes, summarizeDictionary, type Manifest } from "../core/corpus/manifest";
import { listSpanKinds } from "../core/corpus/spans";
import { updateTableCopies } from "../core/indexing/maintenance/table-copies";
import type { EntryKey } from "../core/storage/database";
import { commitEntries, getEntry, listEntries } from "../core/storage/entries";
import { withChangeLock } from "../core/storage/locks";
import { records } from "../core/storage/records";
import type { CorpusSummary } from "../api/corpus";

export const getCorpusKey = (name: string): EntryKey => ["", "corpus", name];
const getUndoKey = ({ id }: Manifest): EntryKey => [id, "undo", ""];
/** The index behind word sketches. It is built on demand, and deleted when the corpus's text changes. */
export const getRelationIndexKey = ({ id }: Manifest): EntryKey => [id, "relations", ""];

/** When the corpus was last written to a project file. */
export const getBackupKey = ({ id }: Manifest): EntryKey => [id, "backup", ""];

export interface StoredBackup {
  /** In milliseconds since 1970. */
  time: number;
  /** The `version` of the coding in that file. */
  codingVersion?: string;
}

/** The kinds of entry that concern only this browser, so that project files omit them. */
const LOCAL_ENTRY_KINDS = ["undo", "history", "relations", "backup"];

/** Returns the entries that a corpus owns, except the local ones. */
export const listOwnedEntries = async ({ id }: Manifest) =>
  (await listEntries(id)).filter(({ key: [, kind] }) => !LOCAL_ENTRY_KINDS.includes(kind));

export const listManifests = async () => (await listEntries<Manifest>("", "corpus")).map((entry) => entry.value);

export const findManifest = async (name: string) => (await getEntry<Manifest>(getCorpusKey(name)))?.value;

export const getManifest = async (name: string) => (await findManifest(name)) ?? throwCorpusNotFound(name);

export async function findCorpus(name: string, cache: Cache): Promise<Corpus | undefined> {
  const manifest = await findManifest(name);
  return manifest && Corpus.open(manifest, records.read, cache);
}

export async function throwCorpusNotFound(name: string): Promise<never> {
  const available = (await listManifests()).map((manifest) => manifest.name);
  const advice = available.length
    ? t`There are "${{ available: available.join('", "') }}".`
    : t`Import some files first.`;
  throw new CarrelError("CORPUS_NOT_FOUND", t`There is no corpus "${name}". ${advice}`, { corpus: name, available });
}

/** Throws unless `manifest` has `expectedId`. Null expects no corpus, and undefined skips the check. */
export function assertCorpusId(
  name: string,
  manifest: Manifest | undefined,
  expectedId: string | null | undefined,
): void {
  if (expectedId === undefined || expectedId === (manifest?.id ?? null)) return;
  if (expectedId === null)
    throw new CarrelError(
      "CORPUS_ALREADY_EXISTS",
      t`There is a corpus "${name}" already, perhaps from another tab. Choose another name, or add the files to it.`,
      { corpus: name },
    );
  throw new CarrelError(
    "CORPUS_ID_MISMATCH",
    t`The corpus that was called "${name}" has been deleted or renamed, perhaps in another tab. Nothing was changed.`,
    { corpus: name },
  );
}

/** Returns the revision before `manifest`, if its change can be undone. Ids assigned since then are not reused. */
export async function findPreviousRevision(manifest: Manifest): Promise<Manifest | undefined> {
  const previous = (await getEntry<Manifest>(getUndoKey(manifest)))?.value;
  if (previous?.revision !== manifest.revision - 1) return undefined;
  return { ...previous, revision: manifest.revision, nextId: manifest.nextId };
}

/**
 * Replaces a corpus's manifest with the result of `change`, in one transaction. Undefined means no corpus, so this
 * also creates and deletes. If `change` sets `undoable`, the replaced manifest is retained until the next change.
 */
export function replaceManifest<Next extends Manifest | undefined>(
  name: string,
  signal: AbortSignal,
  change: (manifest: Manifest | undefined) => Promise<Next>,
): Promise<Next> {
  return withChangeLock(name, signal, async () => {
    const entry = await getEntry<Manifest>(getCorpusKey(name));
    const current = entry && { ...entry.value, undoable: undefined };
    const changed = await change(current);
    const next = changed && (await updateTableCopies({ ...changed, revision: changed.revision + 1 }));
    if (next && next.name !== name && (await getEntry(getCorpusKey(next.name)))) {
      throw new CarrelError(
        "CORPUS_ALREADY_EXISTS",
        t`There is a corpus "${{ name: next.name }}" already. Choose another name.`,
        {
          corpus: next.name,
        },
      );
    }
    signal.throwIfAborted();
    const hasNewText = current && next && current.outline.ids.record !== next.outline.ids.record;
    await commitEntries({
      remove: [
        entry,
        current && (await getEntry(getUndoKey(current))),
        hasNewText ? await getEntry(getRelationIndexKey(current)) : undefined,
      ],
      removeOwned: next ? undefined : current?.id,
      put: next && [
        { key: getCorpusKey(next.name), value: next },
        ...(current && next.undoable ? [{ key: getUndoKey(next), value: current }] : []),
      ],
    });
    return next as Next;
  });
}

export function summarizeCorpus(manifest: Manifest): CorpusSummary {
  const { id, name, documents, tokens, types, revision, fingerprint, rules, lists, undoable } = manifest;
  return {
    id,
    name,
    documents,
    tokens,
    types,
    revision,
    fingerprint,
    rules,
    ...(manifest.annotation && { annotator: manifest.annotation.model }),
    lists: { spellings: lists?.spellings ?? 0, lemmas: lists?.lemmas ?? 0 },
    attributes: listAttributes(manifest),
    spans: listSpanKinds(manifest),
    fields: getFields(manifest).map(({ valueFormat: _valueFormat, ...field }) => field),
    subcorpora: manifest.subcorpora.map(({ ids: _ids, filter, ...subcorpus }) => ({
      ...subcorpus,
      ...(filter && { partial: true }),
    })),
    labels: listUsedCodeNames(manifest.coding),
    dictionaries: manifest.dictionaries?.map(summarizeDictionary) ?? [],
    storedBytes: countStoredBytes(manifest),
    ...(undoable && { undoable }),
  };
}

/** Its `storedBytes` include the relation index, which is not part of the manifest. */
export async function summarizeWithIndex(manifest: Manifest): Promise<CorpusSummary> {
  const index = await getEntry(getRelationIndexKey(manifest));
  return { ...summarizeCorpus(manifest), storedBytes: countStoredBytes([manifest, index?.value]) };
}
