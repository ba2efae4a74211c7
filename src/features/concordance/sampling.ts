// Seeded random samples and shuffles of hits.
import { filterInSlices, forEachInSlices } from "../../core/common/steps";
import { hashToUint32 } from "../../core/compute/random";
import { TopScoreThreshold } from "../../core/corpus/counting/ranking";
import { pickHits, type Hits } from "../../core/corpus/hits";
import { createSharedArray } from "../../core/parallel/memory";

/** Sampling and shuffling use separate random streams, or a sample would always be the start of the shuffle. */
export const RandomStream = { SAMPLE: 0, SHUFFLE: 1 } as const;

/** Returns a distinct random number for each hit. */
export async function generateRandomKeys(
  { starts, details }: Hits,
  seed: number,
  stream: number,
  signal?: AbortSignal,
) {
  const keys = createSharedArray(Uint32Array, starts.length);
  // Hits that start with a mark may share their start, and so may those of relations.
  const sharesStarts = details && (details.firstMark ?? starts.some((start, hit) => start === starts[hit + 1]));
  const drawKey = (hit: number) => (keys[hit] = hashToUint32(seed, stream, sharesStarts ? hit : starts[hit]));
  await forEachInSlices(starts.length, drawKey, signal);
  return keys;
}

/** Returns the `count` hits with the lowest random numbers. */
export async function sampleHits(hits: Hits, count: number, seed: number, signal?: AbortSignal): Promise<Hits> {
  if (count >= hits.starts.length) return hits;
  const keys = await generateRandomKeys(hits, seed, RandomStream.SAMPLE, signal);
  const threshold = new TopScoreThreshold(count + 1, Infinity);
  await forEachInSlices(keys.length, (hit) => threshold.addScore(-keys[hit]), signal);
  return pickHits(hits, await filterInSlices(keys.length, (hit) => -keys[hit] > threshold.minScore, signal));
}
