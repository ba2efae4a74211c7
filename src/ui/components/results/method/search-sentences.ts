// The sentences of a method paragraph that describe queries and the selection of hits.
import { plural, t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../../../api";
import type { Search } from "../../../../api/common";
import { formatNumber } from "../../../utils/format";
import { isolateBidi } from "../../Text";
import { formatSettings, type ParagraphContext, type Sentences } from "./ParagraphContext";

type HitStep = ResolvedRequest<"concordance">["steps"][number];

/** Returns the quoted query, followed by its syntax and options in parentheses. */
export function formatQuery(search: Search) {
  const { query, syntax, matchCase, matchAccents, regex, matchPunctuation, ignorePunctuation, withinSentence } = search;
  const simpleOptions = [
    matchCase ? t`case-sensitive` : t`case-insensitive`,
    !matchAccents && t`ignoring accents`,
    regex && t`regular expression`,
    matchPunctuation && t`matching punctuation`,
  ];
  const optionsBySyntax = {
    simple: simpleOptions,
    cql: ["CQL", ignorePunctuation && t`ignoring punctuation`],
    category: [t`from a dictionary`],
    entity: [t`an entity with its aliases`],
  };
  const options = [
    ...optionsBySyntax[syntax ?? "simple"],
    search.fuzzy && t`within a weighted edit distance of ${{ distance: formatNumber(search.fuzzy, 2) }}`,
    withinSentence && t`within sentences`,
  ];
  return t`“${{ query: isolateBidi(query) }}” (${{ options: options.filter(Boolean).join(", ") }})`;
}

function describeStep(step: HitStep) {
  if ("sample" in step) {
    const { sample: hitCount, seed } = step;
    return t`A random sample of at most ${plural(hitCount, { one: "# hit", other: "# hits" })} was drawn (seed ${seed}).`;
  }
  if ("only" in step)
    return t`Only hits that meet this condition were kept: ${{ condition: formatSettings(Object.entries(step.only)) }}.`;
  if ("aligned" in step) {
    const { language, exclude } = step.aligned;
    const query = formatQuery(step.aligned) + (language === undefined ? "" : ` [${language}]`);
    return exclude
      ? t`Hits with ${query} in their aligned segment were excluded.`
      : t`Only hits with ${query} in their aligned segment were kept.`;
  }
  const [query, { before, after, exclude }] = [formatQuery(step.near), step.near];
  return exclude
    ? t`Hits with ${query} within ${before} words to the left or ${after} to the right were excluded.`
    : t`Only hits with ${query} within ${before} words to the left or ${after} to the right were kept.`;
}

/** Describes the filters and samples of a request with `hitFields`, in the order in which they apply. */
export function describeHitSelection(context: ParagraphContext): Sentences {
  const { steps, near, sample, seed, only } = context.getRequest<"concordance">();
  return [
    ...near.map((filter) => ({ near: filter })),
    ...(sample === undefined ? [] : [{ sample, seed }]),
    ...only.map((filter) => ({ only: filter })),
    ...steps,
  ].map(describeStep);
}

export function describeHits(context: ParagraphContext): Sentences {
  const query = formatQuery(context.getRequest<"concordance">());
  return [
    t`The corpus was searched for ${query}.`,
    ...describeHitSelection(context),
    // oxlint-disable-next-line carrel/no-untranslated-text
    !context.method.sizes["sample weight"] &&
      context.takeFormula("perMillion") &&
      t`Frequencies were normalised per million words.`,
  ];
}
