// Builds and stores a corpus's relation index, a shard at a time.
import { t } from "@lingui/core/macro";
import type { Corpus } from "../../../core/corpus/corpus";
import { saveRecord, type Extent, type RecordStore } from "../../../core/corpus/manifest";
import { Selection } from "../../../core/corpus/selection";
import { loadTreeSource } from "../../../core/query/relations/tree-source";
import type { Job } from "../../../engine/feature";
import { sumWeights } from "../scores";
import { countPairs } from "./count-pairs";
import { loadSketchLexicons, PairExtractor } from "./pair-extractor";
import type { StoredIndex } from "./stored-index";

async function saveArrays<Name extends string>(records: RecordStore, arrays: Record<Name, Uint32Array>) {
  const writer = records.createWriter();
  const extents = Object.entries(arrays).map(([name, array]) => [name, writer.add(array)]);
  await writer.save();
  return Object.fromEntries(extents) as Record<Name, Extent>;
}

export async function buildIndex(corpus: Corpus, key: string, job: Job): Promise<StoredIndex> {
  const selection = Selection.selectAll(corpus);
  const extractor = new PairExtractor(corpus, await loadSketchLexicons(corpus));
  const findHeads = async (shard: number) => {
    if (shard === corpus.manifest.shards.length) return undefined;
    const source = await loadTreeSource(selection, shard);
    return job.pool.run((thread) => thread.findWordHeads(source));
  };
  const shards: StoredIndex["shards"] = [];
  let hasLongSentence = false;
  for (let heads = await findHeads(0); heads;) {
    job.signal.throwIfAborted();
    const [shard, { offsets }] = [shards.length, heads];
    job.report({
      stage: t`Indexing relations`,
      done: corpus.shardStarts[shard],
      total: selection.tokenCount,
      unit: "words",
    });
    hasLongSentence ||= heads.hasLongSentence;
    [heads, shards[shard]] = await Promise.all([
      findHeads(shard + 1),
      extractor.extractPairs(shard, offsets).then((pairs) => saveArrays(job.records, pairs)),
    ]);
  }
  const tables = extractor.getTables();
  const matrix = await countPairs(
    selection,
    { shards, lexemes: extractor.lexemes, slotRelations: tables.slotRelations },
    job,
  );
  return {
    key,
    relations: await saveRecord(job.records, extractor.relations),
    tables: await saveArrays(job.records, tables),
    shards,
    matrix: await saveArrays(job.records, matrix),
    weightSums: await saveRecord(
      job.records,
      await sumWeights({ ...tables, ...matrix, relations: extractor.relations }, job.signal),
    ),
    hasLongSentence,
  };
}
