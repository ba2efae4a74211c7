// A zoomable network, in which each node and edge links to its passages.
import { plural, t } from "@lingui/core/macro";
import { useLayoutEffect, useMemo, type ReactNode, type Ref } from "react";
import type { NetworkLayout } from "../../../../features/networks/api";
import { LABEL_HALO } from "../../../components/chart/force-layout";
import { positionLabels } from "../../../components/chart/position-labels";
import { useZoom, type ZoomHandle } from "../../../components/chart/zoom";
import { isolateBidi, truncateMiddle } from "../../../components/Text";
import { useIncrementalItems } from "../../../hooks/useIncrementalItems";
import { markAsDrillDown, toFragment } from "../../../utils/fragment";
import { getPassagesLink } from "../links";
import styles from "../Networks.module.css";
import type { SizeMeasure } from "../useNetwork";
import { createShapes, type GraphShapes } from "./shapes";

const [SHAPES_PER_FRAME, MAX_LABELS, MAX_LABEL_LENGTH] = [200, 80, 26];

/** Zooming does not widen an edge. */
const FIXED_STROKE = { vectorEffect: "non-scaling-stroke", strokeLinecap: "round" } as const;

/** The tables offer the same links to the keyboard. */
function PassagesLink(props: { layout: NetworkLayout; nodes: string[]; title: string; children: ReactNode }) {
  const { view, request } = getPassagesLink(props.layout, props.nodes);
  return (
    <a href={toFragment(view, markAsDrillDown(request))} tabIndex={-1}>
      <title>{props.title}</title>
      {props.children}
    </a>
  );
}

function EdgeGroup({ layout, edges }: { layout: NetworkLayout; edges: GraphShapes["edges"] }) {
  return edges.map(({ source, target, weight, width }, i) => {
    const d = `M${source.x} ${source.y}L${target.x} ${target.y}`;
    const title = t`${{ first: isolateBidi(source.name) }} and ${{ second: isolateBidi(target.name) }}: ${plural(weight, { one: "# passage", other: "# passages" })}`;
    return (
      <PassagesLink key={i} layout={layout} nodes={[source.id, target.id]} title={title}>
        <path className={styles.edge} d={d} strokeWidth={width} {...FIXED_STROKE} />
        <path d={d} stroke="none" strokeWidth={width + 4} pointerEvents="stroke" {...FIXED_STROKE} />
      </PassagesLink>
    );
  });
}

function NodeGroup({ layout, nodes }: { layout: NetworkLayout; nodes: GraphShapes["nodes"] }) {
  return nodes.map(({ id, name, passages, x, y, radius, colour }) => {
    const title = t`${{ name: isolateBidi(name) }}: ${plural(passages, { one: "# passage", other: "# passages" })}`;
    return (
      <PassagesLink key={id} layout={layout} nodes={[id]} title={title}>
        <circle cx={x} cy={y} r={radius} data-radius={radius} fill={colour} />
      </PassagesLink>
    );
  });
}

const splitIntoFrames = <Shape,>(shapes: Shape[]) =>
  Array.from({ length: Math.ceil(shapes.length / SHAPES_PER_FRAME) }, (_, frame) =>
    shapes.slice(frame * SHAPES_PER_FRAME, (frame + 1) * SHAPES_PER_FRAME),
  );

interface GraphSvgProps {
  layout: NetworkLayout;
  sizeBy: SizeMeasure;
  width: number;
  height: number;
  ref: Ref<ZoomHandle>;
}

export function GraphSvg({ layout, sizeBy, width, height, ref }: GraphSvgProps) {
  const { svg, transform } = useZoom(ref, width, height);
  const shapes = useMemo(() => createShapes(layout, sizeBy, width, height), [layout, sizeBy, width, height]);
  const groups = useMemo(
    () => [
      ...splitIntoFrames(shapes.nodes).map((nodes, i) => <NodeGroup key={i} {...{ layout, nodes }} />),
      ...splitIntoFrames(shapes.edges).map((edges, i) => <EdgeGroup key={i} {...{ layout, edges }} />),
    ],
    [layout, shapes],
  );
  const visibleGroups = useIncrementalItems(groups, 1);
  // The nodes are added first, and the edges then appear below them.
  const nodeGroupCount = Math.ceil(shapes.nodes.length / SHAPES_PER_FRAME);
  // Zooming does not enlarge a node either. Rendering thousands of them again for each step would be too slow.
  useLayoutEffect(() => {
    for (const circle of svg.current!.querySelectorAll("circle")) {
      const radius = String(Number(circle.dataset.radius) / transform.k);
      if (circle.getAttribute("r") !== radius) circle.setAttribute("r", radius);
    }
  });
  const anchors = shapes.nodes
    .map(({ name, radius, x, y }) => ({ name, radius, x: transform.applyX(x), y: transform.applyY(y) }))
    .filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height)
    .slice(0, MAX_LABELS)
    .map((node) => ({ ...node, text: truncateMiddle(node.name, MAX_LABEL_LENGTH) }));
  return (
    <svg
      ref={svg}
      role="group"
      aria-label={t`Network`}
      aria-busy={visibleGroups.length < groups.length}
      className={styles.graph}
      width={width}
      height={height}
    >
      <g transform={transform.toString()} fill="none">
        <g stroke="var(--muted)" strokeOpacity={shapes.edgeOpacity}>
          {visibleGroups.slice(nodeGroupCount)}
        </g>
        <g>{visibleGroups.slice(0, nodeGroupCount)}</g>
      </g>
      <g fontSize={11.5} fill="var(--ink)" strokeWidth={4} pointerEvents="none" {...LABEL_HALO}>
        {[...positionLabels(anchors, width)].map(
          (label, i) =>
            label && (
              <text key={i} x={label.x} y={label.y} dy="0.33em" textAnchor={label.anchor}>
                {isolateBidi(label.text)}
              </text>
            ),
        )}
      </g>
    </svg>
  );
}
