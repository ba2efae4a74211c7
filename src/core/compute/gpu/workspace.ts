// One job's buffers and dispatches. No result is read back unless every call since the job began has succeeded.
import { GpuError } from "../backend";
import { CONSTANTS, type JobConstants } from "./constants";
import type { Device } from "./device";
import { encodeUniform, getKernel, type UniformValue } from "./kernels";

/** A dispatch, ready to be submitted any number of times. */
export interface Dispatch {
  pipeline: GPUComputePipeline;
  bindGroup: GPUBindGroup;
  workgroupCount: number;
  cost: number;
}

export interface DispatchSize {
  itemCount: number;
  /** The number of items per workgroup. The default is one per lane. */
  tileSize?: number;
  /** An estimate of the words of memory that an item reads or writes. */
  itemCost?: number;
}

/** For each of a kernel's variables, by name: a buffer, or the value of a uniform. Other names are ignored. */
export type Variables = Record<string, GPUBuffer | UniformValue>;

/** A range of a buffer to read back, in 32-bit words. */
export type ReadRange = [buffer: GPUBuffer, length: number, start?: number];

/** The `itemCost` of an access at a random address, which moves a 64-byte cache line. */
export const RANDOM_ACCESS_COST = 16;

/** The cost of one submission: 1 GB of traffic, or 0.1 s at a slow GPU's 10 GB/s. Watchdogs allow two seconds. */
const MAX_SUBMISSION_COST = 2 ** 28;
/** Uploads wait in host memory until the device has taken them. */
const MAX_PENDING_UPLOAD_BYTES = 2 ** 26;
const UNIFORM_ALIGNMENT = 256;
const UNIFORM_BUFFER_BYTES = 64 * UNIFORM_ALIGNMENT;

export class Workspace {
  readonly #buffers = new Set<GPUBuffer>();
  readonly #cleanups: (() => void)[] = [];
  #uniforms?: { buffer: GPUBuffer; offset: number };
  #zeroUniform?: GPUBufferBinding;
  #pendingUploadBytes = 0;

  /** `firstError` is the index in `device.errors` from which errors fail this job. */
  constructor(
    readonly device: Device,
    readonly constants: JobConstants = {},
    private readonly firstError = device.errors.length,
  ) {}

  /** Runs `job` in this workspace, and then closes it. */
  async run<Result>(job: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    try {
      return await job(this);
    } finally {
      this.close();
    }
  }

  /** A workspace for buffers that are needed during only part of this job. */
  createChild(): Workspace {
    return new Workspace(this.device, this.constants, this.firstError);
  }

  /** The maximum length of a buffer, in 32-bit words. */
  get maxLength(): number {
    return this.device.limits.bindingBytes / 4;
  }

  onClose(cleanup: () => void): void {
    this.#cleanups.push(cleanup);
  }

  #acquire(length: number, usage: number) {
    if (length > this.maxLength)
      throw new GpuError("GPU_LIMIT_EXCEEDED", `A table of ${4 * length} bytes is too large for the GPU.`, {
        limit: "bufferBytes",
        byteCount: 4 * length,
      });
    const acquired = this.device.pool.acquire(4 * length, usage | GPUBufferUsage.COPY_DST);
    this.#buffers.add(acquired.buffer);
    return acquired;
  }

  /** Returns a zeroed buffer of at least `length` 32-bit words. */
  allocate(length: number, usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC): GPUBuffer {
    const { buffer, isReused } = this.#acquire(length, usage);
    if (isReused) this.clear(buffer);
    return buffer;
  }

  upload(values: ArrayBufferView): GPUBuffer {
    const { buffer } = this.#acquire(
      Math.ceil(values.byteLength / 4),
      GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC,
    );
    this.write(buffer, values);
    return buffer;
  }

  /** `start` is in 32-bit words. A last partial word is padded with zeros. */
  write(buffer: GPUBuffer, values: ArrayBufferView, start = 0): void {
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    const alignedLength = bytes.length - (bytes.length % 4);
    const { queue } = this.device.gpu;
    if (alignedLength > 0) queue.writeBuffer(buffer, 4 * start, bytes.subarray(0, alignedLength));
    if (alignedLength < bytes.length) {
      const lastWord = new Uint8Array(4);
      lastWord.set(bytes.subarray(alignedLength));
      queue.writeBuffer(buffer, 4 * start + alignedLength, lastWord);
    }
    this.#pendingUploadBytes += bytes.length;
  }

  clear(...buffers: GPUBuffer[]): void {
    this.#encode((encoder) => buffers.forEach((buffer) => encoder.clearBuffer(buffer)));
  }

  copy([source, length, start = 0]: ReadRange, destination: GPUBuffer, destinationStart = 0): void {
    this.#encode((encoder) =>
      encoder.copyBufferToBuffer(source, 4 * start, destination, 4 * destinationStart, 4 * length),
    );
  }

  #encode(record: (encoder: GPUCommandEncoder) => void): void {
    const encoder = this.device.gpu.createCommandEncoder();
    record(encoder);
    this.device.gpu.queue.submit([encoder.finish()]);
  }

  #bindUniform(words: Uint32Array): GPUBufferBinding {
    const isZero = words.length === 1 && words[0] === 0;
    if (isZero && this.#zeroUniform) return this.#zeroUniform;
    if (!this.#uniforms || this.#uniforms.offset === UNIFORM_BUFFER_BYTES) {
      const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
      const buffer = this.device.gpu.createBuffer({ size: UNIFORM_BUFFER_BYTES, usage });
      this.#buffers.add(buffer);
      this.#uniforms = { buffer, offset: 0 };
    }
    const binding = { ...this.#uniforms, size: UNIFORM_ALIGNMENT };
    this.#uniforms.offset += UNIFORM_ALIGNMENT;
    if (isZero) this.#zeroUniform = binding;
    else this.write(binding.buffer, words, binding.offset / 4);
    return binding;
  }

  /** A uniform buffer for a variable of a kernel, whose value may change between submissions of the same dispatches. */
  createUniform(kernelName: string, variable: string): { buffer: GPUBuffer; set(value: UniformValue): void } {
    const { bindings } = getKernel(this.device.gpu, kernelName, this.constants);
    const binding = bindings.find(({ name }) => name === variable)!;
    const buffer = this.allocate(binding.uniform!.size / 4, GPUBufferUsage.UNIFORM);
    return { buffer, set: (value) => this.write(buffer, encodeUniform(binding, value)) };
  }

  /** Returns the dispatches that run a kernel over `itemCount` items: several if one would be too large or too slow. */
  prepare(kernelName: string, size: DispatchSize, variables: Variables): Dispatch[] {
    const { itemCount, tileSize = CONSTANTS.LANES, itemCost = 4 } = size;
    const { gpu, limits } = this.device;
    const { pipeline, layout, bindings } = getKernel(gpu, kernelName, this.constants);
    const totalCount = Math.ceil(itemCount / tileSize);
    const maxCount = Math.min(limits.workgroupCount, Math.ceil(MAX_SUBMISSION_COST / (tileSize * itemCost)));
    const sliceCount = Math.ceil(totalCount / maxCount);
    const bind = (binding: (typeof bindings)[number], value = variables[binding.name]) => ({
      binding: binding.binding,
      resource: value instanceof GPUBuffer ? { buffer: value } : this.#bindUniform(encodeUniform(binding, value)),
    });
    const sliceBindings = bindings.filter(({ name }) => name === "firstWorkgroup");
    const commonEntries = bindings
      .filter((binding) => !sliceBindings.includes(binding))
      .map((binding) => bind(binding));
    return Array.from({ length: sliceCount }, (_, slice) => {
      const [first, end] = [slice, slice + 1].map((edge) => Math.floor((totalCount * edge) / sliceCount));
      const entries = [...commonEntries, ...sliceBindings.map((binding) => bind(binding, first))];
      const bindGroup = gpu.createBindGroup({ label: kernelName, layout, entries });
      return { pipeline, bindGroup, workgroupCount: end - first, cost: (end - first) * tileSize * itemCost };
    });
  }

  submit(dispatches: readonly Dispatch[]): void {
    for (let next = 0; next < dispatches.length;) {
      this.#encode((encoder) => {
        const pass = encoder.beginComputePass();
        let cost = 0;
        do {
          const dispatch = dispatches[next++];
          pass.setPipeline(dispatch.pipeline);
          pass.setBindGroup(0, dispatch.bindGroup);
          pass.dispatchWorkgroups(dispatch.workgroupCount);
          cost += dispatch.cost;
        } while (next < dispatches.length && cost + dispatches[next].cost <= MAX_SUBMISSION_COST);
        pass.end();
      });
    }
  }

  /** Prepares and submits a kernel. */
  dispatch(kernelName: string, size: DispatchSize, variables: Variables): void {
    this.submit(this.prepare(kernelName, size, variables));
  }

  /** Waits for the device if many uploads are pending. */
  async throttleUploads(): Promise<void> {
    if (this.#pendingUploadBytes > MAX_PENDING_UPLOAD_BYTES) await this.finish();
  }

  /** Waits for what was submitted, and throws if any of it failed. */
  async finish(): Promise<void> {
    // Unlike onSubmittedWorkDone, a readback fails when the device is lost.
    await this.createChild().run((child) => child.read([[child.allocate(1), 1]], () => {}));
    this.#pendingUploadBytes = 0;
  }

  /** Passes the ranges to `consume`, all in one round trip. The arrays are valid only until it returns. */
  read<Result>(ranges: ReadRange[], consume: (arrays: Uint32Array[]) => Result): Promise<Result> {
    const { device } = this;
    this.#pendingUploadBytes = 0;
    return this.createChild().run(async (child) => {
      const copies = ranges.map(([, length]) => child.#acquire(length, GPUBufferUsage.MAP_READ).buffer);
      const sizes = ranges.map(([, length]) => 4 * length);
      this.#encode((encoder) =>
        ranges.forEach(([source, , start = 0], i) =>
          encoder.copyBufferToBuffer(source, 4 * start, copies[i], 0, sizes[i]),
        ),
      );
      await device.collectErrors(Promise.all(copies.map((copy, i) => copy.mapAsync(GPUMapMode.READ, 0, sizes[i]))));
      if (device.loss) throw new GpuError("GPU_LOST", `The GPU was lost: ${device.loss}`);
      if (this.#hasFailed) throw new GpuError("GPU_FAILED", `The GPU failed: ${device.errors[this.firstError]}`);
      child.onClose(() => copies.forEach((copy) => copy.unmap()));
      return consume(copies.map((copy, i) => new Uint32Array(copy.getMappedRange(0, sizes[i]))));
    });
  }

  get #hasFailed(): boolean {
    return this.device.errors.length > this.firstError;
  }

  close(): void {
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
    for (const buffer of this.#buffers) {
      if (this.#hasFailed || this.device.loss) buffer.destroy();
      else this.device.pool.release(buffer);
    }
    this.#buffers.clear();
  }
}
