// Runs a plan over a selection, a shard at a time.
import { t } from "@lingui/core/macro";
import { QueryError } from "../../api/errors";
import { isAttribute } from "../corpus/annotation-schema";
import { intersectBlocks, type Block } from "../corpus/block";
import { concatHits, MAX_HIT_WORDS, type Hits } from "../corpus/hits";
import type { Selection, ExecutionContext } from "../corpus/selection";
import { mapBlocks } from "../corpus/sharded-text";
import { isCodingKind } from "../corpus/spans";
import type { Thread } from "../parallel/pool";
import { compilePlan, type PlanOptions } from "./compile";
import { MAX_RESOLVER_STEPS } from "./matching/resolver";
import {
  DOCUMENT_KIND,
  listSteps,
  includeAdjacentWords,
  isSpanColumn,
  type GapColumn,
  type QueryPlan,
  type QuerySpans,
} from "./planning/plan";
import type { QueryProgram } from "./program";
import type { Matches, QueryTasks } from "./tasks";
import type { ColumnSource } from "./tokens/columns";
import type { TokenSource } from "./tokens/layout";
import { loadMarkForms } from "./tokens/mark-lexicon";
import { getSelectedRanges, listTokenShards, loadGapColumn, loadSpanRanges, loadTokenSource } from "./tokens/sources";

interface RunOptions extends PlanOptions {
  /** A match must lie within one span of each of these. */
  within: QuerySpans[];
  /** The spans behind each span column of the plan. */
  spanColumns: Map<string, QuerySpans>;
  /** Whether marks are tokens. */
  hasMarks: boolean;
}

export interface CompiledRun extends RunOptions {
  program: QueryProgram;
  /** Whether the shards' own columns suffice, so that no tokens are laid out. */
  matchesWords: boolean;
  /** With `matchesWords`: whether a match counts only if no mark stands between its words. */
  rejectsMarks: boolean;
}

export function compileRun(basePlan: QueryPlan, options: RunOptions): CompiledRun {
  const plan = includeAdjacentWords(basePlan);
  const program = compilePlan(plan, options);
  const { anchor, maxLength } = program;
  const hasOnlyWords =
    maxLength === 1
      ? anchor?.isWord
      : anchor?.phrase && listSteps(plan).every(({ test }) => test.kind === "leaf" && !test.leaf.hasMarks);
  const matchesWords =
    (!options.hasMarks || hasOnlyWords === true) &&
    !program.usesRegisters &&
    program.boundaryClasses.length === 0 &&
    !program.columns.some(isSpanColumn) &&
    options.within.every(({ kind, ranges }) => kind !== DOCUMENT_KIND && !ranges);
  return { ...options, program, matchesWords, rejectsMarks: options.hasMarks && maxLength > 1 };
}

/** Returns false if the shard's list of forms lacks the anchor word, so that its text need not be loaded. */
async function mayMatch({ corpus }: Selection, block: Block, { anchor }: QueryProgram) {
  if (!anchor?.isWord || (anchor.max > 0 && block.to < block.length)) return true;
  return hasMaskedForm(await corpus.getShardForms(block.shard, anchor.column), anchor.mask);
}

export function hasMaskedForm(forms: Uint32Array, mask: Uint8Array): boolean {
  for (let code = 0; code < forms.length; code++) if (mask[forms[code]]) return true;
  return false;
}

async function loadColumns<Value>({ columns }: QueryProgram, load: (name: string) => Promise<Value>) {
  return new Map(await Promise.all(columns.map(async (name) => [name, await load(name)] as const)));
}

/** Matches a block from the index at which an earlier call stopped. */
type BlockMatcher = (resumeIndex?: number) => Promise<Matches>;

async function openWordMatcher(selection: Selection, block: Block, run: CompiledRun, thread: Thread<QueryTasks>) {
  const spans = await Promise.all(run.within.map((within) => selection.getBlock(block.shard, within)));
  const { origin, from, to, ranges } = spans.length > 0 ? spans.reduce(intersectBlocks) : block;
  if (ranges.length === 0) return undefined;
  const [columns, source] = await Promise.all([
    loadColumns(run.program, (name) => selection.corpus.getColumn(block.shard, name)),
    run.rejectsMarks ? loadTokenSource(selection, block.shard, true) : undefined,
  ]);
  return ((resumeIndex = from) =>
    thread.matchWords(
      run.program,
      { from: resumeIndex, to, ranges, columns },
      origin,
      source?.marks,
    )) satisfies BlockMatcher;
}

export async function loadColumnSource(
  { corpus }: Selection,
  shard: number,
  name: string,
  { spanColumns, hasMarks }: Pick<RunOptions, "spanColumns" | "hasMarks">,
  { documents }: TokenSource,
): Promise<ColumnSource> {
  if (isSpanColumn(name)) {
    const spans = spanColumns.get(name)!;
    const mayOverlap = isCodingKind(corpus.manifest, spans.kind);
    return { kind: "spans", ranges: await loadSpanRanges(corpus, shard, spans), mayOverlap };
  }
  if (!isAttribute(name))
    return { kind: "gap", column: await loadGapColumn(corpus, shard, name as GapColumn, documents.documents) };
  const [column, markForms] = await Promise.all([
    corpus.getColumn(shard, name),
    hasMarks ? loadMarkForms(corpus, name) : undefined,
  ]);
  return { kind: "attribute", column, formOfMark: markForms?.formOfMark };
}

const loadRangeLimits = async (selection: Selection, shard: number, within: QuerySpans[]) => [
  ...getSelectedRanges(selection, shard),
  ...(await Promise.all(within.map((spans) => loadSpanRanges(selection.corpus, shard, spans)))),
];

async function openTokenMatcher(selection: Selection, { shard }: Block, run: CompiledRun, thread: Thread<QueryTasks>) {
  const { program } = run;
  const [source, within, anchorColumn] = await Promise.all([
    loadTokenSource(selection, shard, run.hasMarks),
    loadRangeLimits(selection, shard, run.within),
    program.anchor?.isWord ? selection.corpus.getColumn(shard, program.anchor.column) : undefined,
  ]);
  const columns = await loadColumns(program, (name) => loadColumnSource(selection, shard, name, run, source));
  return ((resumeIndex) =>
    thread.matchTokens(program, { source, within, columns, anchorColumn }, resumeIndex)) satisfies BlockMatcher;
}

export const getTokenText = async (selection: Selection) => ({
  ...selection.toText(),
  shards: await listTokenShards(selection),
});

/** Returns a hit for each token at which a match of `run` starts. */
export async function executeRun(
  selection: Selection,
  run: CompiledRun,
  context: ExecutionContext<QueryTasks>,
): Promise<Hits & { reachedLengthLimit: boolean }> {
  const text = run.matchesWords ? selection.toText() : await getTokenText(selection);
  const parts = await mapBlocks(text, context, async (thread, block) => {
    if (!(await mayMatch(selection, block, run.program))) return [];
    const match = await (run.matchesWords ? openWordMatcher : openTokenMatcher)(selection, block, run, thread);
    if (!match) return [];
    const slices: Matches[] = [];
    do {
      context.signal?.throwIfAborted();
      slices.push(await match(slices.at(-1)?.resumeIndex));
      if (slices.at(-1)!.exceededStepLimit)
        throw new QueryError(
          "QUERY_LIMIT_EXCEEDED",
          t`The labels of this query can be assigned in too many ways. Bound its repetitions, or add “within s”.`,
          run.range,
          { limit: "labelSteps", max: MAX_RESOLVER_STEPS },
        );
    } while (slices.at(-1)!.resumeIndex !== undefined);
    return slices;
  });
  const slices = parts.flat();
  const isBounded = (run.maxLength ?? Infinity) <= MAX_HIT_WORDS;
  return { ...concatHits(slices), reachedLengthLimit: !isBounded && slices.some((slice) => slice.reachedLengthLimit) };
}

/** Returns the first token, and the last token, of the selected part of each of `spans`. */
export async function findSpanEnds(
  selection: Selection,
  spans: QuerySpans,
  hasMarks: boolean,
  context: ExecutionContext<QueryTasks>,
): Promise<Hits[]> {
  const parts = await mapBlocks(await getTokenText(selection), context, async (thread, { shard }) =>
    thread.findRangeEnds(
      await loadTokenSource(selection, shard, hasMarks),
      await loadRangeLimits(selection, shard, [spans]),
    ),
  );
  return [0, 1].map((side) => concatHits(parts.map((part) => part[side])));
}
