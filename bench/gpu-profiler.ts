// Times every dispatch on the GPU, by running each in a separate compute pass with two timestamps.

/** The maximum size of a query set. */
const MAX_TIMESTAMP_COUNT = 4096;

interface KernelTime {
  dispatchCount: number;
  milliseconds: number;
}

interface TimestampSet {
  querySet: GPUQuerySet;
  /** For each dispatch, its kernel and the submission that it was part of. */
  kernels: { kernel: string; submission: GPUCommandEncoder }[];
}

let device: GPUDevice;

/** Enables timestamp queries on every device that is requested from now on. `profileKernels` uses the last one. */
export function enableTimestamps(): void {
  const requestDevice = Reflect.get(GPUAdapter.prototype, "requestDevice");
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const requiredFeatures = [...(descriptor?.requiredFeatures ?? []), "timestamp-query" as const];
    return (device = await requestDevice.call(this, { ...descriptor, requiredFeatures }));
  };
}

async function readTimestamps({ querySet, kernels }: TimestampSet): Promise<BigUint64Array> {
  const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const size = 16 * kernels.length;
  const [resolved, copy] = [QUERY_RESOLVE | COPY_SRC, COPY_DST | MAP_READ].map((usage) =>
    device.createBuffer({ size, usage }),
  );
  const encoder = device.createCommandEncoder();
  encoder.resolveQuerySet(querySet, 0, 2 * kernels.length, resolved, 0);
  encoder.copyBufferToBuffer(resolved, 0, copy, 0, size);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);
  const nanoseconds = new BigUint64Array(copy.getMappedRange().slice(0));
  for (const resource of [querySet, resolved, copy]) resource.destroy();
  return nanoseconds;
}

/** Prints each kernel's GPU time during `job`. Recording the timestamps slows the job as a whole. */
export async function profileKernels<Result>(job: () => Promise<Result>): Promise<Result> {
  const sets: TimestampSet[] = [];
  function allocateTimestamps(kernel: string, submission: GPUCommandEncoder): GPUComputePassTimestampWrites {
    if (!sets.length || 2 * sets.at(-1)!.kernels.length === MAX_TIMESTAMP_COUNT)
      sets.push({ querySet: device.createQuerySet({ type: "timestamp", count: MAX_TIMESTAMP_COUNT }), kernels: [] });
    const { querySet, kernels } = sets.at(-1)!;
    const index = 2 * (kernels.push({ kernel, submission }) - 1);
    return { querySet, beginningOfPassWriteIndex: index, endOfPassWriteIndex: index + 1 };
  }

  const beginComputePass = Reflect.get(GPUCommandEncoder.prototype, "beginComputePass");
  GPUCommandEncoder.prototype.beginComputePass = function () {
    let pipeline: GPUComputePipeline, bindings: GPUBindGroup;
    const passProxy: Partial<GPUComputePassEncoder> = {
      setPipeline: (value) => void (pipeline = value),
      setBindGroup: (_: number, value: GPUBindGroup) => void (bindings = value),
      dispatchWorkgroups: (workgroups) => {
        const pass = beginComputePass.call(this, { timestampWrites: allocateTimestamps(pipeline.label, this) });
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, bindings);
        pass.dispatchWorkgroups(workgroups);
        pass.end();
      },
      end() {},
    };
    return passProxy as GPUComputePassEncoder;
  };
  const result = await job().finally(() => (GPUCommandEncoder.prototype.beginComputePass = beginComputePass));

  const times = new Map<string, KernelTime>();
  const submissionTimes = new Map<GPUCommandEncoder, number>();
  for (const set of sets) {
    const nanoseconds = await readTimestamps(set);
    set.kernels.forEach(({ kernel, submission }, index) => {
      const time = times.getOrInsert(kernel, { dispatchCount: 0, milliseconds: 0 });
      time.dispatchCount++;
      const milliseconds = Number(nanoseconds[2 * index + 1] - nanoseconds[2 * index]) / 1e6;
      time.milliseconds += milliseconds;
      submissionTimes.set(submission, (submissionTimes.get(submission) ?? 0) + milliseconds);
    });
  }
  for (const [kernel, { dispatchCount, milliseconds }] of times)
    console.log(
      `    ${kernel.padEnd(36)}${`${dispatchCount} ×`.padStart(12)}${`${milliseconds.toFixed(2)} ms`.padStart(12)}`,
    );
  console.log(`    The longest submission took ${Math.max(...submissionTimes.values()).toFixed(2)} ms.`);
  return result;
}
