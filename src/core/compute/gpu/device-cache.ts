// The shards that are resident on the device, least recently used first.

export class DeviceCache {
  readonly #buffers = new Map<string, GPUBuffer>();
  /** The keys of each running job. */
  readonly #pinned = new Set<ReadonlySet<string>>();
  #usedBytes = 0;

  constructor(private readonly capacityBytes: number) {}

  has(key: string): boolean {
    return this.#buffers.has(key);
  }

  get(key: string): GPUBuffer | undefined {
    const buffer = this.#buffers.get(key);
    if (buffer && this.#buffers.delete(key)) this.#buffers.set(key, buffer);
    return buffer;
  }

  /**
   * Protects these keys from eviction until the returned function is called. A pass over a corpus larger than the cache
   * therefore keeps the shards that fit and streams the rest, where plain LRU would evict each before its next use.
   */
  pin(keys: ReadonlySet<string>): () => void {
    this.#pinned.add(keys);
    return () => this.#pinned.delete(keys);
  }

  /** Stores the buffer that `create` returns. Returns undefined, without calling it, if `byteCount` does not fit. */
  insert(key: string, byteCount: number, create: () => GPUBuffer): GPUBuffer | undefined {
    if (!this.reserve(byteCount)) return undefined;
    const buffer = create();
    this.#buffers.set(key, buffer);
    this.#usedBytes += buffer.size;
    return buffer;
  }

  /** Evicts unpinned buffers until `byteCount` bytes are free. Returns whether they are. */
  reserve(byteCount: number): boolean {
    const hasCapacity = () => this.#usedBytes + byteCount <= this.capacityBytes;
    for (const key of this.#buffers.keys()) {
      if (hasCapacity()) break;
      if (![...this.#pinned].some((keys) => keys.has(key))) this.#evict(key);
    }
    return hasCapacity();
  }

  clear(): void {
    for (const key of this.#buffers.keys()) this.#evict(key);
  }

  #evict(key: string): void {
    const buffer = this.#buffers.get(key)!;
    this.#buffers.delete(key);
    this.#usedBytes -= buffer.size;
    buffer.destroy();
  }
}
