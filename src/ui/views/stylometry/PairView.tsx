import { t } from "@lingui/core/macro";
import type { CallResults } from "../../../api";
import type { PairFeatureRow } from "../../../features/stylometry/api-results";
import { Button, SegmentedControl, Select } from "../../components/controls";
import { openLines } from "../../components/links";
import { Result, ResultActions } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { createNumberColumn, DataTable, type TableColumn } from "../../components/table";
import { createCountColumn, createTextColumn } from "../../components/table/common-columns";
import { Toolbar, View } from "../../components/View";
import { truncateMiddle } from "../../components/Text";
import { useCall } from "../../hooks/useCall";
import { createRowSource } from "../../hooks/usePages";
import { formatNumber } from "../../utils/format";
import { getFeatureLines } from "./links";
import { describeSettings, formatSampleLabel, readSample } from "./samples";
import { useStylometry } from "./useStylometry";

type PairResult = CallResults["stylePair"];

const SIDE_NAMES = ["A", "B"];
const MAX_OPTION_LENGTH = 44;

function createColumns(data: PairResult, sortBy: "contribution" | "agreement"): TableColumn<PairFeatureRow>[] {
  const distance = data.distances[data.pair[1]];
  const sideColumns = SIDE_NAMES.flatMap((side, index) => [
    createCountColumn<PairFeatureRow>(
      `count${side}`,
      t`Count ${side}`,
      (row) => row.counts[index],
      (row) => getFeatureLines(data, row, data.samples[data.pair[index]]),
      { width: 4.6 },
    ),
    createNumberColumn<PairFeatureRow>(`z${side}`, t`z in ${side}`, (row) => row.zScores[index], {
      width: 3.8,
      digits: 2,
      hint: t`How many standard deviations the feature’s rate is above or below its mean in all samples.`,
    }),
  ]);
  const scoreColumns = {
    contribution: createNumberColumn<PairFeatureRow>(
      "contribution",
      t`% of distance`,
      (row) => (distance ? (100 * row.contribution) / distance : 0),
      { width: 6.2, digits: 1, hint: t`The feature’s part of the distance between the two texts.` },
    ),
    agreement: createNumberColumn<PairFeatureRow>("agreement", t`Agreement`, (row) => row.agreement, {
      width: 6.2,
      digits: 2,
      hint: t`The product of the two z-scores. It is high if both texts overuse or both avoid the feature.`,
    }),
  };
  return [createTextColumn(t`Feature`, (row) => row.text, { width: 5 }), ...sideColumns, scoreColumns[sortBy]];
}

function SamplePickers({ data }: { data: PairResult }) {
  const { update } = useStylometry();
  const { samples, pair, distances } = data;
  const getLabel = (index: number) => truncateMiddle(formatSampleLabel(samples[index]), MAX_OPTION_LENGTH);
  const others = [...samples.keys()].filter((index) => index !== pair[0]).sort((a, b) => distances[a] - distances[b]);
  const pickers = [
    {
      label: t`Text A`,
      options: samples.map((_, index) => [String(index), getLabel(index)] as const),
      onChange: (index: string) => update({ first: Number(index), second: undefined }),
    },
    {
      label: t`Text B`,
      hint: t`The other texts, by their distance from text A.`,
      options: others.map(
        (index) => [String(index), `${formatNumber(distances[index], 3)} · ${getLabel(index)}`] as const,
      ),
      onChange: (index: string) => update({ second: Number(index) }),
    },
  ];
  return pickers.map((picker, index) => {
    const side = SIDE_NAMES[index];
    return (
      <Toolbar key={side}>
        <Select<string> inline value={String(pair[index])} {...picker} />
        <Button kind="quiet" onClick={() => readSample(data, samples[pair[index]])}>
          {t`Read ${side}`}
        </Button>
      </Toolbar>
    );
  });
}

export default function PairView() {
  const { request, features, featureCount, measure, update } = useStylometry();
  const { first, second, sortBy = "contribution" } = request;
  const result = useCall("stylePair", { ...features, featureCount, measure, first, second, sortBy });
  return (
    <View title={t`Pair of texts`} description={t`The features that bring two texts together or set them apart.`}>
      <Result state={result}>
        {(data) => (
          <>
            <SamplePickers data={data} />
            <ResultBar
              size={t`Distance: ${{ distance: formatNumber(data.distances[data.pair[1]], 3) }}.`}
              description={describeSettings(data)}
            >
              <SegmentedControl
                label={t`Features to list first`}
                value={sortBy}
                options={{ contribution: t`Apart`, agreement: t`Together` }}
                onChange={(choice) => update({ sortBy: choice })}
              />
              <ResultActions method={data.method} />
            </ResultBar>
            <DataTable
              label={t`Features`}
              rows={createRowSource(data.rows)}
              columns={createColumns(data, sortBy)}
              onOpen={(row) =>
                openLines(getFeatureLines(data, row, data.samples[data.pair[row.counts[0] > 0 ? 0 : 1]]))
              }
            />
          </>
        )}
      </Result>
    </View>
  );
}
