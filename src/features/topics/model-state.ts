// The stored state of a topic model, whose field names are stored keys, and the model that is read from it.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors";
import type { LikelihoodPoint, TopicSettings } from "./api";
import type { CheckSweeps, TopicCountComparison, TopicStability } from "./api-evaluation";
import type { BackendName } from "../../core/compute/backend";
import type { Corpus } from "../../core/corpus/corpus";
import { computePrefixSums, countBelow } from "../../core/corpus/arrays";
import { getExtentKey, saveRecord, type Extent, type RecordStore } from "../../core/corpus/manifest";
import type { Chain } from "./training/chain";
import { countTopics, type TopicCounts } from "./counts";
import { TokenStream, type StoredStream } from "./training/token-stream";

export interface StoredChain {
  sweeps: number;
  /** One Uint16 per token. A large model has several extents, since saving an extent makes two copies of it. */
  assignments: Extent | Extent[];
  alpha: number[];
  beta: number;
  curve: LikelihoodPoint[];
}

export interface TopicState extends StoredChain {
  /** With every default resolved. `iterations` is the target number of sweeps. */
  settings: TopicSettings;
  stream: StoredStream;
  backend?: BackendName;
  /** The stop list used in training. Older models lack it. */
  stopWords?: string[];
  /** The name of each topic, or "" if it has none. */
  names: string[];
  /** The results of the most recent checks. */
  stability?: TopicStability;
  comparison?: TopicCountComparison;
  /** The model's sweep count when each check was run. Older models lack it, and `sweeps` applies instead. */
  checkSweeps?: CheckSweeps;
}

export const getCheckSweeps = ({ stability, comparison, sweeps, checkSweeps }: TopicState): CheckSweeps => ({
  ...(stability && { stability: sweeps }),
  ...(comparison && { comparison: sweeps }),
  ...checkSweeps,
});

/** Returns the topic names and check results, which continued training preserves. */
export function getUserEdits(state: TopicState): Partial<TopicState> {
  const { names, stability, comparison } = state;
  return { names, stability, comparison, checkSweeps: getCheckSweeps(state) };
}

export interface TopicModel extends TopicCounts {
  /** The corpus revision that the model was trained on. */
  corpus: Corpus;
  state: TopicState;
  stream: TokenStream;
  chain: Chain;
  topicCount: number;
  /** Caches a value that depends only on the topic assignments and on `key`. */
  memoize: <T>(key: unknown[], compute: () => T | Promise<T>) => Promise<T>;
}

const SHARDS_PER_EXTENT = 4;

export async function saveChain(
  { sweeps, readAssignments, priors, curve }: Chain,
  { tokensPerShard, length }: TokenStream,
  records: RecordStore,
): Promise<StoredChain> {
  const [extents, tokensPerExtent]: [Extent[], number] = [[], SHARDS_PER_EXTENT * tokensPerShard];
  for (let start = 0; start < length; start += tokensPerExtent)
    extents.push(await saveRecord(records, await readAssignments(start, Math.min(length, start + tokensPerExtent))));
  return {
    sweeps,
    assignments: extents.length > 1 ? extents : extents[0],
    alpha: [...priors.alpha],
    beta: priors.beta,
    curve,
  };
}

/** The chain reads its assignments from storage, and retains only the last extent that it read. */
export function openChain(corpus: Corpus, { sweeps, assignments, alpha, beta, curve }: StoredChain): Chain {
  const extents = [assignments].flat();
  const starts = computePrefixSums(extents.map(({ start, end }) => (end - start) / 2));
  let last: { index: number; topics: Promise<Uint16Array> } | undefined;
  function readExtent(index: number): Promise<Uint16Array> {
    const read = async () => new Uint16Array(await corpus.read(extents[index]));
    if (last?.index !== index)
      last = { index, topics: corpus.memoize(["topic assignments", getExtentKey(extents[index])], read, "shard") };
    return last.topics;
  }
  async function readAssignments(start: number, end: number): Promise<Uint16Array> {
    const topics = new Uint16Array(end - start);
    for (let index = countBelow(starts, start + 1) - 1; start < end && starts[index] < end; index++) {
      const part = (await readExtent(index)).subarray(Math.max(0, start - starts[index]), end - starts[index]);
      topics.set(part, Math.max(0, starts[index] - start));
    }
    return topics;
  }
  return { sweeps, readAssignments, priors: { alpha: Float64Array.from(alpha), beta }, curve };
}

export async function readModel(corpus: Corpus, state: TopicState): Promise<TopicModel> {
  const [{ record }] = [state.assignments].flat();
  const memoize: TopicModel["memoize"] = (key, compute) => corpus.memoize([record, ...key], compute);
  const [stream, chain] = [await TokenStream.open(corpus, state.stream), openChain(corpus, state)];
  const counts = await memoize(["counts"], () => countTopics(stream, chain));
  return { corpus, state, stream, chain, topicCount: state.alpha.length, memoize, ...counts };
}

export function checkTopic({ topicCount }: TopicModel, topic: number): void {
  if (topic >= topicCount)
    throw new CarrelError(
      "TOPIC_NOT_FOUND",
      t`There is no topic ${topic}. This model's topics are numbered from 0 to ${{ topicCount: topicCount - 1 }}.`,
      { topic, topicCount },
    );
}
