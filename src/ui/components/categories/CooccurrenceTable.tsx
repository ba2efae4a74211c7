// The pairs of named searches that share a passage. The controls store their state in the current view's request.
import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { CallResults, ResolvedRequest } from "../../../api";
import type { PassageUnit } from "../../../api/common";
import type { CategoryPair } from "../../../features/dictionaries/api-tables";
import { usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { getResultRequest } from "../../utils/concordance-requests";
import { Select } from "../controls";
import { EmptyState } from "../messages";
import { ResultTable } from "../results/ResultTable";
import { PASSAGE_UNITS } from "../scope/scope";
import { createNumberColumn, type TableColumn } from "../table";
import { createCountColumn, createTextColumn } from "../table/common-columns";
import { Toolbar } from "../View";
import { getSharedPassageLines } from "./pair-lines";
import type { SeriesRequest } from "./series";

type PairOrder = ResolvedRequest<"categoryCooccurrence">["sortBy"];

function createColumns(data: CallResults["categoryCooccurrence"]): TableColumn<CategoryPair>[] {
  const request = getResultRequest<"categoryCooccurrence">(data);
  const hitsHint = t`The hits of that category in the passages that have both.`;
  return [
    createTextColumn(t`First`, ({ first }) => request.series[first].name, { id: "first", width: 7 }),
    createTextColumn(t`Second`, ({ second }) => request.series[second].name, { id: "second", width: 7 }),
    createNumberColumn("passages", PASSAGE_UNITS[request.unit], ({ passages }) => passages, {
      width: 7.5,
      sortable: true,
      hint: t`The number of passages that have both categories.`,
    }),
    createNumberColumn("ratio", t`× expected`, ({ ratio }) => ratio, {
      digits: 2,
      width: 7.5,
      sortable: true,
      hint: t`That number divided by what chance would give. Long passages have more of everything, which raises it.`,
    }),
    createNumberColumn("jaccard", t`Jaccard`, ({ jaccard }) => jaccard, {
      digits: 3,
      sortable: true,
      hint: t`The proportion of the passages with either category that have both.`,
    }),
    createCountColumn(
      "firstHits",
      t`Hits of first`,
      ({ firstHits }) => firstHits,
      ({ first, second }) => getSharedPassageLines(request, first, second),
      { hint: hitsHint, width: 7 },
    ),
    createCountColumn(
      "secondHits",
      t`Hits of second`,
      ({ secondHits }) => secondHits,
      ({ first, second }) => getSharedPassageLines(request, second, first),
      { hint: hitsHint, width: 8 },
    ),
  ];
}

/** `children` are further controls, at the end of the toolbar. */
export function CooccurrenceTable({ series, children }: { series: SeriesRequest; children?: ReactNode }) {
  const { request, inScope, update } = useView<{ unit: PassageUnit; pairOrder: PairOrder }>();
  const { unit = "s", pairOrder = "passages" } = request;
  const pairs = usePages("categoryCooccurrence", { ...inScope, series, unit, sortBy: pairOrder });
  return (
    <>
      <Toolbar>
        <Select
          inline
          label={t`Passages`}
          value={unit}
          options={PASSAGE_UNITS}
          onChange={(choice) => update({ unit: choice })}
        />
        {children}
      </Toolbar>
      <ResultTable
        label={t`Pairs of categories`}
        size={plural({ count: pairs.total }, { one: "# pair.", other: "# pairs." })}
        description={t`A row opens the lines of its first category.`}
        state={pairs}
        getColumns={createColumns}
        getLines={({ first, second }, data) =>
          getSharedPassageLines(getResultRequest<"categoryCooccurrence">(data), first, second)
        }
        sort={{ by: pairOrder, descending: true }}
        onSort={(id) => update({ pairOrder: id as PairOrder })}
        empty={
          <EmptyState
            title={t`No pairs`}
          >{t`No two categories share a passage. Choose longer passages, or more categories.`}</EmptyState>
        }
      />
    </>
  );
}
