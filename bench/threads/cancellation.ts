// Measures how soon jobs stop when they are cancelled. A thread sees a cancellation only between tasks, so the longest
// task of an uncancelled run shows the delays that a few trials would miss.
import { formatMilliseconds, printRow, type BenchmarkApp } from "../app.ts";
import type { BenchmarkJob } from "../jobs.ts";

/** A job is cancelled after each of these proportions of its time. */
const CANCEL_PROPORTIONS = [0.2, 0.5, 0.8];

interface TraceEvent {
  name: string;
  tid: number;
  /** The CPU time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** Changing the backend clears the engine's cache. */
async function clearCache(app: BenchmarkApp): Promise<void> {
  for (const backend of ["auto", "cpu"] as const) await app.call("configure", { backend });
}

/** Returns the job's time, and the CPU time of the longest task on the engine's thread and on the pool's. */
async function traceJob(app: BenchmarkApp, [, call, request]: BenchmarkJob) {
  const browser = app.page.context().browser()!;
  await clearCache(app);
  await browser.startTracing(app.page, { categories: ["disabled-by-default-devtools.timeline"] });
  const { seconds } = await app.call(call, request as never);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const [engine, ...pool] = traceEvents
    .filter(({ name, args }) => name === "thread_name" && args?.name?.startsWith("DedicatedWorker"))
    .map(({ tid }) => tid)
    .sort((a, b) => a - b);
  const findLongestTask = (threads: number[]) =>
    traceEvents.reduce((max, { tid, tdur = 0 }) => (threads.includes(tid) ? Math.max(max, tdur / 1e6) : max), 0);
  return [seconds, findLongestTask([engine]), findLongestTask(pool)];
}

/** Returns the time from cancelling the job, `delaySeconds` after its start, until it ends. */
async function cancelJob(app: BenchmarkApp, [, call, request]: BenchmarkJob, delaySeconds: number): Promise<number> {
  await clearCache(app);
  return app.page.evaluate(
    async ({ call, request, delaySeconds }) => {
      const [start, signal] = [performance.now(), AbortSignal.timeout(Math.round(1000 * delaySeconds))];
      await window.carrel[call](request as never, { signal }).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
      return Math.max(0, (performance.now() - start) / 1000 - delaySeconds);
    },
    { call, request: request as unknown, delaySeconds },
  );
}

/** Runs each job on the CPU with an empty cache. */
export async function measureCancellation(app: BenchmarkApp, jobs: BenchmarkJob[]): Promise<void> {
  printRow("Job", "ms", "engine's longest task, CPU ms", "pool's longest task, CPU ms", "longest delay of Cancel, ms");
  for (const job of jobs) {
    const times = await traceJob(app, job);
    const delays = [];
    for (const proportion of CANCEL_PROPORTIONS) delays.push(await cancelJob(app, job, proportion * times[0]));
    printRow(job[0], ...[...times, Math.max(...delays)].map(formatMilliseconds));
  }
}
