import { t } from "@lingui/core/macro";
import { useCallback } from "react";
import type { TopicCountComparison } from "../../../../features/topics/api-evaluation";
import { Chart, type PlotLibrary } from "../../../components/chart";
import { formatTick, type ChartOptions } from "../../../components/chart/drawing";

interface TopicCountChartProps {
  comparison: TopicCountComparison;
  score: "perplexity" | "coherence" | "exclusivity";
  label: string;
}

/** One score against the number of topics, with a bar of one standard deviation to each side. */
export function TopicCountChart({ comparison, score, label }: TopicCountChartProps) {
  const draw = useCallback(
    (plot: PlotLibrary): ChartOptions => {
      const points = comparison.map((row) => {
        const [mean, deviation = 0] = [row[score], row[`${score}Sd`]];
        return { topics: row.topics, mean, low: mean - deviation, high: mean + deviation };
      });
      const stroke = "var(--accent)";
      return {
        marginLeft: 48,
        marginTop: 28,
        marginBottom: 38,
        x: {
          label: t`Topics`,
          labelArrow: false,
          inset: 16,
          ticks: points.map(({ topics }) => topics),
          tickFormat: formatTick,
        },
        y: { label, labelArrow: false, grid: true, nice: true, ticks: 4 },
        marks: [
          plot.line(points, { x: "topics", y: "mean", stroke, strokeWidth: 1 }),
          plot.ruleX(points, { x: "topics", y1: "low", y2: "high", stroke, strokeWidth: 1.5 }),
          plot.dot(points, { x: "topics", y: "mean", fill: stroke, r: 3 }),
        ],
      };
    },
    [comparison, score, label],
  );
  const runCount = comparison[0].seeds;
  return (
    <Chart
      label={t`Score by number of topics`}
      note={
        runCount ? t`Means of ${runCount} runs with different seeds, ± one standard deviation.` : t`One run of each.`
      }
      height={200}
      draw={draw}
    />
  );
}
