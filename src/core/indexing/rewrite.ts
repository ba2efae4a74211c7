// Builds the next revision of a corpus, without some documents or with other word rules.
import { t } from "@lingui/core/macro";
import { countBelow, filterIndexes } from "../corpus/arrays";
import type { Corpus } from "../corpus/corpus";
import { saveRecord, groupShards, type Manifest, type StoredShard } from "../corpus/manifest";
import { records } from "../storage/records";
import { prepareAnnotation } from "./annotating/annotation-step";
import { addPostings } from "./maintenance/postings-builder";
import { ManifestBuilder } from "./manifest-builder";
import type { IndexingConfig } from "./batch";
import type { ImportContext } from "./tasks";

/** Returns the subcorpora and page images without their references to the `removed` document ids. */
export async function pruneDocumentReferences(
  { subcorpora, pageImages }: Pick<Manifest, "subcorpora" | "pageImages">,
  removed: ReadonlySet<number>,
) {
  const pruneSubcorpus = async (subcorpus: Manifest["subcorpora"][number]) => {
    const remainingIds = new Uint32Array(await records.read(subcorpus.ids)).filter((id) => !removed.has(id));
    return { ...subcorpus, documents: remainingIds.length, ids: await saveRecord(records, remainingIds) };
  };
  return {
    subcorpora: await Promise.all(subcorpora.map(pruneSubcorpus)),
    pageImages: pageImages?.filter(({ documentId }) => !removed.has(documentId)),
  };
}

/** With `config`, rewrites every document. Otherwise, rewrites only those in a shard group with a removed one. */
export async function stageRewrite(
  corpus: Corpus,
  { removed = new Set(), config }: { removed?: ReadonlySet<number>; config?: IndexingConfig },
  context: ImportContext,
): Promise<Manifest> {
  const { pool, signal, report } = context;
  const { manifest } = corpus;
  const { ids } = corpus.documents;
  const annotationStep = config && (await prepareAnnotation(config, context));
  const effectiveConfig = annotationStep?.config ??
    config ?? { rules: manifest.rules, lists: await corpus.getWordLists() };
  const remainingDocuments = filterIndexes(ids.length, (document) => !removed.has(ids[document]));
  const builder = new ManifestBuilder(effectiveConfig);
  let done = 0;
  const addShards = async (shards: StoredShard[]) => {
    const entries = [];
    for (const shard of shards) entries.push(await builder.addShard(shard));
    return entries;
  };
  const groups = await pool.map(
    groupShards(manifest),
    async (thread, group) => {
      const documents = remainingDocuments.slice(
        countBelow(remainingDocuments, group.first),
        countBelow(remainingDocuments, group.end),
      );
      const isUnchanged = !config && documents.length === group.end - group.first;
      const shards = isUnchanged
        ? group.shards
        : await thread.rewriteDocuments(manifest, documents, effectiveConfig, !config);
      const entries = annotationStep ? [] : await addShards(shards);
      done += group.shards.reduce((sum, shard) => sum + shard.words, 0);
      report({ stage: t`Rewriting`, done, total: manifest.tokens, unit: "words" });
      return { shards, entries };
    },
    signal,
  );
  const annotated = await annotationStep?.run(
    manifest.name,
    groups.flatMap(({ shards }) => shards),
  );
  const rewritten = {
    ...manifest,
    annotation: config ? annotated?.annotation : manifest.annotation,
    ...(await builder.finish(
      annotated ? await addShards(annotated.shards) : groups.flatMap(({ entries }) => entries),
      remainingDocuments.map((document) => ids[document]),
    )),
    ...(removed.size > 0 && (await pruneDocumentReferences(manifest, removed))),
    ...(removed.size > 0 &&
      manifest.coding && {
        coding: await (
          await import("./coding/document-changes")
        ).detachRemovedPassages(corpus, manifest.coding, removed),
      }),
  };
  return addPostings(rewritten, context);
}
