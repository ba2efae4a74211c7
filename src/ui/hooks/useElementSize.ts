import { startTransition, useEffect, useState, type RefObject } from "react";

/** Returns the element's inner size in pixels, which is zero before layout. Updates render as transitions. */
export function useElementSize(ref: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) =>
      startTransition(() => setSize({ width: target.clientWidth, height: target.clientHeight })),
    );
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
