// Reads the CPU time of the app's worker threads from the Linux scheduler's statistics.
import { readdirSync } from "node:fs";
import { listBrowserProcesses, readProcessFile } from "../memory.ts";

/** In seconds: the time on a core, and the time spent waiting for a free core. */
export interface ThreadTime {
  running: number;
  runnable: number;
}

/** Returns the times by thread id, in the order in which the threads started: the engine, and then its pool. */
export function readWorkerTimes(profileDirectory: string): Map<string, ThreadTime> {
  const workers = listBrowserProcesses(profileDirectory)
    .flatMap((pid) => readdirSync(`/proc/${pid}/task`).map((id) => `${pid}/task/${id}`))
    .filter((path) => readProcessFile(path, "comm").startsWith("DedicatedWorker"));
  return new Map(
    workers.map((path) => {
      const [running, runnable] = readProcessFile(path, "schedstat").split(" ").map(Number);
      return [path, { running: running / 1e9, runnable: runnable / 1e9 }];
    }),
  );
}
