import { plural, t } from "@lingui/core/macro";
import { FolderOpen } from "lucide-react";
import { useEffect } from "react";
import { formatBytes } from "../../utils/format";
import { Button, FileButton } from "../../components/controls";
import { ErrorMessage } from "../../components/messages";
import { Section, View } from "../../components/View";
import { callAndRefresh, useCorpora } from "../../stores/corpora";
import { notifyOnError, showNotice } from "../../stores/notices";
import { openProject, PROJECT_EXTENSION } from "../../stores/project";
import { useCall } from "../../hooks/useCall";
import { CheckCorpusButton } from "./CheckCorpusButton";
import { requestPersistence, refreshStorageStatus, usePersistence } from "./persistence";
import { SaveProjectButton } from "./SaveProjectButton";
import { StoredAnnotators } from "./StoredAnnotators";
import styles from "./Storage.module.css";
import type { CorpusSummary } from "../../../api/corpus";

function PersistenceSection() {
  const { isPersisted } = usePersistence();
  async function handleRequest() {
    if (await requestPersistence()) return;
    showNotice(t`The browser refused. It may agree once Carrel is installed as an app or bookmarked.`, {
      lasting: true,
    });
  }
  if (isPersisted === undefined) return null;
  return (
    <Section title={isPersisted ? t`The browser has agreed to keep your work` : t`The browser may delete your work`}>
      <p className={styles.prose}>
        {isPersisted
          ? t`It stays until you clear this site’s data. A project file also outlives a lost or reset machine.`
          : t`Browsers clear a site’s storage when the disk runs low, and Safari does so after a week without a visit. Save a project file of anything that you would miss.`}
      </p>
      {!isPersisted && (
        <div className="row">
          <Button onClick={handleRequest}>{t`Ask the browser to keep it`}</Button>
        </div>
      )}
    </Section>
  );
}

function CorpusRow({ corpus: { name, storedBytes } }: { corpus: CorpusSummary }) {
  const models = useCall("listModels", { corpus: name }).data ?? [];
  const modelBytes = models.reduce((sum, model) => sum + model.storedBytes, 0);
  return (
    <li>
      <bdi>{name}</bdi>
      <span>
        {models.length > 0
          ? t`${{ corpusSize: formatBytes(storedBytes) }}, and ${{ modelSize: formatBytes(modelBytes) }} in ${plural({ modelCount: models.length }, { one: "# model", other: "# models" })}`
          : formatBytes(storedBytes)}
      </span>
      <CheckCorpusButton corpus={name} />
      <SaveProjectButton aria-label={t`Save ${name}`} corpus={name}>{t`Save`}</SaveProjectButton>
    </li>
  );
}

function UnfinishedImports() {
  const { data, error, reload } = useCall("unfinishedImports", {});
  if (!data?.length) return <ErrorMessage error={error} />;
  return (
    <Section
      title={t`Unfinished imports and annotations`}
      description={t`Import the same files under the same name, or annotate again, to resume. They are kept for two weeks.`}
    >
      <ul className={styles.list}>
        {data.map(({ corpus, storedBytes }) => (
          <li key={corpus}>
            <bdi>{corpus}</bdi>
            <span>{formatBytes(storedBytes)}</span>
            <Button
              onClick={() => notifyOnError(callAndRefresh("discardUnfinishedImport", { corpus }).finally(reload))}
            >{t`Discard`}</Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default function StorageView() {
  const { corpora } = useCorpora();
  const { usedBytes } = usePersistence();
  useEffect(() => void refreshStorageStatus(), [corpora]);
  const usageSentence =
    usedBytes === undefined ? "" : t`With the app itself, it takes ${{ size: formatBytes(usedBytes) }}.`;
  return (
    <View
      title={t`Storage`}
      description={`${t`Your work is kept in this browser, on this machine, and nowhere else.`} ${usageSentence}`}
    >
      <PersistenceSection />
      <Section
        title={t`Project files`}
        description={t`One file holds corpora with their metadata, stop lists, subcorpora, coding, models and notebook: a backup, or a handout for a class.`}
      >
        <div className="row">
          <SaveProjectButton kind="primary" disabled={!corpora?.length}>{t`Save everything`}</SaveProjectButton>
          <FileButton accept={PROJECT_EXTENSION} onFiles={([{ data }]) => openProject(data)}>
            <FolderOpen /> {t`Open a project file`}
          </FileButton>
        </div>
        <ul aria-label={t`Stored corpora`} className={styles.list} hidden={!corpora?.length}>
          {corpora?.map((corpus) => (
            <CorpusRow key={corpus.name} corpus={corpus} />
          ))}
        </ul>
      </Section>
      <StoredAnnotators />
      <UnfinishedImports />
    </View>
  );
}
