// Keywords: the words and n-grams that are more frequent in one text than in a reference.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest, CallResults } from "../../../api";
import { computePerMillion, type AnalysisOutput } from "../../../api/analysis-output";
import { CarrelError } from "../../../api/errors";
import { filterInSlices } from "../../../core/common/steps";
import { gatherValues } from "../../../core/corpus/corpus";
import { countBelow } from "../../../core/corpus/arrays";
import { getDocumentSample } from "../../../core/corpus/counting/dispersion";
import { getStopListKey } from "../../../core/corpus/counting/frequencies";
import { selectTopPageInSlices } from "../../../core/corpus/counting/ranking";
import type { Selection } from "../../../core/corpus/selection";
import { createAlphabeticalComparator } from "../../../core/text/comparators";
import type { AnalysisContext } from "../../../engine/analysis-context";
import { getFormulas, KEYNESS_MEASURES, computeMeasures } from "../statistics";
import { computeChiSquaredP, computeTextDispersion, computeWelchTest, DOCUMENT_TEST_FORMULAS } from "./document-tests";
import { createSelectionSide, type KeywordSide } from "./sides";
import { computeZeta } from "./zeta";

type KeywordsRequest = ResolvedRequest<"keywords">;

/** It stops at the default minimum frequency, since in short documents a word's range is about its frequency. */
const getDefaultMinRange = (documentCount: number) => Math.min(5, Math.ceil(Math.sqrt(documentCount)));

const comparesDocuments = ({ test, sortBy }: KeywordsRequest) =>
  test in DOCUMENT_TEST_FORMULAS || sortBy in DOCUMENT_TEST_FORMULAS;

function validateSides(scope: KeywordSide, reference: KeywordSide, request: KeywordsRequest) {
  if (scope.wordCount === 0)
    throw new CarrelError("SCOPE_EMPTY", t`The scope has no words, so there is nothing to compare.`);
  if (reference.wordCount === 0) {
    throw new CarrelError(
      "REFERENCE_EMPTY",
      request.against === "rest"
        ? t`The scope is the whole corpus, so there is no rest to compare it with. Choose a part of it, or another reference.`
        : t`The reference has no words, so there is nothing to compare.`,
    );
  }
  if (comparesDocuments(request) && [scope, reference].some(({ text }) => (text?.documentCount ?? 0) < 2))
    throw new CarrelError(
      "INVALID_REQUEST",
      t`Text dispersion keyness and Welch's t need at least two documents in both the target and the reference corpus. Use log-likelihood instead.`,
    );
}

/** Counts the target's items on both sides. The result's functions take the index of a candidate for a keyword. */
async function countCandidates(
  selection: Selection,
  [target, other]: KeywordSide[],
  referenceKey: unknown,
  request: KeywordsRequest,
  context: AnalysisContext,
) {
  const { n, minCount, hideStopWords, swap, test, threshold } = request;
  const key = ["keywords", referenceKey, n, minCount, getStopListKey(selection, hideStopWords), swap];
  const { items, otherCounts } = await selection.memoize(key, async () => {
    const items = await target.listItems(request);
    return { items, otherCounts: await other.countItems(items, n) };
  });
  const getCounts = (item: number) => ({
    a: items.counts[item],
    n1: target.wordCount,
    b: otherCounts[item],
    n2: other.wordCount,
  });
  // A test on frequencies is applied first, so that documents are counted for its keywords alone.
  const minLogLikelihood = test === "logLikelihood" ? Math.max(threshold, Number.MIN_VALUE) : undefined;
  const { indexes, targetSums } = await selection.memoize([...key, minLogLikelihood], async () => {
    const indexes = await filterInSlices(
      items.counts.length,
      (item) => !minLogLikelihood || KEYNESS_MEASURES.logLikelihood.compute(getCounts(item)) >= minLogLikelihood,
      context.signal,
    );
    return {
      indexes,
      targetSums: await target.text?.sumRates(items, n, indexes, items.counts),
    };
  });
  /** Returns the reference's sample for each of `candidates`, or for every candidate if they are not given. */
  async function loadReferenceSamples(candidates?: number[]) {
    const { text } = other;
    if (!text) return () => undefined;
    const counted = candidates && Uint32Array.from(candidates).sort();
    const sums = await (counted
      ? text.sumRates(items, n, gatherValues(counted, indexes), otherCounts)
      : selection.memoize([...key, minLogLikelihood, "reference"], () =>
          text.sumRates(items, n, indexes, otherCounts),
        ));
    return (candidate: number) =>
      getDocumentSample(sums, counted ? countBelow(counted, candidate) : candidate, text.documentCount);
  }
  return {
    items,
    indexes,
    loadReferenceSamples,
    getCounts: (candidate: number) => getCounts(indexes[candidate]),
    getTargetSample: (candidate: number) =>
      targetSums && getDocumentSample(targetSums, candidate, target.text!.documentCount),
  };
}

/** `reference.key` identifies the reference in the cache. */
export async function listKeywords(
  selection: Selection,
  reference: KeywordSide & { key: unknown },
  request: KeywordsRequest,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["keywords"]>> {
  const { n, test, threshold, sortBy } = request;
  const scopeSide = createSelectionSide(selection, context);
  validateSides(scopeSide, reference, request);
  const [target, other] = request.swap ? [reference, scopeSide] : [scopeSide, reference];
  const { items, indexes, getCounts, getTargetSample, loadReferenceSamples } = await countCandidates(
    selection,
    [target, other],
    reference.key,
    request,
    context,
  );
  // Unless the list depends on them, the reference's documents are counted for one page of words, which reads few
  // postings. N-grams need a pass over the text, so they are counted all at once.
  const countsByPage = n === 1 && !comparesDocuments(request);
  let getReferenceSample = countsByPage ? undefined : await loadReferenceSamples();
  const getSamples = (candidate: number) => [getTargetSample(candidate), getReferenceSample!(candidate)];
  function getDocumentMeasures(candidate: number) {
    const [first, second] = getSamples(candidate);
    const welch = first && second && computeWelchTest(first, second);
    return {
      textDispersion: first && second ? computeTextDispersion(first, second) : null,
      welchT: welch?.statistic ?? null,
      welchP: welch?.p ?? null,
    };
  }
  const maxP = computeChiSquaredP(threshold);
  const significant = await filterInSlices(
    indexes.length,
    (candidate) => {
      if (test === "logLikelihood") return true;
      const measures = getDocumentMeasures(candidate);
      const statistic = measures[test] ?? 0;
      return statistic > 0 && (test === "welchT" ? measures.welchP! <= maxP : statistic >= threshold);
    },
    context.signal,
  );
  const minRange = target.text ? (request.minRange ?? getDefaultMinRange(target.text.documentCount)) : 1;
  const dispersed = significant.filter((candidate) => (getTargetSample(candidate)?.range ?? 1) >= minRange);
  const names = request.hideNames ? await (target.text ?? other.text!).findNames(items, n) : undefined;
  const listed = dispersed.filter((candidate) => !names?.isName(indexes[candidate]));

  const zeta = sortBy === "zeta" ? await computeZeta([target, other], items, indexes, request, context) : undefined;

  function getScore(candidate: number) {
    if (sortBy === "zeta") return zeta!.scores[candidate];
    if (sortBy === "textDispersion" || sortBy === "welchT") return getDocumentMeasures(candidate)[sortBy] ?? -Infinity;
    return sortBy === "count" ? getCounts(candidate).a : KEYNESS_MEASURES[sortBy].compute(getCounts(candidate));
  }
  const compareAlphabetically = createAlphabeticalComparator(selection.corpus.manifest.rules.language);
  const breakTie = (first: number, second: number) =>
    getCounts(second).a - getCounts(first).a ||
    compareAlphabetically(items.getItem(indexes[first]), items.getItem(indexes[second]));
  const page = await selectTopPageInSlices(listed, getScore, breakTie, request, context.signal);
  getReferenceSample ??= await loadReferenceSamples(page);
  const [belowMinRange, hiddenNames] = [significant.length - dispersed.length, dispersed.length - listed.length];
  return {
    total: listed.length,
    minRange,
    belowMinRange,
    hiddenNames,
    nameEvidence: names?.evidence,
    segmentSize: zeta?.segmentSize,
    rows: page.map((candidate) => {
      const words = items.getWords(indexes[candidate]);
      const { a, n1, b, n2 } = getCounts(candidate);
      const [range, referenceRange] = getSamples(candidate).map((sample) => sample?.range ?? null);
      const measures = computeMeasures(KEYNESS_MEASURES, getCounts(candidate));
      return {
        text: words.join(" "),
        words,
        count: a,
        perMillion: computePerMillion(a, n1),
        referenceCount: b,
        referencePerMillion: computePerMillion(b, n2),
        ...measures,
        percentDiff: b ? measures.percentDiff : null,
        range,
        referenceRange,
        ...getDocumentMeasures(candidate),
        ...(zeta && { zeta: zeta.scores[candidate] }),
      };
    }),
    sizes: {
      [t`words in the target (N1)`]: target.wordCount,
      [t`words in the reference (N2)`]: other.wordCount,
      ...(other.text && { [t`documents in the reference (k2)`]: other.text.documentCount }),
      ...(target.text && {
        [t`documents in the target (k1)`]: target.text.documentCount,
        [t`minimum range`]: minRange,
        [t`keywords below the minimum range`]: belowMinRange,
      }),
      ...zeta?.sizes,
      ...(names && {
        [names.evidence === "tags"
          ? t`keywords hidden as names, by tags`
          : t`keywords hidden as names, by capitalisation`]: hiddenNames,
      }),
    },
    formulas: {
      ...getFormulas(KEYNESS_MEASURES),
      ...(target.text && other.text && DOCUMENT_TEST_FORMULAS),
      ...zeta?.formulas,
    },
  };
}
