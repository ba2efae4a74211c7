// A slow, obvious dictionary lookup over documents that are lists of words, and random input for it.
import * as fc from "fast-check";

const matchesItem = (item, word) =>
  word !== undefined && new RegExp(`^(${item.replaceAll("*", ".*").replaceAll("?", ".")})$`, "i").test(word);

const isInside = (inner, outer) =>
  inner.document === outer.document && outer.start <= inner.start && inner.end <= outer.end;

const startsWith = (path, ancestor) => ancestor.every((name, i) => path[i] === name);

/** A CQL entry must be a sequence of quoted words. */
function listMatches(documents, entry) {
  const items = entry.text.replaceAll('"', "").split(" ");
  return documents.flatMap((words, document) =>
    words.flatMap((_, start) =>
      items.every((item, i) => matchesItem(item, words[start + i]))
        ? [{ document, start, end: start + items.length, entry }]
        : [],
    ),
  );
}

/** Returns the hits of the category `path` or, with `text`, of that entry of it. */
export function findNaiveHits(documents, categories, path, text?) {
  const all = categories.flatMap((category) =>
    category.entries.flatMap((entry) =>
      listMatches(documents, entry).map((match) => ({ ...match, path: category.path })),
    ),
  );
  const isExcluded = (match) =>
    all.some((other) => other.entry.exclude && startsWith(match.path, other.path) && isInside(match, other));
  const candidates = all.filter((match) =>
    text === undefined
      ? startsWith(match.path, path) && !match.entry.exclude && !isExcluded(match)
      : match.path.join() === path.join() && match.entry.text === text && (match.entry.exclude || !isExcluded(match)),
  );
  const hits: typeof candidates = [];
  for (const match of candidates.sort((a, b) => a.document - b.document || a.start - b.start || b.end - a.end))
    if (!hits.some((hit) => hit.document === match.document && hit.end > match.start)) hits.push(match);
  return hits;
}

const word = fc.constantFrom("war", "ward", "wars", "sea", "seal", "of", "the");
const item = fc.oneof(word, fc.constantFrom("war*", "wa*", "*s", "s?a", "*ea*", "*", "sea|of", "zz*", "absent"));
const phrase = (items: fc.Arbitrary<string>) => fc.array(items, { minLength: 1, maxLength: 3 });
const entry = fc
  .tuple(
    fc.oneof(
      { weight: 5, arbitrary: phrase(item).map((items) => ({ text: items.join(" ") })) },
      phrase(word).map((words) => ({ text: words.map((text) => `"${text}"`).join(" "), cql: true })),
    ),
    fc.constantFrom(false, false, false, true),
  )
  .map(([fields, exclude]) => ({ ...fields, exclude }));

export const randomDocuments = fc.array(fc.array(word, { minLength: 1, maxLength: 25, size: "max" }), {
  minLength: 1,
  maxLength: 3,
});

export const randomCategories = fc
  .array(fc.uniqueArray(entry, { selector: ({ text }) => text, maxLength: 6 }), { minLength: 4, maxLength: 4 })
  .map((lists) => [["A"], ["A", "B"], ["A", "B", "C"], ["D"]].map((path, i) => ({ path, entries: lists[i] })));
