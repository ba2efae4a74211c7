import { t } from "@lingui/core/macro";
import type { Codebook } from "../../../features/coding/api-results";
import { useView } from "../../hooks/useView";
import { formatDate } from "../../utils/format";
import { SaveProjectButton } from "../storage/SaveProjectButton";
import styles from "./Coding.module.css";

function describeBackup({ backup }: Codebook): string {
  if (!backup) return t`This coding is stored only in this browser, and has never been backed up from it.`;
  const date = formatDate(backup.time, { dateStyle: "medium", timeStyle: "short" });
  return backup.isCurrent
    ? t`Last backed up on ${date}, and unchanged since.`
    : t`Last backed up on ${date}. The coding has changed since.`;
}

export function BackupStatus({ codebook, onSaved }: { codebook: Codebook; onSaved: () => void }) {
  const { corpus } = useView();
  return (
    <div className={styles.backup}>
      <span>{describeBackup(codebook)}</span>
      <SaveProjectButton
        kind="quiet"
        corpus={corpus.name}
        onSaved={onSaved}
      >{t`Save a project file`}</SaveProjectButton>
    </div>
  );
}
