// Controls in the cells of a table. Tab reaches only those of the current row.
import { t } from "@lingui/core/macro";
import { Pencil } from "lucide-react";
import { use } from "react";
import { Button } from "../controls";
import { RowTabIndexContext } from "../links";
import styles from "./row-controls.module.css";

export function SelectionCheckbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: () => void;
}) {
  return (
    <label className={styles.selectionCheckbox}>
      <input
        type="checkbox"
        aria-label={label}
        tabIndex={use(RowTabIndexContext)}
        checked={checked}
        onChange={onChange}
      />
    </label>
  );
}

export function EditButton({ title, onClick }: { title: string; onClick: () => void }) {
  return (
    <Button
      kind="quiet"
      className={styles.edit}
      aria-label={t`Edit ${title}`}
      tabIndex={use(RowTabIndexContext)}
      onClick={onClick}
    >
      <Pencil />
    </Button>
  );
}
