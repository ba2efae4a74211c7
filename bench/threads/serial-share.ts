// Measures the part of each job that more cores would not speed up.
import { BenchmarkApp, formatMilliseconds, printRow } from "../app.ts";
import { listHeadlineJobs } from "../jobs.ts";
import { readWorkerTimes } from "./thread-times.ts";

const corpus = "bench";

/**
 * The serial time is the greater of the engine's CPU time and the mean time for which a pool thread had nothing to
 * run: it waited for the engine, for storage or at a barrier. The share is of the job's time on one core.
 */
async function measureJob(app: BenchmarkApp, label: string, runJob: () => Promise<{ seconds: number }>) {
  const before = readWorkerTimes(app.temporaryDirectory);
  const { seconds } = await runJob();
  const [engine, ...pool] = Array.from(readWorkerTimes(app.temporaryDirectory), ([id, { running, runnable }]) => ({
    running: running - (before.get(id)?.running ?? 0),
    runnable: runnable - (before.get(id)?.runnable ?? 0),
  }));
  const poolSeconds = pool.reduce((sum, { running }) => sum + running, 0);
  const busySeconds = pool.reduce((sum, { runnable }) => sum + runnable, poolSeconds) / pool.length;
  const idleSeconds = Math.max(0, seconds - busySeconds);
  const formatShare = (serial: number) => `${((100 * serial) / (serial + poolSeconds)).toFixed(1)}%`;
  printRow(
    label,
    ...[seconds, poolSeconds, engine.running, idleSeconds].map(formatMilliseconds),
    formatShare(engine.running),
    formatShare(Math.max(engine.running, idleSeconds)),
  );
}

/** Each job is the first of its kind after a restart, with the corpus open. The import comes first in any case. */
export const measureSerialShares = (paths: string[], isRequested: (label: string) => boolean) =>
  BenchmarkApp.withNewProfile(async (app) => {
    printRow("Job", "ms", "pool's CPU ms", "engine's CPU ms", "pool idle, ms", "engine's share", "serial share");
    await measureJob(app, "import", () => app.importFiles(paths, { corpus }));
    const [first, second] = (await app.call("words", { corpus, limit: 2 })).result.rows;
    for (const [label, call, request] of listHeadlineJobs(corpus, first.word)) {
      if (!isRequested(label)) continue;
      await app.restart();
      await app.call("concordance", { corpus, query: second.word, sort: ["R1"], limit: 50 });
      await measureJob(app, label, () => app.call(call, request as never));
    }
  });
