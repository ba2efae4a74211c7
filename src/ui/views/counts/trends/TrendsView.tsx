import { plural, t } from "@lingui/core/macro";
import { useMemo } from "react";
import type { CallRequest } from "../../../../api";
import type { Trends } from "../../../../features/counts/api";
import { formatNumber } from "../../../utils/format";
import { Checkbox, Chip, Select } from "../../../components/controls";
import { openLines } from "../../../components/links";
import { EmptyState, Note } from "../../../components/messages";
import { Result, ResultActions } from "../../../components/results";
import { ScopePicker, getFieldOptionValue, useFields } from "../../../components/scope";
import { SearchBox, extractSearch, type SearchRequest } from "../../../components/search";
import { DataTable, createNumberColumn, type TableColumn } from "../../../components/table";
import { isolateBidi } from "../../../components/Text";
import { Spacer, Toolbar, View } from "../../../components/View";
import { showNotice } from "../../../stores/notices";
import { useCall } from "../../../hooks/useCall";
import { createRowSource } from "../../../hooks/usePages";
import { useView } from "../../../hooks/useView";
import { createRateColumn, createTextColumn } from "../../../components/table/common-columns";
import { getGrouping } from "../../../components/trends/fields";
import { createWordSearch } from "../../../utils/concordance-requests";
import { ResultBar } from "../../../components/results/ResultTable";
import { SuggestedWords } from "../../../components/fields/SuggestedWords";
import { AxisSelect, IntervalSelect, MissingValueNote } from "../../../components/trends/GroupingControls";
import { getPointLines, getTrendPoints, listSeriesNames, type TrendPoint } from "../../../components/trends/points";
import { addSmoothingToMethod, getApplicableSmoothing, type Smoothing } from "../../../components/trends/smoothing";
import { SmoothingControl } from "../../../components/trends/SmoothingControl";
import { TrendChart } from "./TrendChart";
import { OptionsPopover } from "../../../components/controls/OptionsPopover";
import { MAX_TREND_SERIES } from "../views";

const INTERVAL_HINT = t`The range in which the normalised frequency would most likely lie in more texts like these. It is wide where documents differ.`;

const COLUMNS: TableColumn<TrendPoint>[] = [
  createTextColumn(t`Group`, ({ label }) => label, { id: "group", width: 7 }),
  createTextColumn(t`Query`, ({ query }) => query, { width: 7 }),
  createNumberColumn("hits", t`Frequency`, ({ hits }) => hits, {
    width: 6.2,
    hint: t`The number of hits in the group.`,
  }),
  createRateColumn(),
  {
    id: "interval",
    header: t`95% confidence interval`,
    hint: INTERVAL_HINT,
    width: 11,
    align: "end",
    cell: ({ low, high }) => `${formatNumber(low, 1)} – ${formatNumber(high, 1)}`,
  },
  createNumberColumn("documents", t`Documents`, ({ documents }) => documents),
  createNumberColumn("words", t`Tokens`, ({ words }) => words),
];

const SERIES_COLUMN = createTextColumn<TrendPoint>(t`Series`, ({ seriesLabel = "" }) => seriesLabel, {
  id: "series",
  width: 7,
});

function PointTable({ trends, smoothing }: { trends: Trends; smoothing?: Smoothing }) {
  const points = useMemo(() => getTrendPoints(trends), [trends]);
  return (
    <>
      <ResultBar
        size={plural({ count: trends.points.length }, { one: "# group.", other: "# groups." })}
        description={t`A point or a row opens its lines.`}
      >
        <ResultActions method={addSmoothingToMethod(trends.method, smoothing)} />
      </ResultBar>
      <DataTable
        label={t`Points`}
        rows={createRowSource(points)}
        columns={trends.series ? [SERIES_COLUMN, ...COLUMNS] : COLUMNS}
        onOpen={(point) => openLines(getPointLines(point, trends))}
        onMove={(point) => openLines(getPointLines(point, trends), { follow: true })}
      />
    </>
  );
}

export default function TrendsView() {
  const { corpus, request, inScope, update } = useView<
    CallRequest<"trends"> & { intervals: boolean; smoothing: Smoothing }
  >();
  const { searches = [], seriesBy, intervals = true } = request;
  const grouping = getGrouping(corpus.fields, request);
  const { options, toReference } = useFields(corpus);
  const hasSearches = searches.length > 0;
  const trends = useCall("trends", hasSearches ? { ...inScope, searches, ...grouping, seriesBy } : undefined);
  const smoothing = trends.data && getApplicableSmoothing(trends.data, request.smoothing);
  function addSearch(search: SearchRequest) {
    const isDuplicate = searches.some(
      (other) => JSON.stringify(extractSearch(other)) === JSON.stringify(extractSearch(search)),
    );
    if (isDuplicate || !search.query.trim()) return;
    if (searches.length < MAX_TREND_SERIES) update({ searches: [...searches, search] });
    else showNotice(t`A chart can show at most ${{ limit: MAX_TREND_SERIES }} queries. Remove one first.`);
  }
  return (
    <View title={t`Trends`} description={t`How the use of words rises and falls.`} actions={<ScopePicker />}>
      <SearchBox clearOnSubmit autoFocus={!hasSearches} submitLabel={t`Add`} value={{}} onSearch={addSearch} />
      <Toolbar>
        {searches.map((search, index) => (
          <Chip
            key={index}
            label={isolateBidi(search.query)}
            onRemove={() => update({ searches: searches.toSpliced(index, 1) })}
          />
        ))}
        {hasSearches && <Spacer />}
        <AxisSelect corpus={corpus} value={grouping} onChange={update} />
        <OptionsPopover label={t`Chart options`}>
          <IntervalSelect corpus={corpus} value={grouping} onChange={update} />
          {options.length > 0 && (
            <Select<string>
              inline
              label={t`Series`}
              hint={t`Draws one series for each value of this field.`}
              value={seriesBy ? getFieldOptionValue(seriesBy) : ""}
              options={[["", t`One for each query`], ...options]}
              onChange={(choice) => update({ seriesBy: toReference(choice) })}
            />
          )}
          <Checkbox
            inline
            label={t`95% confidence intervals`}
            hint={INTERVAL_HINT}
            checked={intervals}
            onChange={(isChecked) => update({ intervals: isChecked }, { replace: true })}
          />
          {trends.data?.axis !== "category" && (
            <SmoothingControl
              value={request.smoothing}
              onChange={(choice) => update({ smoothing: choice }, { replace: true })}
            />
          )}
        </OptionsPopover>
      </Toolbar>
      {!hasSearches && (
        <EmptyState
          title={t`Add a word or phrase`}
          actions={<SuggestedWords onPick={(word) => addSearch(createWordSearch(inScope, [word]))} />}
        >
          {t`Each one that you add is a line on the chart, as a frequency per million words. Try one of the most frequent words:`}
        </EmptyState>
      )}
      <Result state={trends}>
        {(data) => (
          <>
            <MissingValueNote axis={data} />
            {data.points.length === 0 ? (
              <EmptyState title={t`No groups`}>{t`Choose another field, or a wider scope.`}</EmptyState>
            ) : (
              <>
                {listSeriesNames(data).length <= MAX_TREND_SERIES ? (
                  <TrendChart trends={data} intervals={intervals} smoothing={smoothing} stale={trends.loading} />
                ) : (
                  <Note>
                    {t`There are ${{ count: listSeriesNames(data).length }} series, and a chart can show at most ${{ limit: MAX_TREND_SERIES }}. Filter the scope to fewer values, or use the table.`}
                  </Note>
                )}
                <PointTable trends={data} smoothing={smoothing} />
              </>
            )}
          </>
        )}
      </Result>
    </View>
  );
}
