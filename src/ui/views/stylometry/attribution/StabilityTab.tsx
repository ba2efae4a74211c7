import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import type { CallResults } from "../../../../api";
import { Result } from "../../../components/results";
import { useCall } from "../../../hooks/useCall";
import { getResultRequest } from "../../../utils/concordance-requests";
import { formatNumber, formatPercentage } from "../../../utils/format";
import { formatSampleLabel, getClassColours, MEASURE_LABELS, NO_CLASS_COLOUR, openPair } from "../samples";
import { useStylometry } from "../useStylometry";
import { CandidateBar } from "./CandidateBar";
import { GridChart, type GridCell, type GridData } from "../../../components/chart/GridChart";

type Stability = CallResults["attributionStability"];

interface StabilityCell extends GridCell {
  featureCount: number;
  /** Absent in the row of accuracies. */
  pair?: { first: number; second: number };
}

/** The first row has the accuracy, and each further row a questioned sample. */
function createGrid(data: Stability): GridData<StabilityCell> {
  const { samples, steps } = data;
  const { getColour } = getClassColours(data);
  const rowLabels = [t`Accuracy`, ...steps[0].verdicts.map(({ sample }) => formatSampleLabel(samples[sample]))];
  const cells = steps.flatMap(({ featureCount, testedCount, correctCount, verdicts }, column): StabilityCell[] => [
    {
      row: 0,
      column,
      featureCount,
      text: testedCount > 0 ? formatPercentage(correctCount / testedCount, 0) : "–",
      description: t`With ${featureCount} features, ${correctCount} of ${testedCount} known samples are attributed correctly.`,
      colour: NO_CLASS_COLOUR,
      strength: 0,
    },
    ...verdicts.map(({ sample, nearest }, index) => ({
      row: index + 1,
      column,
      featureCount,
      pair: { first: sample, second: nearest.sample },
      text: nearest.class,
      isName: true,
      description: `${rowLabels[index + 1]}\n${t`Nearest with ${featureCount} features: ${{ sample: formatSampleLabel(samples[nearest.sample]) }}`}`,
      colour: getColour(nearest.class),
      strength: 0.7,
    })),
  ]);
  const columnLabels = steps.map(({ featureCount }) => formatNumber(featureCount));
  return { rowLabels, columnLabels, columnTitle: t`Number of features`, cells };
}

function StabilityChart({ data, stale }: { data: Stability; stale: boolean }) {
  const { update } = useStylometry();
  const grid = useMemo(() => createGrid(data), [data]);
  return (
    <GridChart
      label={t`Attribution by the number of features`}
      note={`${MEASURE_LABELS[getResultRequest<"attributionStability">(data).measure]}.`}
      caption={t`A click on a verdict shows the features behind it.`}
      legend={getClassColours(data).legend.filter(({ label }) => grid.cells.some(({ text }) => text === label))}
      stale={stale}
      data={grid}
      onPick={({ featureCount, pair }) =>
        pair ? openPair(data, { ...pair, featureCount }) : update({ tab: "attribution", featureCount })
      }
    />
  );
}

function describeChanges({ steps }: Stability) {
  const { verdicts } = steps[0];
  const changedCount = verdicts.filter(({ nearest }, index) =>
    steps.some((step) => step.verdicts[index].nearest.class !== nearest.class),
  ).length;
  return verdicts.length > 0
    ? t`The verdict changes for ${{ changed: formatNumber(changedCount) }} of ${{ total: formatNumber(verdicts.length) }} questioned samples.`
    : t`No text is questioned.`;
}

export function StabilityTab() {
  const { attribution, maxFeatureCount } = useStylometry();
  const result = useCall("attributionStability", { ...attribution!, maxFeatureCount });
  return (
    <Result state={result}>
      {(data) => (
        <>
          <CandidateBar result={data} size={describeChanges(data)} />
          <StabilityChart data={data} stale={result.loading} />
        </>
      )}
    </Result>
  );
}
