// Copies in memory of extents that a job has just written and will soon read, which then costs no read from storage.
import { getExtentKey, type Extent } from "../corpus/manifest";

/** The bytes of extents, by `getExtentKey`. A task can return it. */
export type CopiedExtents = Map<string, ArrayBuffer>;

/** The copies of the jobs that are running on this thread. */
const activeCopies = new Set<ExtentCopies>();

export class ExtentCopies {
  readonly extents: CopiedExtents = new Map();
  #freeBytes: number;

  /** A copy that would exceed `maxBytes` is dropped, so its extent is read from storage. */
  constructor(maxBytes: number) {
    this.#freeBytes = maxBytes;
  }

  add(key: string, buffer: ArrayBuffer): void {
    if (buffer.byteLength > this.#freeBytes) return;
    this.#freeBytes -= buffer.byteLength;
    this.extents.set(key, buffer);
  }

  take(key: string): ArrayBuffer | undefined {
    const buffer = this.extents.get(key);
    this.extents.delete(key);
    this.#freeBytes += buffer?.byteLength ?? 0;
    return buffer;
  }
}

/** While `job` runs, the first read on this thread of each extent in its `copies` is answered from them. */
export async function withExtentCopies<T>(maxBytes: number, job: (copies: ExtentCopies) => Promise<T>): Promise<T> {
  const copies = new ExtentCopies(maxBytes);
  activeCopies.add(copies);
  try {
    return await job(copies);
  } finally {
    activeCopies.delete(copies);
  }
}

export function takeExtentCopy(extent: Extent): ArrayBuffer | undefined {
  for (const copies of activeCopies) {
    const buffer = copies.take(getExtentKey(extent));
    if (buffer) return buffer;
  }
  return undefined;
}
