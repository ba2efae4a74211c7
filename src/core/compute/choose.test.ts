import { describe, expect, test, vi } from "vitest";
import { calibrateOperation } from "./calibrate";
import { BackendChooser } from "./backend-chooser";

const cpu = { name: "cpu" };
const createGpu = (residentProportion = 1) => ({ name: "gpu", getResidentProportion: () => residentProportion });
const createText = (isLoaded = true) => ({ shards: [0], wordCount: 1e7, columnKey: "a", isLoaded: () => isLoaded });

/** Trials that take `cost[backend](size)` ms. A GPU's first run on an input also takes `cost.upload(size)`. */
function createTrials(cost, getOutcome = (_backend) => ({ digest: 1 })) {
  return vi.fn(({ size }) => {
    let isResident = false;
    return async ({ name }) => {
      const upload = name === "gpu" && !isResident ? (cost.upload?.(size) ?? 0) : 0;
      isResident ||= name === "gpu";
      return { milliseconds: cost[name](size) + upload, ...getOutcome(name) };
    };
  });
}

async function createCalibratedChooser(operation, gpu, trials) {
  const chooser = new BackendChooser(cpu, gpu, (backends, trial) => calibrateOperation(backends, trial, trials));
  await chooser.pickBackend(operation, { size: 1e12 });
  return chooser;
}

describe("calibrate", () => {
  test("finds a crossover to the GPU that lies beyond a million items", async () => {
    // The GPU's time per item falls with size, so a line through two small sizes would never cross the CPU's.
    const trials = createTrials({ cpu: (size) => size / 5e4, gpu: (size) => Math.sqrt(size) / 50 });
    const chooser = await createCalibratedChooser("sort", createGpu(), trials);
    expect(await chooser.pickBackend("sort", { size: 7e5 })).toBe(cpu);
    expect(await chooser.pickBackend("sort", { size: 3e6 })).toBe(chooser.gpu);
  });

  test("stops increasing the trial size once the time has grown, but not for a high constant latency", async () => {
    const getMaxTrialSize = async (cost) => {
      const trials = createTrials(cost);
      await createCalibratedChooser("sort", createGpu(), trials);
      return trials.mock.lastCall[0].size;
    };
    expect(await getMaxTrialSize({ cpu: (size) => size / 1000, gpu: () => 1 })).toBe(1 << 18);
    expect(await getMaxTrialSize({ cpu: (size) => size / 1e6, gpu: () => 200 })).toBe(1 << 22);
  });

  test("assigns a positive cost per item to a slow GPU whose slope is hidden by noise", async () => {
    const trials = createTrials({ cpu: (size) => size / 1e6, gpu: (size) => 400 - size / 1e5 });
    expect(await (await createCalibratedChooser("sort", createGpu(), trials)).pickBackend("sort", { size: 1e9 })).toBe(
      cpu,
    );
  });
});

describe("BackendChooser", () => {
  const FAST_GPU = { cpu: (size) => size / 1e5, gpu: (size) => size / 1e6 };

  test("calibrates an operation once: before a long job, after a shorter one, and never for a small one", async () => {
    const calibrateSpy = vi.fn((backends, trial) => calibrateOperation(backends, trial, createTrials(FAST_GPU)));
    const chooser = new BackendChooser(cpu, createGpu(), calibrateSpy);
    expect([await chooser.pickBackend("sort", { size: 1000 }), chooser.hasDeferred]).toEqual([cpu, false]);
    expect([await chooser.pickBackend("sort", { size: 1e6 }), chooser.hasDeferred]).toEqual([cpu, true]);
    expect(calibrateSpy).not.toHaveBeenCalled();
    await chooser.calibrateNextDeferred();
    expect([await chooser.pickBackend("sort", { size: 1e6 }), chooser.hasDeferred]).toEqual([chooser.gpu, false]);
    const longJobs = [1, 2].map(() => chooser.pickBackend("sampleTopics", { size: 1e6, passCount: 200 }));
    expect(await Promise.all(longJobs)).toEqual([chooser.gpu, chooser.gpu]);
    expect(calibrateSpy.mock.calls.map(([, { operation }]) => operation)).toEqual(["sort", "sampleTopics"]);
  });

  test("uploads a text once the accumulated savings cover the cost of the upload", async () => {
    // Each job saves 90 ms on the GPU, and the upload takes 250.
    const trials = createTrials({ ...FAST_GPU, upload: (size) => size / 4e4 });
    const pickThreeTimes = async (residentProportion) => {
      const chooser = await createCalibratedChooser("countNgrams", createGpu(residentProportion), trials);
      const pickBackendName = async () =>
        (await chooser.pickBackend("countNgrams", { size: 1e7, text: createText() })).name;
      return [await pickBackendName(), await pickBackendName(), await pickBackendName()];
    };
    expect(await pickThreeTimes(0)).toEqual(["cpu", "cpu", "gpu"]);
    expect(await pickThreeTimes(1)).toEqual(["gpu", "gpu", "gpu"]);
  });

  test("prefers a slightly slower GPU for a resident text that the CPU would have to read from storage", async () => {
    const trials = createTrials({ cpu: (size) => size / 1e5, gpu: (size) => size / 8e4 });
    const chooser = await createCalibratedChooser("countNgrams", createGpu(), trials);
    expect(await chooser.pickBackend("countNgrams", { size: 1e7, text: createText(true) })).toBe(cpu);
    expect(await chooser.pickBackend("countNgrams", { size: 1e7, text: createText(false) })).toBe(chooser.gpu);
  });

  test.each([
    ["digests", (name) => ({ digest: name })],
    ["losses", (name) => ({ digest: name, loss: name === "gpu" ? NaN : 2 })],
  ])("never picks a GPU whose %s differ from the CPU's, and records the reason", async (_, getOutcome) => {
    let isFaulty = false;
    const trials = createTrials(FAST_GPU, (name) => (isFaulty ? getOutcome(name) : { digest: 1 }));
    const chooser = await createCalibratedChooser("sort", createGpu(), trials);
    expect(await chooser.pickBackend("sort", { size: 1e8 })).toBe(chooser.gpu);
    isFaulty = true;
    expect(await chooser.pickBackend("word2vec", { size: 1e8 })).toBe(cpu);
    expect(await chooser.pickBackend("sort", { size: 1e8 })).toBe(cpu);
    expect(chooser.failureReason).toBe("The GPU's results differed from the CPU's in a test.");
  });

  test("picks the CPU if the GPU is a software adapter, is lost or fails its calibration", async () => {
    for (const state of [{ isSoftware: true }, { isLost: true }]) {
      const chooser = await createCalibratedChooser("sort", { ...createGpu(), ...state }, createTrials(FAST_GPU));
      expect(await chooser.pickBackend("sort", { size: 1e8 })).toBe(cpu);
    }
    const failing = new BackendChooser(cpu, createGpu(), () => Promise.reject(new Error("Out of memory.")));
    expect([await failing.pickBackend("sort", { size: 1e8 }), failing.failureReason]).toEqual([cpu, "Out of memory."]);
  });
});
