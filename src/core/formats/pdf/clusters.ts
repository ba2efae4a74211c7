// Combines a page's glyphs into clusters: letters with their combining marks in logical order.
import { mergeAccents } from "./accents.ts";
import type { Glyph } from "./glyphs.ts";
import { removeLetterSpacing } from "./letter-spacing.ts";
import { hasSpaceBetween, isOnSameLine, type TextBox } from "./lines.ts";
import { RIGHT_TO_LEFT_CHARACTER } from "./right-to-left.ts";

const NON_JOINER = "\u200c";
/** An Arabic letter that would join the next one, at the end of a cluster. */
const ENDS_WITH_JOINING_LETTER = /(?![ء-إاةد-زوژ])(?=\p{L})\p{scx=Arab}\p{M}*$/u;
const ARABIC_LETTER = /^(?=\p{L})\p{scx=Arab}/u;

/** A blank glyph in a narrower gap is not a space. */
const MIN_SPACE_EMS = 0.05;

const isBlank = ({ text }: TextBox) => /^[\s\u200c]+$/.test(text);
const isMark = ({ text }: TextBox) => /^ ?\p{Mn}+$/u.test(text);
const getWidth = ({ left, right }: TextBox) => right - left;

/** Merges the glyphs that share an ActualText into one run with that text. */
function applyActualText(glyphs: Glyph[]): TextBox[] {
  const groups = Map.groupBy(glyphs, (glyph) => glyph.actualText ?? glyph).values();
  return Array.from(groups, (group) => {
    const widest = group.reduce((best, glyph) => (getWidth(glyph) > getWidth(best) ? glyph : best));
    const baseGlyphs = group.filter(
      (glyph) => glyph === widest || (getWidth(glyph) > 0 && isOnSameLine(glyph, widest)),
    );
    const text = widest.actualText?.text ?? widest.text;
    return {
      ...widest,
      text,
      isRightToLeft: text.search(RIGHT_TO_LEFT_CHARACTER) >= 0,
      left: baseGlyphs.reduce((min, { left }) => Math.min(min, left), Infinity),
      right: baseGlyphs.reduce((max, { right }) => Math.max(max, right), -Infinity),
    };
  }).filter(({ text }) => text !== "");
}

/** Returns the horizontal distance of `mark` from `letter` in ems, from 0 if they overlap to at most 1. */
function measureDistance(mark: TextBox, letter: TextBox | undefined): number {
  if (!letter || isBlank(letter) || Math.abs(mark.y - letter.y) > letter.size) return 1;
  return Math.min(1, Math.max(0, letter.left - mark.left, mark.left - letter.right) / letter.size);
}

/**
 * A mark is drawn directly after its letter or, by some programs and only in right-to-left text, directly before it.
 * One mark's position may fit either letter, so the order is inferred from all the page's marks.
 */
function attachMarks(glyphs: TextBox[]): TextBox[] {
  const letters: TextBox[] = [];
  const marks: { mark: TextBox; next: number }[] = [];
  for (const glyph of glyphs) {
    if (isMark(glyph)) marks.push({ mark: glyph, next: letters.length });
    else letters.push({ ...glyph });
  }
  if (letters.length === 0) return glyphs;
  const rightToLeftMarks = marks.filter(({ mark }) => mark.isRightToLeft);
  const sumDistances = (offset: number) =>
    rightToLeftMarks.reduce((sum, { mark, next }) => sum + measureDistance(mark, letters[next + offset]), 0);
  const marksPrecedeLetters = sumDistances(0) < sumDistances(-1);
  const findNearestLetter = (mark: TextBox, fallback = letters[0]) =>
    letters.reduce(
      (best, letter) => (measureDistance(mark, letter) < measureDistance(mark, best) ? letter : best),
      fallback,
    );
  const marksByLetter = new Map<TextBox, string>();
  for (const { mark, next } of marks) {
    const precedesLetter = marksPrecedeLetters && mark.isRightToLeft;
    const neighbour = letters[precedesLetter ? next : next - 1];
    const letter = measureDistance(mark, neighbour) < 1 ? neighbour : findNearestLetter(mark, neighbour);
    if (!mark.isRightToLeft && letter === neighbour && getWidth(mark) > 0)
      letter.right = Math.max(letter.right, mark.right);
    const [otherMarks, markText] = [marksByLetter.get(letter) ?? "", mark.text.trim()];
    marksByLetter.set(letter, precedesLetter ? markText + otherMarks : otherMarks + markText);
  }
  for (const [letter, text] of marksByLetter) letter.text += text;
  return letters;
}

/** Nastaliq's baseline slopes within a word. Moves each letter to the baseline of the letter that it touches. */
function alignBaselines(letters: TextBox[]): TextBox[] {
  const baselines = letters.map(({ y }) => y);
  letters.forEach((letter, index) => {
    const previous = letters[index - 1];
    const isArabic = previous && [previous, letter].some(({ text }) => ARABIC_LETTER.test(text));
    if (isArabic && !hasSpaceBetween(previous, letter) && Math.abs(baselines[index - 1] - letter.y) < letter.size)
      letter.y = previous.y;
  });
  return letters;
}

/** A blank glyph separates two words even in a narrow gap. One without a gap is a Persian zero-width non-joiner. */
function resolveBlanks(glyphs: TextBox[]): TextBox[] {
  return glyphs.flatMap((glyph, index) => {
    if (!isBlank(glyph)) return glyph;
    if (index === 0 || index === glyphs.length - 1) return [];
    const [leftGlyph, rightGlyph] = [glyphs[index - 1], glyphs[index + 1]].sort(
      (a, b) => a.left + a.right - b.left - b.right,
    );
    if (
      isBlank(leftGlyph) ||
      isBlank(rightGlyph) ||
      !isOnSameLine(leftGlyph, rightGlyph) ||
      hasSpaceBetween(leftGlyph, rightGlyph)
    )
      return [];
    if (rightGlyph.left - leftGlyph.right > MIN_SPACE_EMS * glyph.size)
      return { ...leftGlyph, text: " ", left: leftGlyph.right, right: rightGlyph.left };
    if (ENDS_WITH_JOINING_LETTER.test(rightGlyph.text) && ARABIC_LETTER.test(leftGlyph.text))
      rightGlyph.text += NON_JOINER;
    return [];
  });
}

export const clusterGlyphs = (glyphs: Glyph[]): TextBox[] =>
  [mergeAccents, attachMarks, removeLetterSpacing, alignBaselines, resolveBlanks].reduce(
    (clusters, step) => step(clusters),
    applyActualText(glyphs),
  );
