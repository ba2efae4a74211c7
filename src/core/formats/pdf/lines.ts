// Assembles a page's text runs into lines by position, ignoring the spaces in the file.
import { joinInLogicalOrder, RIGHT_TO_LEFT_CHARACTER, type TextRun } from "./right-to-left.ts";

/** PDF.js's description of a run of glyphs. */
export interface PdfTextItem {
  str: string;
  transform: number[];
  width: number;
  height: number;
  dir: string;
}

/** A glyph, run or line. Coordinates are along and across the writing direction; `y` increases towards the top. */
export interface TextBox extends TextRun {
  y: number;
  size: number;
}

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\u30fc\uff00-\uff65]`;
const JUSTIFICATION_SPACE = new RegExp(` (?<=${UNSPACED} )(?=${UNSPACED})`, "gu");
/** White space other than one plain space. */
const IRREGULAR_SPACE = /\s{2,}|[^\S ]/g;
export const UNSPACED_SCRIPT_PAIR = new RegExp(`^${UNSPACED}{2}$`, "u");

/** The narrowest space between words, and the furthest that a superscript or subscript lies from its baseline. */
const MIN_WORD_SPACE_EMS = 0.15;
const MAX_BASELINE_SHIFT_EMS = 0.55;

export function createTextBox({ str, transform: [a, b, c, d, e, f], width, height, dir }: PdfTextItem): TextBox {
  const size = Math.hypot(c, d) || 1;
  if (dir === "ttb") return { text: str, left: -f, right: -f + height, y: e, size, isRightToLeft: false };
  const [cos, sin] = [a / (Math.hypot(a, b) || 1), b / (Math.hypot(a, b) || 1)];
  const left = e * cos + f * sin;
  return { text: str, left, right: left + width, y: f * cos - e * sin, size, isRightToLeft: dir === "rtl" };
}

/** Ligatures, Arabic contextual forms and Han radicals, which fonts use for ordinary letters. */
const PRESENTATION_FORM = /[\u2f00-\u2fd5\ufb00-\ufb04\ufb06-\ufdfb\ufe70-\ufefc]/g;

/** PDF.js returns a glyph's code if its font has no Unicode mapping for it, and low codes are control characters. */
const UNMAPPED_GLYPH = /[^\P{Cc}\s]/gu;

const normalizeGlyphText = (text: string) =>
  text.replace(PRESENTATION_FORM, (form) => form.normalize("NFKC").trim()).replace(UNMAPPED_GLYPH, "\ufffd");

export const isOnSameLine = (one: TextBox, other: TextBox) =>
  Math.abs(one.y - other.y) < MAX_BASELINE_SHIFT_EMS * Math.max(one.size, other.size);

export function hasSpaceBetween(previous: TextBox, run: TextBox): boolean {
  const gap = Math.max(run.left - previous.right, previous.left - run.right);
  // A superscript number is a note mark, not the end of the previous word.
  const isNoteMark =
    run.size < 0.85 * previous.size && run.y > previous.y + 0.2 * previous.size && /^\d/.test(run.text);
  return isNoteMark || gap > MIN_WORD_SPACE_EMS * Math.min(run.size, previous.size);
}

function joinRuns(runs: TextBox[]): TextBox {
  const rawText = runs.map(({ text }) => text).join("");
  const rightToLeftCount = rawText.match(RIGHT_TO_LEFT_CHARACTER)?.length ?? 0;
  const isRightToLeft = rightToLeftCount > 0 && 2 * rightToLeftCount > (rawText.match(/\p{L}/gu)?.length ?? 0);
  const text = rightToLeftCount
    ? joinInLogicalOrder(runs, isRightToLeft, hasSpaceBetween)
    : runs.map((run, index) => (index > 0 && hasSpaceBetween(runs[index - 1], run) ? " " : "") + run.text).join("");
  // A line may start with a note mark or a drop cap, so it takes the size and baseline of its median-sized letter.
  let remainingLength = rawText.length / 2;
  const medianRun = runs.toSorted((a, b) => a.size - b.size).find((run) => (remainingLength -= run.text.length) <= 0)!;
  return {
    ...medianRun,
    isRightToLeft,
    text: normalizeGlyphText(text).replace(IRREGULAR_SPACE, " ").replace(JUSTIFICATION_SPACE, "").trim(),
    left: runs.reduce((min, { left }) => Math.min(min, left), Infinity),
    right: runs.reduce((max, { right }) => Math.max(max, right), -Infinity),
  };
}

/** Some programs simulate bold by drawing the text twice. */
const isOverprint = (run: TextBox, earlier: TextBox) =>
  earlier.text === run.text && Math.hypot(earlier.left - run.left, earlier.y - run.y) < 0.08 * run.size;

/** More runs than a printed line has. */
const MAX_COMPARED_RUNS = 200;

/** Lines keep the file's order, which follows columns that sorting by position would interleave. */
export function assembleLines(runs: TextBox[]): TextBox[] {
  const lines: TextBox[][] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    if (!line || !isOnSameLine(line.at(-1)!, run)) lines.push([run]);
    else if (!line.slice(-MAX_COMPARED_RUNS).some((earlier) => isOverprint(run, earlier))) line.push(run);
  }
  return lines.map(joinRuns);
}
