// A document is rendered in blocks, each of which is fetched and laid out independently.
import type { Passage } from "../../../features/documents/api";

export const BLOCK_WORDS = 1500;
/** A block may extend this many words past `BLOCK_WORDS`, so that it ends at a paragraph break. */
export const BLOCK_OVERLAP_WORDS = 500;

const BREAK_PATTERNS = [/\n\s*\n/, /\n/, /[.!?。؟।]/, /\s/];

type PassageText = Pick<Passage, "from" | "to" | "text" | "offsets">;

/**
 * Returns the character offset at which the block at word `nominalStart` begins: after the best break in the overlap.
 * It reads only words that both adjacent blocks have fetched, so they agree and no character is lost or duplicated.
 */
function findBlockBoundary({ from, to, text, offsets }: PassageText, nominalStart: number): number {
  const [first, last] = [nominalStart - from, Math.min(nominalStart + BLOCK_OVERLAP_WORDS, to) - from];
  for (const pattern of BREAK_PATTERNS) {
    for (let word = first + 1; word < last; word++) {
      const gap = text.slice(offsets[2 * word - 1], offsets[2 * word]);
      // What follows the last line break or space, such as an indent or an opening quote, goes with the next word.
      const trailingLength = gap.includes("\n") ? gap.lastIndexOf("\n") + 1 : gap.search(/\S*$/) || gap.length;
      if (pattern.test(gap)) return offsets[2 * word - 1] + trailingLength;
    }
  }
  return offsets[2 * first];
}

/** Returns a block's character range. `passage` begins at its nominal start and includes `BLOCK_OVERLAP_WORDS`. */
export function getBlockBounds(passage: PassageText): [start: number, end: number] {
  const { from, to, text } = passage;
  return [
    from === 0 ? 0 : findBlockBoundary(passage, from),
    to > from + BLOCK_WORDS ? findBlockBoundary(passage, from + BLOCK_WORDS) : text.length,
  ];
}
