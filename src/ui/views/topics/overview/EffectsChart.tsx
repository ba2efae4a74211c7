import { t } from "@lingui/core/macro";
import { useCallback } from "react";
import type { TopicModelOverview } from "../../../../features/topics/api-analysis";
import type { TopicEffect } from "../../../../features/topics/api-effects";
import { Chart, type PlotLibrary } from "../../../components/chart";
import { formatTick, type ChartOptions } from "../../../components/chart/drawing";
import { truncateLabel } from "../../../components/Text";
import { getTopicLabel } from "../model-requests";

const ROW_HEIGHT = 17;
const MARGIN_BOTTOM = 40;
/** The number of topics drawn from each end of the order of effects. */
const END_ROW_COUNT = 10;

interface EffectsChartProps {
  topics: TopicModelOverview;
  effects: TopicEffect[];
  /** The value whose effects are drawn. */
  value: string;
  axisLabel: string;
  /** Sentences that name the controls and the clusters. */
  design: string[];
  stale: boolean;
}

const selectEnds = (rows: TopicEffect[]) =>
  rows.filter((_, index) => index < END_ROW_COUNT || index >= rows.length - END_ROW_COUNT);

/** A forest plot of the largest effects in each direction, in percentage points. */
export function EffectsChart({ topics, effects, value, axisLabel, design, stale }: EffectsChartProps) {
  const draw = useCallback(
    (plot: PlotLibrary, width: number): ChartOptions => {
      const visibleRows = selectEnds(effects.filter((row) => row.value === value));
      const marginLeft = Math.min(240, width / 2);
      const formatTopic = (topic: number) => truncateLabel(getTopicLabel(topics.rows[topic]), marginLeft / 6.5);
      return {
        marginLeft,
        marginTop: 4,
        marginBottom: MARGIN_BOTTOM,
        x: { label: axisLabel, labelArrow: false, percent: true, nice: true, grid: true, tickFormat: formatTick },
        y: { label: null, type: "point", domain: visibleRows.map(({ topic }) => topic), tickFormat: formatTopic },
        marks: [
          plot.ruleX([0]),
          plot.ruleY(visibleRows, { y: "topic", x1: "low", x2: "high", stroke: "var(--accent)", strokeWidth: 1.5 }),
          plot.dot(visibleRows, { y: "topic", x: "effect", fill: "var(--accent)", r: 3.5 }),
        ],
      };
    },
    [topics, effects, value, axisLabel],
  );
  const visibleRowCount = Math.min(topics.total, 2 * END_ROW_COUNT);
  return (
    <Chart
      label={t`Effects on topics`}
      note={[
        visibleRowCount < topics.total
          ? t`The ${END_ROW_COUNT} highest and lowest effects, with 95% confidence intervals.`
          : t`Effects with their 95% confidence intervals.`,
        ...design,
      ].join(" ")}
      height={ROW_HEIGHT * visibleRowCount + MARGIN_BOTTOM + 4}
      stale={stale}
      draw={draw}
    />
  );
}
