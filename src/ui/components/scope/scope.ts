import { plural, t } from "@lingui/core/macro";
import type { Attribute, Condition, PassageUnit } from "../../../api/common";
import type { ScopeRequest } from "../../utils/fragment";
import { isolateBidi } from "../Text";
import { formatNumber } from "../../utils/format";

/** A metadata field or, with `span`, an attribute of those spans. */
export type FieldReference = Pick<Condition, "field" | "span">;

const ATTRIBUTE_LABELS: Record<Attribute, string> = {
  word: t`Words`,
  lemma: t`Lemmas`,
  pos: t`Parts of speech`,
  xpos: t`Fine-grained tags`,
  feats: t`Morphological features`,
  head: t`Head numbers`,
  deprel: t`Dependency relations`,
};

export const formatAttributeLabel = (attribute: Attribute) =>
  Object.hasOwn(ATTRIBUTE_LABELS, attribute) ? ATTRIBUTE_LABELS[attribute] : attribute;

export const isTagScope = ({ attribute = "word" }: ScopeRequest = {}) => attribute !== "word" && attribute !== "lemma";

/** Identifies the kind of unit that `scope` counts. */
export const getUnitName = (scope?: ScopeRequest) =>
  scope?.pieces ? "piece" : isTagScope(scope) ? "tag" : scope?.attribute === "lemma" ? "lemma" : "word";

export const formatFieldLabel = ({ field, span }: FieldReference) =>
  span === undefined ? field : `${span} · ${field}`;

export const formatValueLabel = (value: string | number) => (value === "" ? t`(none)` : isolateBidi(value));

function describeCondition({ field, span, is, from, to, contains }: Condition): string {
  const parts = [
    is &&
      (is.length > 3
        ? plural({ count: is.length }, { one: "# value", other: "# values" })
        : is.map(formatValueLabel).join(", ")),
    from !== undefined && (to === undefined ? t`from ${from}` : from === to ? String(from) : t`${from} to ${to}`),
    from === undefined && to !== undefined && t`up to ${to}`,
    contains && t`contains “${{ text: isolateBidi(contains) }}”`,
  ];
  return `${isolateBidi(formatFieldLabel({ field, span }))}: ${parts.filter(Boolean).join(", ")}`;
}

function describePosition({ from = 0, to = 1 }: NonNullable<ScopeRequest["position"]>) {
  const [start, end] = [from, to].map((proportion) => {
    const tenths = Math.round(1000 * proportion);
    return formatNumber(tenths / 10, tenths % 10 === 0 ? 0 : 1);
  });
  return t`${start}–${end}% of each document`;
}

export const PASSAGE_UNITS: Record<PassageUnit, string> = { s: t`Sentences`, p: t`Paragraphs`, document: t`Documents` };

function describeContaining({ search, unit = "document" }: NonNullable<ScopeRequest["containing"]>) {
  const query = isolateBidi(search.query);
  return { s: t`Sentences with “${query}”`, p: t`Paragraphs with “${query}”`, document: t`Documents with “${query}”` }[
    unit
  ];
}

/** Removes a scope's empty and default fields. Returns undefined if none remain. */
export function normaliseScope({
  subcorpus,
  where,
  documents,
  position,
  except,
  containing,
  allOf,
  attribute,
  pieces,
}: ScopeRequest): ScopeRequest | undefined {
  const scope = {
    ...(subcorpus && { subcorpus }),
    ...(where?.length && { where }),
    ...(documents && { documents }),
    ...(position && { position }),
    ...(except && { except }),
    ...(containing && { containing }),
    ...(allOf?.length && { allOf }),
    ...(attribute && attribute !== "word" && { attribute }),
    ...(pieces && { pieces }),
  };
  return Object.keys(scope).length > 0 ? scope : undefined;
}

/** Lists each restriction in `scope`, with its label and the scope that remains `without` it. */
export function listScopeRestrictions(
  scope: ScopeRequest = {},
): { label: string; without: ScopeRequest | undefined }[] {
  const { subcorpus, where = [], documents, position, except, containing, allOf = [] } = scope;
  const createPart = (label: string, changes: ScopeRequest) => ({
    label,
    without: normaliseScope({ ...scope, ...changes }),
  });
  return [
    ...(subcorpus ? [createPart(isolateBidi(subcorpus), { subcorpus: undefined })] : []),
    ...where.map((condition) =>
      createPart(describeCondition(condition), { where: where.filter((other) => other !== condition) }),
    ),
    ...(documents
      ? [
          createPart(
            plural({ count: documents.length }, { one: "# selected document", other: "# selected documents" }),
            { documents: undefined },
          ),
        ]
      : []),
    ...(position ? [createPart(describePosition(position), { position: undefined })] : []),
    ...(containing ? [createPart(describeContaining(containing), { containing: undefined })] : []),
    ...allOf.map((part) => createPart(describeScope(part), { allOf: allOf.filter((other) => other !== part) })),
    ...(except ? [createPart(t`All except ${{ scope: describeScope(except) }}`, { except: undefined })] : []),
  ];
}

export const describeScope = (scope: ScopeRequest | undefined): string =>
  listScopeRestrictions(scope)
    .map(({ label }) => label)
    .join("; ") || t`Whole corpus`;
