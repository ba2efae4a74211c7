// Adds an import's shards to the corpus's lexicons while the threads read later files.
import type { Manifest, ShardEntry, StoredShard } from "../../core/corpus/manifest";
import type { IndexingConfig } from "../../core/indexing/batch";
import { ManifestBuilder } from "../../core/indexing/manifest-builder";
import { settleAll } from "../../core/parallel/pool";
import type { ExtentCopies } from "../../core/storage/extent-copies";
import { createRecordStore } from "../../core/storage/records";

/** This many shards wait for storage at a time. */
const CONCURRENCY = 8;

const getShardKey = (shard: StoredShard) => shard.outline.lengths.record;

export class ShardMerger {
  readonly #createBuilder: () => Promise<ManifestBuilder>;
  readonly #signal: AbortSignal | undefined;
  #builder: Promise<ManifestBuilder>;
  #merges: Promise<ShardEntry>[] = [];
  readonly #indexByKey = new Map<string, number>();

  constructor(config: IndexingConfig, base: Manifest | undefined, copies: ExtentCopies, signal?: AbortSignal) {
    this.#createBuilder = async () => {
      const builder = new ManifestBuilder(config, createRecordStore(copies));
      if (base) await builder.continueFrom(base);
      return builder;
    };
    this.#signal = signal;
    (this.#builder = this.#createBuilder()).catch(() => {}); // `finish` reports it.
  }

  /** Starts to merge those of `shards` that are new to it. */
  addShards(shards: StoredShard[]): void {
    for (const shard of shards) {
      if (this.#indexByKey.has(getShardKey(shard))) continue;
      const merge = Promise.all([this.#builder, this.#merges.at(-CONCURRENCY)]).then(([builder]) => {
        this.#signal?.throwIfAborted();
        return builder.addShard(shard);
      });
      merge.catch(() => {}); // `finish` reports it.
      this.#indexByKey.set(getShardKey(shard), this.#merges.push(merge) - 1);
    }
  }

  /** Resolves when no merge is running. */
  async waitUntilIdle(): Promise<void> {
    await Promise.allSettled(this.#merges);
  }

  /** Returns the builder, with exactly `shards` added, and their entries. */
  async finish(shards: StoredShard[]): Promise<{ builder: ManifestBuilder; entries: ShardEntry[] }> {
    this.addShards(shards);
    if (this.#merges.length > shards.length) {
      // The lexicons have the words of a table that was rejected after its first parts.
      await this.waitUntilIdle();
      [this.#builder, this.#merges] = [this.#createBuilder(), []];
      this.#indexByKey.clear();
      this.addShards(shards);
    }
    const merged = await settleAll(this.#merges);
    const entries = shards.map((shard) => ({
      ...shard,
      forms: merged[this.#indexByKey.get(getShardKey(shard))!].forms,
    }));
    return { builder: await this.#builder, entries };
  }
}
