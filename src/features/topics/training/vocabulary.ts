// Selects the vocabulary of a topic model.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import type { DropReason, TopicPreprocessing, WordGroup } from "../api";
import { filterInSlices, forEachInSlices, sortInSlices } from "../../../core/common/steps";
import { countBelow, filterIndexes } from "../../../core/corpus/arrays";
import { getTypeFrequencies } from "../../../core/corpus/counting/frequencies";
import { selectTopPage } from "../../../core/corpus/counting/ranking";
import type { CountingContext } from "../../../core/corpus/counting/tasks";
import type { Selection } from "../../../core/corpus/selection";
import { splitPassages, type Passages } from "./passages";
import { scanTokens, type ScanContext } from "./scan";
import { EXCLUDED } from "./scan-task";
import { findSeedTypes, listFixedTopics } from "./seeds";
import { writeStream, type StreamContext, type TokenConsumer } from "./token-stream";
import { createNameDetector, resolveWordRules } from "./word-rules";

/** Positions and counts have 32 bits, and a count is negated to remove a token. */
const MAX_TOKENS = 2_000_000_000;
const EXAMPLE_WORD_COUNT = 40;

/** Returns, by type, the token count and the number of passages that contain it. */
async function countTypes({ tos }: Passages, typeCount: number, scan: (consume: TokenConsumer) => Promise<void>) {
  const [counts, passageCounts, lastPassage] = [
    new Uint32Array(typeCount),
    new Uint32Array(typeCount),
    new Uint32Array(typeCount),
  ];
  await scan((types, positions) => {
    // Passages are numbered from 1 here, as 0 in `lastPassage` means none.
    for (let index = 0, passage = countBelow(tos, positions[0]) + 1; index < types.length; index++) {
      while (positions[index] >= tos[passage - 1]) passage++;
      const type = types[index];
      counts[type]++;
      passageCounts[type] += Number(lastPassage[type] !== passage);
      lastPassage[type] = passage;
    }
  });
  return { counts, passageCounts };
}

/** In the result, `summarise` reports the retained and dropped words, and `writeTokens` stores the token stream. */
export async function selectTopicVocabulary(
  selection: Selection,
  request: TopicPreprocessing,
  context: CountingContext & ScanContext,
) {
  const [lexicon, corpusCounts, passages] = await Promise.all([
    selection.getLexicon(),
    getTypeFrequencies(selection, context),
    splitPassages(selection, request),
  ]);
  const rules = resolveWordRules(selection, request, passages.froms.length);
  const folded = lexicon.foldedTypes;
  const stopMask = lexicon.createTypeMask(request.stopWords ?? (await selection.getStopWords()));
  const seedTypes = await findSeedTypes(selection, request);
  // No automatic rule drops a word that the user has chosen as a seed.
  const seededTypes = new Set(seedTypes?.topics.flatMap(({ types }) => types));
  const isName = rules.dropNames ? createNameDetector(lexicon) : () => false;
  const isDroppedName = (type: number) => !seededTypes.has(type) && isName(type);
  const isDroppedNumber = (type: number) =>
    rules.dropNumbers && !seededTypes.has(type) && !/\p{L}/u.test(folded.at(type));
  const { signal } = context;
  const candidates = new Uint32Array(corpusCounts.length).fill(EXCLUDED);
  const isCandidate = (type: number) =>
    type && corpusCounts[type] && !stopMask[type] && !isDroppedNumber(type) && !isDroppedName(type);
  for (const type of await filterInSlices(candidates.length, isCandidate, signal)) candidates[type] = type;
  const createScan = (numberOfType: Uint32Array) => (consume: TokenConsumer) =>
    scanTokens(selection, { numberOfType, tags: request.partsOfSpeech }, context, consume);
  // The text is read only if tags or passages matter.
  const { counts, passageCounts } =
    request.partsOfSpeech || rules.maxShare < 1
      ? await countTypes(passages, lexicon.typeCount, createScan(candidates))
      : {
          counts: corpusCounts.map((count, type) => (candidates[type] === EXCLUDED ? 0 : count)),
          passageCounts: undefined,
        };

  const compareTypes = (a: number, b: number) => folded.compare(a, b);
  const filterTypes = (sizes: Uint32Array, predicate: (type: number) => unknown) =>
    filterIndexes(sizes.length, (type) => type && sizes[type] && predicate(type));
  const isRare = (type: number) => counts[type] < rules.minCount && !seededTypes.has(type);
  const frequent = await sortInSlices(
    [...filterTypes(counts, (type) => !isRare(type))],
    (a, b) => counts[b] - counts[a] || compareTypes(a, b),
    signal,
  );
  const topTypes = new Set(frequent.slice(0, rules.dropTop).filter((type) => !seededTypes.has(type)));
  const remaining = frequent.filter((type) => !topTypes.has(type));
  const isUniversal = (type: number) =>
    (passageCounts?.[type] ?? 0) > rules.maxShare * passages.froms.length && !seededTypes.has(type);
  const retained = remaining.filter((type) => !isUniversal(type));
  const seedLists = seedTypes?.topics.map(({ name, types }) => ({
    name,
    types: types.filter((type) => counts[type] > 0).sort((a, b) => counts[b] - counts[a] || compareTypes(a, b)),
  }));
  const seeds = seedLists?.flatMap(({ name, types }) =>
    types.length > 0 ? { name, words: types.map((type) => lexicon.getSpelling(type)) } : [],
  );
  if (retained.reduce((sum, type) => sum + counts[type], 0) > MAX_TOKENS)
    throw new CarrelError(
      "LIMIT_EXCEEDED",
      t`A model takes at most 2 billion words. Train it on a subcorpus, or lengthen the stop list.`,
      { limit: "topicModelTokens", max: MAX_TOKENS },
    );

  async function writeTokens(storage: StreamContext) {
    const numberOfType = new Uint32Array(lexicon.typeCount).fill(EXCLUDED);
    retained.forEach((type, number) => (numberOfType[type] = number));
    const words: string[] = [];
    await forEachInSlices(retained.length, (index) => words.push(lexicon.getSpelling(retained[index])), signal);
    return writeStream(
      selection.corpus,
      { ...passages, words, ranges: selection.ranges, fixedTopics: seeds && listFixedTopics(words, seeds) },
      storage,
      createScan(numberOfType),
    );
  }

  function summarise() {
    const createGroup = (types: ArrayLike<number>, sizes: Uint32Array = counts): WordGroup => {
      const groupTypes = Uint32Array.from(types);
      const mostFrequent = selectTopPage(groupTypes, (type) => sizes[type], compareTypes, {
        offset: 0,
        limit: EXAMPLE_WORD_COUNT,
      });
      return {
        types: groupTypes.length,
        tokens: groupTypes.reduce((sum, type) => sum + sizes[type], 0),
        commonest: mostFrequent.map((type) => lexicon.getSpelling(type)),
      };
    };
    const createFilteredGroup = (sizes: Uint32Array, predicate: (type: number) => unknown) =>
      createGroup(filterTypes(sizes, predicate), sizes);
    const untagged = corpusCounts.map((count, type) => count - counts[type]);
    const groups: [DropReason, WordGroup][] = [
      ["stop words", createFilteredGroup(corpusCounts, (type) => stopMask[type])],
      [
        "numbers",
        createFilteredGroup(
          corpusCounts,
          (type) => !stopMask[type] && candidates[type] === EXCLUDED && isDroppedNumber(type),
        ),
      ],
      ["names", createFilteredGroup(corpusCounts, (type) => !stopMask[type] && isDroppedName(type))],
      ["parts of speech", createFilteredGroup(untagged, (type) => candidates[type] !== EXCLUDED)],
      ["commonest", createGroup([...topTypes])],
      ["near-universal", createGroup(remaining.filter(isUniversal))],
      ["rare", createFilteredGroup(counts, isRare)],
    ];
    const dropped = groups.flatMap(([reason, words]) => (words.tokens ? [{ reason, ...words }] : []));
    return {
      passages: passages.froms.length,
      kept: createGroup(retained),
      dropped,
      ...(seedTypes && {
        seeds: seedLists!.map(({ name, types }) => ({ name, ...createGroup(types) })),
        sharedSeeds: createGroup(retained.filter((type) => seedTypes.sharedTypes.has(type))),
      }),
    };
  }
  return { rules, seeds, summarise, writeTokens };
}
