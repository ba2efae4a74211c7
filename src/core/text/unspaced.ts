// Segments scripts that are written without spaces. That needs a dictionary, so the browser's segmenter is used.
import { getUtf8Length, decodeUtf8 } from "./utf8";

export const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Characters passed to the segmenter at a time: some engines take quadratic time over a long run. */
const CHUNK_LENGTH = 500;

let segmenter: Intl.Segmenter | undefined;

/** Returns the length of each word of `run`, in UTF-16 units. */
function getWordLengths(run: string): number[] {
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  const lengths: number[] = [];
  for (let offset = 0; offset < run.length;) {
    // A chunk never ends inside a surrogate pair.
    const chunkEnd = offset + CHUNK_LENGTH + (run.codePointAt(offset + CHUNK_LENGTH - 1)! > 0xffff ? 1 : 0);
    const segmentLengths = Array.from(segmenter.segment(run.slice(offset, chunkEnd)), ({ segment }) => segment.length);
    // The last words of a chunk may be wrong, so they are segmented again with the next chunk.
    if (chunkEnd < run.length && segmentLengths.length > 3) segmentLengths.length -= 3;
    for (const length of segmentLengths) {
      lengths.push(length);
      offset += length;
    }
  }
  return lengths;
}

/** Splits those of the `runCount` runs in `bounds` that contain such a script, in place. Returns the word count. */
export function segmentUnspaced(bytes: Uint8Array, bounds: Int32Array, runCount: number): number {
  const runBounds = bounds.slice(0, 2 * runCount);
  let count = 0;
  for (let i = 0; i < runBounds.length; i += 2) {
    let offset = runBounds[i];
    const end = runBounds[i + 1];
    // All of these scripts lie above U+0800, where a character's first byte is 0xE0 or more.
    let wideOffset = offset;
    while (wideOffset < end && bytes[wideOffset] < 0xe0) wideOffset++;
    const run = wideOffset < end ? decodeUtf8(bytes, offset, end) : "";
    if (!UNSPACED_SCRIPT.test(run)) {
      bounds[count++] = offset;
      bounds[count++] = end;
      continue;
    }
    for (let unitCount of getWordLengths(run)) {
      bounds[count++] = offset;
      for (; unitCount > 0; offset += getUtf8Length(bytes[offset])) unitCount -= bytes[offset] < 0xf0 ? 1 : 2;
      bounds[count++] = offset;
    }
  }
  return count >> 1;
}
