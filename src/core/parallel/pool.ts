// Runs plain functions ("tasks") on a set of threads, independently of how the threads were started.

/** A proxy for a thread's tasks. Arguments are cloned, except for shared memory, and results are transferred. */
export type Thread<Tasks> = {
  [Name in keyof Tasks]: Tasks[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Creates a thread that passes the name and arguments of every task to `callTask`. */
export const createThreadProxy = <Tasks>(callTask: (name: string, ...args: unknown[]) => Promise<unknown>) =>
  new Proxy({} as Thread<Tasks>, { get: (_, name: string) => callTask.bind(undefined, name) });

export const callByName = async (functions: object, name: string, args: unknown[]) =>
  (functions as Record<string, (...args: unknown[]) => unknown>)[name](...args);

/** Threads that can run `Tasks`. A pool with more tasks is assignable to it. */
export interface Pool<Tasks> {
  readonly size: number;

  /** Waits for an idle thread and reserves it for `job`. */
  run<Result>(job: (thread: Thread<Tasks>) => Promise<Result>): Promise<Result>;

  /** Like `run`, but `job` may call `release` to let the thread start another job while this one only awaits storage. */
  runUntilReleased<Result>(job: (thread: Thread<Tasks>, release: () => void) => Promise<Result>): Promise<Result>;

  /** Runs `job` for each item, as many at once as there are threads. Settles only when none is running. */
  map<Item, Result>(
    items: readonly Item[],
    job: (thread: Thread<Tasks>, item: Item, index: number) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result[]>;

  /**
   * Like `map`, for jobs that also await storage. More jobs run at once, and each reserves a thread only during a task,
   * so two of its tasks may run on different threads.
   */
  mapWithPrefetch: Pool<Tasks>["map"];

  /** Runs `job` on all threads at the same time, so that its tasks may wait for each other at a barrier. */
  runOnAllThreads<Result>(job: (thread: Thread<Tasks>, index: number) => Promise<Result>): Promise<Result[]>;
}

/** Like `Promise.all`, but rejects only after every promise has settled. */
export async function settleAll<Result>(promises: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

/** Runs `job` for each item, `concurrency` of them at once. Settles only when none is running. */
export async function mapConcurrently<Item, Result>(
  concurrency: number,
  items: readonly Item[],
  job: (item: Item, index: number) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result[]> {
  const results: Result[] = [];
  let nextIndex = 0;
  const processItems = async () => {
    try {
      while (nextIndex < items.length) {
        signal?.throwIfAborted();
        const index = nextIndex++;
        results[index] = await job(items[index], index);
      }
    } finally {
      nextIndex = items.length;
    }
  };
  await settleAll(Array.from({ length: concurrency }, processItems));
  return results;
}

const PREFETCH_JOB_COUNT = 6;

export function createPool<Tasks>(threads: readonly Thread<Tasks>[]): Pool<Tasks> {
  const idleThreads = [...threads];
  // A FIFO queue, so two jobs that each need every thread cannot deadlock with half each.
  const waiters: ((thread: Thread<Tasks>) => void)[] = [];

  // A thread is boxed because resolving a promise with its proxy would call a task named "then".
  const acquire = () =>
    new Promise<{ thread: Thread<Tasks> }>((resolve) => {
      const thread = idleThreads.pop();
      if (thread) resolve({ thread });
      else waiters.push((released) => resolve({ thread: released }));
    });

  const release = (thread: Thread<Tasks>) => {
    const waiter = waiters.shift();
    if (waiter) waiter(thread);
    else idleThreads.push(thread);
  };

  async function run<Result>(job: (thread: Thread<Tasks>) => Promise<Result>): Promise<Result> {
    const { thread } = await acquire();
    try {
      return await job(thread);
    } finally {
      release(thread);
    }
  }

  /** Runs each task on the next idle thread, unless `signal` was aborted while the task waited. */
  const createAnyThread = (signal?: AbortSignal) =>
    createThreadProxy<Tasks>((name, ...args) =>
      run(async (thread) => {
        signal?.throwIfAborted();
        return callByName(thread, name, args);
      }),
    );

  return {
    size: threads.length,
    run,
    runUntilReleased: (job) =>
      new Promise((resolve) => {
        void run(async (thread) => {
          const released = Promise.withResolvers<void>();
          const result = job(thread, () => released.resolve());
          resolve(result);
          await Promise.race([released.promise, result.catch(() => {})]);
        });
      }),
    map: (items, job, signal) =>
      mapConcurrently(threads.length, items, (item, index) => run((thread) => job(thread, item, index)), signal),
    mapWithPrefetch: (items, job, signal) =>
      mapConcurrently(
        threads.length + PREFETCH_JOB_COUNT,
        items,
        (item, index) => job(createAnyThread(signal), item, index),
        signal,
      ),

    async runOnAllThreads(job) {
      const acquired = await Promise.all(threads.map(acquire));
      try {
        return await settleAll(acquired.map(({ thread }, index) => job(thread, index)));
      } finally {
        for (const { thread } of acquired) release(thread);
      }
    },
  };
}

export type LimitedPool<Tasks> = Pick<Pool<Tasks>, "size" | "runUntilReleased">;

/** Returns a view of `pool` whose jobs hold at most `maxSize` threads at a time. */
export function limitPool<Tasks>(pool: Pool<Tasks>, maxSize: number): LimitedPool<Tasks> {
  const permits = createPool<object>(Array.from({ length: Math.min(pool.size, maxSize) }, () => ({})));
  return {
    size: permits.size,
    runUntilReleased: (job) =>
      permits.runUntilReleased((_, releasePermit) =>
        pool.runUntilReleased((thread, releaseThread) =>
          job(thread, () => {
            // In this order, the next job gets the same thread.
            releaseThread();
            releasePermit();
          }),
        ),
      ),
  };
}
