// The vocabulary of a matrix or a model, indexed in an order that does not depend on lexicon ids.
import { filterInSlices, sortInSlices } from "../../common/steps";
import { gatherValues } from "../corpus";
import type { Lexicon } from "../lexicon";
import type { Selection } from "../selection";
import { createSharedCopy } from "../../parallel/memory";
import type { CountingContext } from "./tasks";
import type { PhraseTable } from "./encoding-tasks";
import { getTypeFrequencies } from "./frequencies";

export interface IndexedVocabulary {
  /** The type and the frequency at each vocabulary index. */
  types: Uint32Array;
  counts: Uint32Array;
  /** In shared memory. A form outside the vocabulary has the index `types.length`. */
  indexByForm: Uint32Array;
  /** The phrases that count as single words. */
  joins?: PhraseTable;
}

/** Returns the types that occur at least `minCount` times, by descending frequency and then by code point. */
export async function rankTypesByFrequency(
  selection: Selection,
  minCount: number,
  context: CountingContext,
): Promise<Uint32Array> {
  return selection.memoize(["by count", minCount], async () => {
    const [{ foldedTypes }, counts] = await Promise.all([
      selection.getLexicon(),
      getTypeFrequencies(selection, context),
    ]);
    const frequentTypes = await filterInSlices(
      counts.length,
      (type) => type && counts[type] >= minCount,
      context.signal,
    );
    const compareTypes = (a: number, b: number) => counts[b] - counts[a] || foldedTypes.compare(a, b);
    return new Uint32Array(await sortInSlices(Array.from(frequentTypes), compareTypes, context.signal));
  });
}

/** Indexes `types` in the given order. `counts` is by type. */
export function createVocabulary(lexicon: Lexicon, types: Uint32Array, counts: Uint32Array): IndexedVocabulary {
  const indexByType = new Uint32Array(lexicon.typeCount).fill(types.length);
  types.forEach((type, index) => (indexByType[type] = index));
  return {
    types,
    counts: gatherValues(types, counts),
    indexByForm: createSharedCopy(Uint32Array, gatherValues(lexicon.typeOf, indexByType)),
  };
}
