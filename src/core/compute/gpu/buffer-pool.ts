// Reuses large buffers between jobs. Allocating and freeing device memory takes a driver about 40 µs per megabyte,
// which is longer than most kernels take to fill it.

const MIN_POOLED_BYTES = 1 << 17;
const IDLE_TIMEOUT_MS = 10_000;

export class BufferPool {
  /** Least recently released first. */
  readonly #idle: GPUBuffer[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly gpu: GPUDevice,
    private readonly maxBufferBytes: number,
  ) {}

  /** Returns a buffer of at least `byteCount` bytes. If it is reused, its contents are undefined. */
  acquire(byteCount: number, usage: number): { buffer: GPUBuffer; isReused: boolean } {
    // Four size classes for each power of two waste at most a fifth.
    const granularity = byteCount < MIN_POOLED_BYTES ? 16 : 2 ** (Math.floor(Math.log2(byteCount)) - 2);
    const size = Math.min(this.maxBufferBytes, granularity * Math.max(1, Math.ceil(byteCount / granularity)));
    const index = this.#idle.findLastIndex((buffer) => buffer.size === size && buffer.usage === usage);
    if (index >= 0) return { buffer: this.#idle.splice(index, 1)[0], isReused: true };
    return { buffer: this.gpu.createBuffer({ size, usage }), isReused: false };
  }

  release(buffer: GPUBuffer): void {
    if (buffer.size < MIN_POOLED_BYTES) return buffer.destroy();
    this.#idle.push(buffer);
    let idleBytes = this.#idle.reduce((sum, { size }) => sum + size, 0);
    while (idleBytes > 2 * this.maxBufferBytes) {
      idleBytes -= this.#idle[0].size;
      this.#idle.shift()!.destroy();
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clear(), IDLE_TIMEOUT_MS);
  }

  clear(): void {
    clearTimeout(this.#timer);
    for (const buffer of this.#idle.splice(0)) buffer.destroy();
  }
}
