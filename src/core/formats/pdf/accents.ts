// TeX draws "é" as the glyph "´" over the glyph "e".
import type { TextBox } from "./lines.ts";

const SPACING_ACCENTS = "`´ˆ˜¯˘˙¨˚˝ˇ¸˛";
const COMBINING_ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328";

export const SPACING_ACCENT = new RegExp(`[${SPACING_ACCENTS}]`);

function isOverLetter(accent: TextBox, letter: TextBox | undefined): boolean {
  const middle = (accent.left + accent.right) / 2;
  return (
    letter !== undefined &&
    /^[\p{Lu}\p{Ll}]/u.test(letter.text) &&
    letter.left < middle &&
    middle < letter.right &&
    Math.abs(accent.y - letter.y) < letter.size / 2
  );
}

/** Merges each accent glyph into the preceding or following letter that it overlaps. Other accents are unchanged. */
export function mergeAccents(glyphs: TextBox[]): TextBox[] {
  return glyphs.filter((glyph, index) => {
    const mark = glyph.text.length === 1 && COMBINING_ACCENTS[SPACING_ACCENTS.indexOf(glyph.text)];
    const letter = mark && [glyphs[index + 1], glyphs[index - 1]].find((neighbour) => isOverLetter(glyph, neighbour));
    if (letter) letter.text = (letter.text.replace("ı", "i").replace("ȷ", "j") + mark).normalize();
    return !letter;
  });
}
