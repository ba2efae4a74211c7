// The concordance lines that the user has ticked for coding.
import { t } from "@lingui/core/macro";
import { use, useState } from "react";
import type { PassageAddress } from "../../../features/coding/api";
import type { ConcordanceLine } from "../../../features/concordance/api";
import { RowTabIndexContext } from "../../components/links";
import styles from "./Concordance.module.css";

/** A line of a model's text has length 0 if the current word rules find no token in its node, hence the minimum. */
export const getLineAddress = ({ documentId, position, length }: ConcordanceLine): PassageAddress => ({
  documentId,
  position,
  length: Math.max(1, length),
});

export const isSameAddress = (a: PassageAddress, b: PassageAddress) =>
  a.documentId === b.documentId && a.position === b.position && a.length === b.length;

export type LineSelection = ReturnType<typeof useLineSelection>;

/** The selection survives sorting, and becomes empty when `listKey` changes. */
export function useLineSelection(listKey: string) {
  const [state, setState] = useState<{ listKey?: string; passages: PassageAddress[] }>({ passages: [] });
  const passages = state.listKey === listKey ? state.passages : [];
  const hasLine = (line: ConcordanceLine) => passages.some((other) => isSameAddress(other, getLineAddress(line)));
  function toggleLine(line: ConcordanceLine) {
    const address = getLineAddress(line);
    const others = passages.filter((other) => !isSameAddress(other, address));
    setState({ listKey, passages: hasLine(line) ? others : [...others, address] });
  }
  return { passages, hasLine, toggleLine, clear: () => setState({ passages: [] }) };
}

export function LineCheckbox({ line, selection }: { line: ConcordanceLine; selection: LineSelection }) {
  return (
    <label className={styles.lineCheckbox}>
      <input
        type="checkbox"
        tabIndex={use(RowTabIndexContext)}
        aria-label={t`Select this line for coding`}
        checked={selection.hasLine(line)}
        onChange={() => selection.toggleLine(line)}
      />
    </label>
  );
}
