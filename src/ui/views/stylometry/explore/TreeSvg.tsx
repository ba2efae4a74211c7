import { t } from "@lingui/core/macro";
import { memo, useMemo } from "react";
import type { StyleTree } from "../../../../features/stylometry/api-results";
import { roundPixel } from "../../../components/chart/drawing";
import { isolateBidi, truncateMiddle } from "../../../components/Text";
import { useIncrementalItems } from "../../../hooks/useIncrementalItems";
import { formatNumber, formatPercentage } from "../../../utils/format";
import { toFragment } from "../../../utils/fragment";
import countsStyles from "../../counts/Counts.module.css";
import { getPairRequest } from "../links";
import { describeSample, formatSampleLabel, getClassColours } from "../samples";
import { layOutTree } from "./tree-layout";

/** In pixels. */
const [ROW_HEIGHT, AXIS_HEIGHT, MARGIN, CHARACTER_WIDTH, MAX_TREE_WIDTH] = [15, 26, 12, 6.6, 620];
const LABELS_PER_FRAME = 100;

function listTicks(max: number): number[] {
  const power = 10 ** Math.floor(Math.log10(max / 3));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((candidate) => max / candidate <= 6)!;
  return Array.from({ length: 1 + Math.floor(max / step) }, (_, index) => index * step);
}

interface LeafProps {
  tree: StyleTree;
  index: number;
  x: number;
  y: number;
  colour: string;
  maxLabelLength: number;
}

const Leaf = memo(function Leaf({ tree, index, x, y, colour, maxLabelLength }: LeafProps) {
  const pair = getPairRequest(tree, { first: index, featureCount: tree.method.sizes.features });
  const sample = tree.samples[index];
  return (
    <a className={countsStyles.word} href={toFragment("style-pair", pair)}>
      <title>{describeSample(sample)}</title>
      <circle cx={x} cy={y} r={3.5} fill={colour} />
      <text x={x + 9} y={y} dy="0.33em">
        {isolateBidi(truncateMiddle(formatSampleLabel(sample), maxLabelLength))}
      </text>
    </a>
  );
});

/** A tree with its root on the left, and a row with a link for each sample on the right. */
export function TreeSvg({ tree, width }: { tree: StyleTree; width: number }) {
  const { samples, nodes, method } = tree;
  const { order, positions } = useMemo(() => layOutTree(tree), [tree]);
  const { getColour } = useMemo(() => getClassColours(tree), [tree]);
  const isConsensus = method.call === "styleConsensus";
  const maxLength = useMemo(() => Math.max(...samples.map((sample) => formatSampleLabel(sample).length)), [samples]);
  const labelWidth = Math.min(0.6 * width, CHARACTER_WIDTH * maxLength + 2 * MARGIN);
  const leafX = Math.min(MAX_TREE_WIDTH, width - labelWidth);
  const maxHeight = nodes.at(-1)!.height || 1;
  const top = isConsensus ? MARGIN : AXIS_HEIGHT + MARGIN;

  const branches = useMemo(() => {
    const getX = (height: number) => roundPixel(leafX - ((leafX - MARGIN) * height) / maxHeight);
    const getY = (number: number) => roundPixel(top + ROW_HEIGHT * positions[number].row);
    const lines = nodes.flatMap(({ children, height }, index) => [
      { number: samples.length + index, d: `M${getX(height)} ${getY(children[0])}V${getY(children.at(-1)!)}` },
      ...children.map((number) => ({
        number,
        d: `M${getX(height)} ${getY(number)}H${getX(positions[number].height)}`,
      })),
    ]);
    const linesByColour = Map.groupBy(lines, ({ number }) => getColour(positions[number].class));
    const ticks = isConsensus ? [] : listTicks(maxHeight);
    const digits = Math.max(0, -Math.floor(Math.log10(ticks.at(1) ?? 1)));
    return (
      <g fill="var(--muted)" fontSize={11}>
        {ticks.map((tick) => (
          <g key={tick}>
            <text x={getX(tick)} y={AXIS_HEIGHT - MARGIN} textAnchor="middle">
              {formatNumber(tick, digits)}
            </text>
            <path d={`M${getX(tick)} ${AXIS_HEIGHT - 8}V${top + ROW_HEIGHT * order.length}`} stroke="var(--rule)" />
          </g>
        ))}
        {Array.from(linesByColour, ([colour, group]) => (
          <path key={colour} d={group.map(({ d }) => d).join("")} fill="none" stroke={colour} strokeWidth={1.3} />
        ))}
        {nodes.map(
          ({ height, support = 1 }, index) =>
            support < 1 && (
              <text
                key={index}
                x={getX(height) - 2}
                y={getY(samples.length + index) - 3}
                textAnchor="end"
                fontSize={10}
              >
                {formatPercentage(support, 0)}
              </text>
            ),
        )}
      </g>
    );
  }, [samples, nodes, order, positions, getColour, isConsensus, leafX, maxHeight, top]);

  const visibleOrder = useIncrementalItems(order, LABELS_PER_FRAME);
  const maxLabelLength = Math.round((width - leafX - MARGIN) / CHARACTER_WIDTH);
  return (
    <svg
      role="group"
      aria-label={t`Tree`}
      aria-busy={visibleOrder.length < order.length}
      width={width}
      height={top + ROW_HEIGHT * order.length}
      fontFamily="var(--sans)"
    >
      {branches}
      <g fill="var(--ink)" fontSize={12.5}>
        {visibleOrder.map((index, row) => (
          <Leaf
            key={index}
            {...{ tree, index, maxLabelLength }}
            x={leafX}
            y={top + ROW_HEIGHT * row}
            colour={getColour(samples[index].class)}
          />
        ))}
      </g>
    </svg>
  );
}
