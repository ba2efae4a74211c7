import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import type { CallRequest, CallResults } from "../../../../api";
import type { EntityRow } from "../../../../features/entities/api";
import { EmptyState } from "../../../components/messages";
import { Result, ResultActions } from "../../../components/results";
import { ResultBar } from "../../../components/results/ResultTable";
import { DataTable, type TableColumn } from "../../../components/table";
import { createTextColumn } from "../../../components/table/common-columns";
import { EditButton, SelectionCheckbox } from "../../../components/table/row-controls";
import { usePages } from "../../../hooks/usePages";
import { createLinkColumn, createRowHandlers } from "../drill-down";
import { getCountLabel, KIND_LABEL, KIND_LABELS } from "../labels";
import { getMentionsLink } from "../links";
import { EditEntityDialog } from "./dialogs";
import { SelectionBar } from "./SelectionBar";

const DESCRIPTIONS = {
  speakers: t`Tick several to merge them.`,
  markup: t`Names with the same reference are one already. Tick others to merge them.`,
  tags: t`Tags cannot tell people from places, or who is meant. Tick names to classify or merge them.`,
};

export function EntityTable({ request }: { request: CallRequest<"entities"> }) {
  const { source } = request;
  const rows = usePages("entities", request);
  // The selection outlives a change of filter, because aliases may have nothing in common. The bar shows all of it.
  const [selected, setSelected] = useState<EntityRow[]>([]);
  const [edited, setEdited] = useState<EntityRow>();
  const isSelected = (row: EntityRow) => selected.some(({ id }) => id === row.id);
  const toggleRow = (row: EntityRow) =>
    setSelected(isSelected(row) ? selected.filter(({ id }) => id !== row.id) : [...selected, row]);

  const createColumns = (data: CallResults["entities"]): TableColumn<EntityRow>[] => [
    {
      id: "selected",
      header: <span className="visually-hidden">{t`Selected`}</span>,
      width: 2.5,
      cell: (row) => (
        <SelectionCheckbox
          label={t`Select ${{ title: row.name }}`}
          checked={isSelected(row)}
          onChange={() => toggleRow(row)}
        />
      ),
    },
    createTextColumn(t`Name`, ({ name }) => name, { width: 8, grow: 2 }),
    {
      id: "edit",
      header: <span className="visually-hidden">{t`Edit`}</span>,
      width: 3,
      cell: (row) => <EditButton title={row.name} onClick={() => setEdited(row)} />,
    },
    createLinkColumn(
      "count",
      getCountLabel(source),
      (row) => row.count,
      (row) => getMentionsLink(data, row.id),
      { width: 5.5 },
    ),
    {
      id: "kind",
      header: KIND_LABEL,
      width: 6.5,
      cell: ({ kind }) => <span className={kind === "unknown" ? "muted" : undefined}>{KIND_LABELS[kind]}</span>,
    },
    createTextColumn(t`Aliases`, ({ aliases }) => aliases.map(({ name }) => name).join(" · "), {
      id: "aliases",
      width: 3,
      grow: 3,
    }),
  ];

  return (
    <>
      {selected.length > 0 ? (
        <SelectionBar rows={selected} onChange={setSelected} />
      ) : (
        <ResultBar
          size={rows.data && plural({ nameCount: rows.total }, { one: "# name.", other: "# names." })}
          description={DESCRIPTIONS[source]}
        >
          <ResultActions method={rows.data?.method} csv={rows.total > 0} />
        </ResultBar>
      )}
      <Result
        state={rows}
        empty={<EmptyState title={t`Nothing to list`}>{t`Shorten the filter, or widen the scope.`}</EmptyState>}
      >
        {(data) => (
          <DataTable
            label={t`People and places`}
            rows={rows}
            columns={createColumns(data)}
            isSelected={isSelected}
            {...createRowHandlers(({ id }: EntityRow) => getMentionsLink(data, id))}
            onKey={(event, row) => {
              if (event.key !== " ") return;
              event.preventDefault();
              toggleRow(row);
            }}
          />
        )}
      </Result>
      {edited && <EditEntityDialog entity={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
