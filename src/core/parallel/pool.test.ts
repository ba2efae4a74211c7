import { expect, test } from "vitest";
import { createPool, limitPool } from "./pool";

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const createTestPool = (size) => createPool(Array.from({ length: size }, (_, id) => ({ id: async () => id })));

test("Pool.map preserves the order of items and runs at most one job per thread", async () => {
  let [runningCount, maxRunningCount] = [0, 0];
  const results = await createTestPool(3).map([9, 1, 5, 0, 3, 2], async (_, ms) => {
    maxRunningCount = Math.max(maxRunningCount, ++runningCount);
    await sleep(ms);
    runningCount--;
    return ms * 2;
  });
  expect(results).toEqual([18, 2, 10, 0, 6, 4]);
  expect(maxRunningCount).toBe(3);
});

test("Pool.map stops after a failure, and rejects once the running jobs have ended", async () => {
  const finishedItems = [];
  const mapped = createTestPool(2).map([0, 1, 2, 3], async (_, item) => {
    if (item === 0) throw new Error("broken");
    await sleep(5);
    finishedItems.push(item);
  });
  await expect(mapped).rejects.toThrow("broken");
  expect(finishedItems).toEqual([1]);
});

test("two concurrent Pool.runOnAllThreads calls each get every thread", async () => {
  const pool = createTestPool(3);
  const busy = pool.run(() => sleep(5));
  const threadIdLists = await Promise.all([0, 1].map(() => pool.runOnAllThreads((thread) => thread.id())));
  await busy;
  expect(threadIdLists.map((ids) => new Set(ids).size)).toEqual([3, 3]);
});

test("Pool.runUntilReleased frees its thread at the release, and still returns the job's result", async () => {
  const pool = createTestPool(1);
  const stored = Promise.withResolvers();
  const first = pool.runUntilReleased((_, release) => {
    release();
    return stored.promise;
  });
  await pool.run(async () => stored.resolve("stored"));
  expect(await first).toBe("stored");
});

test("limitPool runs all jobs on that many threads", async () => {
  const limited = limitPool(createTestPool(8), 2);
  const getThreadId = async (thread, release, index) => {
    const id = await thread.id();
    if (index % 2) release();
    await sleep(1);
    return id;
  };
  const jobs = Array.from({ length: 10 }, (_, i) =>
    limited.runUntilReleased((thread, release) => getThreadId(thread, release, i)),
  );
  expect(new Set(await Promise.all(jobs)).size).toBe(2);
});
