import { plural, t } from "@lingui/core/macro";
import { formatBytes } from "../../utils/format";
import { Button, DeleteDialog, DialogButton, SaveButton, TextField, useDraft } from "../../components/controls";
import { ErrorMessage } from "../../components/messages";
import { ScopePicker } from "../../components/scope";
import { isolateBidi } from "../../components/Text";
import { Section, View } from "../../components/View";
import { callAndRefresh, refreshCorpora } from "../../stores/corpora";
import { callEngine } from "../../stores/engine";
import { runExport, useJobs } from "../../stores/jobs";
import { showNotice } from "../../stores/notices";
import { navigate } from "../../stores/route";
import { useAction } from "../../hooks/useAction";
import { useView } from "../../hooks/useView";
import { CleaningSection } from "./CleaningSection";
import { RulesSection } from "./RulesSection";
import { StopListSection } from "./StopListSection";
import type { CorpusSummary } from "../../../api/corpus";

function RenameForm({ corpus }: { corpus: CorpusSummary }) {
  const [newName, setNewName] = useDraft(corpus.name);
  const { run, busy, error } = useAction();
  // A job refers to its corpus by name, so renaming is disabled while one runs.
  const job = useJobs(({ jobs }) => jobs.find(({ request }) => request.corpus === corpus.name));
  async function renameCorpus() {
    const { name } = await callEngine("renameCorpus", { corpus: corpus.name, to: newName });
    // The route changes while the list is refreshing, so that neither name is ever reported as missing.
    void refreshCorpora();
    navigate("settings", { corpus: name }, { replace: true });
  }
  return (
    <>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          void run(renameCorpus);
        }}
      >
        <TextField inline label={t`Name`} value={newName} onChange={setNewName} />
        <Button
          type="submit"
          disabled={busy || job !== undefined || !newName.trim() || newName === corpus.name}
        >{t`Rename`}</Button>
        {job && <span className="muted small">{t`It can be renamed once “${{ job: job.title }}” has ended.`}</span>}
      </form>
      <ErrorMessage error={error} />
    </>
  );
}

const EXPORT_FORMATS = [
  ["vertical", t`CWB vertical`, "vrt"],
  ["conllu", "CoNLL-U", "conllu"],
  // oxlint-disable-next-line carrel/no-untranslated-text
  ["parquet", "Parquet", "parquet"],
] as const;

function ExportSection() {
  const { corpus, inScope } = useView();
  const exportCorpus = ([format, title, extension]: (typeof EXPORT_FORMATS)[number]) =>
    runExport(t`Exporting ${title}`, "exportCorpus", { ...inScope, format }, `${corpus.name}.${extension}`);
  return (
    <Section
      title={t`Export`}
      description={t`Vertical text is for CWB and Sketch Engine, CoNLL-U for taggers and parsers, and Parquet for DuckDB, pandas and Spark.`}
    >
      <div className="row">
        <ScopePicker attribute={false} />
        {EXPORT_FORMATS.map((format) => (
          <SaveButton key={format[0]} onClick={() => exportCorpus(format)}>
            {format[1]}
          </SaveButton>
        ))}
      </div>
    </Section>
  );
}

function DeleteSection({ corpus: { id, name, documents } }: { corpus: CorpusSummary }) {
  async function deleteCorpus() {
    await callAndRefresh("deleteCorpus", { corpus: name, corpusId: id });
    navigate("start", {}, { replace: true });
    showNotice(t`“${{ name: isolateBidi(name) }}” was deleted.`);
  }
  const renderConfirmation = (close: () => void) => (
    <DeleteDialog name={name} onSubmit={deleteCorpus} onClose={close}>
      {t`Its ${plural(documents, { one: "# document", other: "# documents" })} and all its metadata, subcorpora, coding, models and pins are deleted permanently. Your own files are not touched.`}
    </DeleteDialog>
  );
  return (
    <Section title={t`Delete`} description={t`Removes the corpus from this browser.`}>
      <div className="row">
        <DialogButton kind="danger" renderDialog={renderConfirmation}>{t`Delete this corpus`}</DialogButton>
      </div>
    </Section>
  );
}

export default function SettingsView() {
  const { corpus } = useView();
  const sizeDescription = t`${plural({ wordCount: corpus.tokens }, { one: "# word", other: "# words" })} in ${plural({ documentCount: corpus.documents }, { one: "# document", other: "# documents" })}, taking ${{ size: formatBytes(corpus.storedBytes) }} of this browser’s storage.`;
  return (
    <View title={t`Corpus settings`} description={sizeDescription}>
      <RenameForm corpus={corpus} />
      <RulesSection corpus={corpus} />
      <CleaningSection corpus={corpus} />
      <StopListSection corpus={corpus} />
      <ExportSection />
      <DeleteSection corpus={corpus} />
    </View>
  );
}
