import { expect, test } from "vitest";
import { describeCrossover, formatKernelReport } from "./report";

const createBenchmark = (gpuRates, software = false) => ({
  adapter: { description: "Card", software },
  threads: 2,
  heats: gpuRates.map((gpuRate, i) => ({ operation: "sort", size: 10 ** i, cpuRate: 5, gpuRate, agree: i !== 1 })),
});

test.each([
  [[1, 9, 2, 6, 7], "The GPU overtakes between 100 and 1,000 items."],
  [[6, 7], "The GPU is ahead at every size tried."],
  [[6, undefined], "The GPU has not overtaken by 10 items."],
])("describeCrossover compares GPU rates of %j with a CPU rate of 5", (rates, expected) => {
  const benchmark = createBenchmark(rates);
  expect(describeCrossover(benchmark, benchmark.heats)).toBe(expected);
});

test("formatKernelReport flags differing results and never labels a software adapter as the GPU", () => {
  const report = formatKernelReport(createBenchmark([1, 9], true), "a browser");
  expect(report).toMatch(/\| 10 \|.*DIFFERENT/);
  expect(report).not.toMatch(/The GPU|\| GPU/);
});
