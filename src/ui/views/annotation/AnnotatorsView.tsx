import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, type DragEvent } from "react";
import { BUILT_IN_ANNOTATOR } from "../../../api/annotators";
import type { AnnotatorRow } from "../../../features/annotation/api";
import { AnnotatorDetails } from "../../components/annotation/AnnotatorDetails";
import { DeleteDialog, DialogButton, FileButton, SaveButton } from "../../components/controls";
import { ErrorMessage } from "../../components/messages";
import { isolateBidi, Text } from "../../components/Text";
import { Section, View } from "../../components/View";
import { useCall } from "../../hooks/useCall";
import { ANNOTATOR_EXTENSION, importAnnotatorFile } from "../../stores/annotators";
import { callEngine } from "../../stores/engine";
import { runExport, useJobs } from "../../stores/jobs";
import { notifyOnError } from "../../stores/notices";
import { listDroppedFiles } from "../../utils/files";
import { formatBytes } from "../../utils/format";
import styles from "./Annotation.module.css";
import { addTreebankFiles } from "./training-draft";
import { TrainingSection } from "./TrainingSection";

function StoredModel({ row: { name, byteCount, info }, onDelete }: { row: AnnotatorRow; onDelete: () => void }) {
  const renderConfirmation = (close: () => void) => (
    <DeleteDialog name={name} onSubmit={() => callEngine("deleteAnnotator", { name }).then(onDelete)} onClose={close}>
      {t`The corpora that it annotated keep their annotation, but need the model to get more files or other word rules.`}
    </DeleteDialog>
  );
  const title = t`Exporting ${{ title: isolateBidi(name) }}`;
  return (
    <li>
      <div className="row">
        <h3>
          <Text>{name}</Text> <span className="muted small">{formatBytes(byteCount)}</span>
        </h3>
        <SaveButton onClick={() => runExport(title, "exportAnnotator", { name }, name + ANNOTATOR_EXTENSION)}>
          {t`Save as a file`}
        </SaveButton>
        <DialogButton renderDialog={renderConfirmation}>{t`Delete`}</DialogButton>
      </div>
      <AnnotatorDetails info={info} />
    </li>
  );
}

async function handleDrop(event: DragEvent) {
  event.preventDefault();
  const files = (await notifyOnError(listDroppedFiles(event.dataTransfer))) ?? [];
  const { true: models, false: treebanks } = Object.groupBy(files, ({ path }) =>
    String(path.endsWith(ANNOTATOR_EXTENSION)),
  );
  for (const { data } of models ?? []) await importAnnotatorFile(data);
  if (treebanks) addTreebankFiles(treebanks);
}

export default function AnnotatorsView() {
  const { data, error, reload } = useCall("listAnnotators", {});
  const stored = data?.filter(({ name }) => name !== BUILT_IN_ANNOTATOR) ?? [];
  const lastFinished = useJobs((jobs) => jobs.lastFinished);
  const reloadList = useEffectEvent(reload);
  useEffect(() => {
    if (lastFinished) reloadList();
  }, [lastFinished]);
  return (
    <div style={{ display: "contents" }} onDragOver={(event) => event.preventDefault()} onDrop={handleDrop}>
      <View title={t`Annotation models`} description={t`Your own models, for other languages and periods.`}>
        <TrainingSection />
        <Section title={t`Your models`} description={t`A model’s file has words of its treebank, but no sentences.`}>
          <ErrorMessage error={error} />
          <div className="row">
            <FileButton accept={ANNOTATOR_EXTENSION} onFiles={([{ data: file }]) => importAnnotatorFile(file)}>
              {t`Import a model file`}
            </FileButton>
          </div>
          <ul aria-label={t`Stored annotation models`} className={styles.models} hidden={stored.length === 0}>
            {stored.map((row) => (
              <StoredModel key={row.name} row={row} onDelete={reload} />
            ))}
          </ul>
        </Section>
      </View>
    </div>
  );
}
