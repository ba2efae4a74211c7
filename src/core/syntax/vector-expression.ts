// Word vector expressions, such as "king − man + woman".

/** Returns terms at even indexes and operators at odd ones. A hyphen in a word is a minus only if `query` has a +. */
export const splitSum = (query: string) => query.split(query.includes("+") ? /([+−–-])/ : /([−–]|(?<!\S)-)/);

/** Replaces each item of a list that is exactly `word`. A phrase is written with `_`, so that it stays one item. */
export const replaceListItem = (list: string, word: string, replacement: string) =>
  list.replace(/[^\s,;]+/g, (item) => (item === word ? replacement.replaceAll(" ", "_") : item));

export const replaceSumTerm = (query: string, word: string, replacement: string) =>
  splitSum(query)
    .map((part) => replaceListItem(part, word, replacement))
    .join("");
