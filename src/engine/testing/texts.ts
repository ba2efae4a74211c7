// Arbitraries for small corpora, and the naive counting that tests compare the engine with.
import * as fc from "fast-check";

const WORDS = ["the", "The", "of", "a", "cat", "Cat", "dog", "été", "zebra", "x1"];

/** Each document is a list of words, possibly empty. Earlier entries of WORDS are more frequent. */
export const documentsArbitrary = fc.array(
  fc.array(
    fc.tuple(fc.nat(9), fc.nat(9)).map(([a, b]) => WORDS[Math.min(a, b)]),
    { maxLength: 50, size: "max" },
  ),
  { minLength: 1, maxLength: 6, size: "max" },
);

/** Shard limits so small that most documents span several shards. */
export const shardLimitsArbitrary = fc.record({ words: fc.integer({ min: 2, max: 30 }) });

export const joinDocumentWords = (documents) => documents.map((words) => words.join(" "));
export const foldDocuments = (documents) => documents.map((words) => words.map((word) => word.toLowerCase()));

export function countItems(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

const { compare } = new Intl.Collator("en");

export const compareLists = (a, b) => a.reduce((order, word, i) => order || compare(word, b[i]), 0);

/** Returns every occurrence of `phrase`, a list of consecutive words. */
export const findOccurrences = (documents, phrase) =>
  documents.flatMap((words, document) =>
    words.flatMap((_, start) =>
      phrase.every((word, i) => words[start + i] === word)
        ? [{ words, document, at: start, end: start + phrase.length }]
        : [],
    ),
  );

export const assertProperty = (arbitraries, check, numRuns = 15) =>
  fc.assert(fc.property(...arbitraries, check), { seed: 7, numRuns });
