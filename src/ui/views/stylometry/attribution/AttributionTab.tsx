import { plural, t } from "@lingui/core/macro";
import { useMemo, useState } from "react";
import type { CallResults } from "../../../../api";
import type { AttributionRow } from "../../../../features/stylometry/api-results";
import { Chip } from "../../../components/controls";
import { Result } from "../../../components/results";
import { createNumberColumn, DataTable, type TableColumn } from "../../../components/table";
import { createTextColumn } from "../../../components/table/common-columns";
import { isolateBidi } from "../../../components/Text";
import { Section } from "../../../components/View";
import { useCall } from "../../../hooks/useCall";
import { createRowSource } from "../../../hooks/usePages";
import { formatNumber, formatPercentage } from "../../../utils/format";
import { describeSettings, formatSampleLabel, openPair } from "../samples";
import { useStylometry } from "../useStylometry";
import { CandidateBar } from "./CandidateBar";
import { GridChart } from "../../../components/chart/GridChart";

type Attribution = CallResults["styleAttribution"];
type Confusion = Attribution["confusion"][number];

const MAX_VISIBLE_ROWS = 15;

const createColumns = ({ samples }: Attribution): TableColumn<AttributionRow>[] => [
  createTextColumn(
    t({ message: "Sample", context: "part of a text" }),
    (row) => formatSampleLabel(samples[row.sample]),
    {
      width: 11,
      grow: 2,
    },
  ),
  createTextColumn(t`Attributed to`, (row) => row.nearest.class, { id: "class", width: 7 }),
  createNumberColumn("distance", t`Distance`, (row) => row.nearest.distance, { digits: 3, width: 5.2 }),
  createNumberColumn("margin", t`Margin`, (row) => row.runnerUp && row.runnerUp.distance - row.nearest.distance, {
    digits: 3,
    width: 4.8,
    hint: t`How much farther the runner-up is. A small margin means an uncertain verdict.`,
  }),
  createTextColumn(t`Runner-up`, (row) => row.runnerUp?.class ?? "", { id: "runnerUp", width: 7 }),
  createTextColumn(t`Nearest sample`, (row) => samples[row.nearest.sample].label, { id: "nearest", grow: 2 }),
];

const VerdictTable = ({ label, data, rows }: { label: string; data: Attribution; rows: AttributionRow[] }) => (
  <DataTable
    label={label}
    rows={createRowSource(rows)}
    columns={createColumns(data)}
    maxRows={MAX_VISIBLE_ROWS}
    onOpen={({ sample, nearest }) => openPair(data, { first: sample, second: nearest.sample })}
  />
);

const describeConfusion = ({ actual, attributed }: Confusion) =>
  t`${{ actual: isolateBidi(actual) }} attributed to ${{ attributed: isolateBidi(attributed) }}`;

function createConfusionGrid({ classes, confusion }: Attribution) {
  const cellsByClass = Map.groupBy(confusion, ({ actual }) => actual);
  const rowLabels = classes.filter((label) => cellsByClass.has(label));
  const columnLabels = [...new Set([...rowLabels, ...confusion.map(({ attributed }) => attributed)])];
  const cells = confusion.map((cell) => ({
    ...cell,
    row: rowLabels.indexOf(cell.actual),
    column: columnLabels.indexOf(cell.attributed),
    text: formatNumber(cell.count),
    description: `${describeConfusion(cell)}\n${plural({ count: cell.count }, { one: "# sample", other: "# samples" })}`,
    colour: cell.actual === cell.attributed ? "var(--accent)" : "var(--danger)",
    strength: cell.count / cellsByClass.get(cell.actual)!.reduce((sum, { count }) => sum + count, 0),
  }));
  return { rowLabels, columnLabels, columnTitle: t`Attributed to`, cells };
}

function ValidationSection({ data, stale }: { data: Attribution; stale: boolean }) {
  const grid = useMemo(() => createConfusionGrid(data), [data]);
  const [picked, setPicked] = useState<(typeof grid.cells)[number]>();
  const cell = picked && grid.cells.includes(picked) ? picked : undefined;
  const isListed = ({ sample, isQuestioned, nearest }: AttributionRow) =>
    !isQuestioned && (!cell || (data.samples[sample].class === cell.actual && nearest.class === cell.attributed));
  return (
    <Section
      title={t`Cross-validation`}
      description={t`Each known sample is attributed as if it were questioned, without the rest of its own text.`}
    >
      <GridChart
        label={t`Confusion matrix`}
        note={describeSettings(data)}
        caption={t`A click on a cell lists its samples below.`}
        stale={stale}
        data={grid}
        onPick={setPicked}
      />
      {cell && (
        <div className="row">
          <Chip label={describeConfusion(cell)} onRemove={() => setPicked(undefined)} />
        </div>
      )}
      <VerdictTable label={t`Tested samples`} data={data} rows={data.rows.filter(isListed)} />
    </Section>
  );
}

function describeAccuracy({ correctCount, testedCount }: Attribution) {
  if (testedCount === 0) return t`No candidate has two texts, so the accuracy cannot be tested.`;
  const [correct, tested] = [formatNumber(correctCount), formatNumber(testedCount)];
  return t`${correct} of ${tested} known samples are attributed correctly (${{ accuracy: formatPercentage(correctCount / testedCount) }}).`;
}

export function AttributionTab() {
  const { attribution, featureCount } = useStylometry();
  const result = useCall("styleAttribution", { ...attribution!, featureCount });
  return (
    <Result state={result}>
      {(data) => {
        const verdicts = data.rows.filter(({ isQuestioned }) => isQuestioned);
        return (
          <>
            <CandidateBar
              result={data}
              size={describeAccuracy(data)}
              description={verdicts.length > 0 ? t`The nearest candidate need not be the author.` : undefined}
            />
            {verdicts.length > 0 && <VerdictTable label={t`Questioned samples`} data={data} rows={verdicts} />}
            {data.testedCount > 0 && <ValidationSection data={data} stale={result.loading} />}
          </>
        );
      }}
    </Result>
  );
}
