// Turns a CQL pattern into a plan: its tokens into tests of forms, and its labels and paired tags into registers.
import { Register } from "../program";
import type { CqlPattern, CqlStep, CqlToken, Pattern } from "../../syntax/syntax-tree";
import { mapSequentially, type PlanningContext } from "./context";
import { planExcludedPunctuation, planPunctuationSteps } from "./ignored-punctuation";
import {
  createActionStep,
  createBoundaryStep,
  createChoice,
  createEdgeStep,
  createSequence,
  createSetTest,
  createSpanSet,
  DOCUMENT_COLUMN,
  createWordStep,
  includeAdjacentWords,
  listSteps,
  SpanFlag,
  type FormTest,
  type QueryPlan,
  type QuerySpans,
} from "./plan";
import { createDistanceTest, createMemberTest, TestPlanner } from "./plan-tests";
import { planSpans } from "./within";

type CqlTag = Exclude<CqlStep, CqlToken>;

/** A start tag that has an end tag. The tokens between them must lie in one span, whose start `register` holds. */
interface TagPair {
  column: string;
  register: number;
}

/** Returns the start tag of each end tag that has one: the last of its kind before it that is still open. */
function pairTags(steps: CqlStep[]): Map<CqlTag, CqlTag> {
  const startTagByEndTag = new Map<CqlTag, CqlTag>();
  const openTags: CqlTag[] = [];
  for (const tag of steps.filter((step) => "span" in step)) {
    const index = openTags.findLastIndex(
      ({ span }) => span.name.text.toLowerCase() === tag.span.name.text.toLowerCase(),
    );
    if (tag.isStart) openTags.push(tag);
    else if (index >= 0) startTagByEndTag.set(tag, openTags.splice(index, 1)[0]);
  }
  return startTagByEndTag;
}

const HAS_NEXT_TOKEN = createSetTest(createSpanSet(DOCUMENT_COLUMN, SpanFlag.IS_INSIDE));

const isImpossible = (test: FormTest): boolean =>
  test.kind === "leaf"
    ? test.leaf.forms.length === 0
    : test.kind !== "not" && test.parts[test.kind === "all" ? "some" : "every"](isImpossible);

class PatternPlanner {
  readonly tests: TestPlanner;
  readonly labels = new Map<string, number>();
  /** A start tag whose pair encloses the whole pattern. `within` enforces it, which is much faster than a register. */
  readonly enclosingTag?: CqlTag;
  /** The spans of the other pairs of tags. */
  readonly pairedSpans: QuerySpans[] = [];
  readonly #context: PlanningContext;
  readonly #startTagByEndTag: Map<CqlTag, CqlTag>;
  /** The pairs around the step that is being planned. Steps are planned in the order of the query's text. */
  readonly #openPairs = new Map<CqlTag, TagPair>();
  #registerCount: number = Register.FIRST_LABEL;

  constructor(context: PlanningContext, pattern: Pattern<CqlStep>) {
    const steps = listSteps(pattern);
    for (const { text } of steps.flatMap((step) => ("labels" in step ? step.labels : [])))
      if (!this.labels.has(text)) this.labels.set(text, this.#registerCount++);
    this.#context = context;
    this.#startTagByEndTag = pairTags(steps);
    const [first, last] = pattern.kind === "sequence" ? [pattern.parts[0], pattern.parts.at(-1)!] : [];
    if (
      first?.kind === "step" &&
      last?.kind === "step" &&
      this.#startTagByEndTag.get(last.step as CqlTag) === first.step
    )
      this.enclosingTag = first.step as CqlTag;
    this.tests = new TestPlanner(context, this.labels);
  }

  async planPattern(pattern: Pattern<CqlStep>): Promise<QueryPlan> {
    if (pattern.kind === "repeat") return { ...pattern, part: await this.planPattern(pattern.part) };
    if (pattern.kind === "step")
      return "span" in pattern.step ? this.#planTag(pattern.step) : this.#planToken(pattern.step);
    const parts = await mapSequentially(pattern.parts, async (part, i) => {
      const plan = await this.planPattern(part);
      // Where punctuation is ignored, `"a" [word!=","]* "b"` has no comma before "b" either.
      const next = pattern.kind === "sequence" ? pattern.parts.at(i + 1) : undefined;
      if (!next || part.kind !== "repeat" || part.part.kind !== "step" || !("token" in part.part.step)) return plan;
      if (await this.#startsWithBoundaryTest(next)) return plan;
      return createSequence([plan, ...(await planExcludedPunctuation(this.#context, part.part.step.token))]);
    });
    return { kind: pattern.kind, parts };
  }

  async #startsWithBoundaryTest(pattern: Pattern<CqlStep>): Promise<boolean> {
    const [step] = listSteps(pattern);
    return "span" in step || (await planPunctuationSteps(this.#context, step.token, true)).length > 0;
  }

  async #planTag(tag: CqlTag): Promise<QueryPlan> {
    const startTag = this.#startTagByEndTag.get(tag);
    const spans = await planSpans(this.#context.corpus, (startTag ?? tag).span);
    const column = this.#context.getSpanColumn(spans);
    const edge = createEdgeStep(column, tag.isStart);
    if ((startTag ?? tag) === this.enclosingTag) return edge;
    if (startTag) {
      const { register } = this.#openPairs.get(startTag)!;
      this.#openPairs.delete(startTag);
      return createSequence([
        edge,
        createActionStep({ check: { kind: "not", part: createDistanceTest(Register.CURRENT, register) } }),
      ]);
    }
    if (![...this.#startTagByEndTag.values()].includes(tag)) return edge;
    this.pairedSpans.push(spans);
    this.#openPairs.set(tag, { column, register: this.#registerCount });
    return createSequence([edge, createActionStep({ save: this.#registerCount++ })]);
  }

  /** Returns a step that fails if a span of `pair` has ended since its start tag. */
  #planPairCheck({ column, register }: TagPair): QueryPlan {
    const followsEnd = createMemberTest(Register.CURRENT, createSpanSet(column, SpanFlag.FOLLOWS_LAST));
    const isAfterStart = createDistanceTest(Register.CURRENT, register, 1, Infinity);
    return createActionStep({ check: { kind: "not", part: { kind: "all", parts: [followsEnd, isAfterStart] } } });
  }

  async #planToken({ token, labels, isLookahead }: CqlToken): Promise<QueryPlan> {
    const { test, condition } = await this.tests.planToken(token);
    const marks = await planPunctuationSteps(this.#context, token, true);
    const tokenPlan = createSequence([
      ...(await planExcludedPunctuation(this.#context, token)),
      ...(isLookahead ? [] : Array.from(this.#openPairs.values(), (pair) => this.#planPairCheck(pair))),
      ...labels.map(({ text }) => createActionStep({ save: this.labels.get(text)! })),
      ...(condition ? [createActionStep({ check: condition })] : []),
      isLookahead ? createBoundaryStep({ kind: "all", parts: [test, HAS_NEXT_TOKEN] }, true) : createWordStep(test),
    ]);
    return createChoice(marks.length > 0 && isImpossible(test) ? marks : [tokenPlan, ...marks]);
  }
}

/** Also returns the register of each label, and the spans that a match must lie in. */
export async function planCql(context: PlanningContext, { pattern, constraint, within }: CqlPattern) {
  const planner = new PatternPlanner(context, pattern);
  const plan = await planner.planPattern(pattern);
  const { labels, enclosingTag, pairedSpans } = planner;
  const spans = enclosingTag ? [...within, enclosingTag.span] : within;
  const result = {
    plan,
    labels,
    pairedSpans,
    within: await mapSequentially(spans, (span) => planSpans(context.corpus, span)),
  };
  if (!constraint) return result;
  const check = createActionStep({ check: await planner.tests.planConstraint(constraint) });
  return { ...result, plan: createSequence([includeAdjacentWords(plan), check]) };
}
