import { plural, t } from "@lingui/core/macro";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import type { CallRequest } from "../../../api";
import { formatNumber } from "../../utils/format";
import { DialogButton, TextField } from "../../components/controls";
import { formatFieldValue } from "../../utils/field-value";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { SaveSubcorpusButton } from "../../components/scope";
import { DataTable, createNumberColumn, type TableColumn } from "../../components/table";
import { EditButton, SelectionCheckbox } from "../../components/table/row-controls";
import { Text } from "../../components/Text";
import { Spacer, Toolbar } from "../../components/View";
import { openReader } from "../reader/link";
import { listDocumentIds } from "../../stores/document-ids";
import { notifyOnError } from "../../stores/notices";
import { usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { EditDocumentDialog, RemoveDocumentsDialog, SetFieldDialog } from "./dialogs";
import type { DocumentRow, MetadataField } from "../../../api/corpus";

const FIELD_PREFIX = "field:";

const createFieldColumn = ({ name, type }: MetadataField): TableColumn<DocumentRow> => ({
  id: FIELD_PREFIX + name,
  header: name,
  sortable: true,
  ...(type === "text" ? { width: 8, grow: 1 } : { width: 6.5, align: type === "number" ? "end" : "start" }),
  cell: ({ metadata }) => <bdi title={formatFieldValue(metadata, name)}>{formatFieldValue(metadata, name)}</bdi>,
});

export function DocumentTable() {
  const { corpus, request, inScope, update } = useView<CallRequest<"documents">>();
  const { filter, sortBy, descending = false } = request;
  const documentsRequest = { ...inScope, filter, sortBy, descending };
  const rows = usePages("documents", documentsRequest);
  // The selection applies to one `listKey` only, so a new filter cannot leave hidden rows selected.
  const listKey = JSON.stringify([inScope, filter, corpus.id, corpus.documents]);
  const [selection, setSelection] = useState({ listKey, ids: new Set<number>() });
  const selectedIds = selection.listKey === listKey ? selection.ids : new Set<number>();
  const selectIds = (ids: Iterable<number>) => setSelection({ listKey, ids: new Set(ids) });
  const ids = [...selectedIds];
  const [documentToEdit, setDocumentToEdit] = useState<DocumentRow>();

  const toggleRow = ({ id }: DocumentRow) =>
    selectIds(selectedIds.has(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  const isAllSelected = selectedIds.size > 0 && selectedIds.size === rows.total;
  async function toggleAll() {
    selectIds(isAllSelected ? [] : await listDocumentIds("documents", documentsRequest));
  }

  const sortColumnId = typeof sortBy === "object" ? FIELD_PREFIX + sortBy.field : sortBy;
  function handleSort(id: string) {
    const key = id.startsWith(FIELD_PREFIX) ? { field: id.slice(FIELD_PREFIX.length) } : (id as "name" | "words");
    update({ sortBy: key, descending: id === sortColumnId ? !descending : id === "words" });
  }

  // The first column already shows the title field.
  const titleField = corpus.fields.find(({ name }) => name.toLowerCase() === "title");
  const columns: TableColumn<DocumentRow>[] = [
    {
      id: "selected",
      header: (
        <SelectionCheckbox label={t`Select all`} checked={isAllSelected} onChange={() => notifyOnError(toggleAll())} />
      ),
      width: 2.5,
      cell: (row) => (
        <SelectionCheckbox
          label={t`Select ${{ title: row.title }}`}
          checked={selectedIds.has(row.id)}
          onChange={() => toggleRow(row)}
        />
      ),
    },
    {
      id: titleField ? FIELD_PREFIX + titleField.name : "name",
      header: t`Document`,
      width: 14,
      grow: 2,
      sortable: true,
      cell: ({ name, title }) => (
        <span title={name}>
          <Text>{title}</Text>
        </span>
      ),
    },
    {
      id: "edit",
      header: <span className="visually-hidden">{t`Edit`}</span>,
      width: 3,
      cell: (row) => <EditButton title={row.title} onClick={() => setDocumentToEdit(row)} />,
    },
    createNumberColumn("words", t`Words`, ({ words }) => words, { sortable: true, width: 5.5 }),
    ...corpus.fields.filter((field) => field !== titleField).map(createFieldColumn),
  ];

  return (
    <>
      <Toolbar>
        <TextField
          hideLabel
          lazy
          label={t`Filter`}
          placeholder={t`Filter by name or field`}
          value={filter ?? ""}
          onChange={(text) => update({ filter: text || undefined }, { replace: true })}
        />
        <span role="status" className="muted">
          {selectedIds.size > 0
            ? t`${{ selectedCount: formatNumber(selectedIds.size) }} of ${plural({ documentCount: rows.total }, { one: "# document", other: "# documents" })} selected`
            : rows.data && plural({ documentCount: rows.total }, { one: "# document", other: "# documents" })}
        </span>
        {selectedIds.size > 0 && (
          <>
            <DialogButton
              renderDialog={(close) => <SetFieldDialog corpus={corpus} ids={ids} onClose={close} />}
            >{t`Set a field`}</DialogButton>
            <SaveSubcorpusButton corpus={corpus} scope={{ documents: ids }} />
            <DialogButton
              kind="danger"
              renderDialog={(close) => <RemoveDocumentsDialog corpus={corpus} ids={ids} onClose={close} />}
            >
              <Trash2 /> {t`Remove`}
            </DialogButton>
          </>
        )}
        <Spacer />
        <ResultActions method={rows.data?.method} />
      </Toolbar>
      <Result
        state={rows}
        empty={<EmptyState title={t`No documents match`}>{t`Shorten the filter, or widen the scope.`}</EmptyState>}
      >
        {() => (
          <DataTable
            label={t`Documents`}
            rows={rows}
            columns={columns}
            sort={{ by: sortColumnId, descending }}
            onSort={handleSort}
            isSelected={({ id }) => selectedIds.has(id)}
            onOpen={({ id }) => openReader(inScope, { documentId: id })}
            onKey={(event, row) => {
              if (event.key !== " ") return;
              event.preventDefault();
              toggleRow(row);
            }}
          />
        )}
      </Result>
      {documentToEdit && (
        <EditDocumentDialog corpus={corpus} document={documentToEdit} onClose={() => setDocumentToEdit(undefined)} />
      )}
    </>
  );
}
