import { expect, test } from "vitest";
import { filterInSlices, forEachInSlices, sortInSlices, STEP_LENGTH } from "./steps";
import { rejectOnAbort } from "./time-slicing";

test.each([0, 1, STEP_LENGTH, STEP_LENGTH + 1, 3 * STEP_LENGTH])(
  "sorts and filters %i items as arrays do",
  async (length) => {
    const indexes = Array.from({ length }, (_, index) => index);
    const compare = (a, b) => ((a * 7919) % 101) - ((b * 7919) % 101);
    expect((await sortInSlices(indexes, compare)).join()).toBe(indexes.toSorted(compare).join());
    const isOdd = (index) => index % 2;
    expect((await filterInSlices(length, isOdd)).join()).toBe(indexes.filter(isOdd).join());
  },
);

test("a loop without an end stops when a later task aborts its signal", async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error("cancelled")));
  await expect(forEachInSlices(Infinity, () => {}, controller.signal)).rejects.toThrow("cancelled");
});

test("rejectOnAbort does not wait for its task", async () => {
  const controller = new AbortController();
  const result = rejectOnAbort(new Promise(() => {}), controller.signal);
  controller.abort(new Error("cancelled"));
  await expect(result).rejects.toThrow("cancelled");
  expect(await rejectOnAbort(Promise.resolve(1), new AbortController().signal)).toBe(1);
});
