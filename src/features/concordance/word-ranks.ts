// Ranks the words around hits in alphabetical order.
import { filterInSlices, forEachInSlices } from "../../core/common/steps";
import { rejectOnAbort } from "../../core/common/time-slicing";
import { gatherWordKeys } from "../../core/compute/cpu/hits/word-keys";
import type { WordOffset } from "../../core/compute/hits";
import { gatherValues } from "../../core/corpus/corpus";
import type { CountingContext } from "../../core/corpus/counting/tasks";
import type { Hits } from "../../core/corpus/hits";
import type { Lexicon } from "../../core/corpus/lexicon";
import type { Selection, SpanConstraint } from "../../core/corpus/selection";
import { createSharedCopy } from "../../core/parallel/memory";
import type { Alphabet } from "../../core/text/alphabet";
import type { AnalysisContext } from "../../engine/analysis-context";

export const listWordOffsets = (side: WordOffset["side"], from: number, to: number): WordOffset[] =>
  Array.from({ length: to - from }, (_, i) => ({ side, step: from + i }));

/** "collation" ties the words that the collator treats as equal; "distinct" gives every type its own rank. */
export type WordOrder = "collation" | "distinct";

export interface RankedWords {
  /** For each offset, the rank of each hit's word, or 0 where there is none. In shared memory. */
  columns: Uint32Array[];
  /** Every rank is below this. */
  size: number;
  getSpelling: (rank: number) => string;
}

const selectRanks = (alphabet: Alphabet, order: WordOrder) =>
  order === "distinct" ? alphabet.sortIndex : alphabet.rank;

/** Replaces the types in `columns` by their ranks in an alphabet of only those types. */
export async function rankInLocalAlphabet(
  columns: Uint32Array[],
  lexicon: Lexicon,
  order: WordOrder,
  { pool, signal }: CountingContext,
): Promise<RankedWords> {
  const rankOfType = new Uint32Array(lexicon.typeCount);
  for (const column of columns) await forEachInSlices(column.length, (hit) => (rankOfType[column[hit]] = 1), signal);
  const types = await filterInSlices(lexicon.typeCount, (type) => type === 0 || rankOfType[type], signal);
  const { packed } = lexicon.foldedTypes.pick(types);
  const sorting = pool.run((thread) => thread.alphabetisePacked(packed, lexicon.rules.language));
  const alphabet = await rejectOnAbort(sorting, signal);
  selectRanks(alphabet, order).forEach((rank, i) => (rankOfType[types[i]] = rank));
  for (const column of columns)
    await forEachInSlices(column.length, (hit) => (column[hit] = rankOfType[column[hit]]), signal);
  const typeOfRank = gatherValues(alphabet.order, types);
  return { columns, size: types.length, getSpelling: (rank) => lexicon.getSpelling(typeOfRank[rank]) };
}

/** Returns each form's rank in the alphabet of all the corpus's types. */
export async function getAlphabeticRanks(selection: Selection, order: WordOrder, context: CountingContext) {
  const lexicon = await selection.getLexicon();
  return selection.corpus.memoize(["alphabet", selection.attribute, order], async () =>
    createSharedCopy(Uint32Array, gatherValues(lexicon.typeOf, selectRanks(await lexicon.getAlphabet(context), order))),
  );
}

/** Ranks from two calls cannot be compared. With `within`, there is no word beyond the hit's span. */
export async function rankWordsAtOffsets(
  selection: Selection,
  hits: Hits,
  offsets: WordOffset[],
  order: WordOrder,
  context: AnalysisContext,
  within?: SpanConstraint,
): Promise<RankedWords> {
  const lexicon = await selection.getLexicon();
  const gatherKeys = (keyOfForm: Uint32Array) =>
    gatherWordKeys(selection.toText(within), hits, offsets, keyOfForm, context);
  if (!lexicon.shouldUseAlphabet(hits.starts.length * offsets.length))
    return rankInLocalAlphabet(await gatherKeys(lexicon.typeOf), lexicon, order, context);
  const columns = await gatherKeys(await getAlphabeticRanks(selection, order, context));
  const { order: typeOfRank } = await lexicon.getAlphabet(context);
  return { columns, size: lexicon.typeCount, getSpelling: (rank) => lexicon.getSpelling(typeOfRank[rank]) };
}
