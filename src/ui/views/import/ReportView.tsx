import { plural, t } from "@lingui/core/macro";
import { Undo2 } from "lucide-react";
import { useMemo, useState } from "react";
import { translateEngineText } from "../../i18n/engine-text";
import { getFormatName } from "./format-names";
import type { ImportReport } from "../../../features/importing/api";
import { UNKNOWN_WORDS_FIELD } from "../../../api/ocr";
import type { FileReport } from "../../../api/read-options";
import { formatNumber } from "../../utils/format";
import { Button, DialogButton, FormDialog, TextField } from "../../components/controls";
import { EmptyState, Note } from "../../components/messages";
import { Result } from "../../components/results";
import { DataTable, createNumberColumn, type TableColumn } from "../../components/table";
import { Tabs } from "../../components/Tabs";
import { View } from "../../components/View";
import { runJob } from "../../stores/jobs";
import { MAX_PERSISTED_FILES, useLastImport, type LastImportReport } from "../../stores/last-import";
import { DEFAULT_VIEW, navigate } from "../../stores/route";
import { createRowSource } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { useAsyncTask } from "../../hooks/useAsyncTask";
import styles from "./Import.module.css";
import { getFileEncodingName, filterFileReports } from "./report";

const renderWrappedText = (text: string) => (
  <span title={text} className={styles.wrapped}>
    {text}
  </span>
);
const pathColumn: TableColumn<{ path: string }> = {
  id: "path",
  header: t`File`,
  width: 10,
  grow: 2,
  cell: ({ path }) => <bdi title={path}>{path}</bdi>,
};

const READ_FILE_COLUMNS: TableColumn<FileReport>[] = [
  pathColumn,
  { id: "format", header: t`Format`, width: 7.5, cell: ({ format }) => renderWrappedText(getFormatName(format)) },
  { id: "encoding", header: t`Encoding`, width: 11, cell: (file) => renderWrappedText(getFileEncodingName(file)) },
  {
    id: "notes",
    header: t({ message: "Notes", context: "remarks about an imported file" }),
    width: 11,
    grow: 3,
    cell: ({ notes }) => renderWrappedText(notes.map(translateEngineText).join(" ")),
  },
];

const UNKNOWN_WORDS_COLUMN = createNumberColumn<FileReport>(
  "unknown",
  t`Unknown words, %`,
  ({ unknownWordPercent }) => unknownWordPercent,
  { digits: 1, width: 9 },
);

const SKIPPED_FILE_COLUMNS: TableColumn<ImportReport["skipped"][number]>[] = [
  pathColumn,
  {
    id: "reason",
    header: t`Reason and remedy`,
    width: 22,
    grow: 4,
    cell: ({ reason }) => renderWrappedText(translateEngineText(reason)),
  },
];

const SUMMARY_COLUMNS: TableColumn<[string, number]>[] = [
  createNumberColumn("files", t`Files`, ([, fileCount]) => fileCount, { width: 5 }),
  { id: "kind", header: t`Format, encoding or note`, width: 22, grow: 1, cell: ([kind]) => renderWrappedText(kind) },
];

const LIST_UNAVAILABLE_MESSAGE = (
  <EmptyState title={t`This list was not kept`}>
    {t`A reload keeps lists of up to ${{ rowCount: formatNumber(MAX_PERSISTED_FILES) }} rows.`}
  </EmptyState>
);

const hasScans = (read: FileReport[] = []) => read.some(({ unknownWordPercent }) => unknownWordPercent !== undefined);

function ReadFilesTable({ read, filter }: { read: FileReport[]; filter: string }) {
  const columns = useMemo(
    () => (hasScans(read) ? [pathColumn, UNKNOWN_WORDS_COLUMN, ...READ_FILE_COLUMNS.slice(1)] : READ_FILE_COLUMNS),
    [read],
  );
  const matchingFiles = useAsyncTask(filter, ({ signal }) => filterFileReports(read, filter, signal));
  return (
    <Result state={matchingFiles}>
      {(files) => <DataTable label={t`Files read`} rows={createRowSource(files)} columns={columns} rowHeight={44} />}
    </Result>
  );
}

function ReportTabs({ report: { read, skipped, kinds, files } }: { report: LastImportReport }) {
  const [tab, setTab] = useState<"summary" | "read" | "skipped">(() =>
    files.skipped > 0 ? "skipped" : hasScans(read) ? "read" : "summary",
  );
  const [filter, setFilter] = useState("");

  function openKind([kind]: [string, number]) {
    setFilter(kind);
    setTab("read");
  }
  return (
    <Tabs
      label={t`Report`}
      value={tab}
      options={{
        summary: t`Summary`,
        read: t`Read (${{ fileCount: formatNumber(files.read) }})`,
        skipped: t`Skipped (${{ fileCount: formatNumber(files.skipped) }})`,
      }}
      onChange={setTab}
      aside={tab === "read" && <TextField inline lazy label={t`Filter`} value={filter} onChange={setFilter} />}
    >
      {{
        summary: kinds && (
          <DataTable
            label={t`Summary`}
            rows={createRowSource(kinds)}
            columns={SUMMARY_COLUMNS}
            rowHeight={44}
            onOpen={openKind}
          />
        ),
        read: read && <ReadFilesTable read={read} filter={filter} />,
        skipped:
          files.skipped === 0 ? (
            <EmptyState title={t`Every file was read`} />
          ) : (
            skipped && (
              <DataTable
                label={t`Files skipped`}
                rows={createRowSource(skipped)}
                columns={SKIPPED_FILE_COLUMNS}
                rowHeight={44}
              />
            )
          ),
      }[tab] ?? LIST_UNAVAILABLE_MESSAGE}
    </Tabs>
  );
}

export default function ReportView() {
  const { corpus } = useView();
  const { report } = useLastImport();
  const searchButton = (
    <Button
      autoFocus
      kind="primary"
      onClick={() => navigate(DEFAULT_VIEW, { corpus: corpus.name })}
    >{t`Search the corpus`}</Button>
  );
  if (report?.added.corpusId !== corpus.id) {
    return (
      <View title={t`Import report`}>
        <EmptyState
          title={t`The corpus is ready`}
          actions={searchButton}
        >{t`A report is kept for the last import only, until its tab is closed.`}</EmptyState>
      </View>
    );
  }
  const { added, notes, documents, tokens } = report;
  async function undoImport() {
    const remainingCorpus = await runJob(t`Undoing the import`, "undoImport", { corpus: corpus.name, ...added });
    useLastImport.setState({ report: undefined });
    navigate(remainingCorpus ? "documents" : "start", { corpus: remainingCorpus?.name }, { replace: true });
  }
  const renderUndoDialog = (close: () => void) => (
    <FormDialog danger title={t`Undo this import?`} submitLabel={t`Undo import`} onSubmit={undoImport} onClose={close}>
      <p>
        {t`${plural({ documentCount: added.documents }, { one: "# document", other: "# documents" })} will leave the corpus, and any coded passages in them will be detached. Your own files are not touched.`}
      </p>
      {added.hasReplaced && <p>{t`The versions that it replaced come back.`}</p>}
      {!added.hasReplaced && corpus.documents <= added.documents && (
        <p>{t`With no document left, the corpus is deleted too, and its subcorpora, models and pins are deleted permanently.`}</p>
      )}
    </FormDialog>
  );
  return (
    <View
      title={
        added.documents > 0
          ? t`${plural({ documentCount: added.documents }, { one: "# document", other: "# documents" })} imported`
          : t`The corpus was updated`
      }
      description={t`The corpus has ${plural(tokens, { one: "# word", other: "# words" })} in ${plural(documents, { one: "# document", other: "# documents" })}.`}
    >
      <div className="row">
        {searchButton}
        <Button onClick={() => navigate("documents", { corpus: corpus.name })}>{t`See the documents`}</Button>
        {(!added.hasReplaced || added.revision === corpus.revision) && (
          <DialogButton kind="quiet" renderDialog={renderUndoDialog}>
            <Undo2 /> {t`Undo`}
          </DialogButton>
        )}
      </div>
      {notes.length > 0 && (
        <Note>
          {notes.map((note) => (
            <p key={note}>{translateEngineText(note)}</p>
          ))}
        </Note>
      )}
      {hasScans(report.read) && (
        <p className="muted small">
          {t`A word is unknown if it is not in the OCR model’s word list. It may be misread, or a name or an old spelling. To leave out poor scans, filter documents by the field “${{ field: UNKNOWN_WORDS_FIELD }}”.`}
        </p>
      )}
      <ReportTabs report={report} />
    </View>
  );
}
