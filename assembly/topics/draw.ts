// Draws the new topics of one document's tokens against the frozen counts. Whether a token changes its topic is
// unpredictable, so one loop lists the tokens of a batch that may, without a branch, and another finds their topics.
import { NO_ENTRY, recordChange } from "./changes";
import { GROUP_BYTES, multiplyFixed, multiplyFraction } from "./factors";
import {
  addToCount,
  assignments,
  BATCH,
  COUNTS,
  EXCLUDED_PRIOR,
  EXCLUDED_RECIPROCAL,
  FACTOR,
  getTopicAddress,
  GROUP_SUMS,
  NET_CHANGES,
  ROW_COUNTS,
  ROW_IS_FIXED,
  scratch,
} from "./model";

const MAX_BATCH_TOKENS: u32 = 64;
/** A batch also ends once its rows have this many entries, so that their running sums stay in the fastest cache. */
const MAX_BATCH_ENTRIES: u32 = 1024;

// A draw is `scratch` plus 4 bytes for each earlier token of the batch. These are the offsets of its u32 fields.
const FIELD_BYTES: usize = 4 * (MAX_BATCH_TOKENS + 4);
const ROW: usize = BATCH;
const OLD_TOPIC: usize = ROW + FIELD_BYTES; // as in a row
const RANDOM: usize = OLD_TOPIC + FIELD_BYTES;

// A move is `scratch` plus MOVE_BYTES for each earlier one. It has a draw whose target is not in its old entry.
const MOVE_BYTES: u32 = 16;
const TARGET: usize = RANDOM + FIELD_BYTES; // u64
const DRAW: usize = TARGET + 8; // u32
const OLD_ENTRY: usize = TARGET + 12; // u16
const FIRST_SUM: usize = TARGET + 14; // u16: the offset in RUNNING_SUMS

/** For each move, a u64 0 and then the running sums of its row's weights. Those still count the token once. */
const RUNNING_SUMS: usize = TARGET + MAX_BATCH_TOKENS * MOVE_BYTES;

/** `mixBits` of src/core/compute/random.ts, on four lanes. */
function mixBits(values: v128): v128 {
  values = i32x4.mul(v128.xor(values, i32x4.shr_u(values, 16)), i32x4.splat(0x7feb352d));
  values = i32x4.mul(v128.xor(values, i32x4.shr_u(values, 15)), i32x4.splat(0x846ca68b));
  return v128.xor(values, i32x4.shr_u(values, 16));
}

/** Starts a batch of up to `slotCount` tokens, and returns its draws' end. The rows' cache misses overlap here. */
function loadTokens(topics: usize, slotCount: u32, rows: usize): usize {
  let draw = scratch;
  const end = draw + (min(slotCount, MAX_BATCH_TOKENS) << 2);
  let entryCount: u32 = 0;
  do {
    const row = load<usize>(rows);
    store<usize>(draw, row, ROW);
    store<u32>(draw, u32(load<u16>(topics)) << 3, OLD_TOPIC);
    entryCount += load<u16>(row);
    topics += 16;
    rows += 4;
    if ((draw += 4) === end) break;
  } while (entryCount < MAX_BATCH_ENTRIES);
  return draw;
}

function generateRandoms(end: usize, position: u32, key: u32): void {
  const keys = i32x4.splat(key);
  let positions = i32x4.add(i32x4.splat(position), i32x4(0, 8, 16, 24));
  for (let draw = scratch; draw < end; draw += 16) {
    const mixed = inline.always(mixBits(v128.xor(positions, keys)));
    v128.store(draw, inline.always(mixBits(i32x4.add(mixed, keys))), RANDOM);
    positions = i32x4.add(positions, i32x4.splat(32));
  }
}

/** Returns F of the topic at `address` without one of its tokens. */
function getExcludedFactor(address: usize): u64 {
  return load<u64>(address, COUNTS) * load<u64>(address, EXCLUDED_RECIPROCAL) + load<u64>(address, EXCLUDED_PRIOR);
}

/** Writes the running sums of a row's weights, four at a time. What lies beyond the row's end is weighed too. */
function sumWeights(base: usize, row: usize, length: u32, sums: usize): void {
  let sum: u64 = 0;
  let topics = row - 8;
  const end = row + (length << 2);
  store<u64>(sums, 0, RUNNING_SUMS);
  do {
    sum += u64(load<u32>(row, ROW_COUNTS)) * load<u64>(base + load<u16>(topics, 6), FACTOR);
    store<u64>(sums, sum, RUNNING_SUMS + 8);
    sum += u64(load<u32>(row, ROW_COUNTS + 4)) * load<u64>(base + load<u16>(topics, 4), FACTOR);
    store<u64>(sums, sum, RUNNING_SUMS + 16);
    sum += u64(load<u32>(row, ROW_COUNTS + 8)) * load<u64>(base + load<u16>(topics, 2), FACTOR);
    store<u64>(sums, sum, RUNNING_SUMS + 24);
    sum += u64(load<u32>(row, ROW_COUNTS + 12)) * load<u64>(base + load<u16>(topics), FACTOR);
    store<u64>(sums, sum, RUNNING_SUMS + 32);
    topics -= 8;
    sums += 32;
  } while ((row += 16) < end);
}

/** Returns the index of the entry of `topic`, which the row must have. */
function findEntry(row: usize, topic: u32): u32 {
  const topics = i16x8.splat(i16(topic));
  let address = row;
  let matches: u32;
  do matches = i8x16.bitmask(i16x8.eq(v128.load((address -= 16)), topics));
  while (!matches);
  return (u32(row - address) + clz(matches) - 32) >> 1;
}

/** Draws each token's target in the running sums, and returns the end of the moves. */
function drawTargets(end: usize, factorSum: u64, beta: u64): usize {
  const base = scratch;
  let move = base;
  let draw = base;
  let sums = base;
  do {
    const oldTopic = load<u32>(draw, OLD_TOPIC);
    const row = load<usize>(draw, ROW);
    const length = u32(load<u16>(row));
    const factor = load<u64>(base + oldTopic, FACTOR);
    const excludedFactor = inline.always(getExcludedFactor(base + oldTopic));
    store<u64>(base + oldTopic, excludedFactor, FACTOR);
    inline.always(sumWeights(base, row, length, sums));
    store<u64>(base + oldTopic, factor, FACTOR);

    const smoothing = inline.always(multiplyFixed(factorSum - factor + excludedFactor, beta));
    const total = load<u64>(sums + (length << 3), RUNNING_SUMS) - excludedFactor + smoothing;
    let target = inline.always(multiplyFraction(total, load<u32>(draw, RANDOM)));
    const oldEntry = inline.always(findEntry(row, oldTopic));
    const before = load<u64>(sums + (oldEntry << 3), RUNNING_SUMS);
    target = select<u64>(target, target + excludedFactor, target < before);
    store<u64>(move, target, TARGET);
    store<usize>(move, draw, DRAW);
    store<u16>(move, oldEntry, OLD_ENTRY);
    store<u16>(move, sums - base, FIRST_SUM);
    const isMove = target - before >= load<u64>(sums + (oldEntry << 3), RUNNING_SUMS + 8) - before;
    move += u32(isMove) * MOVE_BYTES;
    sums += (length + 1) << 3;
  } while ((draw += 4) < end);
  return move;
}

function addToSum(address: usize, delta: u64): void {
  store<u64>(address, load<u64>(address) + delta);
}

/** Returns the topic at which the running sum of the factors exceeds `target`. */
function searchFactors(base: usize, target: u64): u32 {
  let group = base;
  for (; load<u64>(group, GROUP_SUMS) <= target; group += 8) target -= load<u64>(group, GROUP_SUMS);
  let factor = base + (group - base) * (GROUP_BYTES >> 3);
  for (; load<u64>(factor, FACTOR) <= target; factor += 8) target -= load<u64>(factor, FACTOR);
  return u32(factor - base);
}

function drawFromSmoothingBucket(base: usize, draw: usize, factorSum: u64): u32 {
  const oldTopic = load<u32>(draw, OLD_TOPIC);
  // A word whose topic is fixed has one entry, so it could move only here.
  if (load<u16>(load<usize>(draw, ROW), ROW_IS_FIXED)) return oldTopic;
  const adjustment = inline.always(getExcludedFactor(base + oldTopic)) - load<u64>(base + oldTopic, FACTOR);
  const groupSum = base + GROUP_SUMS + ((oldTopic / GROUP_BYTES) << 3);
  const random = mixBits(v128.load32_splat(draw, RANDOM));
  addToSum(base + FACTOR + oldTopic, adjustment);
  addToSum(groupSum, adjustment);
  const topic = searchFactors(base, multiplyFraction(factorSum + adjustment, i32x4.extract_lane(random, 0)));
  addToSum(base + FACTOR + oldTopic, -adjustment);
  addToSum(groupSum, -adjustment);
  return topic;
}

/** A step of a branchless binary search: advances `low` by `count` sums if the target lies beyond them. */
function advanceSearch(low: usize, count: u32, target: u64): usize {
  const probe = low + (count << 3);
  return select<usize>(probe, low, load<u64>(probe, RUNNING_SUMS) <= target);
}

/** Returns the index of the first of `count` entries whose running sum exceeds `target`. */
function searchRow(sums: usize, count: u32, target: u64): u32 {
  let low = sums;
  for (; count > 16; count -= count >> 1) low = inline.always(advanceSearch(low, count >> 1, target));
  low = inline.always(advanceSearch(low, count >> 1, target));
  low = inline.always(advanceSearch(low, (count + 1) >> 2, target));
  low = inline.always(advanceSearch(low, (count + 3) >> 3, target));
  low = inline.always(advanceSearch(low, (count + 7) >> 4, target));
  return u32(low - sums) >> 3;
}

function moveTokens(end: usize, topics: usize, documentCounts: usize, factorSum: u64): void {
  const base = scratch;
  for (let move = base; move < end; move += MOVE_BYTES) {
    const draw = load<usize>(move, DRAW);
    const row = load<usize>(draw, ROW);
    const length = u32(load<u16>(row));
    const sums = base + load<u16>(move, FIRST_SUM);
    const target = load<u64>(move, TARGET);
    let newEntry: u32;
    let topic: u32;
    if (target < load<u64>(sums + (length << 3), RUNNING_SUMS)) {
      newEntry = inline.always(searchRow(sums, length, target));
      topic = load<u16>(getTopicAddress(row, newEntry));
    } else {
      topic = inline.always(drawFromSmoothingBucket(base, draw, factorSum));
      if (topic === load<u32>(draw, OLD_TOPIC)) continue;
      newEntry = NO_ENTRY + topic;
    }
    const oldTopic = load<u32>(draw, OLD_TOPIC);
    store<u16>(topics + ((draw - base) << 2), topic >> 3);
    addToCount(documentCounts + (oldTopic >> 1), -1);
    addToCount(documentCounts + (topic >> 1), 1);
    addToCount(base + oldTopic + NET_CHANGES, -1);
    addToCount(base + topic + NET_CHANGES, 1);
    inline.always(recordChange(base, row, load<u16>(move, OLD_ENTRY), newEntry));
  }
}

/**
 * Resamples `slotCount` tokens, eight positions apart, whose rows are listed at `rows`. The document's factors must be
 * loaded. It updates the assignments and `documentCounts`, and records the changes to the rows.
 */
export function drawTopics(
  position: u32,
  slotCount: u32,
  rows: usize,
  documentCounts: usize,
  factorSum: u64,
  key: u32,
  beta: u64,
): void {
  while (slotCount) {
    const topics = assignments + (position << 1);
    const end = loadTokens(topics, slotCount, rows);
    generateRandoms(end, position, key);
    moveTokens(drawTargets(end, factorSum, beta), topics, documentCounts, factorSum);
    const tokenCount = u32(end - scratch) >> 2;
    position += tokenCount << 3;
    rows += tokenCount << 2;
    slotCount -= tokenCount;
  }
}
