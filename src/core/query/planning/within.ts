// Resolves the spans that a CQL query names.
import { t } from "@lingui/core/macro";
import { QueryError } from "../../../api/errors";
import type { Corpus } from "../../corpus/corpus";
import { getFieldKey } from "../../corpus/metadata/field-names";
import { getFields, getMetadataVersion } from "../../corpus/metadata/fields";
import { listSpanAttributes } from "../../corpus/metadata/span-attributes";
import { PROPER_NAME_KIND } from "../../corpus/annotation/proper-names";
import { listSpanKinds } from "../../corpus/spans";
import type { CqlSpan, QueryText } from "../../syntax/syntax-tree";
import { isCategorySpan, planCategorySpans } from "../categories/category-spans";
import { DOCUMENT_KIND, type QuerySpans } from "./plan";
import { checkRegex, compileValueMatcher } from "./regex";

/** Prefers the exact spelling. A query writes `_` for each character that a name cannot have there. */
function findName(names: string[], name: string): string | undefined {
  const toKey = (text: string) => getFieldKey(text).replace(/[^\p{L}\p{N}]/gu, "_");
  return names.includes(name) ? name : names.find((other) => toKey(other) === toKey(name));
}

/** CWB calls a document `text`, and Sketch Engine `doc`. */
function resolveSpanKind(corpus: Corpus, name: QueryText): string {
  if (/^(text|doc)$/i.test(name.text)) return DOCUMENT_KIND;
  const kinds = [...listSpanKinds(corpus.manifest), ...(corpus.hasColumn("pos") ? [PROPER_NAME_KIND] : [])];
  const kind = findName(kinds, name.text);
  if (kind !== undefined) return kind;
  const available = [...kinds, "text"];
  throw new QueryError(
    "QUERY_SPAN_UNKNOWN",
    t`This corpus has no “${{ text: name.text }}” spans. It has: ${{ available: available.join(", ") }}.`,
    name,
    { span: name.text, available },
  );
}

export async function planSpans(corpus: Corpus, { name: span, tests }: CqlSpan): Promise<QuerySpans> {
  if (isCategorySpan(corpus, span)) return planCategorySpans(corpus, { name: span, tests });
  const kind = resolveSpanKind(corpus, span);
  if (tests.length === 0) return { kind };
  const { manifest } = corpus;
  const isDocument = kind === DOCUMENT_KIND;
  const available = isDocument ? getFields(manifest).map(({ name }) => name) : await listSpanAttributes(corpus, kind);
  const checks = tests.map(({ comparison, negated }) => {
    const { attribute, regex, matchCase, matchAccents } = comparison;
    const name = findName(available, attribute!.text);
    if (name === undefined) {
      const availableHint =
        available.length > 0 ? t`They have: ${{ available: available.join(", ") }}.` : t`They have none.`;
      throw new QueryError(
        "QUERY_ATTRIBUTE_UNKNOWN",
        t`The “${{ kind: kind || span.text }}” spans of this corpus have no attribute “${{ text: attribute!.text }}”. ${{ advice: availableHint }}`,
        attribute!,
        { attribute: attribute!.text, span: kind || span.text, available },
      );
    }
    checkRegex(regex.text, regex);
    const matches = compileValueMatcher(regex, comparison);
    return {
      name,
      key: [name, regex.text, matchCase, matchAccents, negated],
      passes: (values: Record<string, string>) => matches(Object.hasOwn(values, name) ? values[name] : "") !== negated,
    };
  });
  const filter = {
    key: JSON.stringify([checks.map((check) => check.key), isDocument && getMetadataVersion(manifest)]),
    names: checks.map(({ name }) => name),
    matches: (values: Record<string, string>) => checks.every((check) => check.passes(values)),
  };
  return { kind, filter };
}
