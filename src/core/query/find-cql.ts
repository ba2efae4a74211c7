// Finds the hits of a CQL query: matches its patterns, and combines their hits with its operators.
import { t } from "@lingui/core/macro";
import type { Search } from "../../api/common";
import { QueryError } from "../../api/errors";
import { concatHits, filterHits, MAX_HIT_WORDS, type Hits } from "../corpus/hits";
import type { ExecutionContext, Selection } from "../corpus/selection";
import { isCodingKind } from "../corpus/spans";
import { parseCql } from "../syntax/cql";
import type { CqlExpression, CqlPattern, MatchStrategy, QueryRange } from "../syntax/syntax-tree";
import * as operators from "./operators";
import { findCodedPassages, splitIntoLayers, splitRun, uniteLayerHits } from "./overlapping-spans";
import { selectInnermostHits, selectOutermostHits } from "./overlaps";
import { mapSequentially, PlanningContext } from "./planning/context";
import { DOCUMENT_KIND, getLengthRange, type QuerySpans } from "./planning/plan";
import { planCql } from "./planning/plan-cql";
import { planSpans } from "./planning/within";
import { findRelations } from "./relations/find-relations";
import { planRelations } from "./relations/plan-relations";
import { compileRun, executeRun, findSpanEnds, type CompiledRun } from "./run";
import type { QueryTasks } from "./tasks";
import { computeHitKeys } from "./tokens/token-keys";

const LENGTH_LIMIT_NOTICE = t`A hit has at most ${MAX_HIT_WORDS} tokens, and this query may have longer matches, which are left out or cut short. Bound its repetition, as in []'{0,50}', or add “within s”.`;

const LONG_SPAN_NOTICE = t`Some of these spans have more than ${MAX_HIT_WORDS} words. Each is counted, but its hit ends after that many.`;

type EvaluationContext = ExecutionContext<QueryTasks> & { notices: Set<string> };

interface PreparedExpression {
  /** Set if the hits are exactly this run's. */
  run?: CompiledRun;
  evaluate: (context: EvaluationContext) => Promise<Hits>;
}

class CqlPreparer {
  readonly #selection: Selection;
  readonly #context: PlanningContext;
  readonly #search: Search;
  readonly #strategy: MatchStrategy;
  readonly #range: QueryRange;

  constructor(selection: Selection, context: PlanningContext, search: Search, strategy: MatchStrategy) {
    this.#selection = selection;
    this.#context = context;
    this.#search = search;
    this.#strategy = strategy;
    this.#range = { start: 0, end: search.query.length };
  }

  async prepare(expression: CqlExpression): Promise<PreparedExpression> {
    const { corpus } = this.#selection;
    if (expression.kind === "pattern") return this.#preparePattern(expression);
    if (expression.kind === "relations") {
      const plan = await planRelations(this.#context, expression);
      return { evaluate: (context) => findRelations(this.#selection, plan, this.#context, context) };
    }
    if (expression.kind === "spans") return this.#prepareSpans(await planSpans(corpus, expression.span));
    if (expression.kind === "meet") return this.#prepareMeet(expression);
    const combine = (parts: PreparedExpression[], operate: (results: Hits[]) => Hits): PreparedExpression => ({
      evaluate: async (context) => operate(await mapSequentially(parts, (part) => part.evaluate(context))),
    });
    if (expression.kind === "union")
      return combine(await mapSequentially(expression.parts, (part) => this.prepare(part)), (parts) =>
        operators.normalizeHits(corpus, concatHits(parts)),
      );
    const operand = await this.prepare(expression.hits);
    if (expression.kind === "expand")
      return combine(
        [operand, ...(await this.#prepareLayers(await planSpans(corpus, expression.span)))],
        ([hits, ...layers]) => {
          const spans = uniteLayerHits(corpus, layers);
          return operators.expandHits(
            corpus,
            hits,
            selectOutermostHits(spans, computeHitKeys(corpus, spans).lasts),
            expression,
          );
        },
      );
    const other =
      expression.other.kind === "spans"
        ? this.#prepareSpans(await planSpans(corpus, expression.other.span), this.#selection.withWholeDocuments())
        : await this.prepare(expression.other);
    const createTest = expression.kind === "within" ? operators.createWithinTest : operators.createContainingTest;
    return combine([operand, other], ([hits, others]) => {
      const passes = createTest(computeHitKeys(corpus, hits), computeHitKeys(corpus, others));
      return filterHits(hits, (hit) => passes(hit) !== expression.negated);
    });
  }

  /** Coded passages are those that start in `passageSelection`. */
  #prepareSpans(spans: QuerySpans, passageSelection = this.#selection): PreparedExpression {
    return isCodingKind(this.#selection.corpus.manifest, spans.kind)
      ? { evaluate: () => findCodedPassages(passageSelection, spans, this.#context.hasMarks) }
      : this.#prepareDisjointSpans(spans);
  }

  async #prepareLayers(spans: QuerySpans): Promise<PreparedExpression[]> {
    return (await splitIntoLayers(this.#selection.corpus, spans)).map((layer) => this.#prepareDisjointSpans(layer));
  }

  #prepareDisjointSpans(spans: QuerySpans): PreparedExpression {
    const { hasMarks } = this.#context;
    return {
      evaluate: async (context) => {
        const [heads, tails] = await findSpanEnds(this.#selection, spans, hasMarks, context);
        return operators.joinHits(heads, tails, hasMarks);
      },
    };
  }

  async #prepareMeet({ hits, other, negated, window }: CqlExpression & { kind: "meet" }): Promise<PreparedExpression> {
    const { corpus, ranges } = this.#selection;
    const operands = await mapSequentially([hits, other], (operand) => this.prepare(operand));
    const offsets = "from" in window ? window : undefined;
    if (offsets && Math.max(-offsets.from, offsets.to) > MAX_HIT_WORDS)
      throw new QueryError(
        "QUERY_LIMIT_EXCEEDED",
        t`The window of meet reaches at most ${MAX_HIT_WORDS} tokens to each side. Name a span instead, as in (meet "a" "b" p).`,
        offsets.range,
        { limit: "hitLength", max: MAX_HIT_WORDS },
      );
    // A window of offsets ends with the sentence or the selected range, as other windows do.
    const enclosingSpans = this.#search.withinSentence ? { kind: "s" } : ranges && { kind: DOCUMENT_KIND };
    const spans = "from" in window ? enclosingSpans : await planSpans(corpus, window);
    const layers: (PreparedExpression | undefined)[] = spans ? await this.#prepareLayers(spans) : [undefined];
    return {
      evaluate: async (context) => {
        const [candidates, others] = await mapSequentially(operands, (operand) => operand.evaluate(context));
        const [candidateKeys, otherKeys] = [computeHitKeys(corpus, candidates), computeHitKeys(corpus, others)];
        const windows =
          offsets &&
          (await operators.computeWindows(corpus, candidates, offsets, this.#context.hasMarks, context.signal));
        const tests = await mapSequentially(layers, async (layer) =>
          operators.createMeetTest(
            candidateKeys,
            otherKeys,
            windows,
            layer && computeHitKeys(corpus, await layer.evaluate(context)),
          ),
        );
        return filterHits(candidates, (hit) => tests.some((passes) => passes(hit)) !== negated);
      },
    };
  }

  async #preparePattern(expression: CqlPattern): Promise<PreparedExpression> {
    const { pattern, maxDistance } = expression;
    const { corpus, hasMarks, spanColumns } = this.#context;
    const { plan, labels, within, pairedSpans } = await planCql(this.#context, expression);
    if (pattern.kind === "repeat" && pattern.min === 0 && (pattern.max === 0 || getLengthRange(plan)[1] === 0))
      throw new QueryError(
        "QUERY_EMPTY",
        t`With this repetition the query asks for nothing. Remove it.`,
        pattern.range,
      );
    if (this.#search.withinSentence) within.push({ kind: "s" });
    const strategy = this.#strategy;
    const run = compileRun(plan, {
      prefersLongest: strategy === "longest",
      maxLength: maxDistance === undefined ? undefined : maxDistance + 1,
      labels,
      range: this.#range,
      within: within.filter(({ kind, filter }) => kind !== DOCUMENT_KIND || filter),
      spanColumns,
      hasMarks,
    });
    // Hits of one length cannot lie inside each other.
    const [min, max] = getLengthRange(plan);
    const keepsAllMatches = strategy === "traditional" || min === max;
    const resolveOverlaps = strategy === "shortest" ? selectInnermostHits : selectOutermostHits;
    const layerRuns = await splitRun(corpus, run, pairedSpans);
    const evaluateLayer = async (layerRun: CompiledRun, context: EvaluationContext) => {
      const { reachedLengthLimit, ...hits } = await executeRun(this.#selection, layerRun, context);
      if (reachedLengthLimit) context.notices.add(LENGTH_LIMIT_NOTICE);
      return keepsAllMatches
        ? hits
        : resolveOverlaps(hits, hits.details ? computeHitKeys(corpus, hits).lasts : hits.ends);
    };
    return {
      run: keepsAllMatches && layerRuns.length === 1 ? run : undefined,
      evaluate: async (context) =>
        uniteLayerHits(corpus, await mapSequentially(layerRuns, (layerRun) => evaluateLayer(layerRun, context))),
    };
  }
}

export async function prepareCql(selection: Selection, search: Search, signal?: AbortSignal) {
  const { strategy, expression } = parseCql(search.query);
  const planningContext = new PlanningContext(selection, signal, !search.ignorePunctuation, search.fuzzy);
  const { run, evaluate } = await new CqlPreparer(selection, planningContext, search, strategy).prepare(expression);
  async function findHits(context: ExecutionContext<QueryTasks>) {
    const notices = new Set(planningContext.notices);
    const wholeHits = await evaluate({ pool: context.pool, signal: context.signal, notices });
    const hits = run ? wholeHits : operators.truncateHits(wholeHits);
    if (hits !== wholeHits) notices.add(LONG_SPAN_NOTICE);
    return { ...hits, notices: [...notices] };
  }
  return { run, notices: [...planningContext.notices], findHits };
}
