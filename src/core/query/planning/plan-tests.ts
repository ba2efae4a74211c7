// Plans the tests of a CQL query: as sets of forms where one attribute of one token decides, and otherwise as conditions.
import { t } from "@lingui/core/macro";
import { QueryError } from "../../../api/errors";
import { listSpanKinds } from "../../corpus/spans";
import {
  createSyntaxError,
  type BooleanFormula,
  type CqlComparison,
  type CqlReference,
  type CqlTest,
  type QueryText,
} from "../../syntax/syntax-tree";
import { isCategorySpan } from "../categories/category-spans";
import { Register, type Condition } from "../program";
import { findAttribute, findMatchingForms, numberValues, resolveAttribute } from "./attributes";
import { mapSequentially, type PlanningContext } from "./context";
import {
  createFormMask,
  createSetTest,
  createSpanSet,
  negateTest,
  SpanFlag,
  type FormSet,
  type FormTest,
} from "./plan";
import { planSpans } from "./within";

/** A test of the current token alone is a set of forms. */
type PlannedTest = FormSet | Condition;

export const createMemberTest = (register: number, set: FormSet): Condition => ({
  kind: "leaf",
  leaf: { kind: "member", operands: [{ register, column: set.column, valueOfForm: createFormMask([set]) }] },
});

export const createDistanceTest = (first: number, second: number, min = 0, max = 0, isAbsolute = false): Condition => ({
  kind: "leaf",
  leaf: { kind: "distance", first, second, isAbsolute, min, max },
});

const isFormSet = (test: PlannedTest) => "column" in test;

export function convertToCondition(formula: BooleanFormula<PlannedTest>): Condition {
  if (formula.kind === "leaf")
    return isFormSet(formula.leaf) ? createMemberTest(Register.CURRENT, formula.leaf) : formula.leaf;
  if (formula.kind === "not") return { kind: "not", part: convertToCondition(formula.part) };
  return { kind: formula.kind, parts: formula.parts.map(convertToCondition) };
}

/** Replaces each condition by `value`, or under a negation by its opposite. With true, no matching token is lost. */
function replaceConditions(formula: BooleanFormula<PlannedTest>, value: boolean): FormTest {
  if (formula.kind === "leaf")
    return isFormSet(formula.leaf) ? createSetTest(formula.leaf) : { kind: value ? "all" : "any", parts: [] };
  if (formula.kind === "not") return negateTest(replaceConditions(formula.part, !value));
  return { kind: formula.kind, parts: formula.parts.map((part) => replaceConditions(part, value)) };
}

export function listLeaves<Leaf>(formula: BooleanFormula<Leaf>): Leaf[] {
  if (formula.kind === "leaf") return [formula.leaf];
  return formula.kind === "not" ? listLeaves(formula.part) : formula.parts.flatMap(listLeaves);
}

export class TestPlanner {
  readonly #context: PlanningContext;
  /** By label. */
  readonly #registers: Map<string, number>;

  constructor(context: PlanningContext, labels: Map<string, number>) {
    this.#context = context;
    this.#registers = new Map([["match", Register.MATCH], ["matchend", Register.MATCH_END], ...labels]);
  }

  /** A token must pass `test`, and `condition` if there is one. */
  async planToken(formula: BooleanFormula<CqlTest>): Promise<{ test: FormTest; condition?: Condition }> {
    const planned = await this.#planFormula(formula);
    const condition = listLeaves(planned).every(isFormSet) ? undefined : convertToCondition(planned);
    return { test: replaceConditions(planned, true), condition };
  }

  async planConstraint(formula: BooleanFormula<CqlTest>): Promise<Condition> {
    for (const test of listLeaves(formula)) {
      const references = test.kind === "equal" ? test.operands : test.kind === "value" ? [test] : [];
      const name = test.kind === "bound" ? test.span : references.find(({ label }: CqlReference) => !label)?.attribute;
      if (name)
        throw createSyntaxError(name, "After :: each test names its token: a.lemma, or match.lemma for the first.");
      if (test.kind === "exists") this.#getRegister(test.name);
    }
    return convertToCondition(await this.#planFormula(formula));
  }

  async #planFormula(formula: BooleanFormula<CqlTest>): Promise<BooleanFormula<PlannedTest>> {
    if (formula.kind === "leaf") return { kind: "leaf", leaf: await this.#planTest(formula.leaf) };
    if (formula.kind === "not") return { kind: "not", part: await this.#planFormula(formula.part) };
    return { kind: formula.kind, parts: await mapSequentially(formula.parts, (part) => this.#planFormula(part)) };
  }

  #getRegister(label: QueryText | undefined): number {
    const register = label ? this.#registers.get(label.text) : Register.CURRENT;
    if (register !== undefined) return register;
    throw new QueryError(
      "QUERY_LABEL_UNKNOWN",
      t`No token has the label “${{ text: label!.text }}”. Put it before one: ${{ value: label!.text === "target" ? "@" : `${label!.text}:` }}[].`,
      label!,
      { label: label!.text },
    );
  }

  async #planSpanSet(name: QueryText, flag: number, comparison?: CqlComparison): Promise<FormSet> {
    const tests = comparison ? [{ comparison, negated: false }] : [];
    return createSpanSet(this.#context.getSpanColumn(await planSpans(this.#context.corpus, { name, tests })), flag);
  }

  /** As in CQP, `speech_who` is the attribute `who` of the token's speech, and `text_year` a field of its document. */
  #findForms(comparison: CqlComparison): Promise<FormSet> {
    const { corpus } = this.#context;
    const { attribute: name } = comparison;
    if (name && isCategorySpan(corpus, name) && !findAttribute(corpus, name.text))
      return this.#planSpanSet(name, SpanFlag.IS_INSIDE, { ...comparison, attribute: { ...name, text: "name" } });
    const kind = ["text", "doc", ...listSpanKinds(corpus.manifest)].find((other) => name?.text.startsWith(`${other}_`));
    if (!name || kind === undefined || findAttribute(corpus, name.text))
      return findMatchingForms(this.#context, comparison);
    const attribute = { ...name, text: name.text.slice(kind.length + 1) };
    return this.#planSpanSet({ ...name, text: kind }, SpanFlag.IS_INSIDE, { ...comparison, attribute });
  }

  async #planTest(test: CqlTest): Promise<PlannedTest> {
    switch (test.kind) {
      case "value": {
        const set = await this.#findForms(test);
        return test.label ? createMemberTest(this.#getRegister(test.label), set) : set;
      }
      case "bound":
        return this.#planSpanSet(test.span, test.isStart ? SpanFlag.IS_FIRST : SpanFlag.IS_LAST);
      case "exists": {
        const register = this.#registers.get(test.name.text);
        if (register !== undefined) return createDistanceTest(register, register);
        return this.#planSpanSet(test.name, SpanFlag.IS_INSIDE);
      }
      case "distance": {
        const [first, second] = test.labels.map((label) => this.#getRegister(label.text === "_" ? undefined : label));
        return createDistanceTest(first, second, test.min, test.max, test.isAbsolute);
      }
      default:
        return this.#planEquality(test);
    }
  }

  async #planEquality(test: CqlTest & { kind: "equal" }): Promise<Condition> {
    const context = this.#context;
    const { label, attribute: right } = test.operands[1];
    if (!label && !findAttribute(context.corpus, right!.text))
      throw createSyntaxError(right!, `A value goes in quotes: "${right!.text}".`);
    const columns = test.operands.map(({ attribute }) => resolveAttribute(context, attribute));
    for (const [i, column] of columns.entries()) await context.openLookup(column, test.operands[i].attribute!);
    const tables = await numberValues(context, columns, test);
    const operands = test.operands.map((operand, i) => ({
      register: this.#getRegister(operand.label),
      column: columns[i],
      valueOfForm: tables[i],
    }));
    return { kind: "leaf", leaf: { kind: "equal", operands } };
  }
}
