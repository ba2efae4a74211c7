// The inner loops of word2vec. A step's tokens are split into partitions, each of which trains on two tokens at a time.
// It updates a row in place if no other partition accesses it, and otherwise a private copy, which is merged later.
// src/core/compute/cpu/vector-memory.ts lays out the memory.

// A copy is its update count, twelve unused bytes, and the row.
const COPY_HEADER_BYTES: usize = 16;
// A partition begins with the address of its next copy. The following constants are offsets in it.
const PREFETCHED: usize = 4; // a sum that keeps loads from being eliminated
const MEANS: usize = 32; // for CBOW, a list like CONTEXTS of the rows at UPDATED_MEAN
// A run's targets, as addresses of context rows: its two words and its negatives, in groups of seven padded to eight.
const TARGETS: usize = 64;
// For each of the run's tokens, an f32 for each target: 1 for its word, −1 for its negatives, and 0 for the rest.
const LABELS: usize = 256;
const LABEL_BYTES: usize = 192;
const CONTEXTS: usize = 768; // the addresses of the neighbours, + 1 if they are the first token's, + 2 if the second's
// For each input of a mini-batch, RESULT_BYTES with these fields.
const RESULT_BYTES: usize = 160;
const GAINS: usize = 1024; // for each target, the f32 gradient times the rate, in all four lanes
const ENTRIES: usize = GAINS + 112; // the addresses of its scores in the logistic table
const INPUT: usize = ENTRIES + 32; // the address of its row
const ZERO_ROW: usize = 3072; // the placeholder for a missing target
const MAX_ROW_BYTES: usize = 4096;
const MEAN: usize = ZERO_ROW + MAX_ROW_BYTES; // CBOW's mean of each token's neighbours
const UPDATED_MEAN: usize = MEAN + 2 * MAX_ROW_BYTES; // those means after the update
const PACKED: usize = UPDATED_MEAN + 2 * MAX_ROW_BYTES; // a group's targets before the update, interleaved by 4 floats
const NEGATIVES: usize = PACKED + 7 * MAX_ROW_BYTES; // u32: the negatives of the step's runs, fewer than 4,096
const COPY_ADDRESSES: usize = NEGATIVES + 16384; // u32 per row: the address of its copy, or 0
// Then two bit sets, of the rows that this partition accesses and of those that another does too, and then the copies.

// At this value of update count × rate, a partition is assumed to have moved a row half-way to convergence.
const HALF_SATURATION: f32 = 1.2;

/** The number of inputs that are scored against the targets before the targets are updated. */
const MINI_BATCH_SIZE: u32 = 12;

// Two consecutive tokens form a run, with the same negatives and window radius. A neighbour of both is then scored
// against each negative once, with twice the weight. Longer runs reduce the accuracy on analogies.

let table: usize;
let rowBytes: usize;
let wordCount: u32;
let window: u32;
let negativeCount: u32;
let noise: usize;
let logistic: usize; // f32 pairs: σ(x) and −log σ(−x), for x from −8 to 8 in steps of 1/64
let tokens: usize;
let partitionCount: u32;
let firstPartition: usize;
let partitionBytes: usize;
let copiesOffset: usize;
let setBytes: usize;

export function attachModel(
  tableAddress: usize,
  width: u32,
  newWordCount: u32,
  newWindow: u32,
  newNegativeCount: u32,
  noiseAddress: usize,
  logisticAddress: usize,
  tokensAddress: usize,
  newPartitionCount: u32,
  partitionsAddress: usize,
  bytesPerPartition: usize,
  newCopiesOffset: usize,
): void {
  table = tableAddress;
  rowBytes = width << 2;
  wordCount = newWordCount;
  window = newWindow;
  negativeCount = newNegativeCount;
  noise = noiseAddress;
  logistic = logisticAddress;
  tokens = tokensAddress;
  partitionCount = newPartitionCount;
  firstPartition = partitionsAddress;
  partitionBytes = bytesPerPartition;
  copiesOffset = newCopiesOffset;
  setBytes = ((newWordCount + 255) >> 8) << 6;
}

function mixBits(value: u32): u32 {
  value = (value ^ (value >> 16)) * 0x7feb352d;
  value = (value ^ (value >> 15)) * 0x846ca68b;
  return value ^ (value >> 16);
}

function copyRow(to: usize, from: usize): void {
  for (let offset: usize = 0, end = rowBytes; offset < end; offset += 16)
    v128.store(to + offset, v128.load(from + offset));
}

function getPartitionAddress(index: u32): usize {
  return firstPartition + (index as usize) * partitionBytes;
}

function getAccessSet(partition: usize): usize {
  return partition + copiesOffset - 2 * setBytes;
}

function getContendedSet(partition: usize): usize {
  return partition + copiesOffset - setBytes;
}

/** A contended row is copied at its first use, so that it is still in the cache when it is trained. */
function resolveRow(partition: usize, row: u32, updateCount: u32): usize {
  const original = table + (row as usize) * rowBytes;
  if (!(load<u8>(getContendedSet(partition) + (row >> 3)) & (1 << ((row & 7) as u8)))) return original;
  let copy = load<usize>(partition + (row << 2), COPY_ADDRESSES);
  if (copy) {
    updateCount += load<u32>(copy);
  } else {
    copy = load<usize>(partition);
    store<usize>(partition, copy + COPY_HEADER_BYTES + rowBytes);
    store<usize>(partition + (row << 2), copy, COPY_ADDRESSES);
    copyRow(copy + COPY_HEADER_BYTES, original);
  }
  store<u32>(copy, updateCount);
  return copy + COPY_HEADER_BYTES;
}

/** Loads the vectors of the two tokens from `position` on, so that their cache misses overlap. */
function prefetchInputs(partition: usize, position: u32): void {
  const first = table + usize(2 * getToken(position)) * rowBytes;
  const second = table + usize(2 * getToken(position + 1)) * rowBytes;
  let sum = load<u32>(first + rowBytes - 4) + load<u32>(second + rowBytes - 4);
  for (let offset: usize = 0; offset < rowBytes; offset += 64)
    sum += load<u32>(first + offset) + load<u32>(second + offset);
  store<u32>(partition, sum, PREFETCHED);
}

function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(f32x4.shuffle(a, b, 0, 2, 4, 6), f32x4.shuffle(a, b, 1, 3, 5, 7));
}

/** Returns each score's address in the logistic table. Adding 2^23 leaves a float's integer part in its low bits. */
function getLogisticEntries(scores: v128): v128 {
  const clamped = f32x4.pmin(f32x4.splat(8), f32x4.pmax(f32x4.splat(-8), scores));
  const biased = f32x4.add(f32x4.mul(clamped, f32x4.splat(64)), f32x4.splat(8389120));
  return i32x4.add(i32x4.shl(v128.and(biased, i32x4.splat(2047)), 3), i32x4.splat(logistic as i32));
}

/** Loads the f32 at `offset` in each of four `entries` of the logistic table. */
function gatherLogistic(entries: v128, offset: i32): v128 {
  let values = v128.load32_zero(i32x4.extract_lane(entries, 0) + offset);
  values = v128.load32_lane(i32x4.extract_lane(entries, 1) + offset, values, 1);
  values = v128.load32_lane(i32x4.extract_lane(entries, 2) + offset, values, 2);
  return v128.load32_lane(i32x4.extract_lane(entries, 3) + offset, values, 3);
}

/** Returns the labels of four targets, summed over the tokens in `tokenMask`. `group` is an address in a partition. */
function sumLabels(group: usize, tokenMask: u32): v128 {
  const first = v128.and(v128.load(group, LABELS), i32x4.splat(-i32(tokenMask & 1)));
  return f32x4.add(first, v128.and(v128.load(group, LABELS + LABEL_BYTES), i32x4.splat(-i32(tokenMask >> 1))));
}

/** Negates the scores of the positive targets, so that a high score is an error. */
function applyLabelSigns(scores: v128, labels: v128): v128 {
  return v128.xor(scores, v128.andnot(f32x4.splat(-0), labels));
}

/** Interleaves the seven target rows, loading them together so that their cache misses overlap. */
function packTargets(partition: usize, group: usize): void {
  const a = load<usize>(group, TARGETS);
  const b = load<usize>(group, TARGETS + 4);
  const c = load<usize>(group, TARGETS + 8);
  const d = load<usize>(group, TARGETS + 12);
  const e = load<usize>(group, TARGETS + 16);
  const f = load<usize>(group, TARGETS + 20);
  const g = load<usize>(group, TARGETS + 24);
  for (let offset: usize = 0, end = rowBytes, packed = partition; offset < end; offset += 16, packed += 112) {
    v128.store(packed, v128.load(a + offset), PACKED);
    v128.store(packed, v128.load(b + offset), PACKED + 16);
    v128.store(packed, v128.load(c + offset), PACKED + 32);
    v128.store(packed, v128.load(d + offset), PACKED + 48);
    v128.store(packed, v128.load(e + offset), PACKED + 64);
    v128.store(packed, v128.load(f + offset), PACKED + 80);
    v128.store(packed, v128.load(g + offset), PACKED + 96);
  }
}

function multiplyAdd(sum: v128, factor: v128, value: v128): v128 {
  return ASC_FEATURE_RELAXED_SIMD ? f32x4.relaxed_madd(factor, value, sum) : f32x4.add(sum, f32x4.mul(factor, value));
}

/** Scores an input against the packed targets. `results` is `partition` plus RESULT_BYTES for each earlier input. */
function scoreInput(partition: usize, group: usize, taggedInput: u32, results: usize, rate: f32): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  for (
    let address = usize(taggedInput & ~3), end = address + rowBytes, packed = partition;
    address < end;
    address += 16, packed += 112
  ) {
    const x = v128.load(address);
    a = multiplyAdd(a, x, v128.load(packed, PACKED));
    b = multiplyAdd(b, x, v128.load(packed, PACKED + 16));
    c = multiplyAdd(c, x, v128.load(packed, PACKED + 32));
    d = multiplyAdd(d, x, v128.load(packed, PACKED + 48));
    e = multiplyAdd(e, x, v128.load(packed, PACKED + 64));
    f = multiplyAdd(f, x, v128.load(packed, PACKED + 80));
    g = multiplyAdd(g, x, v128.load(packed, PACKED + 96));
  }
  const lowLabels = inline.always(sumLabels(group, taggedInput & 3));
  const highLabels = inline.always(sumLabels(group + 16, taggedInput & 3));
  const low = getLogisticEntries(applyLabelSigns(addPairs(addPairs(a, b), addPairs(c, d)), lowLabels));
  const high = getLogisticEntries(applyLabelSigns(addPairs(addPairs(e, f), addPairs(g, g)), highLabels));
  v128.store(results, low, ENTRIES);
  v128.store(results, high, ENTRIES + 16);
  store<usize>(results, taggedInput & ~3, INPUT);
  const lowGains = f32x4.mul(f32x4.mul(lowLabels, f32x4.splat(rate)), inline.always(gatherLogistic(low, 0)));
  const highGains = f32x4.mul(f32x4.mul(highLabels, f32x4.splat(rate)), inline.always(gatherLogistic(high, 0)));
  v128.store(results, f32x4.shuffle(lowGains, lowGains, 0, 0, 0, 0), GAINS);
  v128.store(results, f32x4.shuffle(lowGains, lowGains, 1, 1, 1, 1), GAINS + 16);
  v128.store(results, f32x4.shuffle(lowGains, lowGains, 2, 2, 2, 2), GAINS + 32);
  v128.store(results, f32x4.shuffle(lowGains, lowGains, 3, 3, 3, 3), GAINS + 48);
  v128.store(results, f32x4.shuffle(highGains, highGains, 0, 0, 0, 0), GAINS + 64);
  v128.store(results, f32x4.shuffle(highGains, highGains, 1, 1, 1, 1), GAINS + 80);
  v128.store(results, f32x4.shuffle(highGains, highGains, 2, 2, 2, 2), GAINS + 96);
}

/** Adds the difference instead of storing `updated`, because two targets may be the same row. */
function addUpdate(target: usize, updated: v128, packed: usize): void {
  v128.store(target, f32x4.add(v128.load(target), f32x4.sub(updated, v128.load(packed, PACKED))));
}

/** Updates the inputs and the targets by their gains. Four floats of each target stay in a register for all inputs. */
function applyGradients(partition: usize, group: usize, count: u32): void {
  const end = partition + usize(count) * RESULT_BYTES;
  for (let offset: usize = 0, packed = partition; offset < rowBytes; offset += 16, packed += 112) {
    let a = v128.load(packed, PACKED);
    let b = v128.load(packed, PACKED + 16);
    let c = v128.load(packed, PACKED + 32);
    let d = v128.load(packed, PACKED + 48);
    let e = v128.load(packed, PACKED + 64);
    let f = v128.load(packed, PACKED + 80);
    let g = v128.load(packed, PACKED + 96);
    for (let results = partition; results < end; results += RESULT_BYTES) {
      const input = load<usize>(results, INPUT) + offset;
      const x = v128.load(input);
      // Two sums halve the latency.
      let gain = v128.load(results, GAINS);
      let first = f32x4.mul(gain, a);
      a = multiplyAdd(a, gain, x);
      gain = v128.load(results, GAINS + 16);
      let second = f32x4.mul(gain, b);
      b = multiplyAdd(b, gain, x);
      gain = v128.load(results, GAINS + 32);
      first = multiplyAdd(first, gain, c);
      c = multiplyAdd(c, gain, x);
      gain = v128.load(results, GAINS + 48);
      second = multiplyAdd(second, gain, d);
      d = multiplyAdd(d, gain, x);
      gain = v128.load(results, GAINS + 64);
      first = multiplyAdd(first, gain, e);
      e = multiplyAdd(e, gain, x);
      gain = v128.load(results, GAINS + 80);
      second = multiplyAdd(second, gain, f);
      f = multiplyAdd(f, gain, x);
      gain = v128.load(results, GAINS + 96);
      first = multiplyAdd(first, gain, g);
      g = multiplyAdd(g, gain, x);
      v128.store(input, f32x4.add(f32x4.add(second, x), first));
    }
    inline.always(addUpdate(load<usize>(group, TARGETS) + offset, a, packed));
    inline.always(addUpdate(load<usize>(group, TARGETS + 4) + offset, b, packed + 16));
    inline.always(addUpdate(load<usize>(group, TARGETS + 8) + offset, c, packed + 32));
    inline.always(addUpdate(load<usize>(group, TARGETS + 12) + offset, d, packed + 48));
    inline.always(addUpdate(load<usize>(group, TARGETS + 16) + offset, e, packed + 64));
    inline.always(addUpdate(load<usize>(group, TARGETS + 20) + offset, f, packed + 80));
    inline.always(addUpdate(load<usize>(group, TARGETS + 24) + offset, g, packed + 96));
  }
}

/** Returns the loss of a scored input, averaged over the tokens in `tokenMask`. */
function computeLoss(group: usize, results: usize, tokenMask: u32): f32 {
  const low = f32x4.mul(f32x4.abs(sumLabels(group, tokenMask)), gatherLogistic(v128.load(results, ENTRIES), 4));
  const high = f32x4.mul(
    f32x4.abs(sumLabels(group + 16, tokenMask)),
    gatherLogistic(v128.load(results, ENTRIES + 16), 4),
  );
  const halves = addPairs(f32x4.add(low, high), low);
  return (f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1)) / f32(popcnt(tokenMask));
}

/** Returns the number of ordered pairs of equal rows in `list`, including each row paired with itself. */
function countEqualPairs(list: usize, count: u32): u32 {
  let pairCount: u32 = 0;
  for (let first: u32 = 0; first < count; first += 4) {
    const rows = i32x4.shr_u(v128.load(list + (first << 2)), 2);
    const laneMask = (1 << min<u32>(4, count - first)) - 1;
    for (let address = list, end = list + (count << 2); address < end; address += 4) {
      pairCount += popcnt(i32x4.bitmask(i32x4.eq(rows, i32x4.shr_u(v128.load32_splat(address), 2))) & laneMask);
    }
  }
  return pairCount;
}

/**
 * Takes one gradient step for the inputs in `list` and all targets. Returns the loss of inputs `first` up to `end`.
 *
 * The updates of a mini-batch add up. Their gains, each at most 2 × `rate`, form a matrix of rows by rows, and the
 * vectors diverge if its squared norm exceeds 2. If rows repeat so often that it might, the mini-batch size is 1.
 */
function trainInputs(partition: usize, list: usize, count: u32, rate: f32, first: u32, end: u32): f32 {
  let loss: f32 = 0;
  const weight = (rate + rate) * (rate + rate) * f32(countEqualPairs(list, count));
  for (let target: u32 = 0, group = partition; target < negativeCount + 2; target += 7, group += 32) {
    const norm = weight * f32(countEqualPairs(group + TARGETS, min<u32>(7, negativeCount + 2 - target)));
    const batchSize = norm < 1.5 ? MINI_BATCH_SIZE : 1;
    for (let batchStart: u32 = 0; batchStart < count; batchStart += batchSize) {
      const inputCount = min(batchSize, count - batchStart);
      packTargets(partition, group);
      for (let i = batchStart, results = partition; i < batchStart + inputCount; i++, results += RESULT_BYTES) {
        const taggedInput = load<u32>(list + (i << 2));
        scoreInput(partition, group, taggedInput, results, rate);
        if (i - first < end - first) loss += computeLoss(group, results, taggedInput & 3);
      }
      applyGradients(partition, group, inputCount);
    }
  }
  return loss;
}

function addScaled(to: usize, from: usize, factor: f32): void {
  const scale = f32x4.splat(factor);
  for (let offset: usize = 0, end = rowBytes; offset < end; offset += 16) {
    v128.store(to + offset, f32x4.add(v128.load(to + offset), f32x4.mul(scale, v128.load(from + offset))));
  }
}

/** Returns the row of the neighbour at `index`, or 0 if it belongs to none of the tokens in `tokenMask`. */
function getContextRow(partition: usize, index: u32, tokenMask: u32): usize {
  const context = load<usize>(partition + (index << 2), CONTEXTS);
  return context & tokenMask ? context & ~3 : 0;
}

/** Appends to MEANS, at index `meanCount`, the mean of the `neighbourCount` of `count` contexts that `token` has. */
function addMean(partition: usize, count: u32, token: u32, neighbourCount: u32, meanCount: u32): void {
  const mean = partition + MEAN + usize(meanCount) * MAX_ROW_BYTES;
  copyRow(mean, partition + ZERO_ROW);
  for (let i: u32 = 0; i < count; i++) {
    if (getContextRow(partition, i, token))
      addScaled(mean, getContextRow(partition, i, token), 1 / (neighbourCount as f32));
  }
  copyRow(mean + UPDATED_MEAN - MEAN, mean);
  store<usize>(partition + (meanCount << 2), mean + UPDATED_MEAN - MEAN + token, MEANS);
}

/** Adds the update of a token's mean to each of its neighbours. */
function propagateMeanUpdate(partition: usize, count: u32, taggedInput: u32): void {
  const updated = usize(taggedInput & ~3);
  addScaled(updated, updated + MEAN - UPDATED_MEAN, -1);
  for (let i: u32 = 0; i < count; i++) {
    // A word is updated once however often it occurs in the window, or a repeated word would overshoot.
    const row = getContextRow(partition, i, taggedInput & 3);
    let first: u32 = 0;
    while (getContextRow(partition, first, taggedInput & 3) !== row) first++;
    if (row && first === i) addScaled(row, updated, 1);
  }
}

function getToken(position: u32): u32 {
  return load<u32>(tokens + (position << 2));
}

function drawNegative(position: u32, draw: u32, key: u32): u32 {
  const scaled = (mixBits(mixBits((position >> 1) ^ key) + key + draw * 0x9e3779b9) as u64) * wordCount;
  const column = (scaled >> 32) as u32;
  const entry = noise + (column << 3);
  return select<u32>(column, load<u32>(entry, 4), (scaled as u32) < load<u32>(entry));
}

function markRow(set: usize, row: u32): void {
  store<u8>(set + (row >> 3), load<u8>(set + (row >> 3)) | (1 << ((row & 7) as u8)));
}

/** Draws the negatives of the tokens from `start` up to `end`, of `length`, and marks the rows they may access. */
export function markPartition(index: u32, start: u32, end: u32, length: u32, key: u32): void {
  const set = getAccessSet(getPartitionAddress(index));
  memory.fill(set, 0, setBytes);
  for (let position = start - min(start, window); position < min(length, end + window); position++) {
    const word = getToken(position);
    if (word === wordCount) continue;
    markRow(set, 2 * word);
    markRow(set, 2 * word + 1);
  }
  let negatives = getPartitionAddress(index);
  for (let position = start & ~1; position < end; position += 2) {
    for (let draw: u32 = 1; draw <= negativeCount; draw++, negatives += 4) {
      const negative = drawNegative(position, draw, key);
      store<u32>(negatives, negative, NEGATIVES);
      markRow(set, 2 * negative + 1);
    }
  }
}

function findContendedRows(partition: usize): void {
  const accessed = getAccessSet(partition);
  const contended = getContendedSet(partition);
  for (let offset: usize = 0; offset < setBytes; offset += 16) {
    let others = i32x4.splat(0);
    for (let other: u32 = 0; other < partitionCount; other++) {
      const set = getAccessSet(getPartitionAddress(other));
      if (set !== accessed) others = v128.or(others, v128.load(set + offset));
    }
    v128.store(contended + offset, v128.and(others, v128.load(accessed + offset)));
  }
}

/** Returns the last position of the window around `position` in the direction of `step`. */
function findWindowEdge(position: u32, step: i32, radius: u32): u32 {
  let edge = position;
  for (; radius && getToken(edge + step) !== wordCount; radius--) edge += step;
  return edge;
}

/** Writes a run's targets and labels. A token that is skipped has the word `wordCount`. */
function listTargets(partition: usize, run: u32, first: u32, second: u32): void {
  store<usize>(
    partition,
    first === wordCount ? partition + ZERO_ROW : resolveRow(partition, 2 * first + 1, 1),
    TARGETS,
  );
  store<usize>(
    partition,
    second === wordCount ? partition + ZERO_ROW : resolveRow(partition, 2 * second + 1, 1),
    TARGETS + 4,
  );
  for (let draw: u32 = 1; draw <= negativeCount; draw++) {
    const negative = load<u32>(partition + ((run * negativeCount + draw - 1) << 2), NEGATIVES);
    const address = partition + ((draw + 1 + (draw + 1) / 7) << 2);
    store<usize>(
      address,
      resolveRow(partition, 2 * negative + 1, u32(first !== wordCount) + u32(second !== wordCount)),
      TARGETS,
    );
    store<f32>(address, select<f32>(0, -1, negative === first), LABELS);
    store<f32>(address, select<f32>(0, -1, negative === second), LABELS + LABEL_BYTES);
  }
}

/** Trains on the tokens from `start` up to `end`, and adds their loss and example count to the partition's sums. */
export function trainPartition(index: u32, start: u32, end: u32, key: u32, rate: f32, isCbow: bool): void {
  const partition = getPartitionAddress(index);
  findContendedRows(partition);
  store<usize>(partition, partition + copiesOffset);
  for (let address = partition; address < partition + LABEL_BYTES; address += 4)
    store<usize>(address, partition + ZERO_ROW, TARGETS);
  store<f32>(partition, 1, LABELS);
  store<f32>(partition, 1, LABELS + LABEL_BYTES + 4);

  let loss: f64 = 0;
  let exampleCount: u32 = 0;
  for (let position = start & ~1; position < end; position += 2) {
    const first = position < start ? wordCount : getToken(position);
    const second = position + 1 < end ? getToken(position + 1) : wordCount;
    const random = mixBits(position ^ key) + key;
    const radius: u32 = 1 + ((((mixBits(random) as u64) * window) >> 32) as u32);
    // Each token's window, which is only the token itself if the token is skipped.
    const firstFrom = findWindowEdge(position, -1, first === wordCount ? 0 : radius);
    const firstTo = findWindowEdge(position, 1, first === wordCount ? 0 : radius);
    const secondFrom = findWindowEdge(position + 1, -1, second === wordCount ? 0 : radius);
    const secondTo = findWindowEdge(position + 1, 1, second === wordCount ? 0 : radius);
    const pairCount = firstTo - firstFrom + secondTo - secondFrom;
    if (pairCount === 0) continue;

    if (position + window + 2 < end) prefetchInputs(partition, position + window + 1);
    listTargets(partition, (position >> 1) - (start >> 1), first, second);
    let count: u32 = 0;
    for (let other = min(firstFrom, secondFrom); other <= max(firstTo, secondTo); other++) {
      const isInFirstWindow = other !== position && other >= firstFrom && other <= firstTo;
      const isInSecondWindow = other !== position + 1 && other >= secondFrom && other <= secondTo;
      if (!isInFirstWindow && !isInSecondWindow) continue;
      const row = resolveRow(partition, 2 * getToken(other), u32(other - position < 2));
      store<usize>(partition + (count++ << 2), row + u32(isInFirstWindow) + 2 * u32(isInSecondWindow), CONTEXTS);
    }
    if (isCbow) {
      let meanCount: u32 = 0;
      if (firstTo > firstFrom) addMean(partition, count, 1, firstTo - firstFrom, meanCount++);
      if (secondTo > secondFrom) addMean(partition, count, 2, secondTo - secondFrom, meanCount++);
      loss += trainInputs(partition, partition + MEANS, meanCount, rate, 0, meanCount);
      for (let i: u32 = 0; i < meanCount; i++)
        propagateMeanUpdate(partition, count, load<u32>(partition + (i << 2), MEANS));
      exampleCount += meanCount;
    } else {
      // The loss is estimated from one neighbour of the first mini-batch, before this window has updated the targets.
      const sampledIndex = ((random & 0xffff) * min(count, MINI_BATCH_SIZE)) >> 16;
      loss +=
        trainInputs(partition, partition + CONTEXTS, count, rate, sampledIndex, sampledIndex + 1) * f32(pairCount);
      exampleCount += pairCount;
    }
  }
  store<f64>(partition, load<f64>(partition, 8) + loss, 8);
  store<f64>(partition, load<f64>(partition, 16) + (exampleCount as f64), 16);
}

function computeSaturation(rateSum: f32): f32 {
  return rateSum / (rateSum + HALF_SATURATION);
}

/**
 * Merges the copies of `row` and forgets them. Their updates are summed, and scaled to the effect of making them all in
 * one partition: a rare word gets their sum, and a frequent one their mean.
 */
function mergeRow(row: u32, rate: f32): void {
  let sum: usize = 0;
  let holderCount: f32 = 0;
  let updateCount: f32 = 0;
  let saturationSum: f32 = 0;
  for (let index: u32 = 0; index < partitionCount; index++) {
    const entry = getPartitionAddress(index) + (row << 2);
    const copy = load<usize>(entry, COPY_ADDRESSES);
    if (!copy) continue;
    store<usize>(entry, 0, COPY_ADDRESSES);
    const copyUpdateCount = (load<u32>(copy) + 1) as f32;
    holderCount += 1;
    updateCount += copyUpdateCount;
    saturationSum += computeSaturation(rate * copyUpdateCount);
    if (sum) addScaled(sum, copy + COPY_HEADER_BYTES, 1);
    else sum = copy + COPY_HEADER_BYTES;
  }
  if (!sum) return;
  const scale = computeSaturation(rate * updateCount) / saturationSum;
  const sumWeight = f32x4.splat(scale);
  const oldWeight = f32x4.splat(1 - scale * holderCount);
  const merged = table + (row as usize) * rowBytes;
  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    const old = f32x4.mul(oldWeight, v128.load(merged + offset));
    v128.store(merged + offset, multiplyAdd(old, sumWeight, v128.load(sum + offset)));
  }
}

/** Merges the contended rows of one slice. The first rows are the most used, so slices take 32 rows in turn. */
export function mergeRows(slice: u32, sliceCount: u32, rate: f32): void {
  for (let offset = slice << 2; offset < u32(setBytes); offset += sliceCount << 2) {
    let bits: u32 = 0;
    for (let index: u32 = 0; index < partitionCount; index++)
      bits |= load<u32>(getContendedSet(getPartitionAddress(index)) + offset);
    for (; bits; bits &= bits - 1) mergeRow((offset << 3) + ctz(bits), rate);
  }
}
