// The selected passage is drawn as a CSS highlight, which leaves the DOM, and so the browser's own selection, unchanged.
import { createContext, use, useLayoutEffect, type RefObject } from "react";
import { contentByBlock, createDomRange, type BlockContent, type WordRange } from "./block-positions";

export const SelectedWordsContext = createContext<WordRange | undefined>(undefined);

/** An older browser has no highlights, and shows only its own selection. */
const highlight = "highlights" in CSS ? new Highlight() : undefined;
if (highlight) CSS.highlights.set("selected-passage", highlight);

/** Registers a block's content, and draws its part of the selected passage. It runs after every render of the block. */
export function useBlockSelection(block: RefObject<HTMLElement | null>, content: BlockContent | undefined) {
  const words = use(SelectedWordsContext);
  useLayoutEffect(() => {
    if (!content) return;
    const element = block.current!;
    contentByBlock.set(element, content);
    const range = words && createDomRange(element, content, words);
    if (range) highlight?.add(range);
    return () => {
      contentByBlock.delete(element);
      if (range) highlight?.delete(range);
    };
  });
}
