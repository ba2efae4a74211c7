// Each topic's factors: R and B for a sub-sweep, and F for the current document.
import {
  COUNTS,
  DISCARDED,
  EXCLUDED_PRIOR,
  EXCLUDED_RECIPROCAL,
  FACTOR,
  factors,
  getScratch,
  GROUP_SUMS,
  NET_CHANGES,
  PRIOR,
  PRIOR_GROUP_SUMS,
  RECIPROCAL,
  scratch,
  SHORT_DOCUMENT,
  threadCount,
  TOPIC_ARRAY_BYTES,
  topicCount,
} from "./model";

/** The size of a group of 16 topics in a u64 array. */
export const GROUP_BYTES: u32 = 128;

let priorSum: u64;

/** floor(value × fraction / 2^32) */
export function multiplyFraction(value: u64, fraction: u32): u64 {
  return (value >> 32) * u64(fraction) + ((u64(u32(value)) * u64(fraction)) >> 32);
}

/** Multiplies `value` by `fixedPoint`, which has 32 fractional bits. */
export function multiplyFixed(value: u64, fixedPoint: u64): u64 {
  return value * (fixedPoint >> 32) + inline.always(multiplyFraction(value, u32(fixedPoint)));
}

/** floor(2^scale / (count + Vβ)), in two steps. The divisor is below 2^48, so the shifted remainder fits. */
function computeReciprocal(count: u32, betaSum: u64, scale: u32): u64 {
  const divisor = (u64(count) << 16) + betaSum;
  const one = u64(1) << u64(scale);
  return ((one / divisor) << 16) + ((one % divisor) << 16) / divisor;
}

/** Computes the shared factors of the topics from `topic` up to `end`. No thread may be drawing. */
export function computeFactors(topic: u32, end: u32, alpha: usize, betaSum: u64, scale: u32): void {
  for (; topic < end; topic++) {
    let total: u32 = 0;
    for (let thread: u32 = 0; thread < threadCount; thread++)
      total += load<u32>(getScratch(thread) + (topic << 3), NET_CHANGES);
    const address = factors + (topic << 3);
    const reciprocal = computeReciprocal(total, betaSum, scale);
    const excludedReciprocal = computeReciprocal(max<u32>(total, 1) - 1, betaSum, scale);
    store<u64>(address, reciprocal, RECIPROCAL);
    store<u64>(address, multiplyFixed(reciprocal, load<u64>(alpha + (topic << 3))) + 1, PRIOR);
    store<u64>(address, excludedReciprocal, EXCLUDED_RECIPROCAL);
    const excludedPrior = multiplyFixed(excludedReciprocal, load<u64>(alpha + (topic << 3))) + 1;
    store<u64>(address, excludedPrior - excludedReciprocal, EXCLUDED_PRIOR);
  }
}

/** Copies the shared factors to this thread's arrays. */
export function copyFactors(): void {
  for (let offset = RECIPROCAL; offset <= EXCLUDED_PRIOR; offset += TOPIC_ARRAY_BYTES)
    memory.copy(scratch + offset, factors + offset, topicCount << 3);
}

/** Sets the factors from a long document's `counts`, and returns their sum. */
export function loadLongDocument(counts: usize): u64 {
  let sum: u64 = 0;
  let address = scratch;
  for (let group = address, end = address + (topicCount << 3); address < end; group += 8) {
    let groupSum: u64 = 0;
    const groupEnd = min(end, address + GROUP_BYTES);
    do {
      const first = u64(load<u32>(counts));
      const second = u64(load<u32>(counts, 4));
      const firstFactor = first * load<u64>(address, RECIPROCAL) + load<u64>(address, PRIOR);
      const secondFactor = second * load<u64>(address, RECIPROCAL + 8) + load<u64>(address, PRIOR + 8);
      store<u64>(address, first, COUNTS);
      store<u64>(address, second, COUNTS + 8);
      store<u64>(address, firstFactor, FACTOR);
      store<u64>(address, secondFactor, FACTOR + 8);
      groupSum += firstFactor + secondFactor;
      counts += 8;
    } while ((address += 16) < groupEnd);
    store<u64>(group, groupSum, GROUP_SUMS);
    sum += groupSum;
  }
  return sum;
}

/** Sets the factors to those of an empty document, from which a short one is loaded. */
export function resetFactors(): void {
  memory.fill(scratch + DISCARDED, 0, topicCount << 2);
  priorSum = loadLongDocument(scratch + DISCARDED);
  memory.copy(scratch + PRIOR_GROUP_SUMS, scratch + GROUP_SUMS, PRIOR_GROUP_SUMS - GROUP_SUMS);
}

/** Counts the `length` topics at `topics`, updating only their factors, and returns the sum of all factors. */
export function loadShortDocument(topics: usize, length: u32): u64 {
  const base = scratch;
  let sum = priorSum;
  memory.copy(base + SHORT_DOCUMENT, topics, length << 1);
  for (let token = base, end = base + (length << 1); token < end; token += 2) {
    const topic = u32(load<u16>(token, SHORT_DOCUMENT));
    const address = base + (topic << 3);
    const group = base + ((topic >> 4) << 3);
    const step = load<u64>(address, RECIPROCAL);
    store<u64>(address, load<u64>(address, COUNTS) + 1, COUNTS);
    store<u64>(address, load<u64>(address, FACTOR) + step, FACTOR);
    store<u64>(group, load<u64>(group, GROUP_SUMS) + step, GROUP_SUMS);
    sum += step;
  }
  return sum;
}

export function unloadShortDocument(length: u32): void {
  const base = scratch;
  for (let token = base, end = base + (length << 1); token < end; token += 2) {
    const address = base + (u32(load<u16>(token, SHORT_DOCUMENT)) << 3);
    store<u64>(address, 0, COUNTS);
    store<u64>(address, load<u64>(address, PRIOR), FACTOR);
  }
  for (let groups = base, end = base + ((topicCount + 15) >> 1); groups < end; groups += 16)
    v128.store(groups, v128.load(groups, PRIOR_GROUP_SUMS), GROUP_SUMS);
}
