// The word list with its dispersion measures, and completions of a prefix.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest, CallResults } from "../../api";
import { filterInSlices } from "../../core/common/steps";
import type { Lexicon } from "../../core/corpus/lexicon";
import type { Selection } from "../../core/corpus/selection";
import { foldCase } from "../../core/text/fold";
import { selectTopPageInSlices } from "../../core/corpus/counting/ranking";
import { computePerMillion, type AnalysisOutput } from "../../api/analysis-output";
import type { AnalysisContext } from "../../engine/analysis-context";
import { createHiddenTypeMask, getTypeFrequencies } from "../../core/corpus/counting/frequencies";
import { computeDispersion } from "../../core/corpus/counting/dispersion";
import { filterByPartsOfSpeech } from "../../core/corpus/counting/token-filter";

const FORMULAS = {
  dp: t`DP = ½ Σ |the document's share of the word − its share of all words| (Gries 2008); 0 is even`,
  dpNorm: t`DP / (1 − the smallest document's share of all words) (Lijffijt and Gries 2012)`,
  juilland: t`D = 1 − (sd / mean of the word's rate in each document) / √(documents − 1); 1 is even`,
};

/** Tags, and the pieces of a cased vocabulary, are not folded in the lexicon, so the lookup folds them. */
function createFoldedLookup({ unit }: Selection, { foldedTypes, rules }: Lexicon): (type: number) => string {
  const isCased = unit === "pieces" || rules.keepCase;
  return (type) => (isCased ? foldCase(foldedTypes.at(type), rules.language) : foldedTypes.at(type));
}

export async function listWords(
  scope: Selection,
  request: ResolvedRequest<"words">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["words"]>> {
  const selection = await filterByPartsOfSpeech(scope, request.partsOfSpeech);
  const lexicon = await selection.getLexicon();
  const [counts, hidden] = await Promise.all([
    getTypeFrequencies(selection, context),
    createHiddenTypeMask(selection, request.hideStopWords),
  ]);
  const substring = request.filter && lexicon.foldWord(request.filter.trim());
  const getFolded = createFoldedLookup(selection, lexicon);
  const matches = await filterInSlices(
    lexicon.typeCount,
    (type) => counts[type] >= request.minCount && !hidden[type] && (!substring || getFolded(type).includes(substring)),
    context.signal,
  );
  const { sortBy } = request;
  const sortValues = sortBy === "word" ? (await lexicon.getAlphabet(context)).sortIndex : counts;
  const getScore =
    sortBy === "count" || sortBy === "word"
      ? (type: number) => sortValues[type]
      : (await computeDispersion(selection, context))[sortBy];
  const sign = (sortBy === "word") === request.reverse ? 1 : -1;
  const pageTypes = await selectTopPageInSlices(
    matches,
    (type) => sign * getScore(type) || 0,
    lexicon.compareTypes,
    request,
    context.signal,
  );
  const { partCount, ...dispersion } = await computeDispersion(selection, context, pageTypes);
  return {
    total: matches.length,
    rows: pageTypes.map((type) => ({
      word: lexicon.getSpelling(type),
      count: counts[type],
      perMillion: computePerMillion(counts[type], selection.tokenCount),
      range: dispersion.range(type),
      dp: dispersion.dp(type),
      dpNorm: partCount > 1 ? dispersion.dpNorm(type) : null,
      juilland: partCount > 1 ? dispersion.juilland(type) : null,
    })),
    sizes: { [t`documents with words`]: partCount },
    formulas: FORMULAS,
  };
}

export async function suggestWords(
  selection: Selection,
  { prefix, limit }: ResolvedRequest<"suggest">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["suggest"]>> {
  const [lexicon, counts] = await Promise.all([selection.getLexicon(), getTypeFrequencies(selection, context)]);
  const foldedPrefix = lexicon.foldWord(prefix);
  const getFolded = createFoldedLookup(selection, lexicon);
  const matches = await filterInSlices(
    lexicon.typeCount,
    (type) => type && counts[type] && getFolded(type).startsWith(foldedPrefix),
    context.signal,
  );
  const pageTypes = await selectTopPageInSlices(
    matches,
    (type) => counts[type],
    lexicon.compareTypes,
    { offset: 0, limit },
    context.signal,
  );
  return { rows: pageTypes.map((type) => ({ word: lexicon.getSpelling(type), count: counts[type] })) };
}
