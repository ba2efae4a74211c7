import { t } from "@lingui/core/macro";
import { Merge } from "lucide-react";
import type { EntityKind } from "../../../../api/entities";
import type { EntityRow } from "../../../../features/entities/api";
import { Button, Chip, DialogButton, Select } from "../../../components/controls";
import { useView } from "../../../hooks/useView";
import { callAndRefresh } from "../../../stores/corpora";
import { notifyOnError } from "../../../stores/notices";
import { KIND_LABELS } from "../labels";
import styles from "../Networks.module.css";
import { MergeDialog } from "./dialogs";

/** The selected entities, and what can be done to them. */
export function SelectionBar({ rows, onChange }: { rows: EntityRow[]; onChange: (rows: EntityRow[]) => void }) {
  const { corpus } = useView();
  const clearSelection = () => onChange([]);
  async function setKind(kind: EntityKind) {
    const ids = rows.map(({ id }) => id);
    await callAndRefresh("editEntities", { corpus: corpus.name, corpusId: corpus.id, ids, kind });
    clearSelection();
  }
  return (
    <div className="row" role="group" aria-label={t`Selected names`}>
      <DialogButton
        disabled={rows.length < 2}
        renderDialog={(close) => <MergeDialog rows={rows} onMerged={clearSelection} onClose={close} />}
      >
        <Merge /> {t`Merge`}
      </DialogButton>
      <Select<EntityKind | "">
        hideLabel
        label={t`Classify as`}
        value=""
        options={{ "": t`Classify as…`, ...KIND_LABELS }}
        onChange={(kind) => kind && void notifyOnError(setKind(kind))}
      />
      <Button kind="quiet" onClick={clearSelection}>{t`Deselect`}</Button>
      <div className={styles.chips}>
        {rows.map((row) => (
          <Chip key={row.id} label={row.name} onRemove={() => onChange(rows.filter((other) => other !== row))} />
        ))}
      </div>
    </div>
  );
}
