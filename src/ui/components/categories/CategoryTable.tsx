// Named searches by document or by group. The controls store their state in the current view's request.
import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { CallResults } from "../../../api";
import type { CategoryTable as TableResult, GroupTest } from "../../../features/dictionaries/api-tables";
import { useCall } from "../../hooks/useCall";
import { createRowSource, usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { getResultRequest, getSearchLines, narrowToDocument } from "../../utils/concordance-requests";
import { formatNumber } from "../../utils/format";
import { EmptyState } from "../messages";
import { Result, ResultActions } from "../results";
import { ResultBar } from "../results/ResultTable";
import { createNumberColumn, DataTable, type TableColumn } from "../table";
import { createTextColumn, createTitleColumn } from "../table/common-columns";
import { getGrouping, type GroupingState } from "../trends/fields";
import { GroupingControls, MissingValueNote } from "../trends/GroupingControls";
import { Spacer, Toolbar } from "../View";
import {
  createSeriesColumn,
  getAvailableMeasure,
  MeasureControl,
  type SeriesMeasure,
  type SeriesRequest,
} from "./series";

interface TableState extends GroupingState {
  measure: SeriesMeasure;
  /** The name of the series by which documents are sorted. */
  sortSeries: string;
}

type TestRow = GroupTest & { name: string };
type DocumentRow = CallResults["categoryDocuments"]["rows"][number];

const MIN_DISPLAYED_P = 0.001;
const formatP = (p: number) => (p < MIN_DISPLAYED_P ? `< ${formatNumber(MIN_DISPLAYED_P, 3)}` : formatNumber(p, 3));

const TEST_COLUMNS: TableColumn<TestRow>[] = [
  createTextColumn(t`Do the groups differ?`, ({ name }) => name),
  createNumberColumn("effectSize", t`Effect size ε²`, ({ effectSize }) => effectSize, {
    digits: 3,
    width: 7.5,
    hint: t`How much of the variation in the documents’ ranks lies between the groups, from 0 to 1.`,
  }),
  createNumberColumn("statistic", "H", ({ statistic }) => statistic, {
    digits: 1,
    width: 4.5,
    hint: t`The Kruskal–Wallis test, in which each document counts once, however often it repeats a word.`,
  }),
  {
    id: "adjustedP",
    header: t`Adjusted p`,
    hint: t`The p-value, corrected by Holm’s method for the number of categories that are tested.`,
    width: 6.5,
    align: "end",
    cell: ({ adjustedP }) => formatP(adjustedP),
  },
];

const createSizeColumn = <Row extends { words: number }>() =>
  createNumberColumn<Row>("words", t`Words`, ({ words }) => words, { className: "muted" });

function GroupTable({ data, measure }: { data: TableResult; measure: SeriesMeasure }) {
  const { corpus, series } = getResultRequest<"categoryTable">(data);
  type Point = TableResult["points"][number];
  const columns: TableColumn<Point>[] = [
    createTextColumn(t`Group`, ({ label }) => label, { id: "group", width: 9 }),
    createNumberColumn("documents", t`Documents`, ({ documents }) => documents, { className: "muted" }),
    createSizeColumn(),
    ...series.map(({ name, search }, index) =>
      createSeriesColumn<Point>({
        name,
        index,
        measure,
        maxValue: data.points.reduce((max, { values }) => Math.max(max, Math.abs(values[index][measure] ?? 0)), 0),
        getLines: ({ scope }) => getSearchLines({ corpus, scope }, search),
      }),
    ),
  ];
  const tests = data.tests.flatMap((test, index) => (test ? { ...test, name: series[index].name } : []));
  if (data.points.length === 0)
    return <EmptyState title={t`No groups`}>{t`Choose another field, or a wider scope.`}</EmptyState>;
  return (
    <>
      <MissingValueNote axis={data} />
      <ResultBar
        size={plural({ count: data.points.length }, { one: "# group.", other: "# groups." })}
        description={
          tests.length > 0
            ? t`A figure opens its lines.`
            : t`A figure opens its lines. A test needs groups of several documents, with no document in two of them.`
        }
      >
        <ResultActions method={data.method} />
      </ResultBar>
      <DataTable label={t`Categories by group`} rows={createRowSource(data.points)} columns={columns} />
      {tests.length > 0 && (
        <DataTable label={t`Tests`} rows={createRowSource(tests)} columns={TEST_COLUMNS} maxRows={4} />
      )}
    </>
  );
}

interface CategoryTableProps {
  series: SeriesRequest;
  /** Further controls, at the start of the toolbar. */
  children?: ReactNode;
  /** Called on a click on a document's row. */
  onOpenDocument?: (documentId: number) => void;
}

export function CategoryTable({ series, children, onOpenDocument }: CategoryTableProps) {
  const { corpus, request, inScope, update } = useView<TableState>();
  const grouping = getGrouping(corpus.fields, request);
  const isByDocument = (grouping.field ?? grouping.span ?? grouping.parts) === undefined;
  const sortBy = series.findIndex(({ name }) => name === request.sortSeries);
  const groups = useCall("categoryTable", isByDocument ? undefined : { ...inScope, series, ...grouping });
  const documents = usePages(
    "categoryDocuments",
    isByDocument ? { ...inScope, series, sortBy: sortBy < 0 ? undefined : sortBy } : undefined,
  );
  const measure = getAvailableMeasure(request.measure, (groups.data?.points ?? documents.data?.rows)?.[0]?.values);
  function renderDocuments(data: CallResults["categoryDocuments"]) {
    const resultRequest = getResultRequest<"categoryDocuments">(data);
    const columns = resultRequest.series.map(({ name, search }, index) =>
      createSeriesColumn<DocumentRow>({
        name,
        index,
        measure: measure.value,
        sortable: true,
        getLines: ({ id }) => getSearchLines(narrowToDocument(resultRequest, id), search),
      }),
    );
    return (
      <>
        <ResultBar
          size={plural({ count: data.total }, { one: "# document.", other: "# documents." })}
          description={t`A figure opens its lines, and a heading sorts by that rate.`}
        >
          <ResultActions method={data.method} />
        </ResultBar>
        <DataTable
          label={t`Categories by document`}
          rows={documents}
          columns={[createTitleColumn(), createSizeColumn(), ...columns]}
          sort={{ by: String(sortBy), descending: true }}
          onSort={(id) => update({ sortSeries: Number(id) === sortBy ? undefined : series[Number(id)]?.name })}
          onOpen={onOpenDocument && (({ id }) => onOpenDocument(id))}
        />
      </>
    );
  }
  return (
    <>
      <Toolbar>
        {children}
        <GroupingControls corpus={corpus} value={grouping} onChange={update} />
        <Spacer />
        <MeasureControl {...measure} onChange={(choice) => update({ measure: choice }, { replace: true })} />
      </Toolbar>
      {isByDocument ? (
        <Result state={documents}>{renderDocuments}</Result>
      ) : (
        <Result state={groups}>{(data) => <GroupTable data={data} measure={measure.value} />}</Result>
      )}
    </>
  );
}
