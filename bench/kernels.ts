// Runs the kernels on the GPU and on every core, checks that they agree, and prints their rates.
// Arguments: [--size ROWS_OR_TOKENS] [--sweeps N] [--memory MB] [--profile] [OPERATION]...
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { isMainThread } from "node:worker_threads";
import { serveTasks, createNodeThreadPool } from "../scripts/node-threads.ts";
import { compareBackends, getStandardTrials } from "../src/core/compute/compare.ts";
import { createCpuBackend } from "../src/core/compute/cpu/backend.ts";
import { computeTasks, type ComputeTasks } from "../src/core/compute/cpu/tasks.ts";
import { openGpu } from "../src/core/compute/gpu/open.ts";
import { prepareTrial } from "../src/core/compute/trials.ts";
import { enableTimestamps, profileKernels } from "./gpu-profiler.ts";

const printLine = (name: string, ...cells: string[]) =>
  console.log(name.padEnd(28) + cells.map((cell) => cell.padStart(12)).join(""));

async function main(): Promise<boolean> {
  const { values, positionals: operations } = parseArgs({
    allowPositionals: true,
    options: {
      size: { type: "string", default: "8000000" },
      sweeps: { type: "string", default: "10" },
      // Limits each buffer, and what stays resident, so that jobs take several batches and passes.
      memory: { type: "string" },
      profile: { type: "boolean", default: false },
    },
  });
  const [size, sweepCount] = [Number(values.size), Number(values.sweeps)];
  if (![size, sweepCount].every((value) => Number.isInteger(value) && value > 0)) {
    throw new Error("--size and --sweeps must be positive integers.");
  }
  if (!navigator.gpu) await import("../src/core/compute/testing/webgpu.ts");
  if (values.profile) enableTimestamps();
  const memoryBytes = Number(values.memory) * 2 ** 20;
  const limits = values.memory ? { bindingBytes: memoryBytes, residentBytes: memoryBytes } : undefined;
  const gpu = await openGpu({ acceptSoftware: true, limits });
  if (!gpu) throw new Error("There is no WebGPU adapter. docs/compute.md says how to run this benchmark.");
  const pool = createNodeThreadPool<ComputeTasks>(new URL(import.meta.url), availableParallelism());

  console.log(`Dawn in Node on ${gpu.description}${gpu.isSoftware ? " (SOFTWARE: these are not a GPU's rates)" : ""}`);
  console.log(`CPU: ${pool.size} threads of ${cpus()[0].model}`);
  console.log(`Millions of items a second, on ${size.toLocaleString("en")}; median of three\n`);
  printLine("", "CPU", gpu.isSoftware ? "software" : "GPU", "results");

  let allAgree = true;
  for (const trial of getStandardTrials(size, sweepCount)) {
    if (operations.length && !operations.includes(trial.operation)) continue;
    const { cpuRate, gpuRate, agree } = await compareBackends(createCpuBackend(pool), gpu, trial);
    const rates = [cpuRate, gpuRate].map((rate) => (rate / 1e6).toFixed(2));
    printLine(
      trial.operation + (trial.topicCount ? ` K=${trial.topicCount}` : ""),
      ...rates,
      agree ? "same" : "DIFFER",
    );
    allAgree &&= agree;
    if (values.profile) await profileKernels(() => prepareTrial(trial)(gpu));
  }
  gpu.close();
  return allAgree;
}

if (isMainThread) {
  process.exit((await main()) ? 0 : 1);
} else {
  serveTasks(computeTasks);
}
