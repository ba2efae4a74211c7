// Rebuilds the `entries` of each word that has changed, from its `updates`. A workgroup owns a word: it expands the row
// in workgroup memory, and each lane then packs a range of the topics.
// import topics

@group(0) @binding(1) var<storage, read> updates: array<u32>;
@group(0) @binding(2) var<storage, read_write> wordRows: array<WordRow>;
@group(0) @binding(3) var<storage, read_write> entries: array<u32>;

const REPACK_LANES = 32u;
const TOPICS_PER_LANE = TOPIC_CAPACITY / REPACK_LANES;

var<workgroup> sharedRow: WordRow;
var<workgroup> counts: array<atomic<u32>, TOPIC_CAPACITY>;
// For each lane, a bit for each topic of its range whose count may be above 0.
var<workgroup> candidates: array<atomic<u32>, REPACK_LANES>;
var<workgroup> entryCounts: array<u32, REPACK_LANES>;

fn addCount(topic: u32, count: u32) {
  if count > 0u {
    atomicAdd(&counts[topic], count);
    atomicOr(&candidates[topic / TOPICS_PER_LANE], 1u << (topic % TOPICS_PER_LANE));
  }
}

fn expandRow(row: WordRow, lane: u32) {
  if row.isDense == 1u {
    for (var topic = lane; topic < topicCount; topic += REPACK_LANES) {
      addCount(topic, updates[row.address + topic]);
    }
    return;
  }
  for (var index = lane; index < 4u * row.quadCount; index += REPACK_LANES) {
    let entry = entries[row.address + index];
    addCount(entry >> TOPIC_SHIFT, entry & MAX_ENTRY_COUNT);
  }
  for (var index = lane; index < row.changeCount; index += REPACK_LANES) {
    let change = updates[row.address + index];
    addCount(change & 0xffffu, 1u);
    if (change >> 16u) != NO_TOPIC {
      atomicSub(&counts[change >> 16u], 1u);
    }
  }
}

@compute @workgroup_size(REPACK_LANES)
fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let word = getWorkgroupIndex(workgroupId);
  if lane == 0u {
    sharedRow = wordRows[word];
  }
  let row = workgroupUniformLoad(&sharedRow);
  if row.changeCount == 0u {
    return;
  }
  expandRow(row, lane);
  workgroupBarrier();

  let candidateBits = atomicLoad(&candidates[lane]);
  var entryCount = 0u;
  for (var bits = candidateBits; bits > 0u; bits &= bits - 1u) {
    let count = atomicLoad(&counts[TOPICS_PER_LANE * lane + firstTrailingBit(bits)]);
    entryCount += (count + MAX_ENTRY_COUNT - 1u) / MAX_ENTRY_COUNT;
  }
  entryCounts[lane] = entryCount;
  workgroupBarrier();
  // Every lane has read the row before any lane writes it.
  storageBarrier();

  var address = row.address;
  for (var other = 0u; other < REPACK_LANES; other++) {
    address += select(0u, entryCounts[other], other < lane);
  }
  for (var bits = candidateBits; bits > 0u; bits &= bits - 1u) {
    let topic = TOPICS_PER_LANE * lane + firstTrailingBit(bits);
    var flag = FIRST_ENTRY;
    for (var count = atomicLoad(&counts[topic]); count > 0u; count -= min(count, MAX_ENTRY_COUNT)) {
      entries[address] = (topic << TOPIC_SHIFT) | flag | min(count, MAX_ENTRY_COUNT);
      address++;
      flag = 0u;
    }
  }
  if lane == REPACK_LANES - 1u {
    for (; address % 4u > 0u; address++) {
      entries[address] = 0u;
    }
    wordRows[word] = WordRow(row.address, (address - row.address) / 4u, row.isDense, 0u, row.isFixed);
  }
}
