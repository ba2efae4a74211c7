// A pool of Node's worker threads, joined by Comlink as the browser's workers are. For tests and benchmarks.
import { parentPort, Worker } from "node:worker_threads";
import { expose, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { createPool, type Pool, type Thread } from "../src/core/parallel/pool.ts";

/** Starts `size` threads on a script that calls `serveTasks`. */
export function createNodeThreadPool<Tasks>(
  script: string | URL,
  size: number,
): Pool<Tasks> & { close(): Promise<unknown> } {
  const workers = Array.from({ length: size }, () => new Worker(script));
  return {
    ...createPool(workers.map((worker) => wrap(nodeEndpoint(worker)) as unknown as Thread<Tasks>)),
    close: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}

export function serveTasks(tasks: object): void {
  if (!parentPort) throw new Error("Tasks are served by worker threads.");
  expose(tasks, nodeEndpoint(parentPort));
}
