// A query plan: a pattern whose words have been resolved to sets of a corpus's forms.
import type { TextRanges } from "../../corpus/ranges/text-ranges";
import type { SpanConstraint } from "../../corpus/selection";
import { createSharedArray } from "../../parallel/memory";
import type { BooleanFormula, Pattern } from "../../syntax/syntax-tree";
import type { Condition } from "../program";

export type GapColumn = "gap" | "gapTags";

/** The kind of span that stands for whole documents, whose attributes are their metadata fields. */
export const DOCUMENT_KIND = "";

/** The spans that a query names. `filter.names` are the attributes that it reads. */
export interface QuerySpans extends SpanConstraint {
  filter?: SpanConstraint["filter"] & { names: string[] };
  /** Set if a search has found the spans, in the whole corpus. `kind` then identifies them in a cache. */
  ranges?: TextRanges;
}

/** A span column is virtual: its form for a token combines the bits of `SpanFlag`. */
export const getSpanColumnName = ({ kind, filter }: QuerySpans) => `<${kind}${filter?.key ?? ""}>`;
export const isSpanColumn = (column: string) => column.startsWith("<");
export const SpanFlag = { IS_FIRST: 1, FOLLOWS_LAST: 2, IS_LAST: 4, IS_INSIDE: 8 } as const;
export const SPAN_FORM_COUNT = 16;
export const DOCUMENT_COLUMN = getSpanColumnName({ kind: DOCUMENT_KIND });

/** A subset of the forms of a column. */
export interface FormSet {
  /** An attribute, a `GapColumn` or a span column. */
  column: string;
  /** Without duplicates. */
  forms: number[];
  /** The number of forms in the whole column. */
  columnFormCount: number;
  /** The total frequency of `forms`, used to find the rarest set. 0 for spans. */
  tokenCount: number;
  /** Whether a mark may have one of `forms`. */
  hasMarks?: boolean;
}

/** Returns 1 for each form in any of `sets`, which are of one column, in shared memory. */
export function createFormMask(sets: FormSet[]): Uint8Array {
  const mask = createSharedArray(Uint8Array, sets[0].columnFormCount);
  for (const { forms } of sets) for (const form of forms) mask[form] = 1;
  return mask;
}

export type FormTest = BooleanFormula<FormSet>;

/** Consumes a token that passes `test`, or consumes nothing and tests the boundary before the next token. */
interface PlanStep {
  consumesWord: boolean;
  test: FormTest;
  /** True for punctuation such as "£" and "(", which belongs to the following word. */
  attachesForward?: boolean;
  /** Replaces the test of a boundary: stores the next token's index in a register, or requires a condition. */
  action?: { save: number } | { check: Condition };
}

export type QueryPlan = Pattern<PlanStep>;

export const createSetTest = (set: FormSet): FormTest => ({ kind: "leaf", leaf: set });
export const negateTest = (part: FormTest): FormTest => ({ kind: "not", part });
export const createWordStep = (test: FormTest): QueryPlan => ({ kind: "step", step: { consumesWord: true, test } });
export const createBoundaryStep = (test: FormTest, attachesForward = false): QueryPlan => ({
  kind: "step",
  step: { consumesWord: false, test, attachesForward },
});
export const createSequence = (parts: QueryPlan[]): QueryPlan =>
  parts.length === 1 ? parts[0] : { kind: "sequence", parts };
export const createChoice = (parts: QueryPlan[]): QueryPlan =>
  parts.length === 1 ? parts[0] : { kind: "choice", parts };

const ALWAYS: FormTest = { kind: "all", parts: [] };

export const ANY_WORD = createWordStep(ALWAYS);

export const createActionStep = (action: PlanStep["action"]): QueryPlan => ({
  kind: "step",
  step: { consumesWord: false, test: ALWAYS, action },
});

export function createSpanSet(column: string, flag: number): FormSet {
  const forms = Array.from({ length: SPAN_FORM_COUNT }, (_, form) => form).filter((form) => form & flag);
  return { column, forms, columnFormCount: SPAN_FORM_COUNT, tokenCount: 0 };
}

export const createEdgeStep = (column: string, isStart: boolean) =>
  createBoundaryStep(
    createSetTest(createSpanSet(column, isStart ? SpanFlag.IS_FIRST : SpanFlag.FOLLOWS_LAST)),
    isStart,
  );

export function listSteps<Step>(pattern: Pattern<Step>): Step[] {
  if (pattern.kind === "step") return [pattern.step];
  return pattern.kind === "repeat" ? listSteps(pattern.part) : pattern.parts.flatMap(listSteps);
}

export type LengthRange = [min: number, max: number];

/** Returns the length of a match, in tokens. An unbounded repetition counts as `getUnboundedCount(min)` iterations. */
export function getLengthRange(plan: QueryPlan, getUnboundedCount = (_min: number) => Infinity): LengthRange {
  if (plan.kind === "step") return plan.step.consumesWord ? [1, 1] : [0, 0];
  if (plan.kind === "repeat") {
    const [min, max] = getLengthRange(plan.part, getUnboundedCount);
    const repeatCount = plan.max === Infinity ? getUnboundedCount(plan.min) : plan.max;
    return [min * plan.min, max && repeatCount && max * repeatCount];
  }
  const lengths = plan.parts.map((part) => getLengthRange(part, getUnboundedCount));
  return plan.kind === "sequence"
    ? lengths.reduce((a, b) => [a[0] + b[0], a[1] + b[1]], [0, 0])
    : lengths.reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])], [Infinity, 0]);
}

function attachesToNextWord(plan: QueryPlan): boolean {
  if (plan.kind === "step") return plan.step.attachesForward ?? false;
  return plan.kind === "repeat" ? attachesToNextWord(plan.part) : plan.parts.some(attachesToNextWord);
}

/** A hit needs a word, so an alternative that only tests a boundary is extended by the word that it belongs to. */
export function includeAdjacentWords(plan: QueryPlan): QueryPlan {
  if (plan.kind === "choice") return createChoice(plan.parts.map(includeAdjacentWords));
  if (getLengthRange(plan)[1] > 0) return plan;
  const [withWordBefore, withWordAfter] = [createSequence([ANY_WORD, plan]), createSequence([plan, ANY_WORD])];
  return attachesToNextWord(plan)
    ? createChoice([withWordAfter, createSequence([withWordBefore, createEdgeStep(DOCUMENT_COLUMN, false)])])
    : createChoice([withWordBefore, createSequence([createEdgeStep(DOCUMENT_COLUMN, true), withWordAfter])]);
}
