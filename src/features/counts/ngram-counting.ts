// Converts a request for n-grams to a backend's job: selects and numbers the words that a listed n-gram can contain.
import type { BackendName } from "../../core/compute/backend";
import { hashNgram, type NgramRows } from "../../core/compute/ngrams";
import { computeBitCount } from "../../core/corpus/arrays";
import { gatherValues } from "../../core/corpus/corpus";
import { createHiddenTypeMask, getTypeFrequencies } from "../../core/corpus/counting/frequencies";
import { getSentenceConstraint, type Selection } from "../../core/corpus/selection";
import { createSharedArray } from "../../core/parallel/memory";
import type { AnalysisContext } from "../../engine/analysis-context";

export interface NgramFilter {
  n: number;
  minCount: number;
  hideStopWords?: boolean;
  withinSentence?: boolean;
  /** A type that must occur at one of `positions`. It is -1 for a word that is not in the lexicon. */
  required?: { type: number; positions: number[] };
  openSlot?: number;
  /** The n-grams of interest, as `n` types each. The filter is a hash sieve, so a few others may be listed too. */
  requestedTypes?: Uint32Array;
}

/** N-grams by descending frequency, and then alphabetically. */
export interface NgramList extends Omit<NgramRows, "numbers"> {
  /** `n` types for each row, with 0 in an open slot. */
  types: Uint32Array;
  backend: BackendName;
}

function createSieve(numbers: Uint32Array, n: number): Uint8Array {
  const sieve = createSharedArray(Uint8Array, 2 ** Math.min(24, computeBitCount((16 * numbers.length) / n + 2)));
  for (let start = 0; start < numbers.length; start += n) sieve[hashNgram(numbers, start, n) & (sieve.length - 1)] = 1;
  return sieve;
}

/** Numbers from 1, in the given `order`, the types that occur at least `minCount` times. `order` starts with type 0. */
function numberTypes(order: Uint32Array, counts: Uint32Array, minCount: number, isRequested?: Uint8Array) {
  const [types, numberOfType] = [new Uint32Array(order.length), new Uint32Array(order.length)];
  let number = 0;
  for (let index = 1; index < order.length; index++) {
    const type = order[index];
    if (counts[type] >= minCount && isRequested?.[type] !== 0) types[(numberOfType[type] = ++number)] = type;
  }
  return { types: types.subarray(0, number + 1), numberOfType };
}

/** Returns at most `limit` rows. */
export async function countNgrams(
  selection: Selection,
  { n, minCount, hideStopWords = false, withinSentence = false, required, openSlot, requestedTypes }: NgramFilter,
  limit: number,
  context: AnalysisContext,
): Promise<NgramList> {
  const [lexicon, counts, hidden] = await Promise.all([
    selection.getLexicon(),
    getTypeFrequencies(selection, context),
    createHiddenTypeMask(selection, hideStopWords),
  ]);
  // An n-gram is no more frequent than its rarest word, but a rare word can fill a frequent frame.
  const minWordCount = openSlot === undefined ? minCount : 1;
  const isRequested = requestedTypes && new Uint8Array(lexicon.typeCount);
  for (const type of requestedTypes ?? []) isRequested![type] = 1;
  const { order } = await lexicon.getAlphabet(context);
  const { types, numberOfType } = numberTypes(order, counts, minWordCount, isRequested);

  const text = selection.toText(getSentenceConstraint(withinSentence));
  const job = {
    text,
    n,
    minCount,
    limit,
    indexByForm: gatherValues(lexicon.typeOf, numberOfType),
    numberCount: types.length,
    hidden: new Uint8Array(hideStopWords ? gatherValues(types, hidden) : []),
    edgePositions: hideStopWords ? [0, n - 1].filter((position) => position !== openSlot) : [],
    required: required && { number: numberOfType[required.type] ?? 0, positions: required.positions },
    sieve: requestedTypes && createSieve(gatherValues(requestedTypes, numberOfType), n),
    openPosition: openSlot,
  };
  return context.compute("countNgrams", { size: selection.tokenCount, text }, async (backend) => {
    const { numbers, ...rows } = await backend.countNgrams(job, context);
    return { ...rows, types: gatherValues(numbers, types), backend: backend.name };
  });
}
