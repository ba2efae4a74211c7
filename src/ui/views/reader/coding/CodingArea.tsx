import { useImperativeHandle, useRef, type KeyboardEvent, type MouseEvent, type ReactNode, type Ref } from "react";
import type { DocumentRow } from "../../../../api/corpus";
import { useView } from "../../../hooks/useView";
import type { WordRange } from "./block-positions";
import { CodingPanel } from "./CodingPanel";
import styles from "./CodingPanel.module.css";
import { SelectedWordsContext } from "./useBlockSelection";
import { usePassageSelection } from "./usePassageSelection";

export interface CodingAreaHandle {
  /** Selects a passage in view, and gives the text the keyboard's focus. */
  startSelection(): void;
}

interface CodingAreaProps {
  document: DocumentRow;
  /** The passage that the reader was opened at. */
  target: WordRange | undefined;
  ref: Ref<CodingAreaHandle>;
  /** The reader. */
  children: ReactNode;
}

/** Lets the user select a passage of the reader in `children`, and code it in a panel below. */
export function CodingArea({ document, target, ref, children }: CodingAreaProps) {
  const { corpus } = useView();
  const container = useRef<HTMLDivElement>(null);
  // Other word rules would give the same positions other words.
  const selection = usePassageSelection(
    container,
    document.words,
    `${document.id} ${corpus.fingerprint} ${target?.position}`,
  );
  const { words, selectWords, getRoot } = selection;
  useImperativeHandle(ref, () => ({ startSelection: () => selection.start(target) }));

  function selectOrClear(next: WordRange | undefined) {
    getSelection()?.removeAllRanges();
    selectWords(next);
    getRoot()?.focus({ preventScroll: true });
  }
  function handleKey(event: KeyboardEvent) {
    if (!container.current!.contains(event.target as Node) || event.ctrlKey || event.metaKey || event.altKey) return;
    const isInText = event.target === getRoot();
    if (event.key === "Escape" && words) selectOrClear(undefined);
    else if (isInText && !words && event.key.toLowerCase() === "c") selection.start(target);
    else if (!isInText || !selection.handleArrowKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  /** A click selects the innermost coded passage at the pointer, if there is one. */
  function handleClick(event: MouseEvent) {
    const [root, clicked] = [getRoot(), event.target as HTMLElement];
    if (!root?.contains(clicked) || !getSelection()?.isCollapsed) return;
    const [position, length] =
      clicked.closest<HTMLElement>("[data-coded]")?.dataset.coded!.split(" ").map(Number) ?? [];
    selectWords(length ? { position, length } : undefined);
  }
  return (
    <div ref={container} role="presentation" className={styles.container} onKeyDown={handleKey} onClick={handleClick}>
      <SelectedWordsContext value={words}>{children}</SelectedWordsContext>
      {words && <CodingPanel documentId={document.id} words={words} getRoot={getRoot} onSelect={selectOrClear} />}
    </div>
  );
}
