// A PDF stores Arabic and Hebrew in visual order. Unicode's bidirectional algorithm is nearly its own inverse, so
// applying it to a whole line restores the logical order.
import bidiFactory from "bidi-js";

const bidi = bidiFactory();

export const RIGHT_TO_LEFT_CHARACTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;

/** Text with its horizontal extent on a line. */
export interface TextRun {
  text: string;
  left: number;
  right: number;
  isRightToLeft: boolean;
}

/** Joins `runs` in logical order, without reordering within a run. `hasSpaceBetween` gets two in logical order. */
export function joinInLogicalOrder<R extends TextRun>(
  runs: R[],
  isRightToLeft: boolean,
  hasSpaceBetween: (first: R, second: R) => boolean,
) {
  const visualOrder = runs.toSorted((a, b) => a.left + a.right - b.left - b.right);
  const texts = visualOrder.flatMap((run, index) => {
    const previous = visualOrder[index - 1];
    return previous && (isRightToLeft ? hasSpaceBetween(run, previous) : hasSpaceBetween(previous, run))
      ? [" ", run.text]
      : [run.text];
  });
  const baseCharacters = texts.map((text) => (text.codePointAt(0)! > 0xffff ? "a" : text[0])).join("");
  const levels = bidi.getEmbeddingLevels(baseCharacters, isRightToLeft ? "rtl" : "ltr");
  const getMirrored = (index: number) => levels.levels[index] % 2 === 1 && bidi.getMirroredCharacter(texts[index]);
  return bidi
    .getReorderedIndices(baseCharacters, levels)
    .map((index) => getMirrored(index) || texts[index])
    .join("");
}
