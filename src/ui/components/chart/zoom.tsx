// Zooming and panning an SVG figure, with the pointer or with buttons.
import { t } from "@lingui/core/macro";
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { useEffect, useImperativeHandle, useRef, useState, type Ref, type RefObject } from "react";
import { Button } from "../controls";

export interface ZoomHandle {
  zoomBy(factor: number): void;
  reset(): void;
}

const ZOOM_STEP = 1.6;

/** Pass the returned `svg` as the `ref` of an `<svg>` of this size. */
export function useZoom(handle: Ref<ZoomHandle>, width: number, height: number) {
  const svg = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [behavior] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, 64])
      .clickDistance(4)
      .on("zoom", (event: { transform: typeof transform }) => setTransform(event.transform)),
  );
  const reset = () => behavior.transform(select(svg.current!), zoomIdentity);
  useImperativeHandle(handle, () => ({ reset, zoomBy: (factor) => behavior.scaleBy(select(svg.current!), factor) }));
  useEffect(() => {
    select(svg.current!).call(
      behavior.translateExtent([
        [0, 0],
        [width, height],
      ]),
    );
  }, [behavior, width, height]);
  /** Centres a point, and zooms in to at least `minScale`. */
  function zoomTo(x: number, y: number, minScale: number) {
    behavior.scaleTo(select(svg.current!), Math.max(transform.k, minScale));
    behavior.translateTo(select(svg.current!), x, y);
  }
  return { svg, transform, reset, zoomTo };
}

export const ZoomButtons = ({ handle }: { handle: RefObject<ZoomHandle | null> }) => (
  <span>
    <Button kind="quiet" aria-label={t`Zoom in`} onClick={() => handle.current?.zoomBy(ZOOM_STEP)}>
      <ZoomIn />
    </Button>
    <Button kind="quiet" aria-label={t`Zoom out`} onClick={() => handle.current?.zoomBy(1 / ZOOM_STEP)}>
      <ZoomOut />
    </Button>
    <Button kind="quiet" aria-label={t`Show all`} onClick={() => handle.current?.reset()}>
      <Maximize />
    </Button>
  </span>
);
