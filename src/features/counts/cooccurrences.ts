// The heaviest cells of the co-occurrence matrix, or of one word's row of it.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest, CallResults } from "../../api";
import { getPairUnit } from "../../core/compute/pairs";
import type { Selection } from "../../core/corpus/selection";
import { getCachedRowCount } from "../../core/corpus/counting/ranking";
import type { AnalysisOutput } from "../../api/analysis-output";
import type { AnalysisContext } from "../../engine/analysis-context";
import { createHiddenTypeMask, getStopListKey, getTypeFrequencies } from "../../core/corpus/counting/frequencies";
import { gatherValues } from "../../core/corpus/corpus";
import { findSingleWordType } from "./ngrams";
import { rankTypesByFrequency, createVocabulary } from "../../core/corpus/counting/vocabulary";
import { CarrelError } from "../../api/errors";

type CooccurrenceRequest = ResolvedRequest<"cooccurrences">;

async function buildVocabulary(
  selection: Selection,
  { minCount, word }: CooccurrenceRequest,
  context: AnalysisContext,
) {
  const [lexicon, counts, types] = await Promise.all([
    selection.getLexicon(),
    getTypeFrequencies(selection, context),
    rankTypesByFrequency(selection, minCount, context),
  ]);
  if (!word?.trim()) return { vocabulary: createVocabulary(lexicon, types, counts), firstRow: 0 };
  const type = await findSingleWordType(selection, word);
  const index = types.indexOf(type);
  if (index < 0) {
    const count = counts[type] ?? 0;
    if (count === 0) throw new CarrelError("WORD_NOT_FOUND", t`"${word}" does not occur here.`, { word });
    throw new CarrelError(
      "WORD_TOO_RARE",
      t`The frequency of "${word}" here is only ${count}. Lower the minimum frequency from ${minCount} to see its pairs.`,
      { word, count, minCount },
    );
  }
  // A pair is stored in the row of its higher-numbered word, so the last row has all pairs of its word.
  const reordered = types
    .slice()
    .copyWithin(index, index + 1)
    .fill(type, -1);
  return { vocabulary: createVocabulary(lexicon, reordered, counts), firstRow: types.length - 1 };
}

async function findTopPairs(
  selection: Selection,
  request: CooccurrenceRequest,
  limit: number,
  context: AnalysisContext,
) {
  const [{ vocabulary, firstRow }, hiddenByType] = await Promise.all([
    buildVocabulary(selection, request, context),
    createHiddenTypeMask(selection, request.hideStopWords),
  ]);
  const { window } = request;
  const { types } = vocabulary;
  const isOneWord = Boolean(request.word?.trim());
  const hiddenColumns = new Uint8Array(gatherValues(types, hiddenByType));
  const hiddenRows = isOneWord ? new Uint8Array(types.length) : hiddenColumns;
  const text = selection.toText();
  const job = { text, vocabulary, window, firstRow, hiddenRows, hiddenColumns, limit };
  return context.compute("rankPairs", { size: selection.tokenCount, text }, async (backend) => {
    const { total, rows, columns, weights } = await backend.rankPairs(job, context);
    const [a, b] = (isOneWord ? [rows, columns] : [columns, rows]).map((numbers) => gatherValues(numbers, types));
    const unit = getPairUnit(window);
    return {
      total,
      a,
      b,
      weights: weights.map((weight) => weight / unit),
      wordCount: types.length,
      backend: backend.name,
    };
  });
}

export async function listCooccurrences(
  selection: Selection,
  request: CooccurrenceRequest,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["cooccurrences"]>> {
  const { window, minCount, word, hideStopWords, offset, limit } = request;
  const maxRowCount = getCachedRowCount(request);
  const key = ["cooccurrences", window, minCount, word, getStopListKey(selection, hideStopWords), maxRowCount];
  const { total, a, b, weights, wordCount, backend } = await selection.memoize(key, () =>
    findTopPairs(selection, request, maxRowCount, context),
  );
  const lexicon = await selection.getLexicon();
  lexicon.prefetchSpellings([a, b].flatMap((types) => [...types.subarray(offset, offset + limit)]));
  return {
    total,
    rows: Array.from(weights.subarray(offset, offset + limit), (weight, i) => ({
      a: lexicon.getSpelling(a[offset + i]),
      b: lexicon.getSpelling(b[offset + i]),
      weight,
    })),
    backend,
    sizes: { [t`words in the matrix`]: wordCount },
    formulas: { weight: t`Σ 1 / d over pairs of tokens d ≤ ${window} apart, once words under ${minCount} are removed` },
  };
}
