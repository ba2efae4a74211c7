// One iteration of skip-gram or CBOW with negative sampling. A workgroup takes GROUP_TOKENS consecutive tokens of a
// step. Its rows are their targets (each token's own word and its negatives), and then the context vectors of those
// tokens and of WINDOW more on each side. It sums the changes to each row before adding them to `changes`.
// import vector-step
// import random
// import uint64

@group(0) @binding(1) var<storage, read> itemCount: u32;
@group(0) @binding(2) var<storage, read> items: array<u32>;
// The alias table of the noise distribution.
@group(0) @binding(3) var<storage, read> noise: array<vec2u>;

const TARGET_ROWS = GROUP_TOKENS * TARGETS;
const GROUP_ROWS = TARGET_ROWS + GROUP_TOKENS + 2u * WINDOW;
const SPAN = 2u * WINDOW + 1u;
const_assert GROUP_ROWS <= LANES;

// The maximum sum of the rates of a row's pairs in a step: for a word's input vector, and for a target.
const MAX_RATE_SUMS = vec2f(2.4, 9.6);

var<workgroup> rows: array<ClaimedRow, GROUP_ROWS>;
// For each token, a bit for each position of its span that is a context word; the token itself is at WINDOW.
// Two words, as a span has up to 41 positions. The second mask leaves out a word's repeats, for CBOW.
var<workgroup> contextMasks: array<vec2u, GROUP_TOKENS>;
var<workgroup> distinctMasks: array<vec2u, GROUP_TOKENS>;
// By target row and position in the span: first a dot product, then the gradient times the rate.
var<workgroup> gains: array<f32, TARGET_ROWS * SPAN>;

struct TokenRange {
  start: u32,
  count: u32,
}

// The items are divided evenly among the steps.
fn getStepRange(stepIndex: u32) -> TokenRange {
  let stepSize = (itemCount + schedule.stepCount - 1u) / schedule.stepCount;
  let start = min(itemCount, stepIndex * stepSize);
  return TokenRange(start, min(itemCount - start, stepSize));
}

fn getGroupRange(stepRange: TokenRange, workgroupIndex: u32) -> TokenRange {
  let offset = min(stepRange.count, workgroupIndex * GROUP_TOKENS);
  return TokenRange(stepRange.start + offset, min(stepRange.count - offset, GROUP_TOKENS));
}

// Returns the separator beyond either end of the batch. A position before the start has wrapped around.
fn getWord(position: u32) -> u32 {
  return select(vectorTable.wordCount, items[min(position, itemCount - 1u)], position < itemCount);
}

fn isWord(position: u32) -> bool {
  return getWord(position) < vectorTable.wordCount;
}

fn getRandomSeed(position: u32) -> u32 {
  return mixBits(position ^ schedule.key) + schedule.key;
}

fn getTargetRow(position: u32, draw: u32) -> u32 {
  if !isWord(position) || !(isWord(position - 1u) || isWord(position + 1u)) {
    return NO_ROW;
  }
  let word = getWord(position);
  if draw == 0u {
    return 2u * word + 1u;
  }
  let bits = mixBits(getRandomSeed(position) + draw * 0x9e3779b9u);
  let column = multiplyHigh(bits, vectorTable.wordCount);
  let negative = select(noise[column].y, column, bits * vectorTable.wordCount < noise[column].x);
  return select(2u * negative + 1u, NO_ROW, negative == word);
}

// Returns the table row of the workgroup's row `index`.
fn getTableRow(range: TokenRange, index: u32) -> u32 {
  if index < range.count * TARGETS {
    return getTargetRow(range.start + index / TARGETS, index % TARGETS);
  }
  let position = range.start + index - TARGET_ROWS - WINDOW;
  let isContext = index >= TARGET_ROWS && index < TARGET_ROWS + range.count + 2u * WINDOW;
  return select(NO_ROW, 2u * getWord(position), isContext && isWord(position));
}

fn claimRows(stepIndex: u32, workgroupIndex: u32, lane: u32) {
  let stepRange = getStepRange(stepIndex);
  let range = getGroupRange(stepRange, workgroupIndex);
  // A context that is a token of another workgroup of this step is claimed there, so that it counts as one hit.
  let position = range.start + lane - TARGET_ROWS - WINDOW;
  let isClaimedElsewhere = position - stepRange.start < stepRange.count && position - range.start >= range.count;
  if range.count > 0u && (lane < TARGET_ROWS || !isClaimedElsewhere) {
    claimRow(stepIndex, getTableRow(range, lane));
  }
}

fn toBit(offset: u32) -> vec2u {
  return select(vec2u(1u << (offset % 32u), 0u), vec2u(0u, 1u << (offset % 32u)), offset >= 32u);
}

fn hasBit(mask: vec2u, offset: u32) -> bool {
  return ((select(mask.x, mask.y, offset >= 32u) >> (offset % 32u)) & 1u) == 1u;
}

fn findContexts(token: u32, position: u32) {
  let radius = select(0u, 1u + multiplyHigh(mixBits(getRandomSeed(position)), WINDOW), isWord(position));
  var first = WINDOW;
  var last = WINDOW;
  while WINDOW - first < radius && isWord(position + first - WINDOW - 1u) {
    first--;
  }
  while last - WINDOW < radius && isWord(position + last - WINDOW + 1u) {
    last++;
  }
  var contexts = vec2u();
  var distinct = vec2u();
  for (var offset = first; offset <= last; offset++) {
    var isRepeat = false;
    for (var earlier = first; IS_CBOW == 1u && earlier < offset; earlier++) {
      isRepeat |= earlier != WINDOW && getWord(position + earlier - WINDOW) == getWord(position + offset - WINDOW);
    }
    if offset != WINDOW {
      contexts |= toBit(offset);
      distinct |= select(toBit(offset), vec2u(), isRepeat);
    }
  }
  contextMasks[token] = contexts;
  distinctMasks[token] = distinct;
}

fn countContexts(token: u32) -> u32 {
  let counts = countOneBits(contextMasks[token]);
  return counts.x + counts.y;
}

fn isPair(targetRow: u32, offset: u32) -> bool {
  return rows[targetRow].slot != NO_ROW && hasBit(contextMasks[targetRow / TARGETS], offset);
}

fn getContextSlot(targetRow: u32, offset: u32) -> u32 {
  return rows[TARGET_ROWS + targetRow / TARGETS + offset].slot;
}

fn computeDotProduct(firstSlot: u32, secondSlot: u32) -> f32 {
  var sum = vec4f();
  for (var quad = 0u; quad < ROW_QUADS; quad++) {
    sum += frozen[firstSlot * ROW_QUADS + quad] * frozen[secondSlot * ROW_QUADS + quad];
  }
  return sum.x + sum.y + sum.z + sum.w;
}

// Turns a target's dot products into gains. CBOW scores the mean of the contexts, and skip-gram each one.
fn computeGains(targetRow: u32, rate: f32) {
  let contextCount = countContexts(targetRow / TARGETS);
  let isPositive = targetRow % TARGETS == 0u;
  let direction = select(1.0, -1.0, isPositive);
  var mean = 0.0;
  for (var offset = 0u; IS_CBOW == 1u && offset < SPAN; offset++) {
    mean += gains[targetRow * SPAN + offset] / f32(contextCount);
  }
  var loss = 0.0;
  for (var offset = 0u; offset < SPAN; offset++) {
    if isPair(targetRow, offset) {
      let odds = exp(clamp(direction * select(gains[targetRow * SPAN + offset], mean, IS_CBOW == 1u), -8.0, 8.0));
      gains[targetRow * SPAN + offset] = -direction * rate * odds / (1.0 + odds);
      loss = select(loss, 0.0, IS_CBOW == 1u) + log(1.0 + odds);
    }
  }
  addLoss(loss, u32(isPositive) * select(contextCount, 1u, IS_CBOW == 1u));
}

fn computeTargetChange(targetRow: u32, quad: u32) -> vec4f {
  var change = vec4f();
  for (var offset = 0u; offset < SPAN; offset++) {
    if hasBit(contextMasks[targetRow / TARGETS], offset) {
      change += gains[targetRow * SPAN + offset] * frozen[getContextSlot(targetRow, offset) * ROW_QUADS + quad];
    }
  }
  return change / select(1.0, f32(countContexts(targetRow / TARGETS)), IS_CBOW == 1u);
}

// In CBOW a word is updated once, however often it occurs in the window.
fn computeContextChange(context: u32, quad: u32) -> vec4f {
  var change = vec4f();
  for (var token = max(context, 2u * WINDOW) - 2u * WINDOW; token < min(context + 1u, GROUP_TOKENS); token++) {
    if !hasBit(distinctMasks[token], context - token) {
      continue;
    }
    for (var draw = 0u; draw < TARGETS; draw++) {
      let targetRow = token * TARGETS + draw;
      if rows[targetRow].slot != NO_ROW {
        change += gains[targetRow * SPAN + context - token] * frozen[rows[targetRow].slot * ROW_QUADS + quad];
      }
    }
  }
  return change;
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let workgroupIndex = getWorkgroupIndex(workgroupId);
  let iteration = beginIteration(workgroupIndex, lane);
  claimRows(iteration, workgroupIndex, lane);
  let stepIndex = iteration - 1u;
  let range = getGroupRange(getStepRange(stepIndex), workgroupIndex);
  if iteration == 0u || range.count == 0u {
    return;
  }

  let rate = getRate(stepIndex);
  if lane < GROUP_ROWS {
    let maxRateSum = select(MAX_RATE_SUMS.x, MAX_RATE_SUMS.y, lane < TARGET_ROWS);
    rows[lane] = getClaimedRow(stepIndex, getTableRow(range, lane), max(1.0, maxRateSum / (rate * f32(WINDOW + 1u))));
  }
  let token = LANES - 1u - lane;
  if token < range.count {
    findContexts(token, range.start + token);
  }
  workgroupBarrier();

  for (var pair = lane; pair < TARGET_ROWS * SPAN; pair += LANES) {
    if isPair(pair / SPAN, pair % SPAN) {
      gains[pair] = computeDotProduct(rows[pair / SPAN].slot, getContextSlot(pair / SPAN, pair % SPAN));
    }
  }
  workgroupBarrier();
  if lane < TARGET_ROWS && rows[lane].slot != NO_ROW {
    computeGains(lane, rate);
  }
  workgroupBarrier();

  publishLoss(lane);
  for (var index = lane; index < GROUP_ROWS * ROW_QUADS; index += LANES) {
    let row = index / ROW_QUADS;
    let quad = index % ROW_QUADS;
    if rows[row].slot == NO_ROW {
      continue;
    }
    var change: vec4f;
    if row < TARGET_ROWS {
      change = computeTargetChange(row, quad);
    } else {
      change = computeContextChange(row - TARGET_ROWS, quad);
    }
    if any(change != vec4f()) {
      addChange(rows[row].slot, quad, change * rows[row].scale);
    }
  }
}
