import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import type { CallResults } from "../../../../api";
import { EmptyState } from "../../../components/messages";
import { Result } from "../../../components/results";
import { useCall } from "../../../hooks/useCall";
import { formatNumber } from "../../../utils/format";
import { describeSettings, formatSampleLabel, openPair } from "../samples";
import { useStylometry } from "../useStylometry";
import { CandidateBar } from "./CandidateBar";
import { GridChart } from "../../../components/chart/GridChart";

type ImposterScores = CallResults["imposterScores"];

function createGrid({ samples, classes, rows }: ImposterScores) {
  const questionedSamples = [...new Set(rows.map(({ sample }) => sample))];
  const scoredClasses = new Set(rows.map((row) => row.class));
  const columnLabels = classes.filter((label) => scoredClasses.has(label));
  return {
    rowLabels: questionedSamples.map((sample) => formatSampleLabel(samples[sample])),
    columnLabels,
    columnTitle: t`Candidate`,
    cells: rows.map(({ sample, class: candidate, score, nearestSample }) => ({
      row: questionedSamples.indexOf(sample),
      column: columnLabels.indexOf(candidate),
      pair: { first: sample, second: nearestSample },
      text: formatNumber(score, 2),
      description: `${formatSampleLabel(samples[sample])}\n${candidate}: ${formatNumber(score, 2)}`,
      colour: "var(--accent)",
      strength: score ** 2,
    })),
  };
}

function ScoreChart({ data, stale }: { data: ImposterScores; stale: boolean }) {
  const grid = useMemo(() => createGrid(data), [data]);
  return (
    <GridChart
      label={t`Imposter scores`}
      note={describeSettings(data)}
      caption={t`A click on a score compares the text with that candidate’s nearest.`}
      stale={stale}
      data={grid}
      onPick={({ pair }) => openPair(data, pair)}
    />
  );
}

export function ImpostersTab() {
  const { attribution, featureCount } = useStylometry();
  const result = useCall("imposterScores", { ...attribution!, featureCount });
  return (
    <Result state={result}>
      {(data) => (
        <>
          <CandidateBar
            result={data}
            description={t`How often a candidate is nearest, with a random half of the features and of the others’ texts. Near 1 supports the candidate, near 0 rejects them, and the middle is undecided.`}
          />
          {data.total > 0 ? (
            <ScoreChart data={data} stale={result.loading} />
          ) : (
            <EmptyState title={t`No text is questioned`}>
              {t`Under “Questioned”, tick the value that the texts of doubtful authorship have.`}
            </EmptyState>
          )}
        </>
      )}
    </Result>
  );
}
