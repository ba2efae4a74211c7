// Splits one item of a simple query into words and punctuation, by the corpus's word rules.
import { escapeRegex } from "../../syntax/row-searches";
import type { Scanner } from "../../text/scanner";

// While an item is split, its wildcards are represented by two Unicode noncharacters, which no text contains.
const ANY_CHARACTERS = "\ufdd0";
const ONE_CHARACTER = "\ufdd1";
const WILDCARD = /[\ufdd0\ufdd1]/g;

export const hasWildcard = (text: string) => text.search(WILDCARD) >= 0;
export const isAnyWord = (text: string) => /^\ufdd0+$/.test(text);

/** Splits `item` at each `|`, replaces its wildcards with the placeholders and resolves its escapes. */
export function splitItemAlternatives(item: string): string[] {
  const alternatives = [""];
  for (const [token] of item.replace(WILDCARD, "\ufffd").matchAll(/\\[*?|\\]|./gsu)) {
    const unescaped = token[0] === "\\" ? token.at(-1) : token;
    if (token === "|") alternatives.push("");
    else
      alternatives[alternatives.length - 1] +=
        token === "*" ? ANY_CHARACTERS : token === "?" ? ONE_CHARACTER : unescaped;
  }
  // Without a letter or `*` beside it, a question mark is literal.
  return alternatives.map((text) =>
    /[\p{L}\p{N}\ufdd0]|^\ufdd1{2,}$/u.test(text) ? text : restoreQuestionMarks(text),
  );
}

export const restoreQuestionMarks = (text: string) => text.replaceAll(ONE_CHARACTER, "?");

/** Whether the only wildcard in `text` is a question mark that could end a sentence. */
export const mayBeQuestion = (text: string) => /^[^\ufdd0\ufdd1]+\ufdd1[^\p{L}\p{N}\ufdd0\ufdd1]*$/u.test(text);

export const convertWildcardsToRegex = (text: string) =>
  escapeRegex(text)
    .replace(/\ufdd0+/g, ".*")
    .replaceAll(ONE_CHARACTER, ".");

/** The inverse of `splitItemAlternatives`, for one alternative. */
export const formatItem = (text: string) =>
  text
    .replace(/[*?|\\]/g, "\\$&")
    .replaceAll(ANY_CHARACTERS, "*")
    .replaceAll(ONE_CHARACTER, "?");

/** `gaps[i]` precedes `words[i]`, and one more gap follows the last word. */
export interface ItemSplit {
  words: string[];
  gaps: string[];
}

export function splitItem(text: string, scanner: Scanner): ItemSplit {
  // A wildcard is scanned as a vowel, which never makes an elided word, or as the letter that a mark beside it needs.
  const scanned = text
    .replace(/[\ufdd0\ufdd1](?=·)|(?<=·)[\ufdd0\ufdd1]/g, "l")
    .replace(/[\ufdd0\ufdd1](?=["”][א-ת])|(?<=[א-ת]["”])[\ufdd0\ufdd1]/g, "א")
    .replace(WILDCARD, "a");
  const runs: [start: number, end: number][][] = [];
  for (const bounds of scanner.split(scanned)) {
    const isAdjacent = runs.at(-1)?.at(-1)![1] === bounds[0] && !"'’ʼ".includes(text[bounds[0] - 1]);
    if (isAdjacent) runs.at(-1)!.push(bounds);
    else runs.push([bounds]);
  }
  // The segmenter cannot split around a wildcard, so unspaced text that has one stays one word.
  const words = runs.flatMap((run) => {
    const [start, end] = [run[0][0], run.at(-1)![1]];
    return hasWildcard(text.slice(start, end)) ? [[start, end]] : run;
  });
  return {
    words: words.map(([start, end]) => text.slice(start, end)),
    gaps: [...words, [text.length]].map(([start], i) => text.slice(words[i - 1]?.[1] ?? 0, start)),
  };
}

/** Returns the ways other than `defaultSplit` in which a pre-tokenized file may have split `text`. */
export function listAlternativeSplits(text: string, defaultSplit: ItemSplit): ItemSplit[] {
  if (defaultSplit.words[0] === text && !/['’-]/.test(text)) return [];
  const [start, end] = [defaultSplit.gaps[0].length, text.length - defaultSplit.gaps.at(-1)!.length];
  const splitAtOffsets = (from: number, to: number, ...splitOffsets: number[]): ItemSplit => {
    const offsets = [from, ...splitOffsets, to];
    const words = offsets.slice(1).map((offset, i) => text.slice(offsets[i], offset));
    return { words, gaps: [text.slice(0, from), ...splitOffsets.map(() => ""), text.slice(to)] };
  };
  // As one word, with or without a mark on either side: "e-mail", "U.S.", "'s".
  const candidateRanges = [0, start - 1, start].flatMap((from) => [end, end + 1, text.length].map((to) => [from, to]));
  const singleWordSplits = candidateRanges
    .filter(([from, to]) => from >= 0 && to <= text.length)
    .map(([from, to]) => splitAtOffsets(from, to));
  // As two words that meet at an apostrophe: "do" and "n't", "ship" and "'s", "l'" and "eau".
  const apostrophe = start + text.slice(start, end).search(/['’][^'’]*$/);
  const splitOffsets = apostrophe > start ? [apostrophe - 1, apostrophe, apostrophe + 1] : [];
  // Or before a hyphen: "a" and "-t-il".
  const twoWordSplits = [...splitOffsets, text.indexOf("-", start)]
    .filter((offset) => offset > start && offset < end)
    .map((offset) => splitAtOffsets(start, end, offset));
  const distinct = new Map([...singleWordSplits, ...twoWordSplits].map((split) => [split.words.join(" "), split]));
  distinct.delete(defaultSplit.words.join(" "));
  return [...distinct.values()];
}
