// Counts the hits of many searches in each range of a selection. The categories of a dictionary share one pass.
import type { Search } from "../../../api/common";
import { concatArrays, countBelow } from "../../../core/corpus/arrays";
import { getAnchors, selectHitsWithContext } from "../../../core/corpus/hits";
import type { TextRanges } from "../../../core/corpus/ranges/text-ranges";
import { getDefinitionsVersion } from "../../../core/corpus/search-key";
import type { Selection } from "../../../core/corpus/selection";
import { mapCategoryMatches } from "../../../core/query/categories/find-categories";
import { resolveCategoryName, type CategoryTarget, type OpenDictionary } from "../../../core/query/categories/lookup";
import { createCategoryContext } from "../../../core/query/find";
import { getDictionaryName, startsWithPath } from "../../../core/syntax/category-names";
import type { AnalysisContext } from "../../../engine/analysis-context";
import { searchHits } from "../../concordance/hits";

/** The ascending indexes of the ranges that have hits, and for each its hits and the sum of their weights. */
export interface RangeCounts {
  ranges: Uint32Array;
  hits: Uint32Array;
  /** Only for a category that has a weighted entry. */
  weights?: number[];
}

/** `positions` ascend, and each is in one of the ranges. */
function countPositions(
  { edges }: TextRanges,
  positions: Uint32Array,
  getWeight?: (hit: number) => number,
): RangeCounts {
  const [ranges, hits, weights]: number[][] = [[], [], []];
  const rangeCount = edges.length / 2;
  for (let hit = 0, range = countBelow(edges, positions[0]) >>> 1; hit < positions.length;) {
    while (range + 1 < rangeCount && edges[2 * range + 1] <= positions[hit]) range++;
    const [first, end] = [hit, range + 1 < rangeCount ? edges[2 * range + 1] : Infinity];
    let weight = 0;
    for (; hit < positions.length && positions[hit] < end; hit++) if (getWeight) weight += getWeight(hit);
    ranges.push(range);
    hits.push(hit - first);
    if (getWeight) weights.push(weight);
  }
  return { ranges: new Uint32Array(ranges), hits: new Uint32Array(hits), weights: getWeight && weights };
}

/** Joins the counts of consecutive blocks, between which a range may be divided. */
function joinCounts(parts: RangeCounts[], isWeighted: boolean): RangeCounts {
  const [ranges, hits] = [concatArrays(parts.map((part) => part.ranges)), concatArrays(parts.map((part) => part.hits))];
  const weights = isWeighted ? parts.flatMap((part) => part.weights!) : undefined;
  let count = 0;
  for (let i = 0; i < ranges.length; i++) {
    const continues = count > 0 && ranges[count - 1] === ranges[i];
    const index = continues ? count - 1 : count++;
    ranges[index] = ranges[i];
    hits[index] = hits[i] + (continues ? hits[index] : 0);
    if (weights) weights[index] = weights[i] + (continues ? weights[index] : 0);
  }
  return { ranges: ranges.subarray(0, count), hits: hits.subarray(0, count), weights: weights?.slice(0, count) };
}

function hasWeights({ categories }: OpenDictionary, { category, entry }: CategoryTarget): boolean {
  const path = category === undefined ? [] : categories[category].path;
  const isWeighted = ({ weight }: { weight?: number }) => weight !== undefined;
  if (entry !== undefined) return isWeighted(categories[category!].entries[entry]);
  return categories.some((other) => startsWithPath(other.path, path) && other.entries.some(isWeighted));
}

/** `searches` name categories of one dictionary, and have the same options. */
async function countCategories(
  selection: Selection,
  searches: Search[],
  context: AnalysisContext,
): Promise<RangeCounts[]> {
  const resolved = await Promise.all(searches.map(({ query }) => resolveCategoryName(selection.corpus, query)));
  const [{ dictionary }, targets] = [resolved[0], resolved.map(({ target }) => target)];
  const isWeighted = targets.map((target) => hasWeights(dictionary, target));
  const ranges = selection.getRanges();
  const pass = { dictionary, targets, withinSentence: searches[0].withinSentence };
  const blocks = await mapCategoryMatches(selection, pass, createCategoryContext(context), (matches, entries) =>
    targets.map((_, target) => {
      const [first, end] = matches.firstHits.subarray(target, target + 2);
      const getWeight = (hit: number) => entries[matches.entries[first + hit]].weight ?? 1;
      return countPositions(ranges, matches.starts.subarray(first, end), isWeighted[target] ? getWeight : undefined);
    }),
  );
  return targets.map((_, target) =>
    joinCounts(
      blocks.map((block) => block[target]),
      isWeighted[target],
    ),
  );
}

async function countSearches(selection: Selection, searches: Search[], outerContext: AnalysisContext) {
  const context = { ...outerContext, notices: new Set<string>() };
  const counts: RangeCounts[] = [];
  const getPassKey = (index: number, { syntax, query, withinSentence } = searches[index]) =>
    syntax === "category" ? `${withinSentence} ${getDictionaryName(query)}` : index;
  for (const [key, indexes] of Map.groupBy(searches.keys(), (index) => getPassKey(index))) {
    if (typeof key === "number") {
      const hits = selectHitsWithContext(await searchHits(selection, searches[key], context));
      counts[key] = countPositions(selection.getRanges(), getAnchors(hits));
    } else {
      const passCounts = await countCategories(
        selection,
        indexes.map((index) => searches[index]),
        context,
      );
      indexes.forEach((index, i) => (counts[index] = passCounts[i]));
    }
  }
  return { counts, notices: [...context.notices] };
}

/** Returns the counts of each search, by index into `selection.getRanges()`. */
export async function countByRange(
  selection: Selection,
  searches: Search[],
  context: AnalysisContext,
): Promise<RangeCounts[]> {
  const key = ["range counts", searches, getDefinitionsVersion(selection.corpus.manifest)];
  const { counts, notices } = await selection.memoize(key, () => countSearches(selection, searches, context));
  for (const notice of notices) context.notices?.add(notice);
  return counts;
}

/** Hits and weights by some other unit than ranges, such as documents. */
export interface UnitSums {
  hits: Uint32Array;
  weights?: Float64Array;
}

/** Adds `counts` to `sums`, which it creates if they are undefined. */
export function addToUnits(
  sums: UnitSums | undefined,
  counts: RangeCounts,
  unitOfRange: ArrayLike<number>,
  unitCount: number,
) {
  const { hits, weights } = (sums ??= {
    hits: new Uint32Array(unitCount),
    weights: counts.weights && new Float64Array(unitCount),
  });
  counts.ranges.forEach((range, i) => {
    hits[unitOfRange[range]] += counts.hits[i];
    if (weights) weights[unitOfRange[range]] += counts.weights![i];
  });
  return sums;
}
