// The sentences of a method paragraph for dictionaries and tables of categories.
import { plural, t } from "@lingui/core/macro";
import type { DictionarySummary } from "../../../../api/common";
import { formatList } from "../../../utils/format";
import { isolateBidi } from "../../Text";
import { describeGrouping } from "./count-sentences";
import type { ParagraphContext, Sentences } from "./ParagraphContext";
import { formatQuery } from "./search-sentences";

export const describeDictionary = ({ name, fingerprint, entryCount, categoryCount }: DictionarySummary) =>
  t`The dictionary “${{ name: isolateBidi(name) }}” (fingerprint ${fingerprint}) had ${plural(entryCount, { one: "# entry", other: "# entries" })} in ${plural(categoryCount, { one: "# category", other: "# categories" })}.`;

function describeSeries(context: ParagraphContext) {
  const searches = context.getRequest<"categoryTable">().series.map(({ search }) => search);
  if (!searches.every(({ syntax, withinSentence }) => syntax === "category" && !withinSentence))
    return t`The corpus was searched for ${{ queries: formatList(searches.map(formatQuery)) }}.`;
  const names = searches.map(({ query }) =>
    isolateBidi(
      searches.length > 1 && context.method.dictionaries?.length === 1 ? query.replace(/^[^/]*\//, "") : query,
    ),
  );
  return t`The hits of these categories were counted: ${{ categories: names.join(", ") }}.`;
}

export const CATEGORY_DESCRIBERS: Record<string, (context: ParagraphContext) => Sentences> = {
  categoryDocuments: (context) => [
    describeSeries(context),
    context.takeFormula("perMillion") && t`Frequencies were normalised per million words.`,
  ],
  categoryTable: (context) => [
    ...CATEGORY_DESCRIBERS.categoryDocuments(context),
    ...describeGrouping(context),
    context.takeFormula("test") &&
      t`The groups were compared by a rank test of their documents’ rates ${{ test: context.cite("kruskalWallis") }}, and the p-values were corrected for the number of categories ${{ correction: context.cite("holm") }}.`,
  ],
  categoryCooccurrence: (context) => [
    describeSeries(context),
    {
      s: t`Two of them co-occurred in each sentence that had a hit of both.`,
      p: t`Two of them co-occurred in each paragraph that had a hit of both.`,
      document: t`Two of them co-occurred in each document that had a hit of both.`,
    }[context.getRequest<"categoryCooccurrence">().unit],
  ],
};
