// The hits of a request: those of its query, reduced by its filters and samples in the order given.
import { search as searchSchema, type Search } from "../../api/common";
import type { AlignedFilter, HitKey, HitRequest, KeyFilter } from "./api";
import { getHitSteps } from "./api-hit-steps";
import { filterInSlices } from "../../core/common/steps";
import type { HitSource } from "../../core/compute/hits";
import { concatArrays, countBelow, filterIndexes } from "../../core/corpus/arrays";
import { filterHits, getAnchors, getMaxHitLength, pickHits, type Hits } from "../../core/corpus/hits";
import { getSpanColumn } from "../../core/corpus/metadata/span-attributes";
import { getSearchKey } from "../../core/corpus/search-key";
import type { Selection } from "../../core/corpus/selection";
import { createSharedCopy } from "../../core/parallel/memory";
import { findCachedHits, prepareSearch, type SearchHits } from "../../core/query/find";
import { filterByProximity } from "../../core/query/proximity";
import { describePhrase } from "../../core/query/phrase";
import type { AnalysisContext } from "../../engine/analysis-context";
import { filterByTranslation, getAlignedCacheKey, selectTranslations } from "../parallel/aligned-hits";
import { countRanks, getKeyVersions, rankHits, type KeyOptions } from "./keys";
import { sampleHits } from "./sampling";
import type { HitRestriction } from "../../engine/feature";

type RestrictedHitRequest = HitRequest & HitRestriction;

const searchFieldsSchema = searchSchema.strip();

/** Notices are cached with their hits, so that a result has them whether or not its search ran again. */
function reportNotices<Source extends Pick<SearchHits, "notices">>(source: Source, context: AnalysisContext): Source {
  for (const notice of source.notices) context.notices?.add(notice);
  return source;
}

export async function searchHits(selection: Selection, request: Search, context: AnalysisContext): Promise<SearchHits> {
  const search = searchFieldsSchema.parse(request);
  return reportNotices(await findCachedHits(selection, search, context), context);
}

/** Returns the matches of `filter` in the translations of the selection's documents. */
export const searchAlignedHits = async (selection: Selection, filter: AlignedFilter, context: AnalysisContext) =>
  searchHits(await selectTranslations(selection, filter.language), filter, context);

function describeHits(hits: Hits): HitSource {
  const count = hits.starts.length;
  return {
    maxCount: count,
    expectedCount: count,
    maxLength: getMaxHitLength(hits),
    hasDetails: hits.details !== undefined,
    load: async () => hits,
  };
}

/** Returns a source of the search's hits. Those of a plain phrase are left for the backend to find. */
export async function openSearchHits(
  selection: Selection,
  request: Search,
  context: AnalysisContext,
): Promise<HitSource> {
  const search = searchFieldsSchema.parse(request);
  const key = getSearchKey(selection.corpus.manifest, search);
  const prepared = await selection.memoize(["prepared search", key], () =>
    prepareSearch(selection, search, context.signal),
  );
  reportNotices(prepared, context);
  const load = async () =>
    reportNotices(await selection.memoize(["hits", key], () => prepared.findHits(context)), context);
  const phrase = prepared.run && describePhrase(selection, prepared.run);
  return phrase ? { ...phrase, load } : describeHits(await load());
}

async function filterByKey(
  selection: Selection,
  hits: Hits,
  { by, value, attribute }: KeyFilter,
  options: KeyOptions,
  context: AnalysisContext,
) {
  const ranked = await rankHits(selection.withAttribute(attribute), hits, by, "distinct", context, options);
  const counts = await countRanks(ranked, context.signal);
  const presentRanks = [...filterIndexes(counts.length, (rank) => counts[rank])];
  const values = await ranked.getValues(presentRanks);
  const requiredValues = new Set([value].flat());
  const matchingRanks = new Set(presentRanks.filter((_, i) => requiredValues.has(values[i])));
  const isMatching = (hit: number) => matchingRanks.has(ranked.ranks[hit]);
  return pickHits(hits, await filterInSlices(hits.starts.length, isMatching, context.signal));
}

const includesSorted = (values: Uint32Array, value: number) => values[countBelow(values, value)] === value;

/** Edges ascend, so a position is in a range if an odd number of them are at or before it. */
const isInRanges = (edges: Uint32Array, position: number) => countBelow(edges, position + 1) % 2 === 1;

const excludeForbiddenEdges = (hits: Hits, forbiddenEdges: Uint32Array) =>
  filterHits(
    hits,
    (hit) => !includesSorted(forbiddenEdges, hits.starts[hit]) && !includesSorted(forbiddenEdges, hits.ends[hit]),
  );

async function findHitsAtPositions(
  selection: Selection,
  positions: Uint32Array,
  request: Search,
  context: AnalysisContext,
) {
  if (request.query.trim()) {
    const hits = await searchHits(selection, request, context);
    return filterHits(hits, (hit) => includesSorted(positions, hits.starts[hit]));
  }
  const { edges } = selection.getRanges();
  const starts = positions.filter((position) => isInRanges(edges, position));
  return {
    starts: createSharedCopy(Uint32Array, starts),
    ends: createSharedCopy(
      Uint32Array,
      starts.map((start) => start + 1),
    ),
  };
}

const getKeyFilters = (request: RestrictedHitRequest) =>
  getHitSteps(request).flatMap((step) => ("only" in step ? step.only : []));

/** Returns everything that the hits of `request` depend on, as a cache key. */
export function getHitsCacheKey(selection: Selection, request: RestrictedHitRequest): unknown[] {
  const keys = getKeyFilters(request).map(({ by }) => by);
  const { formerLabels, allowedStarts, forbiddenEdges } = request;
  const stepSearches = getHitSteps(request).flatMap((step): Search[] =>
    "near" in step ? [step.near] : "aligned" in step ? [step.aligned] : [],
  );
  return [
    [searchFieldsSchema.parse(request), ...stepSearches].map((search) =>
      getSearchKey(selection.corpus.manifest, search),
    ),
    getHitSteps(request),
    getKeyVersions(selection, keys),
    getAlignedCacheKey(selection, request),
    formerLabels,
    allowedStarts?.key,
    forbiddenEdges?.key,
  ];
}

const isPlainSearch = (request: RestrictedHitRequest) =>
  getHitSteps(request).length === 0 && !request.allowedStarts && !request.forbiddenEdges;

export async function openHits(
  selection: Selection,
  request: RestrictedHitRequest,
  context: AnalysisContext,
): Promise<HitSource> {
  if (isPlainSearch(request)) return openSearchHits(selection, request, context);
  return describeHits(await findFilteredHits(selection, request, context));
}

interface FilteredHits extends SearchHits {
  /** Set if a sample omitted hits: the number of hits that each remaining one represents. */
  sampleWeight?: number;
}

async function applySteps(
  selection: Selection,
  request: RestrictedHitRequest,
  outerContext: AnalysisContext,
): Promise<FilteredHits> {
  const { allowedStarts, forbiddenEdges } = request;
  const context = { ...outerContext, notices: new Set<string>() };
  let hits = await (allowedStarts
    ? findHitsAtPositions(selection, allowedStarts.positions, request, context)
    : searchHits(selection, request, context));
  if (forbiddenEdges) hits = excludeForbiddenEdges(hits, forbiddenEdges.positions);
  let sampleWeight: number | undefined;
  for (const step of getHitSteps(request)) {
    if ("near" in step) {
      const withinSentence = step.near.withinSentence || request.withinSentence;
      const others = await searchHits(selection, step.near, context);
      hits = await filterByProximity(selection, hits, others, { ...step.near, withinSentence }, context);
    } else if ("only" in step) {
      hits = await filterByKey(selection, hits, step.only, request, context);
    } else if ("aligned" in step) {
      const others = await searchAlignedHits(selection, step.aligned, context);
      hits = await filterByTranslation(selection.corpus, hits, others, step.aligned.exclude);
    } else if (step.sample < hits.starts.length) {
      if (step.sample > 0) sampleWeight = ((sampleWeight ?? 1) * hits.starts.length) / step.sample;
      hits = await sampleHits(hits, step.sample, step.seed!, context.signal);
    }
  }
  return { ...hits, sampleWeight, notices: [...context.notices] };
}

export async function findFilteredHits(
  selection: Selection,
  request: RestrictedHitRequest,
  context: AnalysisContext,
): Promise<FilteredHits> {
  if (isPlainSearch(request)) return searchHits(selection, request, context);
  const key = ["filtered hits", ...getHitsCacheKey(selection, request)];
  return reportNotices(await selection.memoize(key, () => applySteps(selection, request, context)), context);
}

export const getSampleWeight = async (selection: Selection, request: RestrictedHitRequest, context: AnalysisContext) =>
  isPlainSearch(request) ? undefined : (await findFilteredHits(selection, request, context)).sampleWeight;

/** Returns the selection's ranges as hits, divided at every edge of a span that `keys` read. */
async function listUniformRanges(selection: Selection, keys: HitKey[]): Promise<Hits> {
  const { edges } = selection.getRanges();
  const allEdges = [edges];
  for (const key of keys) {
    if (typeof key === "object" && "span" in key && key.span !== undefined)
      allEdges.push((await getSpanColumn(selection.corpus, { ...key, span: key.span })).spans.edges);
  }
  const cuts = concatArrays(allEdges).sort();
  const pieces = { starts: cuts.subarray(0, -1), ends: cuts.subarray(1) };
  return filterHits(pieces, (i) => cuts[i] < cuts[i + 1] && isInRanges(edges, cuts[i]));
}

/** Counts the words that can have hits: those in scope that pass each filter by document, field or span attribute. */
export async function countSearchedWords(
  selection: Selection,
  request: RestrictedHitRequest,
  context: AnalysisContext,
) {
  const filters = getKeyFilters(request).filter(
    ({ by }) => by === "document" || (typeof by === "object" && "field" in by),
  );
  if (filters.length === 0) return selection.tokenCount;
  const keys = filters.map(({ by }) => by);
  return selection.memoize(["searched words", filters, getKeyVersions(selection, keys)], async () => {
    let spans = await listUniformRanges(selection, keys);
    for (const filter of filters) spans = await filterByKey(selection, spans, filter, {}, context);
    return spans.ends.reduce((sum, end, index) => sum + end - spans.starts[index], 0);
  });
}

interface DocumentHitGroups {
  /** The documents that have hits, in corpus order. */
  documents: number[];
  /** The index of each document's first hit, followed by the total number of hits. */
  firstHits: number[];
}

export function groupHitsByDocument({ corpus }: Selection, hits: Hits): DocumentHitGroups {
  const [documents, firstHits]: number[][] = [[], []];
  const [documentStarts, anchors] = [corpus.documents.starts, getAnchors(hits)];
  const emptyDocument = hits.details?.emptyDocument;
  for (let hit = 0, document = 0; hit < anchors.length;) {
    firstHits.push(hit);
    if (emptyDocument?.[hit]) {
      documents.push(emptyDocument[hit] - 1);
      while (emptyDocument[hit] === documents.at(-1)! + 1) hit++;
    } else {
      while (documentStarts[document + 1] <= anchors[hit]) document++;
      documents.push(document);
      hit = countBelow(anchors, documentStarts[document + 1]);
    }
  }
  return { documents, firstHits: [...firstHits, anchors.length] };
}
