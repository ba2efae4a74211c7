// Finds the texts that may match a pattern with a literal start or end, so that thousands of wildcards need not each
// scan a lexicon.
import { parseRegexLiteral } from "./regex";

type TextList = Pick<string[], "length" | "at">;

/** The number of UTF-16 units by which texts are grouped. */
const MAX_AFFIX_LENGTH = 3;

/** Returns the literal start or end of a regular expression whose only metacharacters are `.` and `.*`. */
export function findAffix(source: string): { text: string; isPrefix: boolean } | undefined {
  const parts = [""];
  for (const [token] of source.matchAll(/\\.|\.\*?|./gsu)) {
    if (token[0] === ".") parts.push("");
    else parts[parts.length - 1] += token;
  }
  const literals = parts.map(parseRegexLiteral);
  if (!literals.every((literal) => literal !== undefined)) return undefined;
  const [prefix, suffix] = [literals[0], literals.at(-1)!];
  const isPrefix = prefix.length >= Math.min(suffix.length, MAX_AFFIX_LENGTH);
  const text = isPrefix ? prefix : suffix;
  return text ? { text, isPrefix } : undefined;
}

export class AffixIndex {
  /** The estimated size in bytes, for the cache. */
  readonly footprint: number;
  readonly #texts: TextList;
  /** By the length of the affixes, which is negative for suffixes. Each is built on first use. */
  readonly #groupings = new Map<number, Map<string, number[]>>();

  constructor(texts: TextList) {
    this.#texts = texts;
    this.footprint = 32 * texts.length;
  }

  /** Returns the ascending indexes of some texts, among which are all that have the affix. */
  listCandidates({ text, isPrefix }: { text: string; isPrefix: boolean }): number[] {
    const length = Math.min(text.length, MAX_AFFIX_LENGTH) * (isPrefix ? 1 : -1);
    const getKey = (value: string) => (isPrefix ? value.slice(0, length) : value.slice(length));
    if (!this.#groupings.has(length)) {
      const indexes = Array(this.#texts.length).keys();
      this.#groupings.set(
        length,
        Map.groupBy(indexes, (index) => getKey(this.#texts.at(index)!)),
      );
    }
    return this.#groupings.get(length)!.get(getKey(text)) ?? [];
  }
}
