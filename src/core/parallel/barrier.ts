// Synchronises the threads of `pool.runOnAllThreads`: none starts a phase until all have finished the previous one.
import { createSharedArray } from "./memory";
import type { Pool, Thread } from "./pool";

const ARRIVED = 0;
const PHASE = 1;
const NEXT_ITEM = 2;
const BROKEN = 3;

const MAX_ITEM_COUNT = 2 ** 30;

/** Polls before sleeping. This many take some tens of microseconds, about the cost of a wake-up. */
const MAX_SPINS = 10_000;

/** Plain data that is sent to each thread. It is valid for one `runOnAllThreads`. */
export interface Barrier {
  threadCount: number;
  state: Int32Array;
}

/** Distributes the items from 0 up to `itemCount` among the threads, and returns when all are processed. */
export type PhaseRunner = (itemCount: number, processItem: (item: number) => void) => void;

class BrokenBarrierError extends Error {}

export function createBarrier(threadCount: number): Barrier {
  return { threadCount, state: createSharedArray(Int32Array, 4) };
}

/** Makes every thread return from `runPhases` after its current item, or immediately if it is waiting. */
function breakBarrier({ state, threadCount }: Barrier): void {
  Atomics.store(state, BROKEN, 1);
  Atomics.store(state, NEXT_ITEM, MAX_ITEM_COUNT);
  Atomics.add(state, PHASE, 1);
  if (threadCount > 1) Atomics.notify(state, PHASE);
}

/** Runs a task that calls `runPhases` on all threads. If `signal` is aborted, they leave their work unfinished. */
export async function runAtBarrier<Tasks>(
  pool: Pool<Tasks>,
  task: (thread: Thread<Tasks>, barrier: Barrier, index: number) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  signal?.throwIfAborted();
  const barrier = createBarrier(pool.size);
  const stopThreads = () => breakBarrier(barrier);
  signal?.addEventListener("abort", stopThreads);
  try {
    await pool.runOnAllThreads((thread, index) =>
      task(thread, barrier, index).catch((error: unknown) => {
        // If the task failed before it reached its thread, the other threads would deadlock at the barrier.
        stopThreads();
        throw error;
      }),
    );
  } finally {
    signal?.removeEventListener("abort", stopThreads);
  }
  signal?.throwIfAborted();
}

/** Runs one thread's part. If it throws, the other threads return normally, so only its error is reported. */
export function runPhases(barrier: Barrier, run: (runPhase: PhaseRunner) => void): void {
  const { state } = barrier;
  try {
    run((itemCount, processItem) => {
      for (let item; (item = Atomics.add(state, NEXT_ITEM, 1)) < itemCount;) processItem(item);
      waitAtBarrier(barrier);
    });
  } catch (error) {
    if (error instanceof BrokenBarrierError) return;
    breakBarrier(barrier);
    throw error;
  }
}

function waitAtBarrier({ state, threadCount }: Barrier): void {
  const phase = Atomics.load(state, PHASE);
  if (Atomics.load(state, BROKEN)) throw new BrokenBarrierError();
  if (Atomics.add(state, ARRIVED, 1) === threadCount - 1) {
    Atomics.store(state, ARRIVED, 0);
    Atomics.store(state, NEXT_ITEM, 0);
    Atomics.add(state, PHASE, 1);
    if (threadCount > 1) Atomics.notify(state, PHASE);
  }
  for (let spinCount = 0; Atomics.load(state, PHASE) === phase; spinCount++) {
    if (spinCount >= MAX_SPINS) Atomics.wait(state, PHASE, phase);
  }
  if (Atomics.load(state, BROKEN)) throw new BrokenBarrierError();
}
