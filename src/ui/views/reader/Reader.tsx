import { t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from "react";
import { focusUnlessControlFocused } from "../../utils/focus";
import { ErrorMessage } from "../../components/messages";
import { MAX_SCROLL_HEIGHT } from "../../components/table/scale";
import { useCall } from "../../hooks/useCall";
import { BLOCK_WORDS, getBlockBounds, BLOCK_OVERLAP_WORDS } from "./blocks";
import { BlockText, type MarkOptions } from "./BlockText";
import { useBlockSelection } from "./coding/useBlockSelection";
import styles from "./Reader.module.css";
import { getReadingOffset, useReadingAnchor } from "./useReadingAnchor";
import type { DocumentRow } from "../../../api/corpus";

/** A block's height in pixels before it has rendered, assuming 13 words per 28-pixel line. */
const ESTIMATED_BLOCK_HEIGHT = 3200;
const BLOCKS_PER_GROUP = 64;

interface BlockProps extends MarkOptions {
  corpus: string;
  model?: string;
  document: number;
  from: number;
  estimatedHeight: number;
}

/** Returns whether `element` is near the viewport, or the `wordCount` words starting at `from` contain `target`. */
function useShouldLoad(
  element: RefObject<HTMLElement | null>,
  from: number,
  wordCount: number,
  target: MarkOptions["target"],
) {
  const [isNearViewport, setIsNearViewport] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setIsNearViewport(entries.at(-1)!.isIntersecting), {
      root: element.current!.parentElement,
      rootMargin: "2000px 0px",
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return isNearViewport || (target !== undefined && target.position >= from && target.position < from + wordCount);
}

/** Loads its text only while it is near the viewport or may contain the target, and otherwise keeps its height. */
function Block({ corpus, model, document, from, estimatedHeight, ...markOptions }: BlockProps) {
  const element = useRef<HTMLDivElement>(null);
  const height = useRef(estimatedHeight);
  const { target } = markOptions;
  const wordCount = BLOCK_WORDS + BLOCK_OVERLAP_WORDS;
  const shouldLoad = useShouldLoad(element, from, wordCount, target);
  const request = shouldLoad ? { corpus, document, from, words: wordCount } : undefined;
  const passage = useCall("passage", request && { ...request, model });
  const coding = useCall("documentCoding", request);
  // The names of codes take up space, so the text waits for them.
  const data = coding.data || coding.error ? passage.data : undefined;

  useLayoutEffect(() => {
    const block = element.current!;
    block.style.minHeight = data ? "" : `${height.current}px`;
    if (!data) return;
    const root = block.parentElement!;
    // A change of height above the reading position must not move the visible text.
    if (block.offsetTop + height.current < root.scrollTop + root.clientHeight / 2)
      root.scrollTop += block.offsetHeight - height.current;
    height.current = block.offsetHeight;
  }, [data, coding.data]);

  useEffect(() => {
    // Resizing the pane reflows the text, and the placeholder that replaces it must have the new height.
    const observer = new ResizeObserver(() => {
      const block = element.current;
      if (block && !block.style.minHeight) height.current = block.offsetHeight;
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);

  const position = target?.position;
  const isLoaded = data !== undefined;
  const scrolledPosition = useRef<number>(undefined);
  useLayoutEffect(() => {
    const root = element.current!.parentElement!;
    const targetElement = element.current!.querySelector<HTMLElement>("[data-target]");
    if (targetElement && scrolledPosition.current !== position)
      root.scrollTop = targetElement.offsetTop - getReadingOffset(root);
    scrolledPosition.current = targetElement ? position : undefined;
  }, [position, isLoaded]);

  const [start, end] = data ? getBlockBounds(data) : [0, 0];
  useBlockSelection(element, data && { passage: data, start, end });
  return (
    <div ref={element} data-from={from} className={styles.block}>
      {data && <BlockText passage={data} start={start} end={end} codedRanges={coding.data ?? []} {...markOptions} />}
      <ErrorMessage error={passage.error ?? coding.error} />
    </div>
  );
}

/** A placeholder for `blockCount` blocks until one is needed, since a document may have tens of thousands. */
function BlockGroup({ blockCount, ...firstBlock }: BlockProps & { blockCount: number }) {
  const element = useRef<HTMLDivElement>(null);
  const shouldLoad = useShouldLoad(
    element,
    firstBlock.from,
    blockCount * BLOCK_WORDS + BLOCK_OVERLAP_WORDS,
    firstBlock.target,
  );
  const [isExpanded, setIsExpanded] = useState(firstBlock.from === 0);
  if (shouldLoad && !isExpanded) setIsExpanded(true);
  return (
    <>
      <div ref={element} style={{ height: isExpanded ? 0 : blockCount * firstBlock.estimatedHeight }} />
      {isExpanded &&
        Array.from({ length: blockCount }, (_, block) => (
          <Block key={block} {...firstBlock} from={firstBlock.from + block * BLOCK_WORDS} />
        ))}
    </>
  );
}

/** Estimates the word at the reading position. Returns undefined while the target is visible. */
function estimateReadingPosition(root: HTMLElement, wordCount: number): number | undefined {
  const { scrollTop, clientHeight } = root;
  const targetTop = root.querySelector<HTMLElement>("[data-target]")?.offsetTop ?? -1;
  if (targetTop >= scrollTop && targetTop < scrollTop + clientHeight) return undefined;
  const top = scrollTop + Math.min(scrollTop, getReadingOffset(root));
  const block = [...root.querySelectorAll<HTMLElement>("[data-from]")].findLast(({ offsetTop }) => offsetTop <= top);
  if (!block) return 0;
  const from = Number(block.dataset.from);
  const proportion = (top - block.offsetTop) / Math.max(1, block.offsetHeight);
  return Math.min(wordCount - 1, from + Math.floor(proportion * Math.min(BLOCK_WORDS, wordCount - from)));
}

interface ReaderProps extends Omit<BlockProps, "document" | "from" | "estimatedHeight"> {
  document: DocumentRow;
  /** It takes half of the reader's area. */
  aside?: ReactNode;
  /** Receives the result of `estimateReadingPosition` after a scroll. */
  onScrollTo?: (position: number | undefined) => void;
}

/** Shows a document of any length and fills the view. Only the blocks near the viewport are fetched and rendered. */
export function Reader({ corpus, model, document, aside, onScrollTo, ...markOptions }: ReaderProps) {
  const scroller = useRef<HTMLDivElement>(null);
  // The focus lets the arrow keys scroll immediately.
  useEffect(() => focusUnlessControlFocused(scroller.current!), [document.id]);
  useReadingAnchor(scroller, document.id);
  const blockCount = Math.max(1, Math.ceil(document.words / BLOCK_WORDS));
  const estimatedHeight = Math.min(ESTIMATED_BLOCK_HEIGHT, MAX_SCROLL_HEIGHT / blockCount);
  return (
    <div className={styles.frame}>
      <div className={styles.panels}>
        <div
          key={document.id}
          ref={scroller}
          role="document"
          aria-label={t`Text`}
          tabIndex={0}
          className={styles.scroller}
          onScroll={
            onScrollTo && (({ currentTarget }) => onScrollTo(estimateReadingPosition(currentTarget, document.words)))
          }
        >
          {Array.from({ length: Math.ceil(blockCount / BLOCKS_PER_GROUP) }, (_, group) => (
            <BlockGroup
              key={group}
              blockCount={Math.min(BLOCKS_PER_GROUP, blockCount - group * BLOCKS_PER_GROUP)}
              corpus={corpus}
              model={model}
              document={document.id}
              from={group * BLOCKS_PER_GROUP * BLOCK_WORDS}
              estimatedHeight={estimatedHeight}
              {...markOptions}
            />
          ))}
        </div>
        {aside}
      </div>
    </div>
  );
}
