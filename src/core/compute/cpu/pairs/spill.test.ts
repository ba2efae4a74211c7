import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { planRowGroups, storeStripe, sumStoredStripes } from "./spill";

test("spilled batches sum exactly, with weights on either side of 2^32", async () => {
  const largeWeights = [1, 2 ** 32 - 1, 2 ** 32, 2 * (2 ** 32 - 1), 7 * 2 ** 32 + 5];
  const edges = planRowGroups(Uint32Array.of(9, 9, 9, 9, 9), { window: 2, firstRow: 0 }, 2, 200);
  expect(edges).toEqual([0, 3, 5]);
  const groups = [[], []];
  for (const weights of [largeWeights, largeWeights.toReversed()]) {
    const [starts, columns] = [Uint32Array.of(0, 1, 1, 3, 3, 5), Uint32Array.of(0, 2, 1, 4, 0)];
    const stripe = { firstRow: 0, starts, columns, weights: Float64Array.from(weights) };
    for (const [group, stored] of await storeStripe(stripe, edges)) groups[group].push(stored);
  }
  const cells = [];
  for (const [group, stored] of groups.entries()) {
    const { firstRow, starts, columns, weights } = await sumStoredStripes(stored, edges[group], edges[group + 1]);
    for (let localRow = 0; localRow + 1 < starts.length; localRow++) {
      for (let cell = starts[localRow]; cell < starts[localRow + 1]; cell++)
        cells.push([firstRow + localRow, columns[cell], weights[cell]]);
    }
  }
  const getExpectedSum = (cell) => largeWeights[cell] + largeWeights[4 - cell];
  expect(cells).toEqual([
    [0, 0, getExpectedSum(0)],
    [2, 2, getExpectedSum(1)],
    [2, 1, getExpectedSum(2)],
    [4, 4, getExpectedSum(3)],
    [4, 0, getExpectedSum(4)],
  ]);
});
