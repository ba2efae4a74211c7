// A model pins its text, but its documents' metadata follows the current revision of the corpus.
import { Corpus, readJson } from "../core/corpus/corpus";
import { getMetadataVersion, setFieldValue, summarizeFields, getFieldValues } from "../core/corpus/metadata/fields";
import type { DocumentTable, Extent, Manifest } from "../core/corpus/manifest";
import { createUniqueId } from "../core/storage/database";
import { encodeUtf8 } from "../core/text/utf8";

/** Returns the manifest fields that give `older` the metadata of `newer`. Removed documents retain their own. */
export async function mergeNewerMetadata(
  older: Corpus,
  newer: Corpus,
  save: (table: DocumentTable) => Extent | Promise<Extent>,
): Promise<Pick<Manifest, "shards" | "chosenReadings">> {
  const newerTableRecords = new Set(newer.manifest.shards.map(({ table }) => table.record));
  const shards = [...older.manifest.shards];
  for (const [shardIndex, shard] of shards.entries()) {
    if (newerTableRecords.has(shard.table.record)) continue;
    const table = await readJson<DocumentTable>(shard.table, older.read);
    let [sourceShard, columns] = [-1, [] as [from: string[], to: string[]][]];
    const ids = older.documents.ids.subarray(
      older.shardDocumentStarts[shardIndex],
      older.shardDocumentStarts[shardIndex + 1],
    );
    for (const [row, id] of ids.entries()) {
      if (!newer.hasDocumentId(id)) continue;
      const document = newer.getDocumentIndex(id);
      for (const [, values] of table.fields) values[row] = "";
      if (sourceShard !== newer.getShardIndex(document)) {
        sourceShard = newer.getShardIndex(document);
        const { fields } = await newer.getJson<DocumentTable>(newer.manifest.shards[sourceShard].table);
        for (const [name] of fields) setFieldValue(table, row, name, "");
        columns = fields.map(([name, values]) => [values, getFieldValues(table, name)!]);
      }
      for (const [from, to] of columns) to[row] = from[document - newer.shardDocumentStarts[sourceShard]];
    }
    table.fields = table.fields.filter(([, values]) => values.some(Boolean));
    shards[shardIndex] = { ...shard, table: await save(table), ...summarizeFields(table) };
  }
  return { shards, chosenReadings: newer.manifest.chosenReadings };
}

/** Opens `older` with the metadata of `newer`. The new tables are only in memory: never store its manifest. */
export async function openWithNewerMetadata(older: Corpus, newer: Corpus): Promise<Corpus> {
  const key = ["later metadata", getMetadataVersion(older.manifest), getMetadataVersion(newer.manifest)];
  const { changes, tables } = await older.memoize(key, async () => {
    const tablesByRecord: Record<string, Uint8Array | undefined> = {};
    const saveInMemory = (table: DocumentTable) => {
      const record = createUniqueId();
      return {
        record,
        start: 0,
        end: (tablesByRecord[record] = encodeUtf8(JSON.stringify(table))).length,
        checksum: 0,
      };
    };
    return { changes: await mergeNewerMetadata(older, newer, saveInMemory), tables: tablesByRecord };
  });
  const read = async (extent: Extent) => tables[extent.record]?.slice().buffer ?? older.read(extent);
  return Corpus.open({ ...older.manifest, ...changes }, read, older.cache, older.findHits);
}
