// Builds the postings of a revision: for each attribute, a few segments that each cover consecutive documents.
import { t } from "@lingui/core/macro";
import { listAttributes } from "../../corpus/annotation-schema";
import { Cache } from "../../corpus/cache";
import { Corpus } from "../../corpus/corpus";
import type { ColumnName, Manifest, PostingsSegment } from "../../corpus/manifest";
import { settleAll } from "../../parallel/pool";
import { records } from "../../storage/records";
import type { ImportContext } from "../tasks";
import type { PostingsSource } from "./postings-segment";

/** A segment is built in memory, so it is closed at about this size. */
const MAX_SEGMENT_BYTES = 1 << 25;

/** Enough shards to keep every thread busy between two checks of the segment's size. */
const SHARDS_PER_STEP = 32;

/** Full segments are merged while later shards are inverted. Each takes about four times its size in memory. */
const MAX_PENDING_SEGMENTS = 2;

const countSourceBytes = (sources: PostingsSource[]) => sources.reduce((sum, { bytes }) => sum + bytes.length, 0);

/**
 * Moves each last one of `segments` that is no larger than `sources` to their start. Sizes therefore fall
 * geometrically: the number of segments, and of times that a posting is rewritten, is logarithmic.
 */
async function absorbSegments(segments: Promise<PostingsSegment>[], sources: PostingsSource[]): Promise<void> {
  while (segments.length > 0 && countSourceBytes(sources) < MAX_SEGMENT_BYTES) {
    const { lists } = await segments.at(-1)!;
    const [lastBytes, newBytes] = [lists.end - lists.start, countSourceBytes(sources)];
    if (lastBytes > newBytes || lastBytes + newBytes > MAX_SEGMENT_BYTES) break;
    sources.unshift({ bytes: new Uint8Array(await records.read(lists)), firstDocument: 0 });
    segments.length--;
  }
}

/** Returns `baseSegments` extended with the postings of the shards from `firstShard` on. */
async function extendSegments(
  corpus: Corpus,
  column: ColumnName,
  baseSegments: PostingsSegment[],
  firstShard: number,
  { pool, signal, report }: ImportContext,
): Promise<PostingsSegment[]> {
  const { shards, lexicons } = corpus.manifest;
  const { typeOf } = lexicons[column]!;
  const formCount = (typeOf.end - typeOf.start) / 4;
  const segments = baseSegments.map((segment) => Promise.resolve(segment));
  let sources: PostingsSource[] = [];
  for (let first = firstShard; first < shards.length;) {
    // No document crosses segments.
    let end = Math.min(shards.length, first + SHARDS_PER_STEP);
    while (shards[end - 1].runsOn) end++;
    const batch = [...shards.keys()].slice(first, end).filter((index) => Object.hasOwn(shards[index].codes, column));
    const inverted = await pool.mapWithPrefetch(
      batch,
      async (thread, index): Promise<PostingsSource> => {
        const [shard, firstDocument] = [shards[index], corpus.shardDocumentStarts[index]];
        const rowEnds = corpus.documents.starts
          .subarray(firstDocument + 1, firstDocument + 1 + shard.documents + Number(shard.runsOn))
          .map((position) => Math.min(position - corpus.shardStarts[index], shard.words));
        const stored = shard.postings && Object.hasOwn(shard.postings, column) && shard.postings[column];
        const [bytes, forms] = await Promise.all([
          stored
            ? records.read(stored).then((buffer) => new Uint8Array(buffer))
            : thread.invertShard(shard, column, rowEnds),
          records.read(shard.forms[column]!),
        ]);
        return { bytes, forms: new Uint32Array(forms), firstDocument };
      },
      signal,
    );
    sources = [...sources, ...inverted];
    first = end;
    report({ stage: t`Indexing`, done: corpus.shardStarts[end], total: corpus.manifest.tokens, unit: "words" });
    if (sources.length === 0 || (end < shards.length && countSourceBytes(sources) < MAX_SEGMENT_BYTES)) continue;
    await segments.at(-MAX_PENDING_SEGMENTS);
    const merged = sources.splice(0);
    await absorbSegments(segments, merged);
    segments.push(pool.run((thread) => thread.saveSegment(merged, formCount)));
    segments.at(-1)!.catch(() => {}); // It is awaited later.
  }
  return settleAll(segments);
}

/** Returns `manifest` with postings. If it only appends shards to `base`, the postings of `base` are extended. */
export async function addPostings(manifest: Manifest, context: ImportContext, base?: Manifest): Promise<Manifest> {
  const corpus = await Corpus.open(manifest, records.read, new Cache(0));
  const baseSegments = new Map(Object.entries(base?.postings ?? {}));
  const firstShard = base?.postings ? base.shards.length : 0;
  const postings = [];
  for (const column of listAttributes(manifest)) {
    const segments = await extendSegments(corpus, column, baseSegments.get(column) ?? [], firstShard, context);
    postings.push([column, segments] as const);
  }
  return { ...manifest, postings: Object.fromEntries(postings) };
}
