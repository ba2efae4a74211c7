// A result's method as a paragraph for a paper, with its references.
import { plural, t } from "@lingui/core/macro";
import type { Method } from "../../../../api/common";
import type { ScopeRequest } from "../../../utils/fragment";
import { getLanguageName } from "../../../utils/languages";
import { describeCleaningRule } from "../../fields/cleaning/describe-rule";
import { describeScope, listScopeRestrictions } from "../../scope/scope";
import { describeAnnotator } from "./annotator-sentences";
import { CATEGORY_DESCRIBERS, describeDictionary } from "./category-sentences";
import { CODING_DESCRIBERS } from "./coding-sentences";
import { COUNT_DESCRIBERS, describeGrouping } from "./count-sentences";
import { describeModel, takeModelSettings } from "./model-sentences";
import { NETWORK_DESCRIBERS } from "./network-sentences";
import { ParagraphContext, type Sentences } from "./ParagraphContext";
import { REUSE_DESCRIBERS } from "./reuse-sentences";
import { PASSAGE_DESCRIBERS } from "./passage-sentences";
import { describeHits } from "./search-sentences";
import { SKETCH_DESCRIBERS } from "./sketch-sentences";
import { SOFTWARE_CITATION, SOFTWARE_VERSION as version } from "./software-citation";
import { STYLE_DESCRIBERS } from "./style-sentences";

/** By call. Any other call is described by its formulas and settings. */
const DESCRIBERS: Partial<Record<string, (context: ParagraphContext) => Sentences>> = {
  ...CODING_DESCRIBERS,
  ...COUNT_DESCRIBERS,
  ...STYLE_DESCRIBERS,
  ...REUSE_DESCRIBERS,
  ...SKETCH_DESCRIBERS,
  ...PASSAGE_DESCRIBERS,
  ...CATEGORY_DESCRIBERS,
  ...NETWORK_DESCRIBERS,
  concordance: describeHits,
  breakdown: describeHits,
  plot: describeHits,
  wordTree: describeHits,
  topicTrends: describeGrouping,
  topicShares: describeGrouping,
};

/** `scope` is the one that the method's sizes refer to. */
function describeData(context: ParagraphContext, scope: ScopeRequest | undefined): Sentences {
  const { corpus } = context.getRequest<"words">();
  const { sizes, rules, annotator } = context.method;
  // oxlint-disable-next-line carrel/no-untranslated-text
  const documentCount = sizes["documents in scope"];
  const tokenCount = Object.entries(sizes).find(([name]) => name.endsWith("in scope (N)"))?.[1];
  const { attribute = "word", pieces: vocabulary } = scope ?? {};
  return [
    t`The corpus “${corpus}” was analysed with Carrel ${version}.`,
    listScopeRestrictions(scope).length > 0 &&
      t`The analysis was restricted to a part of it (${{ scope: describeScope(scope) }}).`,
    tokenCount !== undefined &&
      t`The data comprised ${plural(tokenCount, { one: "# token", other: "# tokens" })} in ${plural(documentCount, { one: "# document", other: "# documents" })}.`,
    rules.splitAtSpaces && !annotator
      ? t`Words were delimited by spaces (language: ${{ language: getLanguageName(rules.language) }}).`
      : t`Punctuation was not counted (language: ${{ language: getLanguageName(rules.language) }}).`,
    !rules.splitAtSpaces &&
      !annotator &&
      (rules.keepHyphens ? t`Hyphenated words were kept whole.` : t`Hyphenated words were split.`),
    rules.cleaning &&
      t`The texts were cleaned by these rules: ${{ rules: rules.cleaning.map(describeCleaningRule).join("; ") }}.`,
    rules.dropNumbers && t`Numbers were left out.`,
    ...(annotator ? describeAnnotator(annotator, rules) : []),
    rules.tagEnglish && t`Lemmas and parts of speech were assigned automatically.`,
    attribute !== "word" && t`The annotation “${attribute}” was counted instead of word forms.`,
    vocabulary &&
      t`Words were split into the pieces of the WordPiece vocabulary “${vocabulary}” ${{ source: context.cite("wordPiece") }}.`,
  ];
}

export function createMethodReport(method: Method) {
  const context = new ParagraphContext(method);
  const { scope } = context.getRequest<"words">();
  const modelSettings = takeModelSettings(context);
  const sentences = [
    ...describeData(context, modelSettings ? modelSettings.scope : scope),
    ...(modelSettings ? describeModel(context, modelSettings) : []),
    modelSettings &&
      listScopeRestrictions(scope).length > 0 &&
      t`The model’s results were restricted to a part of the data (${{ scope: describeScope(scope) }}).`,
    ...(DESCRIBERS[method.call]?.(context) ?? []),
    ...(method.dictionaries?.map(describeDictionary) ?? []),
    ...context.describeRemainder(),
  ];
  return { paragraph: sentences.filter(Boolean).join(" "), references: context.listReferences() };
}

/** Returns the paragraph, the references and the software's citation as `[term, value]` pairs. */
export function listReportEntries(method: Method): [string, string][] {
  const { paragraph, references } = createMethodReport(method);
  return [
    [t`Method`, paragraph],
    ...references.map((reference): [string, string] => [
      t({ message: "Reference", context: "bibliography" }),
      reference,
    ]),
    [t`Citation`, SOFTWARE_CITATION],
  ];
}
