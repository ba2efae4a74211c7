import { startTransition, useEffect, useState } from "react";

/** Returns a prefix of `items` that grows by `itemsPerFrame`, so that styling and layout never form a long task. */
export function useIncrementalItems<Item>(items: readonly Item[], itemsPerFrame: number) {
  const [count, setCount] = useState(itemsPerFrame);
  const hasMore = count < items.length;
  useEffect(() => {
    if (!hasMore) return;
    const frame = requestAnimationFrame(() => startTransition(() => setCount(count + itemsPerFrame)));
    return () => cancelAnimationFrame(frame);
  }, [count, itemsPerFrame, hasMore]);
  return items.slice(0, count);
}
