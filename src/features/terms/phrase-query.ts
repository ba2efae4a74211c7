// Writes the CQL query whose hits are exactly the occurrences of a term or a name.
import { PROPER_NAME_KIND } from "../../core/corpus/annotation/proper-names";
import { quoteAlternatives } from "../../core/syntax/row-searches";

/** CQL tells typographic apostrophes and hyphens from plain ones, which a type does not. */
const quoteValue = (value: string) => quoteAlternatives(value).replaceAll("'", "['’ʼ]").replaceAll("-", "[-‐‑]");

export function formatPhraseQuery(attribute: string, values: string[], tags: string[] | undefined): string {
  const tokens = values.map((value, i) => {
    const tagTest = tags ? ` & pos=${quoteAlternatives(tags[i])}` : "";
    return `[${attribute}=${quoteValue(value)}%c${tagTest}]`;
  });
  const kind = PROPER_NAME_KIND;
  return tags ? `${tokens.join(" ")} within <s/>` : `<${kind}> ${tokens.join(" ")} </${kind}> within <${kind}/>`;
}
