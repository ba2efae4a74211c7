import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BLOCK_WORDS, getBlockBounds, BLOCK_OVERLAP_WORDS } from "./blocks";

test("getBlockBounds partitions a document's text without gaps or overlaps", async () => {
  const gaps = fc.array(fc.constantFrom(" ", " ", "-", ". “", "\n  ", ".\n\n"), { minLength: 1, maxLength: 4 });
  const lengths = fc.constantFrom(
    1,
    BLOCK_WORDS,
    BLOCK_WORDS + 1,
    BLOCK_WORDS + 2,
    BLOCK_WORDS + BLOCK_OVERLAP_WORDS,
    3 * BLOCK_WORDS + 7,
  );
  await fc.assert(
    fc.property(gaps, lengths, (separators, length) => {
      const words = Array.from({ length }, (_, index) => `w${index}${separators[index % separators.length]}`);
      let rendered = "";
      for (let from = 0; from < length; from += BLOCK_WORDS) {
        const to = Math.min(length, from + BLOCK_WORDS + BLOCK_OVERLAP_WORDS);
        const text = words.slice(from, to).join("");
        const offsets = [...text.matchAll(/\w+/g)].flatMap(({ 0: word, index }) => [index, index + word.length]);
        rendered += text.slice(...getBlockBounds({ from, to, text, offsets }));
      }
      expect(rendered).toBe(words.join(""));
    }),
    { seed: 1, numRuns: 40 },
  );
});
