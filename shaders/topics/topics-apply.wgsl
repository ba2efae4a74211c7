// Applies the drawn topics of the slots whose words are in one part: to `topics`, to the words' `updates` and to
// `totals`. An invocation owns its slots' topics: the other half of each word belongs to another sub-sweep. A workgroup
// first sums the changes of its tile, so that few atomic additions reach `totals`.
// import topics

// WordRow, with `changeCount` atomic.
struct ChangingWordRow {
  address: u32,
  quadCount: u32,
  isDense: u32,
  changeCount: atomic<u32>,
  isFixed: u32,
}

@group(0) @binding(1) var<uniform> chunk: Chunk;
@group(0) @binding(2) var<uniform> part: WordPart;
// 1 to add the tokens to empty counts under their current topics. `drawn` is then ignored.
@group(0) @binding(3) var<uniform> isInitial: u32;
@group(0) @binding(4) var<storage, read> words: array<u32>;
@group(0) @binding(5) var<storage, read> drawn: array<u32>;
@group(0) @binding(6) var<storage, read_write> topics: array<u32>;
@group(0) @binding(7) var<storage, read_write> wordRows: array<ChangingWordRow>;
@group(0) @binding(8) var<storage, read_write> updates: array<atomic<u32>>;
@group(0) @binding(9) var<storage, read_write> totals: array<atomic<u32>>;

var<workgroup> netChanges: array<atomic<u32>, TOPIC_CAPACITY>;

fn applySlot(slot: u32) {
  let word = words[slot] - part.firstWord;
  let position = slot * SUB_SWEEP_COUNT + chunk.phase;
  let pair = topics[position / 2u];
  let current = unpackTopic(pair, position);
  let oldTopic = select(current, NO_TOPIC, isInitial == 1u);
  let newTopic = select(drawn[slot], current, isInitial == 1u);
  if word >= part.wordCount || oldTopic == newTopic {
    return;
  }
  if isInitial == 0u && wordRows[word].isFixed == 1u {
    return;
  }
  topics[position / 2u] = pair ^ ((current ^ newTopic) << (16u * (position % 2u)));
  atomicAdd(&netChanges[newTopic], 1u);
  if oldTopic != NO_TOPIC {
    atomicSub(&netChanges[oldTopic], 1u);
  }

  let address = wordRows[word].address;
  let changeIndex = atomicAdd(&wordRows[word].changeCount, 1u);
  if wordRows[word].isDense == 0u {
    atomicStore(&updates[address + changeIndex], (oldTopic << 16u) | newTopic);
    return;
  }
  atomicAdd(&updates[address + newTopic], 1u);
  if oldTopic != NO_TOPIC {
    atomicSub(&updates[address + oldTopic], 1u);
  }
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let first = getWorkgroupIndex(workgroupId) * APPLY_TILE;
  for (var slot = first + lane; slot < min(first + APPLY_TILE, chunk.slotCount); slot += LANES) {
    applySlot(slot);
  }
  workgroupBarrier();
  for (var topic = lane; topic < topicCount; topic += LANES) {
    let change = atomicLoad(&netChanges[topic]);
    if change > 0u {
      atomicAdd(&totals[topic], change);
    }
  }
}
