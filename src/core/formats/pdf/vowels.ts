// In the scripts of South Asia, Myanmar and Cambodia, some vowel signs are drawn before the consonants that they
// logically follow. A file without ActualText has them in visual order.
import type { TextBox } from "./lines.ts";

/** Unicode's Indic_Positional_Category Left, by script from Devanagari to Khmer. */
const LEFT_SIGN = String.raw`[\u093f\u094e\u09bf\u09c7\u09c8\u0a3f\u0abf\u0b47\u0bc6-\u0bc8\u0d46-\u0d48\u0dd9\u0ddb\u1031\u17c1-\u17c3]`;
const NUKTA = String.raw`[\u093c\u09bc\u0a3c\u0abc\u0b3c]`;
const VIRAMA = String.raw`[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0d4d\u0dca\u1039\u17d2]\u200d?`;
const MYANMAR_MEDIAL = String.raw`[\u103b-\u103e]`;

const WORD_INITIAL_SIGN = new RegExp(String.raw`(?<![\p{L}\p{M}\p{Cf}\ufffd])${LEFT_SIGN}(?=\p{L})`, "gu");
const SIGN_BEFORE_CLUSTER = new RegExp(
  String.raw`(${LEFT_SIGN})((?:\p{L}${NUKTA}?${VIRAMA})*[\p{L}\ufffd]${NUKTA}?${MYANMAR_MEDIAL}*)`,
  "gu",
);
const ANY_SIGN = new RegExp(LEFT_SIGN, "gu");

/** No word starts with a vowel sign, so a page on which many appear to has all its signs in visual order. */
export function reorderVowelSigns(lines: TextBox[]): TextBox[] {
  const pageText = lines.map(({ text }) => text).join(" ");
  const countMatches = (pattern: RegExp) => pageText.match(pattern)?.length ?? 0;
  const signCount = countMatches(ANY_SIGN);
  if (signCount === 0 || countMatches(WORD_INITIAL_SIGN) <= 0.05 * signCount) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(SIGN_BEFORE_CLUSTER, "$2$1").normalize() }));
}
