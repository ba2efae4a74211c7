// The code that both Gibbs samplers use: the segments and sub-sweeps, and the scale of the integer weights.
// docs/compute.md describes the method; testing/reference-sampler.ts is its exact definition.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors";
import { countBelow } from "../corpus/arrays";
import { mapConcurrently } from "../parallel/pool";
import { MAX_TOPICS, type Priors, type SamplerJob } from "./backend";

/** Sub-sweep s samples the tokens at positions s, s + 8, s + 16, ... The slot of position p is p >> 3. */
export const SUB_SWEEP_COUNT = 8;

/** Returns the number of slots of `subSweep` among the first `tokenCount` tokens. */
export const countSlots = (tokenCount: number, subSweep: number): number =>
  Math.ceil((tokenCount - subSweep) / SUB_SWEEP_COUNT) | 0;

/** The documents from `firstDocument` up to `endDocument`, whose tokens are from position `start` up to `end`. */
export interface Segment {
  firstDocument: number;
  endDocument: number;
  start: number;
  end: number;
}

/** The result of a sweep depends on this, so the memory budget must not. */
const TOKENS_PER_SEGMENT = 1 << 23;

/**
 * A sweep runs all sub-sweeps on one segment before the next, so only one needs to be in memory. A segment ends with
 * the first document that brings it to `tokensPerSegment`.
 */
export function splitSegments(documentStarts: Uint32Array, tokensPerSegment = TOKENS_PER_SEGMENT): Segment[] {
  const segments: Segment[] = [];
  const documentCount = documentStarts.length - 1;
  for (let firstDocument = 0; firstDocument < documentCount; firstDocument = segments.at(-1)!.endDocument) {
    const start = documentStarts[firstDocument];
    const endDocument = Math.min(documentCount, countBelow(documentStarts, start + tokensPerSegment));
    segments.push({ firstDocument, endDocument, start, end: documentStarts[endDocument] });
  }
  return segments;
}

const OUT_OF_RANGE_MESSAGE = t`A token's word or topic is out of range for the model.`;

function areAllBelow(values: Uint16Array | Uint32Array, limit: number): boolean {
  for (let index = 0; index < values.length; index++) if (values[index] >= limit) return false;
  return true;
}

/** The maximum number of concurrent storage reads. */
const CONCURRENT_READS = 8;

/** Reads the word numbers of the tokens of `subSweep` from position `start` up to `end`, into `buffer` if given. */
export async function readSubSweepWords(
  { tokens, wordCount }: Pick<SamplerJob, "tokens" | "wordCount">,
  subSweep: number,
  start: number,
  end: number,
  buffer?: Uint32Array,
): Promise<Uint32Array> {
  const [firstSlot, endSlot] = [countSlots(start, subSweep), countSlots(end, subSweep)];
  const words = buffer?.subarray(0, endSlot - firstSlot) ?? new Uint32Array(endSlot - firstSlot);
  const slotsPerShard = tokens.tokensPerShard / SUB_SWEEP_COUNT;
  const firstShard = Math.floor(firstSlot / slotsPerShard);
  const shards = Array.from(
    { length: Math.ceil(endSlot / slotsPerShard) - firstShard },
    (_, index) => firstShard + index,
  );
  await mapConcurrently(CONCURRENT_READS, shards, async (shard) => {
    const offset = shard * slotsPerShard - firstSlot;
    const shardWords = await tokens.readSubSweep(shard, subSweep);
    words.set(shardWords.subarray(Math.max(0, -offset), words.length - offset), Math.max(0, offset));
  });
  if (!areAllBelow(words, wordCount)) throw new RangeError(OUT_OF_RANGE_MESSAGE);
  return words;
}

export async function readInitialAssignments(job: SamplerJob, start: number, end: number): Promise<Uint16Array> {
  const assignments = await job.readAssignments(start, end);
  if (assignments.length !== end - start || !areAllBelow(assignments, job.topicCount))
    throw new RangeError(OUT_OF_RANGE_MESSAGE);
  return assignments;
}

export interface SamplerStatistics {
  tokenCount: number;
  wordCount: number;
  topicCount: number;
  frequencies: Uint32Array;
  /** The minimum of the longest document's length and the most frequent word's frequency. */
  maxOverlap: number;
}

/** Validates a job, because the kernels do not check their indexes, and returns its statistics. */
export function computeSamplerStatistics({
  tokens: { frequencies },
  documentStarts,
  wordCount,
  topicCount,
}: SamplerJob): SamplerStatistics {
  if (!Number.isInteger(topicCount) || topicCount < 1 || topicCount > MAX_TOPICS) {
    throw new RangeError(`A model can have from 1 to ${MAX_TOPICS} topics, not ${topicCount}.`);
  }
  const tokenCount = frequencies.reduce((sum, frequency) => sum + frequency, 0);
  if (documentStarts[0] !== 0 || documentStarts.at(-1) !== tokenCount) {
    throw new RangeError("The model's documents do not cover its tokens.");
  }
  if (frequencies.length !== wordCount) throw new RangeError(OUT_OF_RANGE_MESSAGE);
  const maxDocumentLength = documentStarts.reduce(
    (max, end, next) => (next ? Math.max(max, end - documentStarts[next - 1]) : 0),
    0,
  );
  const maxFrequency = frequencies.reduce((max, frequency) => Math.max(max, frequency), 0);
  return {
    tokenCount,
    wordCount,
    topicCount,
    frequencies,
    maxOverlap: Math.min(maxDocumentLength, maxFrequency),
  };
}

/** The priors in fixed point. Each number is a pair of 32-bit words, the low one first. */
export interface FixedPointPriors {
  /** S: a weight of 1 is 2^S. */
  scale: number;
  /** One pair per topic, with 32 fractional bits. */
  alpha: Uint32Array<ArrayBuffer>;
  /** With 32 fractional bits. */
  beta: Uint32Array<ArrayBuffer>;
  /** Vβ, with 16 fractional bits. */
  betaSum: Uint32Array<ArrayBuffer>;
}

const UINT32_RANGE = 2 ** 32;
const MAX_ALPHA = 1e6;
const MAX_BETA_SUM = 1e9;

function toFixedPoint(values: ArrayLike<number>, multiplier: number): Uint32Array<ArrayBuffer> {
  const pairs = new Uint32Array(2 * values.length);
  for (let i = 0; i < values.length; i++) {
    const integer = Math.max(1, Math.round(values[i] * multiplier));
    pairs[2 * i] = integer % UINT32_RANGE;
    pairs[2 * i + 1] = Math.floor(integer / UINT32_RANGE);
  }
  return pairs;
}

export function toFixedPointPriors(
  { alpha, beta }: Priors,
  { wordCount, topicCount, maxOverlap }: SamplerStatistics,
): FixedPointPriors {
  if (alpha.length !== topicCount || !alpha.every((value) => value > 0 && value <= MAX_ALPHA)) {
    throw new CarrelError("PRIOR_OUT_OF_RANGE", t`Each topic needs an alpha above 0 and no greater than a million.`, {
      prior: "alpha",
      max: MAX_ALPHA,
    });
  }
  if (!(beta > 0 && beta * Math.max(1, wordCount) <= MAX_BETA_SUM)) {
    throw new CarrelError(
      "PRIOR_OUT_OF_RANGE",
      t`Beta must be above 0, and beta times the number of words no greater than a billion.`,
      { prior: "beta", max: MAX_BETA_SUM / Math.max(1, wordCount) },
    );
  }
  const betaSum = Math.max(1, Math.round(wordCount * beta * 2 ** 16)) / 2 ** 16;
  const alphaSum = alpha.reduce((sum, value) => sum + value, 0);
  // In units of 2^S. As a word's or a document's count in a topic is at most the topic's total, the word bucket is
  // at most maxOverlap + Σα, a document's factors sum to at most K + Σα/Vβ, and a reciprocal is at most 1/Vβ.
  const bound = maxOverlap + alphaSum + (1 + beta) * (topicCount + alphaSum / betaSum) + 1 / betaSum;
  // Keeping the bound within 63 bits leaves one for the rounding of the priors.
  let scale = 63;
  for (let capacity = 1; capacity < bound; capacity *= 2) scale--;
  return {
    scale,
    alpha: toFixedPoint(alpha, UINT32_RANGE),
    beta: toFixedPoint([beta], UINT32_RANGE),
    betaSum: toFixedPoint([betaSum], 2 ** 16),
  };
}
