// Joins words at the marks that are inside a word only between certain letters: the dot of Catalan l·l, and a quotation
// mark or two apostrophes typed for Hebrew gershayim. It is a pass of its own so that these do not stop the SIMD loop.
import type { ScanRules } from "./character-classes";
import { decodeCodePoint, decodeUtf8 } from "./utf8";

const MIDDLE_DOT = 0xb7;

const isLetterL = (byte: number) => (byte | 32) === 0x6c;

/** Hebrew's letters and points start with the byte D6 or D7. */
const isHebrewAt = (bytes: Uint8Array, offset: number) =>
  (bytes[offset] & 0xfe) === 0xd6 && decodeCodePoint(bytes, offset) > 0x590;

/** Every text with an inner mark has a character for which this is true. */
export const indicatesInnerMarks = (char: string, rules: ScanRules) =>
  rules.tokenizerVersion === 2 && /[\u0591-\u05ff·]/.test(char);

const isGershayim = (bytes: Uint8Array, start: number, end: number) =>
  bytes[start] !== 32 && end - start <= 6 && /^(?:["”]|['’]{2})$/.test(decodeUtf8(bytes, start, end));

function isInnerMark(bytes: Uint8Array, start: number, end: number): boolean {
  if (isHebrewAt(bytes, end)) return isHebrewAt(bytes, start - 2) && isGershayim(bytes, start, end);
  return (
    end - start === 2 &&
    decodeCodePoint(bytes, start) === MIDDLE_DOT &&
    isLetterL(bytes[start - 1]) &&
    isLetterL(bytes[end])
  );
}

/** Merges words in `bounds`, in place. Returns the word count. */
export function joinAtInnerMarks(bytes: Uint8Array, bounds: Int32Array, wordCount: number): number {
  if (wordCount < 2) return wordCount;
  // A native search for a byte of "·" or of a Hebrew character is much faster than a pass over the words.
  const text = bytes.subarray(bounds[0], bounds[2 * wordCount - 1]);
  if (![0xb7, 0xd6, 0xd7].some((byte) => text.includes(byte))) return wordCount;
  let count = 2;
  for (let i = 2; i < 2 * wordCount; i += 2) {
    if (isInnerMark(bytes, bounds[count - 1], bounds[i])) count--;
    else bounds[count++] = bounds[i];
    bounds[count++] = bounds[i + 1];
  }
  return count >> 1;
}
