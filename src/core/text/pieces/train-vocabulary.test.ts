import * as fc from "fast-check";
import { expect, test } from "vitest";
import { trainVocabulary } from "./train-vocabulary";
import { RESERVED_PIECES } from "./vocabulary";

function learnPieces(counts, size, minCount = 1) {
  const steps = trainVocabulary(new Map(counts), { size, isUncased: true, minCount });
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value.pieces.slice(RESERVED_PIECES.length);
  }
}

/** Recounts every pair for each merge. */
function learnPiecesNaively(counts, alphabet, size, minCount) {
  const pieces = new Set(alphabet);
  let words = counts.map(([word]) => word.split("").join(" ##").split(" "));
  while (pieces.size + RESERVED_PIECES.length < size) {
    const pairs = new Map();
    words.forEach((word, w) =>
      word
        .slice(1)
        .forEach((right, i) =>
          pairs.set(`${word[i]} ${right}`, (pairs.get(`${word[i]} ${right}`) ?? 0) + counts[w][1]),
        ),
    );
    const [best] = [...pairs].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
    if (!best || best[1] < minCount) break;
    const merged = best[0].replace(" ##", "");
    pieces.add(merged);
    words = words.map((word) =>
      word
        .join(" ")
        .replace(new RegExp(`(?<=^| )${best[0]}(?= |$)`, "g"), merged)
        .split(" "),
    );
  }
  return [...pieces];
}

test("trainVocabulary merges the most frequent pair each time, regardless of word order", async () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), minLength: 1, maxLength: 9 });
  const counts = fc.uniqueArray(fc.tuple(word, fc.integer({ min: 1, max: 5 })), {
    selector: ([text]) => text,
    maxLength: 30,
    size: "max",
  });
  const property = fc.property(
    counts,
    fc.integer({ min: 11, max: 60 }),
    fc.integer({ min: 1, max: 3 }),
    (counts, size, minCount) => {
      const pieces = learnPieces(counts, size, minCount);
      expect(pieces).toEqual(
        learnPiecesNaively(
          counts,
          pieces.filter((piece) => /^(##)?.$/.test(piece)),
          size,
          minCount,
        ),
      );
      expect(learnPieces(counts.toReversed(), size, minCount)).toEqual(pieces);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test("trainVocabulary includes every character, and rejects a size that is too small for them", () => {
  const counts = [
    ["ab", 1],
    [",", 1],
    ["中", 1],
  ];
  expect(learnPieces(counts, 11)).toEqual([",", "a", "b", "中", "##a", "##b"]);
  expect(() => learnPieces(counts, 10)).toThrow("need 11 pieces");
});
