// Annotates shards of plain text in two passes: threads run the model on small chunks, and then write new shards.
import { t } from "@lingui/core/macro";
import { Cache } from "../../corpus/cache";
import { Corpus } from "../../corpus/corpus";
import { groupShards, type Manifest, type StoredShard } from "../../corpus/manifest";
import type { ModelAnnotation } from "../../corpus/annotation/model-annotation";
import { createUniqueId } from "../../storage/database";
import { records } from "../../storage/records";
import type { IndexingConfig } from "../batch";
import { ManifestBuilder } from "../manifest-builder";
import { hashText } from "../writing/document-hash";
import type { ImportContext } from "../tasks";
import type { AnnotatorFile } from "./annotator-store";
import { CHUNK_WORDS, planChunks, type DocumentPart } from "./chunks";
import { openStagedChunks } from "./staged-chunks";
import type { StoredChunk } from "./stored-chunk";

/** A run of shards that no document crosses, as a corpus that is never committed. Its lexicons are therefore small. */
interface ShardGroup {
  manifest: Manifest;
  /** A signature identifies a chunk's text and the settings. */
  chunks: { parts: DocumentPart[]; signature: string; stored?: StoredChunk }[];
}

async function openGroups(shards: StoredShard[], config: IndexingConfig, chunkWords: number, signal?: AbortSignal) {
  const settings = JSON.stringify([config.rules, config.lists]);
  const seeds = [1, 2].map((seed) => hashText(seed, settings));
  const groups: ShardGroup[] = [];
  for (const group of groupShards({ shards })) {
    signal?.throwIfAborted();
    const builder = new ManifestBuilder(config);
    const entries = [];
    for (const shard of group.shards) entries.push(await builder.addShard(shard));
    const ids = new Uint32Array(group.end - group.first).map((_, index) => index);
    const identity = { id: createUniqueId(), name: "", revision: 0, nextId: ids.length };
    const manifest = { ...identity, chosenReadings: [], subcorpora: [], ...(await builder.finish(entries, ids)) };
    const corpus = await Corpus.open(manifest, records.read, new Cache(0));
    const { hashes, lengths, flags } = corpus.documents;
    const chunks = planChunks(corpus, chunkWords).map((parts) => {
      const text = parts.map(({ document, from }) => [hashes[document], lengths[document], flags[document], from]);
      return { parts, signature: seeds.map((seed) => hashText(seed, text.join(" ")).toString(36)).join() };
    });
    groups.push({ manifest, chunks });
  }
  return groups;
}

const countWords = (parts: DocumentPart[]) => parts.reduce((sum, { from, to }) => sum + to - from, 0);

/** Returns a function that adds to the words done in `stage`, and returns whether to continue. */
function startStage(stage: string, total: number, { report, signal }: ImportContext) {
  let done = 0;
  report({ stage, done, total, unit: "words" });
  return (wordCount: number) => {
    report({ stage, done: (done += wordCount), total, unit: "words" });
    return !signal?.aborted;
  };
}

/**
 * Returns `shards` with the documents that their files did not tokenise annotated, and the `annotation` of a manifest
 * that has them beside those that `previous` describes. `corpusName` owns the work that is staged for resuming.
 */
export async function annotateShards(
  { corpusName, shards, previous }: { corpusName: string; shards: StoredShard[]; previous?: ModelAnnotation },
  config: IndexingConfig,
  file: AnnotatorFile,
  context: ImportContext,
): Promise<{ shards: StoredShard[]; annotation?: ModelAnnotation }> {
  const { pool, signal, shardLimits } = context;
  const chunkWords = Math.min(CHUNK_WORDS, shardLimits?.words ?? Infinity);
  const groups = await openGroups(shards, config, chunkWords, signal);
  const jobs = groups.flatMap(({ manifest, chunks }) => chunks.map((chunk) => ({ manifest, chunk })));
  const wordCount = countWords(jobs.flatMap(({ chunk }) => chunk.parts));

  const staged = await openStagedChunks(corpusName);
  const addAnnotatedWords = startStage(t`Annotating`, wordCount, context);
  await pool
    .map(
      jobs,
      async (thread, { manifest, chunk }) => {
        const annotate = () => thread.annotateChunk(manifest, chunk.parts, chunkWords, file);
        chunk.stored = await staged.getChunk(chunk.signature, annotate);
        addAnnotatedWords(countWords(chunk.parts));
      },
      signal,
    )
    .finally(staged.commitPending);

  const addWrittenWords = startStage(t`Storing the annotation`, wordCount, context);
  const annotatedShards = await pool
    .map(
      groups,
      async (thread, { manifest, chunks }): Promise<StoredShard[]> => {
        if (chunks.length === 0) return manifest.shards;
        const annotatedChunks = chunks.map(({ parts, stored }) => ({ parts, stored: stored! }));
        return thread.writeAnnotatedDocuments(manifest, annotatedChunks, shardLimits, addWrittenWords);
      },
      signal,
    )
    .finally(() => signal?.throwIfAborted());
  const wordParts = new Set([...(previous?.wordParts ?? []), ...jobs.flatMap(({ chunk }) => chunk.stored!.wordParts)]);
  return {
    shards: annotatedShards.flat(),
    annotation: jobs.length > 0 ? { model: file.info, wordParts: [...wordParts].sort((a, b) => a - b) } : previous,
  };
}
