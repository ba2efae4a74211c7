// Collocates: the words in the windows around a query's hits.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest, CallResults } from "../../api";
import type { Search } from "../../api/common";
import { filterInSlices } from "../../core/common/steps";
import type { HitSource, WindowJob } from "../../core/compute/hits";
import { gatherValues } from "../../core/corpus/corpus";
import { getSearchKey } from "../../core/corpus/search-key";
import { getSentenceConstraint, type Selection } from "../../core/corpus/selection";
import { createSharedCopy } from "../../core/parallel/memory";
import { getHitsCacheKey, openHits, openSearchHits } from "../concordance/hits";
import { selectTopPageInSlices } from "../../core/corpus/counting/ranking";
import type { AnalysisOutput, PageRange } from "../../api/analysis-output";
import type { AnalysisContext } from "../../engine/analysis-context";
import { createHiddenTypeMask, getTypeFrequencies } from "../../core/corpus/counting/frequencies";
import { filterByPartsOfSpeech } from "../../core/corpus/counting/token-filter";
import {
  ASSOCIATION_MEASURES,
  computeExpectedCount,
  getFormulas,
  computeMeasures,
  type CollocationCounts,
} from "./statistics";

type WindowSettings = Pick<
  ResolvedRequest<"collocates">,
  "before" | "after" | "overlap" | "windowTerm" | "withinSentence"
>;

function countWindows(
  selection: Selection,
  source: HitSource,
  { before, after, withinSentence }: WindowSettings,
  numbering: Pick<WindowJob, "indexByForm" | "numberCount" | "overlap" | "byPosition">,
  context: AnalysisContext,
) {
  const text = selection.toText(getSentenceConstraint(withinSentence));
  return context.compute("countWindows", { size: source.expectedCount, text }, async (backend) => ({
    ...(await backend.countWindows({ ...numbering, text, source, window: { before, after } }, context)),
    backend: backend.name,
  }));
}

function sumCounts(counts: Float64Array): number {
  let sum = 0;
  for (let type = 0; type < counts.length; type++) sum += counts[type];
  return sum;
}

/** Returns each type's counts for the association measures, and the totals. `key` identifies the hits in the cache. */
async function countCollocates(
  selection: Selection,
  source: HitSource,
  key: unknown[],
  settings: WindowSettings,
  context: AnalysisContext,
) {
  const { before, after, overlap } = settings;
  const [lexicon, frequencies] = await Promise.all([selection.getLexicon(), getTypeFrequencies(selection, context)]);
  const { joint, slotCount, f1, backend } = await selection.memoize(
    ["collocates", ...key, before, after, overlap],
    async () => {
      const byType = { indexByForm: lexicon.typeOf, numberCount: lexicon.typeCount, overlap, byPosition: false };
      const { counts, hitCount, backend } = await countWindows(selection, source, settings, byType, context);
      return { joint: counts, slotCount: sumCounts(counts), f1: hitCount, backend };
    },
  );
  const r = settings.windowTerm ? slotCount : f1;
  const getCounts = (type: number): CollocationCounts => ({
    o: joint[type],
    f1,
    f2: frequencies[type],
    r,
    n: selection.tokenCount,
  });
  return { joint, getCounts, f1, slotCount, backend };
}

/** Returns, for each of `types`, its number of pairs at each window position. */
async function countByPosition(
  selection: Selection,
  source: HitSource,
  types: number[],
  settings: WindowSettings,
  context: AnalysisContext,
) {
  const lexicon = await selection.getLexicon();
  const windowWidth = settings.before + settings.after;
  // Row 0 collects all other types.
  const rowOfType = new Uint32Array(lexicon.typeCount);
  types.forEach((type, row) => (rowOfType[type] = row + 1));
  const rowOfForm = createSharedCopy(Uint32Array, gatherValues(lexicon.typeOf, rowOfType));
  const byRow = { indexByForm: rowOfForm, numberCount: types.length + 1, overlap: "pairs", byPosition: true } as const;
  const { counts } = await countWindows(selection, source, settings, byRow, context);
  return types.map((_, row) => [...counts.subarray((row + 1) * windowWidth, (row + 2) * windowWidth)]);
}

const getWindowFormulas = ({ overlap, windowTerm }: Pick<WindowSettings, "overlap" | "windowTerm">) => ({
  O:
    overlap === "once"
      ? t`tokens in the windows; one in several windows counts once`
      : t`pairs of a hit and a token in its window`,
  E: windowTerm
    ? t`R × f2 / N, where R is the windows' slots, clipped at the edges of documents and selected spans`
    : t`R × f2 / N, where R is f1`,
});

export async function listCollocates(
  selection: Selection,
  request: ResolvedRequest<"collocates">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["collocates"]>> {
  const { sortBy, minCount = sortBy === "count" ? 1 : 5 } = request;
  const [hits, lexicon, hidden] = await Promise.all([
    openHits(selection, request, context),
    selection.getLexicon(),
    createHiddenTypeMask(selection, request.hideStopWords),
  ]);
  const counted = await filterByPartsOfSpeech(selection, request.partsOfSpeech);
  const { joint, getCounts, f1, slotCount, backend } = await countCollocates(
    counted,
    hits,
    getHitsCacheKey(selection, request),
    request,
    context,
  );
  const candidates = await filterInSlices(
    lexicon.typeCount,
    (type) => joint[type] >= minCount && !hidden[type],
    context.signal,
  );
  const getScore = (type: number) =>
    sortBy === "count"
      ? joint[type]
      : sortBy === "frequency"
        ? getCounts(type).f2
        : ASSOCIATION_MEASURES[sortBy].compute(getCounts(type));
  const pageTypes = await selectTopPageInSlices(candidates, getScore, lexicon.compareTypes, request, context.signal);
  lexicon.prefetchSpellings(pageTypes);
  const positionCounts = request.byPosition
    ? await countByPosition(counted, hits, pageTypes, request, context)
    : undefined;
  return {
    total: candidates.length,
    hits: f1,
    backend,
    rows: pageTypes.map((type, row) => {
      const counts = getCounts(type);
      return {
        word: lexicon.getSpelling(type),
        count: counts.o,
        frequency: counts.f2,
        expected: computeExpectedCount(counts),
        ...computeMeasures(ASSOCIATION_MEASURES, counts),
        ...(positionCounts && { positions: positionCounts[row] }),
      };
    }),
    sizes: { [t`hits (f1)`]: f1, [t`window slots`]: slotCount, [t`minimum co-occurrences`]: minCount },
    formulas: { ...getWindowFormulas(request), ...getFormulas(ASSOCIATION_MEASURES) },
  };
}

/** Lists the collocates of both searches, by the lower of their two logDice. Stop words and `except` are excluded. */
export async function listSharedCollocates(
  selection: Selection,
  searches: [Search, Search],
  { windowSize: reach, except, ...page }: PageRange & { windowSize: number; except: string[] },
  context: AnalysisContext,
) {
  const [lexicon, hidden] = await Promise.all([selection.getLexicon(), createHiddenTypeMask(selection, true)]);
  for (const word of except) hidden[lexicon.findType(word)] = 1;
  const settings = { before: reach, after: reach, overlap: "once", windowTerm: true, withinSentence: false } as const;
  const countSide = async (search: Search) =>
    countCollocates(
      selection,
      await openSearchHits(selection, search, context),
      [getSearchKey(selection.corpus.manifest, search)],
      settings,
      context,
    );
  const [first, second] = [await countSide(searches[0]), await countSide(searches[1])];
  const getLogDice = (side: typeof first, type: number) => ASSOCIATION_MEASURES.logDice.compute(side.getCounts(type));
  const getScores = (side: typeof first, type: number) => ({
    count: side.joint[type],
    logDice: getLogDice(side, type),
  });
  const candidates = await filterInSlices(
    lexicon.typeCount,
    (type) => first.joint[type] && second.joint[type] && !hidden[type],
    context.signal,
  );
  const getMinLogDice = (type: number) => Math.min(getLogDice(first, type), getLogDice(second, type));
  return {
    total: candidates.length,
    rows: (await selectTopPageInSlices(candidates, getMinLogDice, lexicon.compareTypes, page, context.signal)).map(
      (type) => ({
        word: lexicon.getSpelling(type),
        first: getScores(first, type),
        second: getScores(second, type),
      }),
    ),
  };
}

export async function compareCollocates(
  selection: Selection,
  request: ResolvedRequest<"compareCollocates">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["compareCollocates"]>> {
  const [lexicon, hidden] = await Promise.all([
    selection.getLexicon(),
    createHiddenTypeMask(selection, request.hideStopWords),
  ]);
  const counted = await filterByPartsOfSpeech(selection, request.partsOfSpeech);
  const countSide = async (search: Search) => {
    const settings = { ...request, withinSentence: search.withinSentence };
    const { joint, getCounts, f1 } = await countCollocates(
      counted,
      await openSearchHits(selection, search, context),
      [getSearchKey(selection.corpus.manifest, search)],
      settings,
      context,
    );
    const getLogDice = (type: number) => ASSOCIATION_MEASURES.logDice.compute(getCounts(type));
    const candidates = await filterInSlices(
      lexicon.typeCount,
      (type) => joint[type] >= request.minCount && !hidden[type],
      context.signal,
    );
    return {
      f1,
      topTypes: await selectTopPageInSlices(
        candidates,
        getLogDice,
        lexicon.compareTypes,
        { offset: 0, limit: request.each },
        context.signal,
      ),
      // A count of 0 is replaced by 0.5, so that collocates of only one query can be ordered too.
      getSmoothedLogDice: (type: number) =>
        ASSOCIATION_MEASURES.logDice.compute({ ...getCounts(type), o: joint[type] || 0.5 }),
      getScores: (type: number) => ({ count: joint[type], logDice: joint[type] ? getLogDice(type) : null }),
    };
  };
  const [first, second] = [await countSide(request.first), await countSide(request.second)];
  const candidates = Uint32Array.from(new Set([...first.topTypes, ...second.topTypes]));
  const pageTypes = await selectTopPageInSlices(
    candidates,
    (type) => first.getSmoothedLogDice(type) - second.getSmoothedLogDice(type),
    lexicon.compareTypes,
    request,
    context.signal,
  );
  return {
    total: candidates.length,
    rows: pageTypes.map((type) => ({
      word: lexicon.getSpelling(type),
      first: first.getScores(type),
      second: second.getScores(type),
    })),
    sizes: { [t`hits of the first`]: first.f1, [t`hits of the second`]: second.f1 },
    formulas: { O: getWindowFormulas(request).O, logDice: ASSOCIATION_MEASURES.logDice.formula },
  };
}
