import { afterAll, expect, test } from "vitest";
import { createInlinePool } from "../parallel/inline-pool";
import { createCpuBackend } from "./cpu/backend";
import { computeTasks } from "./cpu/tasks";
import { expectArraysEqual } from "./testing/reference";
import { checkVectors, VECTOR_RULES } from "./testing/reference-vectors";
import { openTestGpu } from "./testing/webgpu";
import { buildAliasTable } from "./vectors";

const cpu = createCpuBackend(createInlinePool(computeTasks));
const gpu = await openTestGpu();
const smallGpu = await openTestGpu({ bindingBytes: 50 << 10 });
afterAll(() => [gpu, smallGpu].forEach((backend) => backend.close()));

test("buildAliasTable gives each word a probability proportional to its weight", () => {
  const weights = [9, 0, 1, 4, 4, 0.5, 1.5];
  const table = buildAliasTable(weights);
  const probabilities = weights.map(() => 0);
  weights.forEach((_, word) => {
    probabilities[word] += table[2 * word] / 2 ** 32;
    probabilities[table[2 * word + 1]] += 1 - table[2 * word] / 2 ** 32;
  });
  probabilities.forEach((probability, word) =>
    expect((20 * probability) / weights.length).toBeCloseTo(weights[word], 6),
  );
});

test.each(VECTOR_RULES)(
  "%s on the CPU matches the reference implementation for any width and number of negatives",
  async (rule) => {
    for (const dimensions of [2, 16, 19]) await checkVectors(cpu, rule, { dimensions });
    for (const negatives of [1, 6, 13]) await checkVectors(cpu, rule, { negatives, window: 20 - negatives });
  },
);

test.each(VECTOR_RULES)(
  "%s on the GPU matches the reference implementation, and is bit-identical with a split table",
  async (rule) => {
    const settings = { dimensions: 19, negatives: 7, window: 3 };
    expectArraysEqual(await checkVectors(smallGpu, rule, settings), await checkVectors(gpu, rule, settings), rule);
  },
);
