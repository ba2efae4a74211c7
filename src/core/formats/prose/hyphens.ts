// A hyphen at the end of a line is assumed to split a word if a lower-case letter follows it.

export const ENDS_WITH_HYPHEN = /[\p{L}\p{M}][-\u2010\u00ad¬⸗]$/u;
export const STARTS_WITH_LOWER_CASE = /^\p{Ll}/u;

const HYPHENATED_BREAK = /[-\u2010\u00ad¬⸗](?<=[\p{L}\p{M}].)[ \t]*\n[ \t]*(?=\p{Ll})/gu;

export function rejoinHyphenatedWords(text: string): string {
  return text.replace(HYPHENATED_BREAK, "");
}

/** Applies `rejoinHyphenatedWords` across `textChunks`, each of which must end at a line end. */
export async function* rejoinHyphenatedChunks(textChunks: AsyncIterable<string>): AsyncGenerator<string> {
  let lastLine = "";
  for await (const chunk of textChunks) {
    const text = rejoinHyphenatedWords(lastLine + chunk);
    const splitIndex = text.endsWith("\n") ? text.lastIndexOf("\n", text.length - 2) + 1 : text.length;
    yield text.slice(0, splitIndex);
    lastLine = text.slice(splitIndex);
  }
  yield lastLine;
}

/** "well-" and "known" keep their hyphen if the added text contains "well-known", and never "wellknown". */
export class CompoundIndex {
  readonly #words = new Set<string>();
  /** Texts are indexed at the next lookup, since many files have none. */
  readonly #pendingTexts: string[] = [];

  addText(text: string): void {
    this.#pendingTexts.push(text);
  }

  /** `before` ends with a hyphen, and `after` is the next line. */
  has(before: string, after: string): boolean {
    const pendingText = this.#pendingTexts.splice(0).join(" ").toLowerCase();
    for (const word of pendingText.match(/[\p{L}-]+/gu) ?? []) this.#words.add(word);
    const [first, second] = [/\p{L}*(?=.$)/u.exec(before.slice(-40))![0].toLowerCase(), /^\p{L}*/u.exec(after)![0]];
    return this.#words.has(`${first}-${second}`) && !this.#words.has(first + second);
  }
}
