// Measures how an operation's time grows on each backend of this machine, and checks that the two agree.
import { GpuError, type Backend, type Operation } from "./backend";
import { resultsAgree, type RunTrial, type Trial } from "./trials";

/** Milliseconds as a function of size. `gpu` assumes a resident text, and `upload` is the cost of uploading it. */
export type CostModel = Record<"cpu" | "gpu" | "upload", (size: number) => number>;

/** Sizes grow fourfold until a run takes this much longer than the first. */
const MAX_GROWTH_MS = 60;
/** The largest size is then 4 million words, for most operations. */
const SIZE_COUNT = 5;

/** Interpolates linearly between the two nearest `sizes`, and extrapolates from the last two. */
function interpolate(sizes: number[], times: number[]): (size: number) => number {
  return (size) => {
    const upperIndex = sizes.findIndex((measured, index) => index > 0 && measured >= size);
    const index = upperIndex < 0 ? sizes.length - 1 : upperIndex;
    // Noise can hide the slope, which is never 0, so it is taken as at least 5% of the larger run's time.
    const growth = Math.max(times[index] - times[index - 1], times[index] / 20);
    return times[index] + (growth * (size - sizes[index])) / (sizes[index] - sizes[index - 1]);
  };
}

/** Throws a `GpuError` if the backends' results differ. */
export async function calibrateOperation(
  { cpu, gpu }: Record<"cpu" | "gpu", Backend>,
  { operation, size: firstSize }: { operation: Operation; size: number },
  prepareTrial: (trial: Trial) => RunTrial,
): Promise<CostModel> {
  const runWarmUp = prepareTrial({ operation, size: firstSize });
  for (const backend of [cpu, gpu]) await runWarmUp(backend);

  const sizes: number[] = [];
  const times: Record<keyof CostModel, number[]> = { cpu: [], gpu: [], upload: [] };
  const hasGrown = (measured: number[]) => measured.at(-1)! - measured[0] > MAX_GROWTH_MS;
  for (let size = firstSize; sizes.length < SIZE_COUNT && !hasGrown(times.cpu) && !hasGrown(times.gpu); size *= 4) {
    const runTrial = prepareTrial({ operation, size });
    const [cpuResult, cold, warm] = [await runTrial(cpu), await runTrial(gpu), await runTrial(gpu)];
    if (!resultsAgree(cpuResult, warm) || cold.digest !== warm.digest)
      throw new GpuError("GPU_RESULT_MISMATCH", "The GPU's results differed from the CPU's in a test.");
    sizes.push(size);
    times.cpu.push(cpuResult.milliseconds);
    times.gpu.push(Math.min(cold.milliseconds, warm.milliseconds));
    times.upload.push(Math.max(0, cold.milliseconds - warm.milliseconds));
  }
  const uploadPerItem = times.upload.at(-1)! / sizes.at(-1)!;
  return {
    cpu: interpolate(sizes, times.cpu),
    gpu: interpolate(sizes, times.gpu),
    upload: (size) => uploadPerItem * size,
  };
}
