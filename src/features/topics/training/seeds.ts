// The seed words of a topic model, whose tokens all stay in their topic.
import { t } from "@lingui/core/macro";
import { search as searchSchema } from "../../../api/common";
import { CarrelError } from "../../../api/errors";
import { getBlockHits } from "../../../core/corpus/hits";
import type { Selection } from "../../../core/corpus/selection";
import { openDictionary } from "../../../core/query/categories/lookup";
import { createCategorySearch, formatCategoryName } from "../../../core/syntax/category-names";
import type { TopicPreprocessing, TopicSeed } from "../api";

/** Returns the types that are by themselves a hit of `category`. */
async function findCategoryTypes(selection: Selection, category: string): Promise<Set<number>> {
  const hits = await selection.corpus.findHits(selection, searchSchema.parse(createCategorySearch(category)));
  const { typeOf } = await selection.getLexicon();
  const types = new Set<number>();
  for (const shard of selection.shards) {
    const block = await selection.getBlock(shard);
    const [{ codes, forms }, { starts, ends }] = [await selection.getColumn(block), getBlockHits(hits, block)];
    starts.forEach((start, hit) => ends[hit] === start + 1 && types.add(typeOf[forms[codes[start - block.origin]]]));
  }
  return types;
}

async function listRequestedTypes(selection: Selection, { seeds, seedDictionary }: TopicPreprocessing) {
  const lexicon = await selection.getLexicon();
  if (seeds)
    return seeds.map(({ name, words }) => ({ name, types: new Set(words.flatMap((word) => lexicon.findTypes(word))) }));
  const lists = [];
  for (const { path } of (await openDictionary(selection.corpus, seedDictionary!)).categories) {
    if (path.length === 1)
      lists.push({
        name: path[0],
        types: await findCategoryTypes(selection, formatCategoryName(seedDictionary!, path)),
      });
  }
  return lists;
}

/** Returns each requested topic with the types that only it has, and the `sharedTypes` of several, which stay free. */
export async function findSeedTypes(selection: Selection, request: TopicPreprocessing) {
  if (!request.seeds && request.seedDictionary === undefined) return undefined;
  if (selection.unit === "pieces")
    throw new CarrelError(
      "PIECES_NOT_SUPPORTED",
      t`Seeds are whole words, not pieces. Switch the scope back to words.`,
    );
  const lists = await listRequestedTypes(selection, request);
  const [seenTypes, sharedTypes] = [new Set<number>(), new Set<number>()];
  for (const { types } of lists) for (const type of types) (seenTypes.has(type) ? sharedTypes : seenTypes).add(type);
  return {
    topics: lists.map(({ name, types }) => ({ name, types: [...types].filter((type) => !sharedTypes.has(type)) })),
    sharedTypes,
  };
}

/** Returns the topic of each of a model's `words`, or -1 for a word that is no seed. */
export function listFixedTopics(words: string[], seeds: TopicSeed[]): Int32Array {
  const topicByWord = new Map(seeds.flatMap((seed, topic) => seed.words.map((word) => [word, topic] as const)));
  return Int32Array.from(words, (word) => topicByWord.get(word) ?? -1);
}

export function assertMinTopicCount({ seeds = [] }: { seeds?: TopicSeed[] }, topicCount: number): void {
  if (seeds.length <= topicCount) return;
  throw new CarrelError(
    "TOO_FEW_TOPICS",
    t`There are seeds for ${{ seedCount: seeds.length }} topics, so a model cannot have only ${topicCount}. Choose more topics.`,
    { min: seeds.length, actual: topicCount },
  );
}
