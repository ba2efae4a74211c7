// The labels of concordance lines, which are the codes on their nodes.
import { t } from "@lingui/core/macro";
import { Tag } from "lucide-react";
import { use, useState } from "react";
import { LABEL_SEPARATOR } from "../../../api/coding";
import type { ConcordanceLine } from "../../../features/concordance/api";
import { Button, FormDialog, TextField } from "../../components/controls";
import { RowTabIndexContext } from "../../components/links";
import { callAndRefresh } from "../../stores/corpora";
import { getCoder } from "../coding/coder";
import styles from "./Concordance.module.css";
import { getLineAddress } from "./line-selection";

export const setLabel = (corpus: string, line: ConcordanceLine, label: string) =>
  callAndRefresh("setLabel", {
    corpus,
    lines: [getLineAddress(line)],
    label,
    coder: getCoder(),
  });

export function LabelButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button
      type="button"
      tabIndex={use(RowTabIndexContext)}
      aria-label={label ? t`Label: ${label}` : t`Add a label`}
      className={styles.label}
      onClick={({ currentTarget }) => {
        // The dialog restores the previous focus on closing, and the labelling keys need the table to have it.
        currentTarget.closest<HTMLElement>('[role="grid"]')?.focus({ preventScroll: true });
        onClick();
      }}
    >
      {label || <Tag />}
    </button>
  );
}

export function LabelDialog({
  line,
  labels,
  onSave,
  onClose,
}: {
  line: ConcordanceLine;
  labels: string[];
  onSave: (label: string) => Promise<void>;
  onClose: () => void;
}) {
  const [label, setLabelText] = useState(line.label);
  const pressedLabels = labels.includes(label)
    ? [label]
    : label.split(LABEL_SEPARATOR).filter((part) => labels.includes(part));
  const toggleLabel = (toggled: string) =>
    setLabelText(labels.filter((other) => pressedLabels.includes(other) !== (other === toggled)).join(LABEL_SEPARATOR));
  return (
    <FormDialog title={t`Label this line`} submitLabel={t`Save label`} onSubmit={() => onSave(label)} onClose={onClose}>
      <p className="text" dir="auto">
        {line.before}
        <mark>{line.node}</mark>
        {line.after}
      </p>
      <TextField
        autoFocus
        label={t`Label`}
        hint={t`A new code, such as a sense, or any of your codes. Breakdown counts them. Leave it empty to remove the label.`}
        value={label}
        onChange={setLabelText}
      />
      {labels.length > 0 && (
        <div className="row">
          {labels.map((existingLabel) => (
            <Button
              key={existingLabel}
              aria-pressed={pressedLabels.includes(existingLabel)}
              onClick={() => toggleLabel(existingLabel)}
            >
              {existingLabel}
            </Button>
          ))}
        </div>
      )}
    </FormDialog>
  );
}
