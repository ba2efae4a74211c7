// Typed arrays that pool threads can read and write without a copy.

/** False on a page that is not cross-origin isolated. Tasks over shared arrays then run on one thread. */
export const canShareMemory = typeof SharedArrayBuffer !== "undefined";

interface ArrayType<T> {
  new (buffer: ArrayBufferLike): T;
  BYTES_PER_ELEMENT: number;
}

/**
 * Provokes a garbage collection. Shared memory is freed only after every thread that saw it has collected, and V8 does
 * not count it when scheduling a collection. It does count a plain buffer, which takes no memory until it is written.
 */
export const requestGc = () => new ArrayBuffer(2 ** 28).byteLength;

const GC_INTERVAL_BYTES = 96 * 2 ** 20;
let bytesSinceGc = 0;

/** Called after each periodic `requestGc`, to pass the request on to other threads. */
export const gcListeners = new Set<() => void>();

/** Reports `bytes` that the garbage collector does not count: shared memory, or the contents of a Blob. */
export function reportExternalMemory(bytes: number): void {
  if ((bytesSinceGc += bytes) < GC_INTERVAL_BYTES) return;
  bytesSinceGc = 0;
  requestGc();
  for (const listener of gcListeners) listener();
}

/** Returns a zeroed array, in shared memory if that is available. */
export function createSharedArray<T>(Type: ArrayType<T>, length: number): T {
  const bytes = length * Type.BYTES_PER_ELEMENT;
  // Most small arrays go into the cache, which reports them when it evicts them.
  if (canShareMemory) reportExternalMemory(bytes < GC_INTERVAL_BYTES / 16 ? bytes / 4 : bytes);
  return new Type(canShareMemory ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
}

export function createSharedCopy<T extends { set(values: ArrayLike<number>): void }>(
  Type: ArrayType<T>,
  values: ArrayLike<number>,
): T {
  const copy = createSharedArray(Type, values.length);
  copy.set(values);
  return copy;
}

let spareScratch: WeakRef<Uint32Array> | undefined;

/** Runs `job` with a shared array that is not zeroed. The previous one is reused unless it has been collected. */
export async function withScratchArray<T>(length: number, job: (scratch: Uint32Array) => Promise<T>): Promise<T> {
  let array = spareScratch?.deref();
  spareScratch = undefined;
  if (!array || array.length < length) array = createSharedArray(Uint32Array, length);
  try {
    return await job(array.subarray(0, length));
  } finally {
    spareScratch = new WeakRef(array);
  }
}
