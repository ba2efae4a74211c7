// A WebGPU device: its limits, its memory and its errors.
import { BufferPool } from "./buffer-pool";
import { DeviceCache } from "./device-cache";

export interface GpuLimits {
  /** The size of the largest buffer. */
  bindingBytes: number;
  /** The memory for data that stays on the device: shards, or a model's tokens. */
  residentBytes: number;
  /** The maximum number of workgroups in a dispatch. */
  workgroupCount: number;
}

/** A job has up to four buffers this large, and larger ones would save only a few passes. */
const MAX_BINDING_BYTES = 2 ** 29;
const MAX_RESIDENT_BYTES = 2 ** 31;

/** WebGPU does not report the device's memory. Its largest buffer is the best lower bound that there is. */
export function getGpuLimits({ limits }: GPUDevice): GpuLimits {
  return {
    bindingBytes: Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize, MAX_BINDING_BYTES),
    residentBytes: Math.min(limits.maxBufferSize / 2, MAX_RESIDENT_BYTES),
    workgroupCount: limits.maxComputeWorkgroupsPerDimension,
  };
}

const ERROR_FILTERS: GPUErrorFilter[] = ["validation", "out-of-memory", "internal"];
/** WebGPU orders no two promises, so a call can fail a moment before the loss that caused it is reported. */
const LOSS_TIMEOUT_MS = 200;

export class Device {
  readonly pool: BufferPool;
  readonly cache: DeviceCache;
  /** The reason, once the device has been lost. */
  loss: string | undefined;
  /** Every error so far. One cannot be traced to a job, so it fails all jobs that began before it was collected. */
  readonly errors: string[] = [];
  #lastCollection: Promise<unknown> = Promise.resolve();

  constructor(
    readonly gpu: GPUDevice,
    readonly limits: GpuLimits,
  ) {
    this.pool = new BufferPool(gpu, limits.bindingBytes);
    this.cache = new DeviceCache(limits.residentBytes);
    void gpu.lost.then(({ message, reason }) => (this.loss = message || reason));
    // WebGPU throws nothing when a call fails, so error scopes are always open.
    for (const filter of ERROR_FILTERS) gpu.pushErrorScope(filter);
  }

  /** Resolves once `errors` has those of every call so far, and the failure of `operation` if it rejects. */
  async collectErrors(operation: Promise<unknown>): Promise<void> {
    const pending = [operation.then(() => null), ...ERROR_FILTERS.map(() => this.gpu.popErrorScope())];
    for (const filter of ERROR_FILTERS) this.gpu.pushErrorScope(filter);
    const collection = this.#recordErrors(pending, this.#lastCollection);
    this.#lastCollection = collection;
    await collection;
  }

  async #recordErrors(pending: Promise<GPUError | null>[], previous: Promise<unknown>): Promise<void> {
    const results = await Promise.all(pending.map((result) => result.catch((error: Error) => error)));
    await previous;
    const error = results.findLast((result) => result !== null);
    if (!error) return;
    this.errors.push(error.message);
    // A buffer whose allocation or upload failed must not be used again.
    this.pool.clear();
    this.cache.clear();
    await Promise.race([this.gpu.lost, new Promise((resolve) => setTimeout(resolve, LOSS_TIMEOUT_MS))]);
  }

  destroy(): void {
    this.pool.clear();
    this.gpu.destroy();
  }
}
