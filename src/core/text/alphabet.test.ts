import * as fc from "fast-check";
import { expect, test } from "vitest";
import { alphabetise } from "./alphabet";
import { createAlphabeticalComparator, compareCodePoints } from "./comparators";
import { StringList } from "./string-list";
import { StringTable } from "./string-table";

// Includes digraphs of some languages, letters that the collator ties, and characters that it ignores.
const LETTERS = [
  "a",
  "b",
  "c",
  "h",
  "e",
  "é",
  "e\u0301",
  "æ",
  "å",
  "ß",
  "s",
  "z",
  "'",
  "1",
  "\u200d",
  "ё",
  "е",
  "中",
  "𝐚",
  "ﬁ",
];
const wordLists = fc.uniqueArray(fc.string({ unit: fc.constantFrom(...LETTERS), maxLength: 9 }), { size: "large" });

function createStringList(words) {
  const table = new StringTable();
  for (const word of words) table.internString(word);
  return new StringList(table.pack());
}

test("alphabetise agrees with Intl.Collator, also in languages with digraphs", async () => {
  const check = (words, language) => {
    const alphabet = alphabetise(createStringList(words), language);
    const sorted = words.toSorted(createAlphabeticalComparator(language));
    const { compare } = new Intl.Collator(language);
    expect(Array.from(alphabet.order, (id) => words[id])).toEqual(sorted);
    expect([...alphabet.sortIndex]).toEqual(words.map((word) => sorted.indexOf(word)));
    const findFirstTie = (index) =>
      index > 0 && compare(sorted[index - 1], sorted[index]) === 0 ? findFirstTie(index - 1) : index;
    expect([...alphabet.rank]).toEqual(words.map((word) => findFirstTie(sorted.indexOf(word))));
  };
  await fc.assert(fc.property(wordLists, fc.constantFrom("en", "cs", "da", "hu", "ru", "zh"), check), {
    seed: 1,
    numRuns: 200,
  });
});

test("StringList iterates, finds and compares its strings", async () => {
  const check = (words) => {
    const list = createStringList(words);
    expect([...list]).toEqual(words);
    expect([...words, "absent"].map((word) => list.indexOf(word))).toEqual([...words.keys(), -1]);
    expect([...words.keys()].sort((a, b) => list.compare(a, b)).map((id) => words[id])).toEqual(
      words.toSorted(compareCodePoints),
    );
  };
  await fc.assert(fc.property(wordLists, check), { seed: 2 });
});
