// Runs an import: threads read batches of files, and their shards become the next revision of a corpus.
import { t } from "@lingui/core/macro";
import type { ImportReport } from "./api";
import { concatArrays } from "../../core/corpus/arrays";
import type { Corpus } from "../../core/corpus/corpus";
import { listNewDoubts } from "../../core/corpus/metadata/fields";
import type { Manifest, StoredShard } from "../../core/corpus/manifest";
import { mapConcurrently, settleAll } from "../../core/parallel/pool";
import { createUniqueId } from "../../core/storage/database";
import { comparePaths } from "../../core/text/comparators";
import { addPostings } from "../../core/indexing/maintenance/postings-builder";
import type { ExtentCopies } from "../../core/storage/extent-copies";
import { splitIntoBatches } from "../../core/indexing/batching";
import type { ImportPlan } from "./plan";
import { createReaderPool, readBatches, type BatchListener } from "./read-batches";
import { ShardMerger } from "./shard-merger";
import { openStaging, computeImportSignature } from "../../core/indexing/staging";
import { describeTextColumns, mergeMappings } from "./table-mappings";
import { editDocumentTable } from "../../core/indexing/document-tables";
import type { ImportContext } from "../../core/indexing/tasks";
import type { SkippedFile } from "../../api/files";
import type { WordRules } from "../../api/word-rules";
import { prepareAnnotation } from "../../core/indexing/annotating/annotation-step";
import { CarrelError } from "../../api/errors";

function createEmptyImportError(skipped: SkippedFile[]): Error {
  if (skipped.length === 0) return new CarrelError("IMPORT_EMPTY", t`There is no text among these files.`);
  const reasons = skipped.slice(0, 5).map(({ path, reason }) => `${path}: ${reason}`);
  if (skipped.length > 5) reasons.push(t`${{ skippedCount: skipped.length - 5 }} more files were skipped.`);
  return new CarrelError("IMPORT_EMPTY", t`Nothing was imported. ${{ reason: reasons.join(" ") }}`, {
    skippedCount: skipped.length,
  });
}

const getChecksum = ({ annotator }: WordRules) => annotator?.split("@").at(-1);

interface StagedImport extends Pick<ImportReport, "read" | "skipped" | "notes"> {
  manifest: Manifest;
  added: Omit<ImportReport["added"], "corpusId" | "revision">;
}

/**
 * Stores the import's records. They are not visible until the caller commits the returned manifest. `copies` receives
 * the extents that the import reads back.
 */
export async function stageImport(
  name: string,
  { sources, options, metadataApplier, ...plan }: ImportPlan,
  base: Corpus | undefined,
  context: ImportContext,
  copies: ExtentCopies,
): Promise<StagedImport> {
  const { signal } = context;
  const unmatchedTable = plan.metadataTables.find(({ join }) => join.matchedRowCount === 0);
  if (unmatchedTable)
    throw new CarrelError("METADATA_TABLE_UNMATCHED", unmatchedTable.notes.join(" "), {
      path: unmatchedTable.join.path,
    });
  const annotationStep = await prepareAnnotation(plan.config, context);
  const { config } = annotationStep ?? plan;
  if (base?.manifest.rules.annotator && getChecksum(config.rules) !== getChecksum(base.manifest.rules))
    throw new CarrelError(
      "ANNOTATOR_OUTDATED",
      t`"${name}" was annotated with an earlier version of its model, which new files cannot get. First annotate it again, under Annotation.`,
      { corpus: name },
    );
  await plan.scans?.recognize(sources);
  const batches = splitIntoBatches(sources, createReaderPool(context).size);
  const staging = await openStaging(
    name,
    computeImportSignature(plan.files, [
      options,
      config,
      batches.map((batch) => [batch[0].path, batch.length]),
      sources.flatMap(({ storedDocuments }) =>
        storedDocuments ? [[base!.manifest.fingerprint, storedDocuments.size]] : [],
      ),
    ]),
  );
  const applyMetadata = async (shards: StoredShard[]) =>
    metadataApplier.hasSources
      ? mapConcurrently(1, shards, (shard) => editDocumentTable(shard, (table) => metadataApplier.apply(table)), signal)
      : shards;

  // Shards are merged and get their metadata while the threads read later batches.
  const merger = new ShardMerger(config, base?.manifest, copies, signal);
  const editedBatches: Promise<StoredShard[]>[] = [];
  const listener: BatchListener = {
    onShards(shards, extents) {
      if (annotationStep) return;
      extents?.forEach((buffer, key) => copies.add(key, buffer));
      merger.addShards(shards);
    },
    onBatch(index, { shards }) {
      if (!annotationStep) (editedBatches[index] = applyMetadata(shards)).catch(() => {}); // It is awaited below.
    },
  };
  const results = await readBatches(batches, { options, config }, staging, listener, context).finally(() =>
    Promise.allSettled([merger.waitUntilIdle(), ...editedBatches]),
  );
  const annotated = await annotationStep?.run(
    name,
    results.flatMap((result) => result.shards),
    base?.manifest.annotation,
  );
  const { builder, entries: shards } = await merger.finish(
    annotated ? await applyMetadata(annotated.shards) : (await settleAll(editedBatches)).flat(),
  );

  const skipped = [...plan.skipped, ...results.flatMap((result) => result.skipped)].sort((a, b) =>
    comparePaths(a.path, b.path),
  );
  // A file that could be compared but not read again keeps its stored version.
  const skippedPaths = new Set(results.flatMap((result) => result.skipped.map(({ path }) => path)));
  const replacements = plan.replacements.filter(({ path }) => !skippedPaths.has(path));
  const added = {
    hasReplaced: replacements.length > 0,
    firstId: base?.manifest.nextId ?? 0,
    documents: shards.reduce((sum, shard) => sum + shard.documents, 0),
  };
  if (added.documents === 0 && !added.hasReplaced) throw createEmptyImportError(skipped);

  const ids = concatArrays([
    base?.documents.ids ?? [],
    Uint32Array.from({ length: added.documents }, (_, i) => added.firstId + i),
  ]);
  const read = results.flatMap((result) => result.read);
  const pageImages = options.storePageImages
    ? await (await import("./scans/store-page-images")).storePageImages(results, added.firstId, plan.scans, context)
    : undefined;
  let manifest: Manifest = {
    ...(base?.manifest ?? { id: createUniqueId(), name, revision: 0, chosenReadings: [], subcorpora: [] }),
    ...(await builder.finish([...(base?.manifest.shards ?? []), ...shards], ids)),
    annotation: annotated?.annotation,
    ...(pageImages?.entries[0] && { pageImages: [...(base?.manifest.pageImages ?? []), ...pageImages.entries] }),
    tableCopies: base?.manifest.tableCopies,
    nextId: added.firstId + added.documents,
    tableMappings: mergeMappings(read, base?.manifest.tableMappings),
    joinColumn: plan.metadataTables.at(-1)?.join.joinColumn ?? base?.manifest.joinColumn,
  };
  if (added.hasReplaced) {
    manifest = await (await import("./duplicates")).applyReplacements(manifest, replacements, base!, context);
  }
  // Replacing documents rewrites the corpus, with its postings.
  if (!manifest.postings) manifest = await addPostings(manifest, context, base?.manifest);
  if (base) {
    // The new shards wait for the next import, so that a single import is not slowed down by merging them.
    const { compactShards } = await import("../../core/indexing/maintenance/compaction");
    manifest = await compactShards(manifest, context, manifest.documents - added.documents);
  }
  const reattached = manifest.coding?.chunks.some((chunk) => chunk.detachedCodes)
    ? await (
        await import("../../core/indexing/coding/document-changes")
      ).reattachPassages(manifest, added.firstId, base!.cache, context.signal)
    : undefined;
  if (reattached) manifest = { ...manifest, coding: reattached.coding };
  return {
    manifest,
    added,
    read,
    skipped,
    notes: [
      ...(staging.stagedBatches.size > 0
        ? [t`This went on from where an earlier import of the same files stopped.`]
        : []),
      ...plan.notes,
      ...(plan.scans?.notes ?? []),
      ...(pageImages?.notes ?? []),
      ...describeTextColumns(read, base?.manifest.tableMappings),
      ...metadataApplier.notes,
      ...(reattached?.notes ?? []),
      ...listNewDoubts(base?.manifest, manifest),
    ],
  };
}
