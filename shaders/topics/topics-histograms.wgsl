// Histograms of the counts above 0, from which the host fits the priors and computes the likelihood. Group k is topic
// k's counts in documents, and group `topicCount` is every word's count in every topic.
// import document-load

// `table` records the counts below DENSE_COUNT_LIMIT, by group and count. Larger ones are appended to `largeCounts`.
@group(0) @binding(1) var<storage, read_write> table: array<atomic<u32>>;
@group(0) @binding(2) var<storage, read_write> largeCountsLength: atomic<u32>;
@group(0) @binding(3) var<storage, read_write> largeCounts: array<vec2u>;
@group(0) @binding(4) var<uniform> part: WordPart;
@group(0) @binding(5) var<storage, read> wordRows: array<WordRow>;
@group(0) @binding(6) var<storage, read> entries: array<u32>;

fn recordCount(group: u32, count: u32) {
  if count >= DENSE_COUNT_LIMIT {
    largeCounts[atomicAdd(&largeCountsLength, 1u)] = vec2u(group, count);
  } else if count > 0u {
    atomicAdd(&table[group * DENSE_COUNT_LIMIT + count], 1u);
  }
}

// A workgroup takes a run, and records its document if the run is the first.
@compute @workgroup_size(SAMPLE_LANES)
fn recordDocuments(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let run = runs[getWorkgroupIndex(workgroupId)];
  if run.start > run.documentStart {
    return;
  }
  loadDocument(run, lane);
  workgroupBarrier();
  for (var topic = lane; topic < topicCount; topic += SAMPLE_LANES) {
    recordCount(topic, atomicLoad(&scratch[topic]));
  }
}

// An invocation takes a word.
@compute @workgroup_size(LANES)
fn recordWords(@builtin(global_invocation_id) id: vec3u) {
  if getItemIndex(id) >= part.wordCount {
    return;
  }
  let row = wordRows[getItemIndex(id)];
  var count = 0u;
  for (var index = 0u; index < 4u * row.quadCount; index++) {
    let entry = entries[row.address + index];
    if (entry & FIRST_ENTRY) > 0u {
      recordCount(topicCount, count);
      count = 0u;
    }
    count += entry & MAX_ENTRY_COUNT;
  }
  recordCount(topicCount, count);
}
