// The passage that the user has selected in the reader, with the pointer or the keyboard.
import { useEffect, useEffectEvent, useLayoutEffect, useState, type KeyboardEvent, type RefObject } from "react";
import {
  findFirstVisibleWord,
  findSelectedWords,
  followsSentenceEnd,
  getWordRectangle,
  isInRightToLeftText,
  listLoadedBlocks,
  type WordRange,
} from "./block-positions";
import { moveSelection, selectSentence, toWordRange, type SelectionMove, type WordSelection } from "./selection-keys";

const ARROW_MOVES: Partial<Record<string, Omit<SelectionMove, "isExtending">>> = {
  ArrowLeft: { direction: -1, unit: "word" },
  ArrowRight: { direction: 1, unit: "word" },
  ArrowUp: { direction: -1, unit: "sentence" },
  ArrowDown: { direction: 1, unit: "sentence" },
};

const MIRRORED_MOVES: typeof ARROW_MOVES = { ArrowLeft: ARROW_MOVES.ArrowRight, ArrowRight: ARROW_MOVES.ArrowLeft };

/** The distance in pixels that a word keeps from the edge of the text when it is scrolled into view. */
const SCROLL_MARGIN = 32;

function createSentenceTest(root: Element) {
  const blocks = listLoadedBlocks(root);
  return (position: number) => followsSentenceEnd(blocks, position);
}

function scrollToWord(root: Element, position: number) {
  const [word, frame] = [getWordRectangle(root, position), root.getBoundingClientRect()];
  if (word)
    root.scrollTop +=
      Math.max(0, word.bottom + SCROLL_MARGIN - frame.bottom) - Math.max(0, frame.top + SCROLL_MARGIN - word.top);
}

/** `container` has the reader. A change of `resetKey` clears the selection. */
export function usePassageSelection(container: RefObject<HTMLElement | null>, wordCount: number, resetKey: string) {
  const [state, setState] = useState<{ resetKey: string; selection: WordSelection; isFromKeyboard: boolean }>();
  const current = state?.resetKey === resetKey ? state : undefined;
  const getRoot = () => container.current?.querySelector<HTMLElement>("[role=document]") ?? undefined;
  const selectWords = (words: WordRange | undefined) =>
    setState(
      words && {
        resetKey,
        selection: { anchor: words.position, focus: words.position + words.length - 1 },
        isFromKeyboard: false,
      },
    );
  function selectByKeyboard(selection: WordSelection) {
    getSelection()?.removeAllRanges();
    setState({ resetKey, selection, isFromKeyboard: true });
  }

  const readDomSelection = useEffectEvent(() => {
    const [root, selection] = [getRoot(), getSelection()];
    if (!root || !selection || selection.isCollapsed || !root.contains(selection.anchorNode)) return;
    selectWords(findSelectedWords(root, selection.getRangeAt(0)));
  });
  useEffect(() => {
    const listener = () => readDomSelection();
    document.addEventListener("selectionchange", listener);
    return () => document.removeEventListener("selectionchange", listener);
  }, []);

  const revealFocus = useEffectEvent(
    () => current?.isFromKeyboard && scrollToWord(getRoot()!, current.selection.focus),
  );
  useLayoutEffect(() => void revealFocus(), [state]);

  return {
    words: current && toWordRange(current.selection),
    selectWords,
    getRoot,
    /** Selects `target` if it is visible, or else the first visible sentence. */
    start(target: WordRange | undefined) {
      const root = getRoot()!;
      root.focus({ preventScroll: true });
      const [frame, top] = [root.getBoundingClientRect(), target && getWordRectangle(root, target.position)?.top];
      const visible = top !== undefined && top >= frame.top && top < frame.bottom ? target : undefined;
      const position = visible?.position ?? findFirstVisibleWord(root);
      if (position === undefined) return;
      selectByKeyboard(
        visible?.length
          ? { anchor: position, focus: position + visible.length - 1 }
          : selectSentence(position, createSentenceTest(root)),
      );
    },
    /** Returns whether the key was an arrow that changed the selection. */
    handleArrowKey({ key, shiftKey }: KeyboardEvent): boolean {
      if (!current || !ARROW_MOVES[key]) return false;
      const move =
        (isInRightToLeftText(getRoot()!, current.selection.focus) && MIRRORED_MOVES[key]) || ARROW_MOVES[key];
      selectByKeyboard(
        moveSelection(current.selection, { ...move, isExtending: shiftKey }, wordCount, createSentenceTest(getRoot()!)),
      );
      return true;
    },
  };
}
