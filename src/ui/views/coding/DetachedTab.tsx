import { plural, t } from "@lingui/core/macro";
import type { DetachedPassageRow } from "../../../features/coding/api-results";
import { DialogButton, FormDialog, SaveButton } from "../../components/controls";
import { EmptyState } from "../../components/messages";
import { Result } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { DataTable, type TableColumn } from "../../components/table";
import { createTextColumn } from "../../components/table/common-columns";
import { usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { callAndRefresh } from "../../stores/corpora";
import { runExport } from "../../stores/jobs";
import { formatCoder } from "./coder";
import { createPassageColumn, createSideColumn, createWrappedColumn, PASSAGE_ROW_HEIGHT } from "./passage-columns";

const COLUMNS: TableColumn<DetachedPassageRow>[] = [
  createTextColumn(t`Code`, ({ code }) => code, { id: "code", width: 7 }),
  createPassageColumn(),
  createSideColumn("document", t`Document`, ({ document }) => document),
  createSideColumn("coder", t`Coder`, ({ coder }) => formatCoder(coder), { width: 5 }),
  createWrappedColumn("memo", t`Memo`, ({ memo }) => memo),
];

export function DetachedTab() {
  const request = { corpus: useView().corpus.name };
  const rows = usePages("detachedPassages", request);
  const renderDeleteDialog = (close: () => void) => (
    <FormDialog
      danger
      title={t`Delete the detached passages?`}
      submitLabel={t`Delete`}
      onSubmit={() => callAndRefresh("deleteDetachedPassages", request)}
      onClose={close}
    >
      <p>{t`Importing their text will no longer restore them. You can undo this.`}</p>
    </FormDialog>
  );
  return (
    <Result state={rows} empty={<EmptyState title={t`No detached passages`} />}>
      {({ total }) => (
        <>
          <ResultBar
            size={plural(total, { one: "# passage.", other: "# passages." })}
            description={t`Their text is not in the corpus, so they are not counted. Import that text, and they return to it.`}
          >
            <SaveButton
              kind="quiet"
              onClick={() =>
                runExport(
                  t`Exporting`,
                  "exportTable",
                  { call: "detachedPassages", request },
                  `${request.corpus}-detached.csv`,
                )
              }
            >
              {t`Table as CSV`}
            </SaveButton>
            <DialogButton kind="quiet" renderDialog={renderDeleteDialog}>{t`Delete…`}</DialogButton>
          </ResultBar>
          <DataTable label={t`Detached passages`} rows={rows} columns={COLUMNS} rowHeight={PASSAGE_ROW_HEIGHT} />
        </>
      )}
    </Result>
  );
}
