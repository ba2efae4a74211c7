import { plural, t } from "@lingui/core/macro";
import { useMemo } from "react";
import type { CallResults } from "../../../api";
import type { ReuseDocument, ReuseLinkRow } from "../../../features/reuse/api-results";
import { createNumberColumn, DataTable, type TableColumn } from "../../components/table";
import { usePages } from "../../hooks/usePages";
import { formatNumber } from "../../utils/format";
import { GridChart } from "../../components/chart/GridChart";
import { createDocumentColumn, formatDocument, SOURCE_LABEL, TARGET_LABEL } from "./columns";
import { ReuseResult } from "./ReuseResult";
import { createDetailHandlers, openDetail, useReuse } from "./useReuse";

/** The maximum number of rows, and of columns. */
const MAX_MAP_DOCUMENTS = 20;

const COLUMNS: TableColumn<ReuseLinkRow>[] = [
  createDocumentColumn("source", SOURCE_LABEL, (row) => row.source),
  createDocumentColumn("target", TARGET_LABEL, (row) => row.target),
  createNumberColumn("pairs", t`Pairs`, (row) => row.pairCount, { width: 4.6 }),
  createNumberColumn("sharedWords", t`Shared words`, (row) => row.sharedWords, { width: 7.4 }),
];

const listDocuments = (links: ReuseLinkRow[], side: "source" | "target"): ReuseDocument[] =>
  [...new Map(links.map((link) => [link[side].rank, link[side]])).values()].sort((a, b) => a.rank - b.rank);

/** Takes the strongest links, as many as fit. */
function createGrid(allLinks: ReuseLinkRow[]) {
  const fits = (count: number) =>
    (["source", "target"] as const).every(
      (side) => listDocuments(allLinks.slice(0, count), side).length <= MAX_MAP_DOCUMENTS,
    );
  const links = allLinks.filter((_, index) => fits(index + 1));
  const [sources, targets] = [listDocuments(links, "source"), listDocuments(links, "target")];
  const cells = links.map(({ source, target, pairCount, sharedWords, pair }) => ({
    pair,
    row: sources.findIndex(({ rank }) => rank === source.rank),
    column: targets.findIndex(({ rank }) => rank === target.rank),
    text: formatNumber(pairCount),
    description: [
      `${formatDocument(source)} → ${formatDocument(target)}`,
      plural(pairCount, { one: "# pair of passages.", other: "# pairs of passages." }),
      plural(sharedWords, { one: "# shared word.", other: "# shared words." }),
    ].join("\n"),
    colour: "var(--accent)",
    strength: Math.sqrt(sharedWords / links[0].sharedWords),
  }));
  return {
    rowLabels: sources.map(formatDocument),
    columnLabels: targets.map(formatDocument),
    columnTitle: TARGET_LABEL,
    cells: cells.sort((a, b) => a.row - b.row || a.column - b.column),
  };
}

function BorrowingMap({ data }: { data: CallResults["reuseLinks"] }) {
  const grid = useMemo(() => createGrid(data.rows), [data]);
  const notes = [
    t`Rows are sources. A cell counts pairs of passages, and its tint shows the shared words.`,
    grid.cells.length < data.total &&
      t`The map shows the strongest ${{ visibleCount: formatNumber(grid.cells.length) }} of ${{ total: formatNumber(data.total) }} links.`,
    data.rows.every(({ source, target }) => source.date === undefined && target.date === undefined) &&
      t`These documents have no dates, so the direction says nothing about which borrowed.`,
  ];
  return (
    <GridChart
      label={t`Which documents borrow from which`}
      note={notes.filter(Boolean).join(" ")}
      data={grid}
      onPick={({ pair }) => openDetail("reuse-link", data, { documentsOfPair: pair })}
    />
  );
}

export function MapTab() {
  const rows = usePages("reuseLinks", useReuse().settings);
  return (
    <ReuseResult
      state={rows}
      getSize={(total) => plural(total, { one: "# link between documents.", other: "# links between documents." })}
      description={t`A cell or a row opens its passages.`}
    >
      {(data) => (
        <>
          <BorrowingMap data={data} />
          <DataTable
            label={t`Links between documents`}
            rows={rows}
            columns={COLUMNS}
            maxRows={12}
            {...createDetailHandlers("reuse-link", data, ({ pair }: ReuseLinkRow) => ({ documentsOfPair: pair }))}
          />
        </>
      )}
    </ReuseResult>
  );
}
