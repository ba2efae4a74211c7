// Stored models. Each pins the revision that it was trained on, which protects that text from garbage collection.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../api/errors";
import type { Corpus } from "../core/corpus/corpus";
import { toPinnedManifest, type Manifest } from "../core/corpus/manifest";
import type { EntryKey } from "../core/storage/database";
import { getEntry, listEntries } from "../core/storage/entries";
import { replaceEntry } from "../core/storage/locks";
import { openCorpus, openManifest } from "./job";
import { listManifests } from "./corpus-store";
import { openWithNewerMetadata } from "./model-metadata";
import type { Job } from "./feature";

/** The value of a `model` entry. Its keys are stored. */
export interface StoredModel<State = unknown> {
  /** A key of a feature's `modelKinds`. */
  kind: string;
  /** A summary for the list of models, such as "20 topics, 500 sweeps". */
  description: string;
  /** False for the checkpoint of an unfinished training. */
  finished: boolean;
  /** The revision that it was trained on. */
  pinned: Manifest;
  /** Must be small, because every listing reads it. Large data belongs in records that it has extents of. */
  state: State;
}

export interface ModelReference {
  corpus: string;
  model: string;
}

const getModelKey = ({ id }: Manifest, name: string): EntryKey => [id, "model", name];

export const hasSameText = (a: Manifest, b: Manifest) => a.outline.lengths.record === b.outline.lengths.record;

/** Returns `other`, a revision with the same text, as a replacement for a model's pinned manifest. */
export const substituteRevision = ({ vocabulary }: Manifest, other: Manifest): Manifest =>
  toPinnedManifest(vocabulary ? { ...other, vocabulary } : other);

/** Returns the `pinned` text with the name, the stop lists and the user's other work of the `current` revision. */
export function refreshPinnedManifest(pinned: Manifest, current: Manifest): Manifest {
  if (hasSameText(pinned, current)) return { ...substituteRevision(pinned, current), coding: current.coding };
  const { name, subcorpora, coding, dictionaries, entityEdits, stopWords, previousStopWords } = current;
  return { ...pinned, name, subcorpora, coding, dictionaries, entityEdits, stopWords, previousStopWords };
}

/** A corpus may be renamed while its model trains. */
export const getCurrentName = async ({ id, name }: Manifest) =>
  (await listManifests()).find((manifest) => manifest.id === id)?.name ?? name;

export const listModels = async (manifest: Manifest) =>
  (await listEntries<StoredModel>(manifest.id, "model")).map(({ key, value }) => ({ name: key[2], model: value }));

export const findModel = async <State>(manifest: Manifest, name: string) =>
  (await getEntry<StoredModel<State>>(getModelKey(manifest, name)))?.value;

/** Returns the current name of the model that satisfies `predicate`. */
export const findModelName = async (manifest: Manifest, predicate: (model: StoredModel) => boolean) =>
  (await listEntries<StoredModel>(manifest.id, "model")).find(({ value }) => predicate(value))?.key[2];

async function throwModelNotFound(manifest: Manifest, name: string): Promise<never> {
  const available = (await listModels(manifest)).map((model) => model.name);
  const advice = available.length ? t`It has "${{ available: available.join('", "') }}".` : t`Train one first.`;
  throw new CarrelError("MODEL_NOT_FOUND", t`"${{ corpus: manifest.name }}" has no model "${name}". ${advice}`, {
    corpus: manifest.name,
    model: name,
    available,
  });
}

/** `corpus` has the text that the model was trained on: the current revision, unless its text has changed. */
export async function openModel<State>(
  request: ModelReference,
  kind: string | undefined,
  job: Job,
): Promise<{ model: StoredModel<State>; corpus: Corpus; current: Corpus }> {
  const current = await openCorpus(request.corpus, job);
  const model =
    (await findModel<State>(current.manifest, request.model)) ??
    (await throwModelNotFound(current.manifest, request.model));
  if (kind && model.kind !== kind) {
    const kinds = await job.registry.getModelKinds();
    throw new CarrelError(
      "MODEL_KIND_MISMATCH",
      t`"${{ model: request.model }}" is ${{ phrase: kinds[model.kind].label }}, not ${{ phrase2: kinds[kind].label }}.`,
      { model: request.model, kind: model.kind, expectedKind: kind },
    );
  }
  const pinnedCorpus = await openManifest(refreshPinnedManifest(model.pinned, current.manifest), job);
  const corpus = hasSameText(model.pinned, current.manifest)
    ? pinnedCorpus
    : await openWithNewerMetadata(pinnedCorpus, current);
  return { model, current, corpus };
}

/** Replaces a model with the result of `change`, in one transaction. Undefined means no model. */
export async function replaceModel<State>(
  manifest: Manifest,
  name: string,
  change: (model: StoredModel<State> | undefined) => Promise<StoredModel<State> | undefined>,
): Promise<void> {
  // No signal: a training that is being stopped still stores its checkpoint.
  await replaceEntry(getModelKey(manifest, name), undefined, async (previous: StoredModel<State> | undefined) => {
    const model = await change(previous);
    return model && { ...model, pinned: toPinnedManifest(model.pinned) };
  });
}

export const deleteModel = (manifest: Manifest, name: string) =>
  replaceModel(manifest, name, async (model) => (model ? undefined : throwModelNotFound(manifest, name)));
