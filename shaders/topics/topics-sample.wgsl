// Draws a topic for each slot whose word is in one part, against the frozen counts without that token. A workgroup
// owns a run's slots in `drawn`, and computes the document's factors once. Rows differ in length, so a team of lanes
// sums each row, one segment per lane. The token's lane then rereads only the segment that its draw falls in.
// import document-load
// import random
// import uint64

@group(0) @binding(1) var<uniform> chunk: Chunk;
@group(0) @binding(2) var<uniform> part: WordPart;
@group(0) @binding(3) var<uniform> key: u32;
@group(0) @binding(4) var<uniform> beta: vec2u;
@group(0) @binding(5) var<storage, read> words: array<u32>;
@group(0) @binding(6) var<storage, read> wordRows: array<WordRow>;
@group(0) @binding(7) var<storage, read> entries: array<vec4u>;
@group(0) @binding(8) var<storage, read> factors: Factors;
@group(0) @binding(9) var<storage, read_write> drawn: array<u32>;

const GROUP_SIZE = TOPIC_CAPACITY / TOPIC_GROUPS;
const_assert RUN_SLOTS <= SAMPLE_LANES && TOPIC_GROUPS <= SAMPLE_LANES;
const_assert 2u * RUN_SLOTS * SAMPLE_TEAM <= SAMPLE_SCRATCH;

// F of each topic, and then for each token F of its current topic without that token.
var<workgroup> weights: array<vec2u, TOPIC_CAPACITY + RUN_SLOTS>;
// Sums of F over groups of consecutive topics.
var<workgroup> groupSums: array<vec2u, TOPIC_GROUPS>;

struct Token {
  topic: u32,
  firstQuad: u32,
  // 0 if the word is in another part.
  quadCount: u32,
}

var<workgroup> tokens: array<Token, RUN_SLOTS>;

fn computeFactor(index: u32, count: u32) -> vec2u {
  var factor = factors.priors[index];
  if count > 0u {
    factor = add64(factor, multiply64(factors.reciprocals[index], count));
  }
  return factor;
}

// Weights are summed without carries, as Σ count × (F's low word, bits 16 to 31 of F, F's high word), each modulo 2^32.
// The middle sum is exact, and so is the sum over bits 0 to 15 that follows from the first two, while the counts add up
// to 2^16 or less.
const_assert 4u * MAX_ENTRY_COUNT <= 0x10000u;

fn weighEntry(entry: u32, topic: u32, token: u32) -> vec3u {
  let entryTopic = entry >> TOPIC_SHIFT;
  let factor = weights[select(entryTopic, TOPIC_CAPACITY + token, entryTopic == topic)];
  let containsToken = (entry & ~MAX_ENTRY_COUNT) == ((topic << TOPIC_SHIFT) | FIRST_ENTRY);
  return ((entry & MAX_ENTRY_COUNT) - u32(containsToken)) * vec3u(factor.x, factor.x >> 16u, factor.y);
}

fn resolveCarries(sums: vec3u) -> vec2u {
  return vec2u(sums.x, sums.z + (sums.y >> 16u) + u32(sums.x < (sums.y << 16u)));
}

fn weighQuad(quad: vec4u, topic: u32, token: u32) -> vec2u {
  let firstHalf = weighEntry(quad.x, topic, token) + weighEntry(quad.y, topic, token);
  return resolveCarries(firstHalf + weighEntry(quad.z, topic, token) + weighEntry(quad.w, topic, token));
}

fn getSegmentStart(token: Token, segment: u32) -> u32 {
  return token.firstQuad + token.quadCount * segment / SAMPLE_TEAM;
}

fn sumSegment(index: u32, segment: u32) {
  let token = tokens[index];
  let end = getSegmentStart(token, segment + 1u);
  var sum = vec2u();
  for (var quad = getSegmentStart(token, segment); quad < end; quad++) {
    sum = add64(sum, weighQuad(entries[quad], token.topic, index));
  }
  atomicStore(&scratch[2u * segment * RUN_SLOTS + index], sum.x);
  atomicStore(&scratch[(2u * segment + 1u) * RUN_SLOTS + index], sum.y);
}

fn getSegmentSum(index: u32, segment: u32) -> vec2u {
  let address = 2u * segment * RUN_SLOTS + index;
  return vec2u(atomicLoad(&scratch[address]), atomicLoad(&scratch[address + RUN_SLOTS]));
}

// One step of a linear search: true if `remainder` falls within `weight`. Otherwise subtracts the weight from it.
fn isReached(remainder: ptr<function, vec2u>, weight: vec2u) -> bool {
  let reached = isLess64(*remainder, weight);
  *remainder = select(subtract64(*remainder, weight), *remainder, reached);
  return reached;
}

fn searchWordBucket(token: Token, lane: u32, threshold: vec2u) -> u32 {
  var remainder = threshold;
  var segment = 0u;
  while segment + 1u < SAMPLE_TEAM && !isReached(&remainder, getSegmentSum(lane, segment)) {
    segment++;
  }
  let last = getSegmentStart(token, segment + 1u) - 1u;
  var index = getSegmentStart(token, segment);
  while index < last && !isReached(&remainder, weighQuad(entries[index], token.topic, lane)) {
    index++;
  }
  var quad = entries[index];
  for (var i = 0u; i < 3u && !isReached(&remainder, resolveCarries(weighEntry(quad.x, token.topic, lane))); i++) {
    quad = quad.yzwx;
  }
  return quad.x >> TOPIC_SHIFT;
}

// `adjustment` is the change in F of `currentTopic` when the token is removed.
fn searchSmoothingBucket(currentTopic: u32, adjustment: vec2u, threshold: vec2u) -> u32 {
  var remainder = threshold;
  var group = 0u;
  for (; group + 1u < TOPIC_GROUPS; group++) {
    if isReached(&remainder, add64(groupSums[group], select(vec2u(), adjustment, group == currentTopic / GROUP_SIZE))) {
      break;
    }
  }
  var topic = group * GROUP_SIZE;
  for (; topic + 1u < (group + 1u) * GROUP_SIZE; topic++) {
    if isReached(&remainder, add64(weights[topic], select(vec2u(), adjustment, topic == currentTopic))) {
      break;
    }
  }
  return topic;
}

fn drawTopic(token: Token, lane: u32, random: u32) -> u32 {
  var wordSum = vec2u();
  for (var segment = 0u; segment < SAMPLE_TEAM; segment++) {
    wordSum = add64(wordSum, getSegmentSum(lane, segment));
  }
  let adjustment = subtract64(weights[TOPIC_CAPACITY + lane], weights[token.topic]);
  var factorSum = adjustment;
  for (var group = 0u; group < TOPIC_GROUPS; group++) {
    factorSum = add64(factorSum, groupSums[group]);
  }
  let threshold = multiplyFraction(add64(wordSum, multiplyFixed(factorSum, beta)), random);
  if isLess64(threshold, wordSum) {
    return searchWordBucket(token, lane, threshold);
  }
  return searchSmoothingBucket(token.topic, adjustment, multiplyFraction(factorSum, mixBits(random)));
}

fn countSlotsBefore(position: u32) -> u32 {
  return (position + SUB_SWEEP_COUNT - 1u - chunk.phase) / SUB_SWEEP_COUNT;
}

@compute @workgroup_size(SAMPLE_LANES)
fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let run = runs[getWorkgroupIndex(workgroupId)];
  let slot = countSlotsBefore(run.start) + lane;
  let slotCount = countSlotsBefore(run.end) - countSlotsBefore(run.start);
  let position = slot * SUB_SWEEP_COUNT + chunk.phase;
  if slotCount == 0u {
    return;
  }

  var token = Token();
  if lane < slotCount && words[slot] - part.firstWord < part.wordCount {
    let row = wordRows[words[slot] - part.firstWord];
    token = Token(unpackTopic(topics[position / 2u], position), row.address / 4u, row.quadCount);
    tokens[lane] = token;
  }
  loadDocument(run, lane);
  workgroupBarrier();

  for (var topic = lane; topic < topicCount; topic += SAMPLE_LANES) {
    weights[topic] = computeFactor(topic, atomicLoad(&scratch[topic]));
  }
  if token.quadCount > 0u {
    let otherTokenCount = atomicLoad(&scratch[token.topic]) - 1u;
    weights[TOPIC_CAPACITY + lane] = computeFactor(TOPIC_CAPACITY + token.topic, otherTokenCount);
  }
  workgroupBarrier();

  // The last lanes have the least other work. Each starts at its own offset, to avoid bank conflicts.
  let group = SAMPLE_LANES - 1u - lane;
  if group < TOPIC_GROUPS {
    var sum = vec2u();
    for (var i = 0u; i < GROUP_SIZE; i++) {
      sum = add64(sum, weights[group * GROUP_SIZE + (group + i) % GROUP_SIZE]);
    }
    groupSums[group] = sum;
  }
  for (var index = lane / SAMPLE_TEAM; index < slotCount; index += SAMPLE_LANES / SAMPLE_TEAM) {
    sumSegment(index, lane % SAMPLE_TEAM);
  }
  workgroupBarrier();

  if token.quadCount > 0u {
    drawn[slot] = drawTopic(token, lane, mixBits(mixBits((chunk.start + position) ^ key) + key));
  }
}
