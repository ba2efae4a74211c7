// Finds the hits of a search: parses it, looks up its words and matches. docs/queries.md states the rules.
import { t } from "@lingui/core/macro";
import type { Search } from "../../api/common";
import type { Hits } from "../corpus/hits";
import { getSearchKey } from "../corpus/search-key";
import type { Selection, ExecutionContext } from "../corpus/selection";
import { looksLikeCql } from "../syntax/cql";
import { parseSimple } from "../syntax/simple";
import type { QueryText } from "../syntax/syntax-tree";
import { findCategoryHits, type CategoryContext } from "./categories/find-categories";
import { PlanningContext } from "./planning/context";
import { filterByProximity } from "./proximity";
import { mergeHits } from "./overlaps";
import { findEntityHits } from "./find-entity";
import { prepareCql } from "./find-cql";
import { SimplePlanner } from "./planning/plan-simple";
import { compileRun, executeRun, type CompiledRun } from "./run";
import type { QueryTasks } from "./tasks";

export interface SearchHits extends Hits {
  /** Messages for the user about why these may not be the hits that they meant. */
  notices: string[];
}

/** A search whose words have been looked up, so that it is ready to be matched. */
interface PreparedSearch {
  /** Set if the hits are exactly this run's. */
  run?: CompiledRun;
  /** The notices that are known before matching. */
  notices: string[];
  findHits: (context: ExecutionContext<QueryTasks>) => Promise<SearchHits>;
}

const CQL_NOTICE = t`This looks like a CQL query, but it was run as a simple search, which ignores its brackets and quotation marks. Switch on CQL and search again.`;

async function prepareSimple(selection: Selection, search: Search, signal?: AbortSignal): Promise<PreparedSearch> {
  const entries = parseSimple(search.query, search.regex);
  const { withinSentence } = search;
  const notices = looksLikeCql(search.query) ? [CQL_NOTICE] : [];
  const compilePhrases = async (context: PlanningContext, phrases: QueryText[][]) =>
    compileRun(await new SimplePlanner(context, search).planPhrases(phrases), {
      prefersLongest: true,
      within: withinSentence ? [{ kind: "s" }] : [],
      range: { start: 0, end: search.query.length },
      spanColumns: context.spanColumns,
      hasMarks: false,
    });
  const plainPhrases = entries.filter(({ near }) => near.length === 0).map(({ items }) => items);
  if (plainPhrases.length === entries.length) {
    const planningContext = new PlanningContext(selection, signal);
    const run = await compilePhrases(planningContext, plainPhrases);
    notices.push(...planningContext.notices);
    return { run, notices, findHits: async (context) => ({ ...(await executeRun(selection, run, context)), notices }) };
  }

  async function findWithProximity(context: ExecutionContext<QueryTasks>): Promise<SearchHits> {
    const planningContext = new PlanningContext(selection, context.signal);
    const find = async (phrases: QueryText[][]): Promise<Hits> =>
      executeRun(selection, await compilePhrases(planningContext, phrases), context);
    let allHits = plainPhrases.length > 0 ? await find(plainPhrases) : undefined;
    for (const { items, near } of entries.filter((entry) => entry.near.length > 0)) {
      let hits = await find([items]);
      for (const { items: others, distance } of near) {
        const proximity = { before: distance, after: distance, exclude: false, withinSentence };
        hits = await filterByProximity(selection, hits, await find([others]), proximity, context);
      }
      allHits = allHits ? mergeHits(allHits, hits) : hits;
    }
    return { ...allHits!, notices: [...notices, ...planningContext.notices] };
  }
  return { notices, findHits: findWithProximity };
}

export const createCategoryContext = (context: Omit<CategoryContext, "findHits">): CategoryContext => ({
  ...context,
  findHits: (selection, search) => findCachedHits(selection, search, context),
});

const prepareCategory = async (selection: Selection, search: Search): Promise<PreparedSearch> => ({
  notices: [],
  findHits: (context) => findCategoryHits(selection, search, createCategoryContext(context)),
});

const prepareEntity = async (selection: Selection, { query }: Search): Promise<PreparedSearch> => ({
  notices: [],
  findHits: async () => ({ ...(await findEntityHits(selection, query)), notices: [] }),
});

const PREPARERS = { simple: prepareSimple, cql: prepareCql, category: prepareCategory, entity: prepareEntity };

/** Throws a QueryError if the query is invalid. */
export async function prepareSearch(
  selection: Selection,
  search: Search,
  signal?: AbortSignal,
): Promise<PreparedSearch> {
  signal?.throwIfAborted();
  return PREPARERS[search.syntax](selection, search, signal);
}

export async function findHits(
  selection: Selection,
  search: Search,
  context: ExecutionContext<QueryTasks>,
): Promise<SearchHits> {
  return (await prepareSearch(selection, search, context.signal)).findHits(context);
}

/** `search` must have no other fields, since it is part of the cache's key. */
export const findCachedHits = (selection: Selection, search: Search, context: ExecutionContext<QueryTasks>) =>
  selection.memoize(["hits", getSearchKey(selection.corpus.manifest, search)], () =>
    findHits(selection, search, context),
  );
