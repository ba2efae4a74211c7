// Mutual exclusion among the pool's threads.
import { canShareMemory, createSharedArray } from "./memory";

/** Its only element is 1 while a thread holds it. It can be sent to other threads. */
export type Mutex = Int32Array;

export const createMutex = (): Mutex => createSharedArray(Int32Array, 1);

/**
 * Calls `job` with the index of one of `mutexes`, which it holds meanwhile. It waits only if all are held, which cannot
 * happen without shared memory.
 */
export function withAnyMutex<Result>(mutexes: Mutex[], job: (index: number) => Result): Result {
  let index: number;
  while ((index = mutexes.findIndex((mutex) => Atomics.exchange(mutex, 0, 1) === 0)) < 0)
    Atomics.wait(mutexes[0], 0, 1);
  try {
    return job(index);
  } finally {
    Atomics.store(mutexes[index], 0, 0);
    if (canShareMemory) Atomics.notify(mutexes[index], 0);
  }
}
