// Removes letter spacing, which is used for headings and for emphasis in German.
import { hasSpaceBetween, isOnSameLine, type TextBox } from "./lines.ts";

/** Fewer consecutive single letters may be real words. */
const MIN_LETTER_COUNT = 5;
/** The widest letter spacing, and how much kerning may add to it. */
const MAX_SPACING_EMS = 0.3;
const MAX_KERNING_EMS = 0.12;

export const SPACED_LETTERS = new RegExp(
  String.raw`(?<!\p{L})(?:[\p{Lu}\p{Ll}] +){${MIN_LETTER_COUNT - 1}}\p{L}(?!\p{L})`,
  "u",
);

const isLetter = (glyph: TextBox | undefined) => /^[\p{Lu}\p{Ll}]/u.test(glyph?.text ?? "");

/** Returns sequences of letters that touch no other letter, as indexes into `glyphs`. Blanks do not end a sequence. */
function findIsolatedLetterSequences(glyphs: TextBox[]): number[][] {
  const sequences: number[][] = [[]];
  glyphs.forEach((glyph, index) => {
    if (!glyph.text.trim()) return;
    const touchesGlyph = (other: TextBox) =>
      isLetter(other) && isOnSameLine(glyph, other) && !hasSpaceBetween(glyph, other);
    if (isLetter(glyph) && !touchesGlyph(glyphs[index - 1]) && !touchesGlyph(glyphs[index + 1]))
      sequences.at(-1)!.push(index);
    else if (sequences.at(-1)!.length > 0) sequences.push([]);
  });
  return sequences;
}

/** Widens letter-spaced `glyphs` in place until they touch, except where a blank or a wider gap separates words. */
export function removeLetterSpacing(glyphs: TextBox[]): TextBox[] {
  const measureGapAfter = (index: number) => (glyphs[index + 1].left - glyphs[index].right) / glyphs[index].size;
  for (const sequence of findIsolatedLetterSequences(glyphs)) {
    const gapIndexes = sequence.filter(
      (index, position) => sequence[position + 1] === index + 1 && measureGapAfter(index) > 0,
    );
    const medianGap = gapIndexes.map(measureGapAfter).sort((a, b) => a - b)[gapIndexes.length >> 1];
    if (gapIndexes.length < MIN_LETTER_COUNT - 1 || medianGap > MAX_SPACING_EMS) continue;
    for (const index of gapIndexes)
      if (measureGapAfter(index) < medianGap + MAX_KERNING_EMS) glyphs[index].right = glyphs[index + 1].left;
  }
  return glyphs;
}
