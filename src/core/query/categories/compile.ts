// Compiles the entries that some categories of a dictionary need into one program.
import type { Search } from "../../../api/common";
import type { Dictionary, DictionaryEntry } from "../../../api/dictionary";
import { QueryError } from "../../../api/errors";
import { computePrefixSums, concatArrays } from "../../corpus/arrays";
import type { Selection } from "../../corpus/selection";
import { createSharedArray, createSharedCopy } from "../../parallel/memory";
import { PlanningContext } from "../planning/context";
import type { FormSet } from "../planning/plan";
import type { CategoryTarget } from "./lookup";
import { createEntrySearch, planEntry, type WordPattern } from "./plan-entry";
import type { CategoryProgram, PackedLists } from "./program";

interface CompiledEntry extends DictionaryEntry, Required<CategoryTarget> {
  targets: number[];
  /** Set if the entry needs a pass of its own. */
  search?: Search;
  /** Set if the entry is invalid, or names what the corpus lacks. */
  error?: QueryError;
}

export interface CompiledDictionary {
  program: CategoryProgram;
  /** By the program's numbers. */
  entries: CompiledEntry[];
}

/** The approximate size of an entry's patterns. */
const PLAN_BYTES = 500;

function packLists(lists: ArrayLike<number>[]): PackedLists {
  const starts = createSharedCopy(Uint32Array, computePrefixSums(lists.map(({ length }) => length)));
  return { starts, values: concatArrays(lists, createSharedArray(Uint32Array, starts[lists.length])) };
}

/** Returns for each form the ids of the `members` whose set has it, in their order. `members` must not be empty. */
function invertSets(members: { id: number; set: FormSet }[]): PackedLists {
  const counts = new Uint32Array(members[0].set.columnFormCount);
  for (const { set } of members) for (const form of set.forms) counts[form]++;
  const cursors = computePrefixSums(counts);
  const lists = {
    starts: createSharedCopy(Uint32Array, cursors),
    values: createSharedArray(Uint32Array, cursors.at(-1)!),
  };
  for (const { id, set } of members) for (const form of set.forms) lists.values[cursors[form]++] = id;
  return lists;
}

/** Each category follows its parent or one of its parent's descendants. */
function findParents({ categories }: Dictionary): number[] {
  const lastByDepth = [-1];
  return categories.map(({ path }, category) => {
    lastByDepth[path.length] = category;
    return lastByDepth[path.length - 1];
  });
}

const countWildcards = (text: string) => text.match(/[*?]/g)?.length ?? 0;

/** Exclusions come first, then entries without wildcards, then those with the most other characters. */
function getPrecedence({ exclude, cql, text }: DictionaryEntry): number {
  if (exclude) return 0;
  return cql || countWildcards(text) === 0 ? 1 : 2 + 1 / (1 + text.length - countWildcards(text));
}

/** Returns the entries that the hits of `targets` depend on, by precedence. */
function selectEntries({ categories }: Dictionary, parents: number[], targets: CategoryTarget[]): CompiledEntry[] {
  const listLineage = (category: number): number[] =>
    category < 0 ? [-1] : [category, ...listLineage(parents[category])];
  const targetsByKey = Map.groupBy(targets.keys(), (i) => `${targets[i].category ?? -1} ${targets[i].entry}`);
  const hasHits = new Set<number>();
  const candidates = categories.flatMap(({ entries }, category) => {
    const lineage = listLineage(category);
    const inherited = lineage.flatMap((ancestor) => targetsByKey.get(`${ancestor} undefined`) ?? []);
    const compiled = entries.map((fields, entry) => ({
      ...fields,
      category,
      entry,
      targets: [...(targetsByKey.get(`${category} ${entry}`) ?? []), ...(fields.exclude ? [] : inherited)],
    }));
    if (compiled.some((entry) => entry.targets.length > 0)) for (const ancestor of lineage) hasHits.add(ancestor);
    return compiled;
  });
  const needed = candidates.filter(
    (entry) => entry.targets.length > 0 || (entry.exclude && hasHits.has(entry.category)),
  );
  const byPrecedence = Map.groupBy(needed, getPrecedence);
  return [...byPrecedence].sort(([a], [b]) => a - b).flatMap(([, entries]) => entries);
}

function packPatterns(attribute: string, patternsByEntry: WordPattern[][]) {
  const singleWords: { id: number; set: FormSet }[] = [];
  const anchors: { id: number; set: FormSet }[] = [];
  const columns = [attribute];
  const setIds = new Map<FormSet, number>();
  const patterns: number[][] = [];
  for (const [entry, entryPatterns] of patternsByEntry.entries()) {
    for (const { length, tests } of entryPatterns) {
      if (length === 1 && tests.length === 1 && tests[0].set.column === attribute) {
        singleWords.push({ id: entry, set: tests[0].set });
        continue;
      }
      for (const { set } of tests) if (!columns.includes(set.column)) columns.push(set.column);
      const [anchor, ...others] = tests.toSorted(
        (a, b) =>
          Number(a.set.column === "gap") - Number(b.set.column === "gap") || a.set.tokenCount - b.set.tokenCount,
      );
      for (const { set } of others) if (!setIds.has(set)) setIds.set(set, setIds.size);
      anchors.push({ id: patterns.length, set: anchor.set });
      const packedTests = others.flatMap(({ offset, set }) => [offset, columns.indexOf(set.column), setIds.get(set)!]);
      patterns.push([entry, length, anchor.offset, ...packedTests]);
    }
  }
  const anchorsByColumn = Map.groupBy(anchors, ({ set }) => set.column);
  return {
    columns,
    entriesOfForm: singleWords.length > 0 ? invertSets(singleWords) : packLists([]),
    patternsOfForm: columns.map((column) => anchorsByColumn.get(column) && invertSets(anchorsByColumn.get(column)!)),
    patterns: packLists(patterns),
    sets: packLists(Array.from(setIds.keys(), ({ forms }) => Uint32Array.from(forms).sort())),
  };
}

/** The attribute of `selection` must be the dictionary's. */
export async function compileDictionary(
  selection: Selection,
  dictionary: Dictionary,
  targets: CategoryTarget[],
  signal?: AbortSignal,
): Promise<CompiledDictionary> {
  const parents = findParents(dictionary);
  const entries = selectEntries(dictionary, parents, targets);
  const context = new PlanningContext(selection, signal);
  // The plans outlive an edit, and dictionaries such as LIWC list one word in several categories.
  const plans = await selection.corpus.memoize(["entry plans", dictionary.attribute, dictionary.matchCase], () => ({
    byText: new Map<string, WordPattern[] | undefined>(),
    footprint: PLAN_BYTES * entries.length,
  }));
  const patternsByEntry: WordPattern[][] = [];
  for (const entry of entries) {
    const search = createEntrySearch(dictionary, entry);
    try {
      if (!entry.cql && !plans.byText.has(entry.text)) plans.byText.set(entry.text, await planEntry(context, search));
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      entry.error = error;
    }
    const patterns = entry.cql ? undefined : plans.byText.get(entry.text);
    if (!patterns) entry.search = search;
    patternsByEntry.push(patterns ?? []);
  }
  const program = {
    exclusionCount: entries.filter(({ exclude }) => exclude).length,
    targetCount: targets.length,
    categoryOfEntry: createSharedCopy(
      Uint32Array,
      entries.map(({ category }) => category),
    ),
    targetsOfEntry: packLists(entries.map((entry) => entry.targets)),
    parents: createSharedCopy(Int32Array, parents),
    ...packPatterns(dictionary.attribute, patternsByEntry),
  };
  return { program, entries };
}
