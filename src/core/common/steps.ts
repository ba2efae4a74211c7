// Long loops and sorts as generators that yield between short steps. `runInSlices` lets a cancellation arrive between
// two steps, and `runSteps` serves the callers whose input is known to be small.
import { TimeSlicer } from "./time-slicing";

export type Steps<Result> = Generator<void, Result, void>;

/** The number of items in a step. At 1 µs for each, a step takes 16 ms. */
export const STEP_LENGTH = 1 << 14;

export function runSteps<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Rejects soon after `signal` is aborted. */
export async function runInSlices<Result>(steps: Steps<Result>, signal: AbortSignal | undefined): Promise<Result> {
  for (const slicer = new TimeSlicer(signal); ;) {
    const { done, value } = steps.next();
    if (done) return value;
    if (slicer.isExpired) await slicer.yield();
  }
}

/** Calls `visit` on consecutive ranges of the indexes below `length`. */
export function* visitInSteps(length: number, visit: (start: number, end: number) => void): Steps<void> {
  for (let start = 0; start < length; start += STEP_LENGTH) yield visit(start, Math.min(length, start + STEP_LENGTH));
}

/** Calls `visit` for each index below `length`, and rejects soon after `signal` is aborted. */
export const forEachInSlices = (length: number, visit: (index: number) => void, signal: AbortSignal | undefined) =>
  runInSlices(
    visitInSteps(length, (start, end) => {
      for (let index = start; index < end; index++) visit(index);
    }),
    signal,
  );

/** Returns the indexes below `length` that satisfy `predicate`, and rejects soon after `signal` is aborted. */
export async function filterInSlices(
  length: number,
  predicate: (index: number) => unknown,
  signal: AbortSignal | undefined,
): Promise<Uint32Array<ArrayBuffer>> {
  const indexes = new Uint32Array(length);
  let count = 0;
  const filterRange = (start: number, end: number) => {
    for (let index = start; index < end; index++) if (predicate(index)) indexes[count++] = index;
  };
  await runInSlices(visitInSteps(length, filterRange), signal);
  return indexes.slice(0, count);
}

/** Returns a stably sorted copy of `items`. It is a merge sort whose shortest runs are sorted natively. */
export function* sortInSteps<Item>(items: Item[], compare: (a: Item, b: Item) => number): Steps<Item[]> {
  if (items.length <= STEP_LENGTH) {
    yield;
    return items.toSorted(compare);
  }
  const left = yield* sortInSteps(items.slice(0, items.length >> 1), compare);
  const right = yield* sortInSteps(items.slice(items.length >> 1), compare);
  const merged: Item[] = [];
  let leftIndex = 0;
  yield* visitInSteps(items.length, (start, end) => {
    for (let index = start; index < end; index++) {
      const rightIndex = index - leftIndex;
      const isLeft =
        rightIndex === right.length || (leftIndex < left.length && compare(left[leftIndex], right[rightIndex]) <= 0);
      merged.push(isLeft ? left[leftIndex++] : right[rightIndex]);
    }
  });
  return merged;
}

export const sortInSlices = <Item>(
  items: Item[],
  compare: (a: Item, b: Item) => number,
  signal: AbortSignal | undefined,
) => runInSlices(sortInSteps(items, compare), signal);
