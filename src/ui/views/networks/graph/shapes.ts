// Converts a network's layout and measures to pixels and colours.
import { t } from "@lingui/core/macro";
import type { NetworkLayout } from "../../../../features/networks/api";
import { roundPixel } from "../../../components/chart/drawing";
import { computeExtent } from "../../../components/chart/force-layout";
import { getSeriesColour, type LegendEntry } from "../../../components/chart/series";
import { isolateBidi } from "../../../components/Text";
import type { SizeMeasure } from "../useNetwork";

/** Only the largest communities have a colour, so that the legend fits a line or two. */
const COLOURED_COMMUNITY_COUNT = 8;
const OTHER_COLOUR = "var(--muted)";

/** In pixels. The horizontal margin has room for labels. */
const [MARGIN_X, MARGIN_Y, MIN_RADIUS, MAX_RADIUS, MIN_EDGE_WIDTH, MAX_EDGE_WIDTH] = [60, 24, 2, 15, 0.7, 6];
/** Up to this many edges have the greatest opacity. More are fainter, so that they do not hide the nodes. */
const [MAX_OPAQUE_EDGES, MIN_EDGE_OPACITY, MAX_EDGE_OPACITY] = [100, 0.12, 0.4];
/** More nodes than this are drawn smaller. */
const MAX_FULL_SIZE_NODES = 100;
/** The layout is stretched by at most this factor to fill the width. */
const MAX_ASPECT_DISTORTION = 1.6;

type LayoutNode = NetworkLayout["nodes"][number];

const hasColour = ({ community, degree }: LayoutNode) => community <= COLOURED_COMMUNITY_COUNT && degree > 0;

/** A community is named after its most frequent node. */
export function createLegend({ nodes }: NetworkLayout): LegendEntry[] {
  const entries = [...Map.groupBy(nodes.filter(hasColour), ({ community }) => community)]
    .sort(([a], [b]) => a - b)
    .map(([community, [{ name }]]) => ({
      label: t`${community}: ${{ name: isolateBidi(name) }}’s community`,
      colour: getSeriesColour(community - 1),
    }));
  const otherEntry = { label: t({ message: "Others", context: "communities" }), colour: OTHER_COLOUR };
  return nodes.every(hasColour) ? entries : [...entries, otherEntry];
}

export function createShapes(layout: NetworkLayout, sizeBy: SizeMeasure, width: number, height: number) {
  const [[left, spanX], [top, spanY]] = [computeExtent(layout.nodes, "x", 1), computeExtent(layout.nodes, "y", 1)];
  const [fitX, fitY] = [(width - 2 * MARGIN_X) / spanX, (height - 2 * MARGIN_Y) / spanY];
  const [scaleX, scaleY] = [Math.min(fitX, MAX_ASPECT_DISTORTION * fitY), Math.min(fitY, MAX_ASPECT_DISTORTION * fitX)];
  const maxSize = layout.nodes.reduce((max, node) => Math.max(max, node[sizeBy]), 0) || 1;
  const maxRadius = MAX_RADIUS * Math.min(1, MAX_FULL_SIZE_NODES / layout.nodes.length) ** 0.25;
  const nodes = layout.nodes.map((node) => ({
    ...node,
    x: roundPixel(width / 2 + (node.x - left - spanX / 2) * scaleX),
    y: roundPixel(height / 2 + (node.y - top - spanY / 2) * scaleY),
    radius: roundPixel(Math.max(MIN_RADIUS, maxRadius * Math.sqrt(node[sizeBy] / maxSize))),
    colour: hasColour(node) ? getSeriesColour(node.community - 1) : OTHER_COLOUR,
  }));
  const maxWeight = layout.edges.at(0)?.[2] ?? 1;
  const edges = layout.edges.map(([source, target, weight]) => ({
    source: nodes[source],
    target: nodes[target],
    weight,
    width: roundPixel(Math.max(MIN_EDGE_WIDTH, Math.min(weight, (MAX_EDGE_WIDTH * weight) / maxWeight))),
  }));
  const edgeOpacity = Math.max(
    MIN_EDGE_OPACITY,
    MAX_EDGE_OPACITY * Math.sqrt(Math.min(1, MAX_OPAQUE_EDGES / edges.length)),
  );
  // Later shapes are on top: the heaviest edges, and the smallest nodes.
  return { nodes: nodes.toSorted((a, b) => b.radius - a.radius), edges: edges.toReversed(), edgeOpacity };
}

export type GraphShapes = ReturnType<typeof createShapes>;
