// Lists a selection's most frequent features. Equally frequent ones are in code point order.
import type { ResolvedRequest } from "../../../api";
import { filterInSlices, sortInSlices } from "../../../core/common/steps";
import { TimeSlicer } from "../../../core/common/time-slicing";
import { computePrefixSums } from "../../../core/corpus/arrays";
import { getTypeFrequencies } from "../../../core/corpus/counting/frequencies";
import { selectTopPageInSlices } from "../../../core/corpus/counting/ranking";
import type { ItemSet } from "../../../core/corpus/counting/sample-items";
import type { Lexicon } from "../../../core/corpus/lexicon";
import type { Selection } from "../../../core/corpus/selection";
import { compareCodePoints } from "../../../core/text/comparators";
import type { AnalysisContext } from "../../../engine/analysis-context";
import { countNgrams } from "../../counts/ngram-counting";
import type { StyleFeature } from "../api-results";

type FeatureRequest = Pick<ResolvedRequest<"documentDistances">, "unit" | "n" | "excludedWords">;

/** An occurrence of item `i` counts for the features in `featureIndexes` from `starts[i]` up to `starts[i + 1]`. */
export interface FeatureSet extends ItemSet {
  features: StyleFeature[];
  starts: Uint32Array;
  featureIndexes: Uint32Array;
}

interface Vocabulary {
  lexicon: Lexicon;
  counts: Uint32Array;
  /** A mask by type. */
  excluded: Uint8Array;
}

function indexFeatures(itemCount: number, featuresByItem: Map<number, number[]>) {
  const lengths = new Uint32Array(itemCount);
  for (const [item, indexes] of featuresByItem) lengths[item] = indexes.length;
  const starts = computePrefixSums(lengths);
  const featureIndexes = new Uint32Array(starts[itemCount]);
  for (const [item, indexes] of featuresByItem) featureIndexes.set(indexes, starts[item]);
  return { starts, featureIndexes };
}

function createTokenFeature(lexicon: Lexicon, types: Iterable<number>): StyleFeature {
  const parts = Array.from(types, (type) => lexicon.getSpelling(type));
  return { text: parts.join(" "), parts };
}

const listTypes = ({ counts, excluded }: Vocabulary, signal?: AbortSignal) =>
  filterInSlices(counts.length, (type) => type && counts[type] && !excluded[type], signal);

async function listWordFeatures(
  vocabulary: Vocabulary,
  limit: number,
  { signal }: AnalysisContext,
): Promise<FeatureSet> {
  const { lexicon, counts } = vocabulary;
  const types = await selectTopPageInSlices(
    await listTypes(vocabulary, signal),
    (type) => counts[type],
    (a, b) => lexicon.foldedTypes.compare(a, b),
    { offset: 0, limit },
    signal,
  );
  return {
    n: 1,
    types: Uint32Array.from(types),
    features: types.map((type) => createTokenFeature(lexicon, [type])),
    ...indexFeatures(lexicon.typeCount, new Map(types.map((type, index) => [type, [index]]))),
  };
}

/** N-grams of equal frequency are in alphabetical order, as in their list. */
async function listNgramFeatures(
  selection: Selection,
  { lexicon, excluded }: Vocabulary,
  { n, limit }: { n: number; limit: number },
  context: AnalysisContext,
): Promise<FeatureSet> {
  // A minimum of 2 saves counting most n-grams, and is enough in all but small texts.
  for (let [minCount, rowCount] = [2, limit]; ;) {
    const list = await countNgrams(selection, { n, minCount }, rowCount, context);
    const rows = Array.from(list.counts, (_, row) => [...list.types.subarray(n * row, n * row + n)])
      .filter((types) => !types.some((type) => excluded[type]))
      .slice(0, limit);
    if (rows.length < limit && list.total > rowCount) rowCount *= 4;
    else if (rows.length < limit && minCount > 1) minCount = 1;
    else
      return {
        n,
        types: Uint32Array.from(rows.flat()),
        features: rows.map((types) => createTokenFeature(lexicon, types)),
        ...indexFeatures(rows.length + 1, new Map(rows.map((_, index) => [index + 1, [index]]))),
      };
  }
}

/** Returns the distinct n-grams of a word that has a space at each end. */
function listCharacterNgrams(word: string, n: number): Set<string> {
  const characters = Array.from(n > 1 ? ` ${word} ` : word);
  const ngrams = new Set<string>();
  for (let start = 0; start + n <= characters.length; start++) {
    let ngram = characters[start];
    for (let offset = 1; offset < n; offset++) ngram += characters[start + offset];
    ngrams.add(ngram);
  }
  return ngrams;
}

/** A word counts once for each distinct n-gram in it, so that a feature's count is its number of concordance lines. */
async function listCharacterFeatures(
  vocabulary: Vocabulary,
  { n, limit }: { n: number; limit: number },
  { signal }: AnalysisContext,
): Promise<FeatureSet> {
  const { lexicon, counts } = vocabulary;
  const entries = new Map<string, { count: number; types: number[] }>();
  const slicer = new TimeSlicer(signal);
  for (const type of await listTypes(vocabulary, signal)) {
    for (const ngram of listCharacterNgrams(lexicon.foldedTypes.at(type), n)) {
      if (!entries.has(ngram)) entries.set(ngram, { count: 0, types: [] });
      const entry = entries.get(ngram)!;
      entry.count += counts[type];
      entry.types.push(type);
    }
    if (type % 256 === 0 && slicer.isExpired) await slicer.yield();
  }
  const ranked = (
    await sortInSlices([...entries], (a, b) => b[1].count - a[1].count || compareCodePoints(a[0], b[0]), signal)
  ).slice(0, limit);
  const featuresByType = new Map<number, number[]>();
  ranked.forEach(([, { types }], index) => {
    for (const type of types) {
      if (!featuresByType.has(type)) featuresByType.set(type, []);
      featuresByType.get(type)!.push(index);
    }
  });
  return {
    n: 1,
    types: Uint32Array.from(featuresByType.keys()),
    features: ranked.map(([ngram]) => ({ text: ngram.replaceAll(" ", "_"), parts: [ngram] })),
    ...indexFeatures(lexicon.typeCount, featuresByType),
  };
}

/** For single words and characters, the result's `types` are those that count for some feature. */
export function listFeatures(
  selection: Selection,
  { unit, n, excludedWords = [] }: FeatureRequest,
  limit: number,
  context: AnalysisContext,
): Promise<FeatureSet> {
  return selection.memoize(["style features", unit, n, excludedWords, limit], async () => {
    const [lexicon, counts] = await Promise.all([selection.getLexicon(), getTypeFrequencies(selection, context)]);
    const vocabulary = { lexicon, counts, excluded: lexicon.createTypeMask(excludedWords) };
    if (unit === "character") return listCharacterFeatures(vocabulary, { n, limit }, context);
    return n > 1
      ? listNgramFeatures(selection, vocabulary, { n, limit }, context)
      : listWordFeatures(vocabulary, limit, context);
  });
}
