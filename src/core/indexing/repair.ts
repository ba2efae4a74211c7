// Finds the missing or corrupt parts of a corpus, and builds a consistent revision from the rest.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors";
import { EMPTY_WORD_LISTS, readJson } from "../corpus/corpus";
import { listExtents, groupShards, type Manifest, type WordLists } from "../corpus/manifest";
import { DamageError, records } from "../storage/records";
import { detachLostPassages } from "./coding/document-changes";
import { addPostings } from "./maintenance/postings-builder";
import { ManifestBuilder } from "./manifest-builder";
import { pruneDocumentReferences } from "./rewrite";
import type { DamageReport } from "../../api/corpus";
import type { ImportContext } from "./tasks";

/** Whether every extent in a stored value can be read. */
export async function isIntact(value: unknown, signal?: AbortSignal): Promise<boolean> {
  try {
    signal?.throwIfAborted();
    for (const extent of listExtents(value)) await records.read(extent);
    return true;
  } catch (error) {
    if (error instanceof DamageError) return false;
    throw error;
  }
}

async function inspectCorpus(manifest: Manifest, { signal, report }: ImportContext) {
  const { lists, subcorpora, coding, pageImages, outline, lexicons, postings, tableCopies, shards } = manifest;
  const groups = [];
  for (const group of groupShards(manifest)) {
    report({ stage: t`Checking`, done: group.first, total: manifest.documents, unit: "steps" });
    const storedShards = group.shards.map(({ forms: _derived, ...shard }) => shard);
    groups.push({ ...group, isLost: !(await isIntact(storedShards, signal)) });
  }
  // Ids are consecutive from 0 unless documents were removed. Without them, coded passages and subcorpora cannot be resolved.
  const hasIds = (await isIntact(outline.ids)) || manifest.nextId === manifest.documents;
  const intactSubcorpora = await Promise.all(subcorpora.map((subcorpus) => isIntact(subcorpus)));
  const intactDictionaries = await Promise.all(manifest.dictionaries?.map((stored) => isIntact(stored)) ?? []);
  const intactPageImages = [];
  for (const entry of pageImages ?? []) if (hasIds && (await isIntact(entry, signal))) intactPageImages.push(entry);
  const intactChunks = [];
  for (const chunk of coding?.chunks ?? []) if (hasIds && (await isIntact(chunk, signal))) intactChunks.push(chunk);
  return {
    pageImages: pageImages && intactPageImages,
    groups,
    hasIds,
    hasIndex: await isIntact([outline, lexicons, postings, tableCopies, shards.map((shard) => shard.forms)], signal),
    lists: (await isIntact(lists)) ? lists : undefined,
    subcorpora: subcorpora.filter((_, i) => hasIds && intactSubcorpora[i]),
    entityEdits: (await isIntact(manifest.entityEdits)) ? manifest.entityEdits : undefined,
    dictionaries: manifest.dictionaries?.filter((_, i) => intactDictionaries[i]),
    coding: coding && { ...coding, chunks: intactChunks },
  };
}

export async function findDamage(manifest: Manifest, context: ImportContext): Promise<DamageReport> {
  const intact = await inspectCorpus(manifest, context);
  const documents = intact.groups
    .filter(({ isLost }) => isLost)
    .map(({ shards, first, end }) => ({
      count: end - first,
      first: shards[0].names[0],
      last: shards.at(-1)!.names[1],
    }));
  const others = [
    intact.lists !== manifest.lists && t`the spelling and lemma lists`,
    intact.coding?.chunks.length !== manifest.coding?.chunks.length && t`some or all of the coded passages`,
    intact.pageImages?.length !== manifest.pageImages?.length && t`the page images of some documents`,
    intact.entityEdits !== manifest.entityEdits && t`the aliases of entities`,
    ...(manifest.dictionaries ?? []).map(
      (stored) => !intact.dictionaries!.includes(stored) && t`the dictionary "${{ name: stored.name }}"`,
    ),
    ...manifest.subcorpora.map(
      (subcorpus) => !intact.subcorpora.includes(subcorpus) && t`the subcorpus "${{ name: subcorpus.name }}"`,
    ),
  ].filter((description) => description !== false);
  return { whole: intact.hasIndex && documents.length + others.length === 0, documents, others };
}

export async function stageRepair(manifest: Manifest, context: ImportContext): Promise<Manifest> {
  const { groups, hasIds, lists, coding, dictionaries, entityEdits, ...references } = await inspectCorpus(
    manifest,
    context,
  );
  if (groups.every(({ isLost }) => isLost)) {
    throw new CarrelError(
      "CORPUS_UNRECOVERABLE",
      t`No document of "${{ name: manifest.name }}" is left. Delete it, then import its files or open a project file.`,
      { corpus: manifest.name },
    );
  }
  // Lost ids are replaced by unused ones, so that no old link or model refers to a different text.
  const firstId = hasIds ? 0 : manifest.nextId;
  const ids = (await isIntact(manifest.outline.ids))
    ? new Uint32Array(await records.read(manifest.outline.ids))
    : Uint32Array.from({ length: manifest.documents }, (_, i) => firstId + i);
  const removed = new Set(groups.flatMap(({ isLost, first, end }) => (isLost ? [...ids.subarray(first, end)] : [])));
  const { outline } = manifest;
  const hashes = (await isIntact(outline.hashes)) ? new Uint32Array(await records.read(outline.hashes)) : undefined;
  const hashById = new Map([...ids].flatMap((id, index) => (removed.has(id) ? [[id, hashes?.[index]]] : [])));

  const builder = new ManifestBuilder({
    rules: manifest.rules,
    lists: lists ? await readJson<WordLists>(lists.extent, records.read) : EMPTY_WORD_LISTS,
  });
  const shards = [];
  for (const shard of groups.flatMap((group) => (group.isLost ? [] : group.shards)))
    shards.push(await builder.addShard(shard));
  const repaired = {
    ...manifest,
    dictionaries,
    entityEdits,
    ...(await builder.finish(
      shards,
      ids.filter((id) => !removed.has(id)),
    )),
    ...(await pruneDocumentReferences(references, removed)),
    coding: coding && (await detachLostPassages(coding, hashById)),
    nextId: Math.max(manifest.nextId, firstId + manifest.documents),
  };
  return addPostings(repaired, context);
}
