import { useCallback } from "react";
import { Chart, type PlotLibrary } from "../../../components/chart";
import {
  createLazyTitle,
  formatTick,
  roundPixel,
  type ChartOptions,
  type Scales,
} from "../../../components/chart/drawing";
import type { FigureProps } from "../../../components/chart/Figure";
import { positionLabels } from "../../../components/chart/position-labels";
import { createSvgElement } from "../../../components/chart/svg";
import { isolateBidi, truncateMiddle } from "../../../components/Text";

export interface ChartPoint {
  /** The index of its sample or feature. */
  index: number;
  x: number;
  y: number;
  label: string;
  description: string;
  colour: string;
}

export interface PointChartData {
  /** Where labels would overlap, earlier points get theirs. */
  points: ChartPoint[];
  links?: { source: ChartPoint; target: ChartPoint; width: number }[];
  /** Without them, the chart has no axes. */
  axisLabels?: [string, string];
}

/** In pixels. More points get a taller chart, so that more labels fit. */
const [MIN_HEIGHT, MAX_HEIGHT, HEIGHT_PER_POINT] = [500, 720, 4.5];
const MAX_LABEL_LENGTH = 26;
/** Room for the labels of the rightmost points. */
const MARGIN_RIGHT = 30;

const drawPath = (d: string[], attributes: Record<string, string | number>) =>
  createSvgElement("path", { d: d.join(""), fill: "none", ...attributes });

function* drawShapes({ points, links = [] }: PointChartData, scales: Scales, width: number) {
  const toPixels = ({ x, y }: ChartPoint) => ({ x: roundPixel(scales.x(x)), y: roundPixel(scales.y(y)) });
  const formatPosition = (point: ChartPoint) => Object.values(toPixels(point)).join(" ");
  for (const [strokeWidth, group] of Map.groupBy(links, (link) => link.width)) {
    const segments = group.map(({ source, target }) => `M${formatPosition(source)}L${formatPosition(target)}`);
    yield drawPath(segments, { stroke: "var(--edge)", "stroke-width": strokeWidth });
  }
  const radius = points.length > 250 ? 2.5 : 4;
  for (const [colour, group] of Map.groupBy(points, (point) => point.colour)) {
    const dots = group.map((point) => `M${formatPosition(point)}h0`);
    yield drawPath(dots, {
      stroke: colour,
      "stroke-width": 2 * radius,
      "stroke-linecap": "round",
      "data-points": radius,
    });
  }
  const anchors = points.map((point) => ({
    ...toPixels(point),
    radius,
    text: truncateMiddle(point.label, MAX_LABEL_LENGTH),
  }));
  const halo = { stroke: "var(--paper)", "stroke-width": 2, "paint-order": "stroke", "stroke-linejoin": "round" };
  for (const label of positionLabels(anchors, width)) {
    const position = label && { x: label.x, y: label.y, dy: "0.33em", "text-anchor": label.anchor };
    yield label && createSvgElement("text", { ...position, ...halo, "font-size": 11.5 }, isolateBidi(label.text));
  }
}

/** A scatter plot or a network, with as many labels as fit. The other points have theirs in a tooltip. */
export function PointChart(props: FigureProps & { data: PointChartData; onPick: (index: number) => void }) {
  const { data, onPick, ...figure } = props;
  const draw = useCallback(
    (plot: PlotLibrary, width: number): ChartOptions => {
      const { points, axisLabels } = data;
      const createScale = (label?: string) => ({ label, inset: 12, ...(label ? { ticks: 6 } : { axis: null }) });
      const rule = { stroke: "var(--rule)" };
      return {
        marginRight: MARGIN_RIGHT,
        ...(axisLabels && { marginTop: 30, marginBottom: 40 }),
        x: { ...createScale(axisLabels?.[0]), tickFormat: formatTick },
        y: createScale(axisLabels?.[1]),
        marks: [
          axisLabels && [plot.ruleX([0], rule), plot.ruleY([0], rule)],
          plot.tip(
            points,
            plot.pointer({ x: "x", y: "y", ...createLazyTitle((point: ChartPoint) => point.description) }),
          ),
        ],
        shapes: (scales) => drawShapes(data, scales, width),
      };
    },
    [data],
  );
  return (
    <Chart<ChartPoint>
      {...figure}
      height={Math.min(MAX_HEIGHT, Math.max(MIN_HEIGHT, Math.round(HEIGHT_PER_POINT * data.points.length)))}
      draw={draw}
      onPick={({ index }) => onPick(index)}
      steps={{
        getRows: () => [data.points.toSorted((a, b) => a.x - b.x)],
        describe: ({ description }) => description,
        getCoordinates: ({ x, y }) => [x, y],
      }}
    />
  );
}
