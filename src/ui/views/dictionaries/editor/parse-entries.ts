import type { DictionaryEntry } from "../../../../api/dictionary";
import { looksLikeCql } from "../../../../core/syntax/cql";

/**
 * Splits typed or pasted text into entries, at line breaks, commas and semicolons. A line of CQL is one entry, a number
 * after a tab is a weight, and a minus before a word or query makes an exclusion.
 */
export function parseEntries(input: string): DictionaryEntry[] {
  return input.split(/[\r\n]+/).flatMap((rawLine) => {
    const [, line, weight] = /^(.*?)(?:\t\s*([-+−]?\d+(?:[.,]\d+)?))?\s*$/.exec(rawLine.trim())!;
    const cql = /^-?\s*(\[.*\]|<.*>)/.test(line) || looksLikeCql(line.replace(/^-/, ""));
    return (cql ? [line] : line.split(/\t|[,;](?!\d{3}\b)/))
      .map((item) => item.trim())
      .filter(Boolean)
      .map((item) => {
        const exclude = /^-\s*[\p{L}*?["<(]/u.test(item);
        return {
          text: exclude ? item.slice(1).trim() : item,
          ...(cql && { cql }),
          ...(exclude && { exclude }),
          ...(weight && { weight: Number(weight.replace("−", "-").replace(",", ".")) }),
        };
      });
  });
}
