import { expect, test, vi } from "vitest";
import { GpuError } from "../core/compute/backend";
import { createCpuBackend } from "../core/compute/cpu/backend";
import { openGpu } from "../core/compute/gpu/open";
import { createInlinePool } from "../core/parallel/inline-pool";
import { createTestCorpus } from "./testing/engine";
import { tasks } from "../features/tasks";

vi.mock("../core/compute/gpu/open");

/** Returns a CPU backend that is named "gpu" and whose sampler fails, with or without losing the device. */
function createFailingGpu({ losesDevice }) {
  const gpu: any = { ...createCpuBackend(createInlinePool(tasks)), name: "gpu", isLost: false };
  gpu.openSampler = async () => {
    gpu.isLost = losesDevice;
    throw new GpuError("GPU_FAILED", "The model is too large for the GPU.");
  };
  return gpu;
}

async function createTrainer(...gpus) {
  vi.mocked(openGpu).mockImplementation(async () => gpus.shift());
  const app = await createTestCorpus(["the whale rose", "the sea slept"]);
  await app.carrel.configure({ backend: "gpu" });
  return async () => {
    const stages = new Set();
    const request = { model: "m", topics: 2, iterations: 2, minCount: 1, stopWords: [] };
    const { method } = await app.trainTopics(request, { onProgress: ({ stage }) => stages.add(stage) });
    return [method.backend, [...stages].at(-1)];
  };
}

const CPU_FALLBACK = ["cpu", "The GPU was lost. Sampling topics"];

test("the engine reopens a lost GPU for the next job", async () => {
  const train = await createTrainer(createFailingGpu({ losesDevice: true }), {
    ...createCpuBackend(createInlinePool(tasks)),
    name: "gpu",
  });
  expect([await train(), await train()]).toEqual([CPU_FALLBACK, ["gpu", "Sampling topics"]]);
});

test("every job falls back to the CPU, and reports it, if a lost GPU cannot be reopened", async () => {
  const train = await createTrainer(createFailingGpu({ losesDevice: true }));
  expect([await train(), await train()]).toEqual([CPU_FALLBACK, CPU_FALLBACK]);
});

test("a job falls back to the CPU after a GpuError, and reports the reason", async () => {
  const train = await createTrainer(createFailingGpu({ losesDevice: false }));
  expect(await train()).toEqual(["cpu", "The model is too large for the GPU. Sampling topics"]);
});

test("jobs run on the CPU if openGpu throws, and system() reports the error", async () => {
  vi.mocked(openGpu).mockRejectedValue(new ReferenceError("Float16Array is not defined"));
  const app = await createTestCorpus(["the whale rose", "the sea slept"]);
  expect((await app.ngrams({ n: 2, minCount: 1 })).method.backend).toBe("cpu");
  const problem = "The GPU could not be opened: Float16Array is not defined.";
  expect(await app.carrel.system()).toMatchObject({ gpu: undefined, gpuProblem: problem });
  await expect(app.carrel.configure({ backend: "gpu" })).rejects.toThrow(problem);
});
