// Selects the entries of a project file, and adds an opened file's entries to storage.
import { t } from "@lingui/core/macro";
import * as z from "zod";
import { CarrelError } from "../../api/errors";
import type { ResolvedRequest } from "../../api";
import type { ProjectResults, OmittedItem } from "./api";
import type { Corpus } from "../../core/corpus/corpus";
import {
  omitIndexes,
  saveRecord,
  toPinnedManifest,
  type Manifest,
  type StoredVocabulary,
} from "../../core/corpus/manifest";
import { manifestSchema, vocabularySchema } from "../../core/corpus/manifest-schema";
import { createUniqueId } from "../../core/storage/database";
import { commitEntries, type EntryWrite } from "../../core/storage/entries";
import { createCorruptProjectError, readProject, writeProject } from "../../core/storage/project-file";
import { records } from "../../core/storage/records";
import { openManifest } from "../../engine/job";
import { listManifests, listOwnedEntries, getManifest } from "../../engine/corpus-store";
import { upgradeManifest } from "../../engine/corpus-upgrade";
import { mergeNewerMetadata } from "../../engine/model-metadata";
import { hasSameText, refreshPinnedManifest, type StoredModel } from "../../engine/model-store";
import { reserveName } from "../../core/common/unique-name";
import {
  createVocabularyEntries,
  collectVocabularyEntries,
  describeWithheldWords,
  remapVocabularySource,
  type CorpusIdentities,
  type ProjectExportOptions,
} from "./project-vocabularies";
import type { StoredAnnotator } from "../../core/indexing/annotating/annotator-store";
import { annotatorSchema, collectAnnotatorEntries, createAnnotatorEntries } from "./project-annotators";
import { prepareCodingForExport, recordBackup } from "./project-coding";
import type { Job } from "../../engine/feature";

const createProgressReporter = (stage: string, job: Job) => (done: number, total: number) => {
  job.signal.throwIfAborted();
  job.report({ stage, done, total, unit: "bytes" });
};

/** Returns the model to export or, if it must be omitted, a description of the content that prevents its export. */
async function prepareModelForExport(
  model: StoredModel,
  current: Corpus,
  options: ProjectExportOptions,
  job: Job,
): Promise<StoredModel | string> {
  const { manifest } = current;
  const removedText = t`text removed from "${{ name: manifest.name }}"`;
  const withheld = model.pinned.vocabulary && describeWithheldWords(model.pinned.vocabulary, options);
  if (withheld && !options.includeRemovedText) return t`a vocabulary with ${{ phrase: withheld }}`;
  const kind = (await job.registry.getModelKinds())[model.kind];
  if (!options.includeRemovedText && (await kind.hasRemovedWords?.(model, job))) return removedText;
  const pinned = toPinnedManifest(refreshPinnedManifest(model.pinned, manifest));
  if (hasSameText(pinned, manifest)) return { ...model, pinned };
  const pinnedCorpus = await openManifest(pinned, job);
  const currentIds = new Set(current.documents.ids);
  if (!options.includeRemovedText && !pinnedCorpus.documents.ids.every((id) => currentIds.has(id))) return removedText;
  return {
    ...model,
    pinned: { ...pinned, ...(await mergeNewerMetadata(pinnedCorpus, current, (table) => saveRecord(records, table))) },
  };
}

function describeOmission({ kind, name, content }: OmittedItem): string {
  if (kind === "coding")
    return t`The detached coded passages of "${name}" were left out, as they hold ${{ phrase: content }}.`;
  return kind === "model"
    ? t`The model "${name}" was left out, as it holds ${{ phrase: content }}.`
    : t`The vocabulary "${name}" was left out, as it holds ${{ phrase: content }}.`;
}

export async function exportProject(
  { corpora: names, includeRemovedText }: ResolvedRequest<"exportProject">,
  job: Job,
): Promise<ProjectResults["exportProject"]> {
  const manifests = names ? await Promise.all([...new Set(names)].map(getManifest)) : await listManifests();
  if (manifests.length === 0)
    throw new CarrelError("PROJECT_EMPTY", t`There is nothing to save yet. Import some files first.`);
  const entries: EntryWrite[] = [];
  const omitted: OmittedItem[] = [];
  const corpora = await Promise.all(manifests.map((manifest) => openManifest(manifest, job)));
  const options = { corpora, isFullBackup: !names, includeRemovedText };
  for (const corpus of corpora) {
    const { manifest } = corpus;
    const coding = await prepareCodingForExport(manifest, includeRemovedText, omitted);
    entries.push({ key: ["", "corpus", manifest.name], value: { ...omitIndexes(manifest), coding } });
    for (const { key, value: stored } of await listOwnedEntries(manifest)) {
      const value =
        key[1] === "model"
          ? await prepareModelForExport(stored as StoredModel, corpus, options, job)
          : (stored as object);
      if (typeof value === "string") omitted.push({ kind: "model", name: key[2], content: value });
      else entries.push({ key, value });
    }
  }
  entries.push(...(await collectVocabularyEntries(options, omitted)));
  entries.push(...(await collectAnnotatorEntries(manifests, options.isFullBackup)));
  const file = await writeProject(entries, createProgressReporter(t`Checking`, job));
  if (omitted.length === 0) await recordBackup(manifests);
  return { file, omitted, notes: omitted.map(describeOmission) };
}

const storedModelSchema = z.looseObject({
  description: z.string(),
  finished: z.boolean(),
  pinned: manifestSchema,
  state: z.looseObject({}),
});

function parseEntry<T>(schema: z.ZodType<T>, { key, value }: EntryWrite): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw createCorruptProjectError(`the ${key[1]} "${key[2]}" has missing or invalid fields`, error);
  return data;
}

/** Every corpus gets a new id and an unused name, so that no stored data is modified. */
export async function openProject(file: Blob, job: Job): Promise<Manifest[]> {
  const { entries, copyToStorage: store } = await readProject(file);
  const modelSchema = storedModelSchema.extend({ kind: z.enum(Object.keys(await job.registry.getModelKinds())) });
  const identities: CorpusIdentities = new Map();
  const usedNames = new Set((await listManifests()).map(({ name }) => name));
  const renamed: EntryWrite[] = [];
  const vocabularies: StoredVocabulary[] = [];
  const annotators: StoredAnnotator[] = [];
  const isCorpus = ({ key: [owner, kind] }: EntryWrite) => owner === "" && kind === "corpus";
  for (const entry of entries.filter(isCorpus)) {
    const manifest = parseEntry(manifestSchema, entry);
    const identity = { id: createUniqueId(), name: reserveName(manifest.name, usedNames) };
    identities.set(manifest.id, identity);
    renamed.push({ key: ["", "corpus", identity.name], value: { ...manifest, ...identity } });
  }
  for (const entry of entries.filter((other) => !isCorpus(other))) {
    const [owner, kind, name] = entry.key;
    if (owner === "" && kind === "vocabulary") {
      vocabularies.push(parseEntry(vocabularySchema, entry));
      continue;
    }
    if (owner === "" && kind === "annotator") {
      annotators.push(parseEntry(annotatorSchema, entry));
      continue;
    }
    const identity = identities.get(owner);
    if (!identity) throw createCorruptProjectError(`the ${kind} "${name}" belongs to no corpus in it`);
    const model = kind === "model" ? parseEntry(modelSchema, entry) : undefined;
    const vocabulary = model?.pinned.vocabulary && remapVocabularySource(model.pinned.vocabulary, identities);
    const value = model ? { ...model, pinned: { ...model.pinned, ...identity, vocabulary } } : entry.value;
    renamed.push({ key: [identity.id, kind, name], value });
  }
  if (identities.size === 0) throw createCorruptProjectError(t`it holds no corpus`);
  renamed.push(
    ...(await createVocabularyEntries(vocabularies, identities)),
    ...(await createAnnotatorEntries(annotators)),
  );

  const stored = await store(renamed, createProgressReporter(t`Copying`, job));
  const corpusEntries = stored.filter(isCorpus);
  for (const entry of corpusEntries) {
    const manifest = entry.value as Manifest;
    const { documents } = await openManifest(manifest, job);
    if (documents.starts.at(-1) !== manifest.tokens)
      throw createCorruptProjectError(t`its document lengths do not add up to its word count`);
    entry.value = await upgradeManifest(manifest, job.importContext);
  }
  job.signal.throwIfAborted();
  await commitEntries({ put: stored });
  return corpusEntries.map(({ value }) => value as Manifest);
}
