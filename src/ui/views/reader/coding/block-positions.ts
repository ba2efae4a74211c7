// Converts between the words of a document and the DOM of the reader's loaded blocks.
import type { Passage } from "../../../../features/documents/api";
import { detectDirection } from "../../../utils/direction";

/** A block's element shows the characters of `passage` from `start` up to `end`. */
export interface BlockContent {
  passage: Passage;
  start: number;
  end: number;
}

/** The words from `position`, in a document. */
export interface WordRange {
  position: number;
  length: number;
}

export const contentByBlock = new WeakMap<Element, BlockContent>();

export const listLoadedBlocks = (root: Element) =>
  [...root.querySelectorAll("[data-from]")].flatMap((element) => {
    const content = contentByBlock.get(element);
    return content ? [{ element, ...content }] : [];
  });

/** Returns the index in its passage's text of a DOM position, clamped to the block. */
function getTextOffset(
  { element, start, end }: BlockContent & { element: Element },
  node: Node,
  offset: number,
): number {
  const range = new Range();
  range.selectNodeContents(element);
  const side = range.comparePoint(node, offset);
  if (side !== 0) return side < 0 ? start : end;
  range.setEnd(node, offset);
  return start + range.toString().length;
}

/** Returns the words that a DOM range touches. */
export function findSelectedWords(root: Element, range: AbstractRange): WordRange | undefined {
  let [first, end] = [Infinity, 0];
  for (const block of listLoadedBlocks(root)) {
    const { from, offsets } = block.passage;
    const [startOffset, endOffset] = [
      getTextOffset(block, range.startContainer, range.startOffset),
      getTextOffset(block, range.endContainer, range.endOffset),
    ];
    if (startOffset === endOffset) continue;
    const blockFirst = offsets.filter((offset, index) => index % 2 === 1 && offset <= startOffset).length;
    const blockEnd = offsets.filter((offset, index) => index % 2 === 0 && offset < endOffset).length;
    if (blockFirst < blockEnd) [first, end] = [Math.min(first, from + blockFirst), Math.max(end, from + blockEnd)];
  }
  return first < end ? { position: first, length: end - first } : undefined;
}

function locateTextOffset(element: Element, offset: number): [node: Node, offset: number] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (offset <= node.nodeValue!.length) return [node, offset];
    offset -= node.nodeValue!.length;
  }
  return [element, element.childNodes.length];
}

/** Returns the DOM range of the part of `words` that a block shows, if it shows any. */
export function createDomRange(
  element: Element,
  { passage, start, end }: BlockContent,
  { position, length }: WordRange,
) {
  const { from, to, offsets } = passage;
  if (position >= to || position + length <= from) return undefined;
  const startOffset = position < from ? start : Math.max(start, offsets[2 * (position - from)]);
  const endOffset = position + length > to ? end : Math.min(end, offsets[2 * (position + length - from) - 1]);
  if (startOffset >= endOffset) return undefined;
  const range = new Range();
  range.setStart(...locateTextOffset(element, startOffset - start));
  range.setEnd(...locateTextOffset(element, endOffset - start));
  return range;
}

/** Returns the rectangle of the word at `position`, if a loaded block shows it. */
export const getWordRectangle = (root: Element, position: number) =>
  listLoadedBlocks(root)
    .flatMap((block) => createDomRange(block.element, block, { position, length: 1 }) ?? [])
    .at(0)
    ?.getBoundingClientRect();

/** Returns the position of the first word that is visible in `root`. */
export function findFirstVisibleWord(root: Element): number | undefined {
  const { top } = root.getBoundingClientRect();
  const passage = listLoadedBlocks(root).find(
    ({ element }) => element.getBoundingClientRect().bottom > top + 1,
  )?.passage;
  if (!passage || passage.from === passage.to) return undefined;
  let [low, high] = [passage.from, passage.to - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((getWordRectangle(root, middle)?.top ?? Infinity) < top) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether the punctuation before the word at `position` ends a sentence. It is true beyond the loaded text. */
export function followsSentenceEnd(blocks: BlockContent[], position: number): boolean {
  const passage = blocks.find(({ passage: { from, to } }) => from < position && position < to)?.passage;
  if (!passage) return true;
  const index = 2 * (position - passage.from);
  return /[.!?。！？؟।]|\n\s*\n/.test(passage.text.slice(passage.offsets[index - 1], passage.offsets[index]));
}

/** The number of characters on each side of a word that determine its direction. */
const DIRECTION_CONTEXT = 100;

export function isInRightToLeftText(root: Element, position: number): boolean {
  const passage = listLoadedBlocks(root).find(
    ({ passage: { from, to } }) => from <= position && position < to,
  )?.passage;
  if (!passage) return false;
  const offset = passage.offsets[2 * (position - passage.from)];
  return (
    detectDirection(passage.text.slice(Math.max(0, offset - DIRECTION_CONTEXT), offset + DIRECTION_CONTEXT)) === "rtl"
  );
}
