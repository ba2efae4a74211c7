// Measures a job's use of WebGPU. These figures hardly depend on the adapter, so a software adapter suffices.
import { readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";

export interface GpuUsage {
  /** The job's time with no readback pending, which is a lower bound on its time with any GPU. */
  hostSeconds: number;
  uploadBytes: number;
  readbackBytes: number;
  /** Readbacks that overlap count as one. */
  roundTripCount: number;
  dispatchCount: number;
}

const listThreadIds = () => new Set(process.platform === "linux" ? readdirSync("/proc/self/task") : []);

/**
 * Gives the threads that `openDevice` starts the lowest priority. A software adapter computes on them, and would
 * otherwise take cores from the host, which a GPU does not.
 */
export async function deprioritizeDriverThreads(openDevice: () => Promise<unknown>): Promise<void> {
  const earlierIds = listThreadIds();
  await openDevice();
  for (const id of listThreadIds().difference(earlierIds)) setPriority(Number(id), constants.priority.PRIORITY_LOW);
}

/**
 * Dispatches no workgroups for the kernels whose name matches `pattern`. The host does the same work, so a software
 * adapter can show the host time of a training that would take it hours. The training's result is meaningless.
 */
export function skipKernels(pattern: RegExp): void {
  const { prototype } = GPUComputePassEncoder;
  const dispatchWorkgroups = Reflect.get(prototype, "dispatchWorkgroups");
  let isSkipped = false;
  observeMethod(prototype, "setPipeline", (_, [pipeline]) => {
    isSkipped = pattern.test((pipeline as GPUComputePipeline).label);
  });
  prototype.dispatchWorkgroups = function (count) {
    return dispatchWorkgroups.call(this, isSkipped ? 0 : count);
  };
}

/** Wraps a method until the returned function is called. `observe` receives its result and arguments. */
function observeMethod(prototype: object, name: string, observe: (result: unknown, args: unknown[]) => void) {
  const original = Reflect.get(prototype, name) as (...args: unknown[]) => unknown;
  Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]) {
    const result = original.apply(this, args);
    observe(result, args);
    return result;
  });
  return () => Reflect.set(prototype, name, original);
}

export async function measureGpuUsage<Result>(job: () => Promise<Result>): Promise<[Result, GpuUsage]> {
  const usage = { hostSeconds: 0, uploadBytes: 0, readbackBytes: 0, roundTripCount: 0, dispatchCount: 0 };
  let [pendingCount, hostSince] = [0, performance.now()];
  const addHostTime = () => (usage.hostSeconds += (performance.now() - hostSince) / 1000);
  const restorers = [
    observeMethod(GPUQueue.prototype, "writeBuffer", (_, [, , values]) => {
      usage.uploadBytes += (values as ArrayBufferView).byteLength;
    }),
    observeMethod(GPUComputePassEncoder.prototype, "dispatchWorkgroups", () => usage.dispatchCount++),
    observeMethod(GPUBuffer.prototype, "mapAsync", (mapping, [, , size]) => {
      usage.readbackBytes += size as number;
      if (pendingCount++ === 0) {
        usage.roundTripCount++;
        addHostTime();
      }
      void (mapping as Promise<void>).finally(() => --pendingCount === 0 && (hostSince = performance.now()));
    }),
  ];
  try {
    const result = await job();
    addHostTime();
    return [result, usage];
  } finally {
    for (const restore of restorers) restore();
  }
}
