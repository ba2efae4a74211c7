import { reportExternalMemory } from "../parallel/memory";

/** Long lists are sampled at 100 items. An object may declare its size in bytes as `footprint`. */
function estimateBytes(value: unknown): number {
  if (typeof value === "string") return 24 + 2 * value.length;
  if (typeof value !== "object" || value === null) return 8;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if ("footprint" in value) return value.footprint as number;
  if (value instanceof Map) return 64 * value.size;
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  const step = Math.ceil(parts.length / 100);
  let bytes = 32;
  for (let i = 0; i < parts.length; i += step) bytes += step * estimateBytes(parts[i]);
  return bytes;
}

/**
 * A "shard" is cheap to reload, so a pass over a large corpus evicts other shards before results.
 * A "lexicon" is needed by nearly every call and slow to build, so lexicons have a capacity in addition to the budget.
 */
export type CacheKind = "result" | "shard" | "lexicon";

/** The bytes of shards that one page of concordance lines may load. */
const PAGE_BYTES = 2 ** 28;

interface CacheEntry {
  value: Promise<unknown>;
  /** 0 while `value` is pending. */
  bytes: number;
  /** The cache's `#insertedBytes` at the entry's last use. */
  lastUsed: number;
}

/** Entries ordered from least to most recently used. */
class LruSegment extends Map<string, CacheEntry> {
  bytes = 0;

  /** Evicts the least recently used entries, except pending ones and `protectedEntry`, while `isOverCapacity`. */
  evictWhile(isOverCapacity: () => boolean, protectedEntry?: CacheEntry): void {
    for (const [key, entry] of this) {
      if (!isOverCapacity()) return;
      if (entry.bytes === 0 || entry === protectedEntry) continue;
      this.delete(key);
      this.bytes -= entry.bytes;
      reportExternalMemory(entry.bytes);
    }
  }

  /** Returns the most recently used entry that is larger than `bytes`. */
  findLastLargerThan(bytes: number): CacheEntry | undefined {
    return this.bytes > bytes ? [...this.values()].findLast((entry) => entry.bytes > bytes) : undefined;
  }
}

/** An LRU cache with a `budget` in bytes. A key must identify everything that its value depends on. */
export class Cache {
  budget: number;
  readonly #segments: Record<CacheKind, LruSegment> = {
    result: new LruSegment(),
    shard: new LruSegment(),
    lexicon: new LruSegment(),
  };

  /** The total size of all entries ever inserted. It serves as a clock. */
  #insertedBytes = 0;

  constructor(budget: number) {
    this.budget = budget;
  }

  /** Returns an independent cache with the same entries. */
  copy(): Cache {
    const copy = new Cache(this.budget);
    for (const kind of ["result", "shard", "lexicon"] as const) {
      for (const [key, entry] of this.#segments[kind]) copy.#segments[kind].set(key, { ...entry });
      copy.#segments[kind].bytes = this.#segments[kind].bytes;
    }
    copy.#insertedBytes = this.#insertedBytes;
    return copy;
  }

  has(key: string, kind: CacheKind): boolean {
    return this.#segments[kind].has(key);
  }

  get<T>(key: string, create: () => T | Promise<T>, kind: CacheKind = "result"): Promise<T> {
    const segment = this.#segments[kind];
    const cached = segment.get(key);
    if (cached) {
      segment.delete(key);
      segment.set(key, cached);
      cached.lastUsed = this.#insertedBytes;
      // The caller that started the computation may have been cancelled, which must not fail this one.
      return (cached.value as Promise<T>).catch(() => this.get(key, create, kind));
    }

    const load = async (): Promise<T> => {
      try {
        const value = await create();
        entry.bytes = estimateBytes(value) + key.length;
        segment.bytes += entry.bytes;
        entry.lastUsed = this.#insertedBytes += entry.bytes;
        this.evictToBudget();
        return value;
      } catch (error) {
        segment.delete(key);
        throw error;
      }
    };
    const entry = { value: Promise.resolve().then(load), bytes: 0, lastUsed: 0 };
    segment.set(key, entry);
    return entry.value;
  }

  /** Frees memory for a model of `bytes`: evicts shards and, if `bytes` exceeds the budget, everything else too. */
  evictToFit(bytes: number): void {
    const { result, shard, lexicon } = this.#segments;
    shard.evictWhile(() => shard.bytes > this.budget - bytes);
    for (const segment of [result, lexicon]) segment.evictWhile(() => bytes > this.budget);
  }

  evictToBudget(): void {
    const { budget } = this;
    const { result, shard, lexicon } = this.#segments;
    // The latest result over half the budget stays while it is in use, or it would be recomputed for each page.
    const lastOversized = result.findLastLargerThan(budget / 2);
    const oversizedEntry =
      lastOversized && this.#insertedBytes - lastOversized.lastUsed < budget + PAGE_BYTES ? lastOversized : undefined;
    const capacity = oversizedEntry ? budget / 2 + oversizedEntry.bytes : budget;
    shard.evictWhile(() => shard.bytes > Math.max(budget / 4, capacity - result.bytes));
    result.evictWhile(() => shard.bytes + result.bytes > capacity, oversizedEntry);
    const largest = lexicon.findLastLargerThan(budget / 4);
    lexicon.evictWhile(() => lexicon.bytes - (largest?.bytes ?? 0) > budget / 2, largest);
  }
}
