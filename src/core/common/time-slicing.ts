// Lets a long loop that awaits no I/O yield to the event loop, where messages such as a cancellation arrive.

const DEFAULT_SLICE_MS = 30;

/** Resolves in a later task. It posts a message, because a hidden tab delays timers by a second or more. */
export function yieldToEventLoop(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** In a hot loop, write `if (slicer.isExpired) await slicer.yield()`, which allocates nothing within a slice. */
export class TimeSlicer {
  readonly #signal: AbortSignal | undefined;
  readonly #sliceMs: number;
  #startTime = performance.now();

  constructor(signal?: AbortSignal, sliceMs = DEFAULT_SLICE_MS) {
    this.#signal = signal;
    this.#sliceMs = sliceMs;
  }

  get isExpired(): boolean {
    return performance.now() - this.#startTime > this.#sliceMs;
  }

  /** Starts a new slice in a later task. Rejects if the signal is aborted by then. */
  async yield(): Promise<void> {
    await yieldToEventLoop();
    this.#signal?.throwIfAborted();
    this.#startTime = performance.now();
  }

  /** Returns the indexes of the texts that satisfy `predicate`. */
  async findIndexes(
    texts: Pick<string[], "length" | "at">,
    predicate: (text: string, index: number) => boolean,
  ): Promise<number[]> {
    const indexes = [];
    for (let index = 0; index < texts.length; index++) {
      if (predicate(texts.at(index)!, index)) indexes.push(index);
      if (index % 256 === 0 && this.isExpired) await this.yield();
    }
    return indexes;
  }
}

/** Returns a function to await at each step of a loop. It yields once per slice, and rejects if `signal` is aborted. */
export function createYieldPoint(signal?: AbortSignal, sliceMs?: number): () => Promise<void> {
  const slicer = new TimeSlicer(signal, sliceMs);
  return async () => (slicer.isExpired ? slicer.yield() : signal?.throwIfAborted());
}

/** Settles as `task` does, or rejects as soon as `signal` is aborted. `task` must write nothing that others use. */
export function rejectOnAbort<Result>(task: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal!.reason);
    signal?.addEventListener("abort", abort);
    task.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    if (signal?.aborted) abort();
  });
}
