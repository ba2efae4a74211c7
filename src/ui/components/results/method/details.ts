import { t } from "@lingui/core/macro";
import type { Method } from "../../../../api/common";
import type { WordRules } from "../../../../api/word-rules";
import { translateEngineText } from "../../../i18n/engine-text";
import { capitaliseFirstLetter, formatNumber } from "../../../utils/format";
import { getLanguageName } from "../../../utils/languages";
import { describeCleaningRule } from "../../fields/cleaning/describe-rule";

function describeRules(rules: WordRules): string {
  return [
    getLanguageName(rules.language),
    rules.annotate
      ? t`tokenised by a model`
      : rules.splitAtSpaces
        ? t`words end at spaces`
        : rules.keepHyphens
          ? t`hyphenated words whole`
          : t`hyphens split words`,
    rules.dropNumbers ? t`numbers left out` : t`numbers are words`,
    t`tokeniser version ${{ version: rules.tokenizerVersion ?? 1 }}`,
    ...(rules.tagEnglish ? [t`tagged automatically`] : []),
  ].join("; ");
}

/** Returns the method's request without `offset` and `limit`. */
export function getUnpagedRequest({ request }: Method) {
  const { offset: _offset, limit: _limit, ...unpaged } = request;
  return unpaged;
}

/** Returns a method as `[term, value]` pairs. */
export function describeMethod(method: Method): [string, string][] {
  const lines: [string, string][] = [
    [t`Corpus`, String(method.request.corpus)],
    [t`Fingerprint`, method.fingerprint],
    [t`Word rules`, describeRules(method.rules)],
  ];
  for (const rule of method.rules.cleaning ?? []) lines.push([t`Cleaning rule`, describeCleaningRule(rule)]);
  if (method.annotator) {
    const { name, credit, licence } = method.annotator;
    lines.push([t`Model-made annotation`, [name, credit, licence].filter(Boolean).join("; ")]);
  }
  for (const { name, fingerprint } of method.dictionaries ?? [])
    lines.push([t`Dictionary`, `${name} · ${fingerprint}`]);
  for (const [name, size] of Object.entries(method.sizes)) {
    lines.push([
      capitaliseFirstLetter(translateEngineText(name)),
      Number.isInteger(size) ? formatNumber(size) : String(size),
    ]);
  }
  for (const [name, formula] of Object.entries(method.formulas)) lines.push([name, translateEngineText(formula)]);
  for (const notice of method.notices ?? []) lines.push([t`Notice`, translateEngineText(notice)]);
  if (method.backend) lines.push([t`Computed on`, method.backend.toUpperCase()]);
  return lines;
}

export const formatMethodScript = (method: Method) =>
  // oxlint-disable-next-line carrel/no-untranslated-text
  `await carrel.${method.call}(${JSON.stringify(getUnpagedRequest(method), null, 1).replace(/\n */g, " ")})`;

/** Returns `describeMethod`'s pairs, followed by the script that reproduces the result. */
export const describeMethodWithScript = (method: Method): [string, string][] => [
  ...describeMethod(method),
  [t`Request`, formatMethodScript(method)],
];
