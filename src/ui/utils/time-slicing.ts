import { createYieldPoint } from "../../core/common/time-slicing";

const SLICE_MS = 10;

/** For a long loop on the main thread. Await the returned function in each iteration to keep the page responsive. */
export const createPageYieldPoint = (signal?: AbortSignal) => createYieldPoint(signal, SLICE_MS);

/** `forEach` for a long list and a fast `callback`. It yields to the event loop between batches. */
export async function forEachWithYield<Item>(
  items: readonly Item[],
  callback: (item: Item) => unknown,
  signal?: AbortSignal,
) {
  const yieldIfDue = createPageYieldPoint(signal);
  for (let from = 0; from < items.length; from += 1000) {
    items.slice(from, from + 1000).forEach((item) => callback(item));
    await yieldIfDue();
  }
}
