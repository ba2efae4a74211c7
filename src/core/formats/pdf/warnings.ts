// The report's warnings about a PDF whose text cannot be fully extracted.
import { plural, t } from "@lingui/core/macro";
import type { TextBox } from "./lines.ts";

/** Whether more than `maxProportion` of `words` match `pattern`. It is false for fewer than 20 words. */
function exceedsProportion(words: string[], pattern: RegExp, maxProportion: number): boolean {
  return words.length >= 20 && words.filter((word) => pattern.test(word)).length > maxProportion * words.length;
}

/** About 8% of Persian words are single letters. */
const hasSplitArabicWords = (text: string) =>
  /\p{scx=Arab}/u.test(text) &&
  exceedsProportion(text.match(/(?:(?=\p{L})\p{scx=Arab}[\p{M}\u200c]*)+/gu) ?? [], /^.[\p{M}\u200c]*$/u, 0.2);

const hasDetachedMarks = (text: string) =>
  /\p{M}/u.test(text) && exceedsProportion(text.match(/[\p{L}\p{M}\p{Cf}\ufffd]+/gu) ?? [], /^\p{M}/u, 0.02);

/** `scannedPageCount` of the empty `pages` were read by OCR. */
export function listExtractionWarnings(pages: TextBox[][], scannedPageCount: number): string[] {
  const texts = pages.map((lines) => lines.map(({ text }) => text).join(" "));
  const [splitWordPageCount, detachedMarkPageCount] = [hasSplitArabicWords, hasDetachedMarks].map(
    (predicate) => texts.filter(predicate).length,
  );
  const emptyPageCount = texts.filter((text) => text === "").length - scannedPageCount;
  const unmappedGlyphCount = texts.reduce((sum, text) => sum + text.split("\ufffd").length - 1, 0);
  const advice = t`Import the file's source, or set OCR to read every page.`;
  return [
    emptyPageCount > 0 &&
      t`No text was found on ${plural(emptyPageCount, { one: "# page", other: "# pages" })} of ${{ pageCount: pages.length }}.`,
    unmappedGlyphCount > 0 &&
      t`Its fonts give no letters for ${plural(unmappedGlyphCount, { one: "# sign", other: "# signs" })}, read as \ufffd. OCR may find them.`,
    splitWordPageCount > 0 &&
      t`Words in Arabic script have fallen apart on ${plural(splitWordPageCount, { one: "# page", other: "# pages" })}. ${advice}`,
    detachedMarkPageCount > 0 &&
      t`Vowel signs or accents stand without their letters on ${plural(detachedMarkPageCount, { one: "# page", other: "# pages" })}. ${advice}`,
  ].filter((note) => note !== false);
}
