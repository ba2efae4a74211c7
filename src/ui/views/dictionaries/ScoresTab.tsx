// A category's weighted score along a text, or along any other axis.
import { plural, t } from "@lingui/core/macro";
import { useCallback, useMemo } from "react";
import { createCategorySearch } from "../../../core/syntax/category-names";
import type { Trends } from "../../../features/counts/api";
import type { CategoryTable } from "../../../features/dictionaries/api-tables";
import { Chart, type PlotLibrary } from "../../components/chart";
import { Select } from "../../components/controls";
import { openLines } from "../../components/links";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { createNumberColumn, DataTable, type TableColumn } from "../../components/table";
import { createTextColumn } from "../../components/table/common-columns";
import { drawTrends } from "../../components/trends/draw";
import { describeGrouping, getGrouping } from "../../components/trends/fields";
import { GroupingControls, MissingValueNote } from "../../components/trends/GroupingControls";
import { getTrendPoints, type TrendPoint } from "../../components/trends/points";
import { Toolbar } from "../../components/View";
import { useCall } from "../../hooks/useCall";
import { createRowSource } from "../../hooks/usePages";
import { getResultRequest, getSearchLines, narrowToDocument } from "../../utils/concordance-requests";
import { formatNumber } from "../../utils/format";
import type { DictionaryListing } from "./TablesTab";
import { useDictionaryView } from "./useDictionaryView";

const DEFAULT_AXIS = { parts: 20 };
/** Any other document is reached from its row of the table. */
const MAX_LISTED_DOCUMENTS = 500;

/** Puts the score in the place of the rate, which the chart of a trend draws. Without weights, each hit has 1. */
function convertToTrends(table: CategoryTable): Trends {
  const points = table.points.map(({ values: [{ hits, perMillion, low, high, score, scoreInterval }], ...group }) => {
    const [lowScore, highScore] = score === undefined ? [low / 1000, high / 1000] : (scoreInterval ?? [score, score]);
    return { ...group, values: [{ hits, perMillion: score ?? perMillion / 1000, low: lowScore, high: highScore }] };
  });
  return { ...table, points };
}

const describePoint = ({ label, perMillion, hits }: TrendPoint) =>
  `${label}\n${t`Score ${{ score: formatNumber(perMillion, 2) }}, from ${plural(hits, { one: "# hit", other: "# hits" })}`}`;

const COLUMNS: TableColumn<TrendPoint>[] = [
  createTextColumn(t`Group`, ({ label }) => label, { width: 7 }),
  createNumberColumn("score", t`Score`, ({ perMillion }) => perMillion, {
    digits: 2,
    hint: t`The sum of the hits’ weights per 1,000 words. An entry without a weight has 1.`,
  }),
  createNumberColumn("hits", t`Hits`, ({ hits }) => hits),
  createNumberColumn("words", t`Words`, ({ words }) => words),
];

function ScoreResult({ table, stale }: { table: CategoryTable; stale: boolean }) {
  const request = getResultRequest<"categoryTable">(table);
  const [{ search }] = request.series;
  const trends = useMemo(() => convertToTrends(table), [table]);
  const points = useMemo(() => getTrendPoints(trends, [""]), [trends]);
  const isWeighted = table.points[0].values[0].score !== undefined;
  const draw = useCallback(
    (plot: PlotLibrary, width: number) => {
      const [{ name }] = getResultRequest<"categoryTable">(trends).series;
      const domain = [Math.min(0, ...points.map(({ low }) => low)), Math.max(0, ...points.map(({ high }) => high))];
      const y = {
        label: isWeighted ? t`Score of “${name}” per 1,000 words` : t`Hits of “${name}” per 1,000 words`,
        domain: domain[0] === domain[1] ? [0, 1] : domain,
      };
      return drawTrends(plot, width, trends, true, { names: [name], y, describe: describePoint });
    },
    [trends, points, isWeighted],
  );
  const getLines = ({ scope }: TrendPoint) => getSearchLines({ corpus: request.corpus, scope }, search);
  return (
    <>
      <MissingValueNote axis={table} />
      <Chart<TrendPoint>
        label={t`Score by ${{ grouping: describeGrouping(request) }}`}
        height={Math.max(190, Math.min(300, innerHeight - 440))}
        stale={stale}
        draw={draw}
        onPick={(point) => openLines(getLines(point))}
      />
      <ResultBar
        size={plural({ count: points.length }, { one: "# group.", other: "# groups." })}
        description={
          isWeighted ? t`A point or a row opens its lines.` : t`No entry has a weight yet, so each hit counts 1.`
        }
      >
        <ResultActions method={table.method} />
      </ResultBar>
      <DataTable
        label={t`Scores`}
        rows={createRowSource(points)}
        columns={COLUMNS}
        onOpen={(point) => openLines(getLines(point))}
        onMove={(point) => openLines(getLines(point), { follow: true })}
      />
    </>
  );
}

export function ScoresTab({ listing }: { listing: DictionaryListing }) {
  const { corpus, request, inScope, update } = useDictionaryView();
  const { scoredDocument, scoreAxis = DEFAULT_AXIS } = request;
  const name = listing.categories.find((other) => other === request.scored) ?? listing.name;
  const grouping = getGrouping(corpus.fields, scoreAxis);
  const text = scoredDocument === undefined ? inScope : narrowToDocument(inScope, scoredDocument);
  const scores = useCall("categoryTable", {
    ...text,
    series: [{ name, search: createCategorySearch(name) }],
    ...grouping,
  });
  const listed = useCall("documents", { ...inScope, limit: MAX_LISTED_DOCUMENTS }).data;
  const selected = useCall(
    "documents",
    scoredDocument === undefined ? undefined : { corpus: corpus.name, scope: { documents: [scoredDocument] } },
  ).data;
  const titles = new Map(
    [...(listed?.rows ?? []), ...(selected?.rows ?? [])].map(({ id, title }) => [String(id), title]),
  );
  return (
    <>
      <Toolbar>
        <Select<string>
          inline
          label={t`Category`}
          value={name}
          options={[
            [listing.name, t`Whole dictionary`],
            ...listing.categories.map((other, index) => [other, listing.paths[index].join("/")] as const),
          ]}
          onChange={(scored) => update({ scored })}
        />
        <Select<string>
          inline
          label={t`Text`}
          hint={t`The first ${{ count: MAX_LISTED_DOCUMENTS }} documents in scope are listed. To reach another, click its row in the table by document.`}
          value={String(scoredDocument ?? "")}
          options={[["", t`All documents`], ...titles]}
          onChange={(id) => update({ scoredDocument: id ? Number(id) : undefined })}
        />
        <GroupingControls
          corpus={corpus}
          value={grouping}
          onChange={(changes) => update({ scoreAxis: { ...grouping, ...changes } })}
        />
      </Toolbar>
      <Result state={scores}>
        {(table) =>
          table.points.length > 0 ? (
            <ScoreResult table={table} stale={scores.loading} />
          ) : (
            <EmptyState title={t`No groups`}>{t`Choose another field, or a wider scope.`}</EmptyState>
          )
        }
      </Result>
    </>
  );
}
