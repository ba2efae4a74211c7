// Counts the topics of a chunk's long documents. A workgroup takes a run, and adds to `documentCounts` atomically.
// import document-counts

@group(0) @binding(1) var<storage, read_write> documentCounts: array<atomic<u32>>;

@compute @workgroup_size(SAMPLE_LANES)
fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let run = runs[getWorkgroupIndex(workgroupId)];
  if run.countsAddress == NO_ROW {
    return;
  }
  countTopics(run.start, run.end, lane);
  workgroupBarrier();
  for (var topic = lane; topic < topicCount; topic += SAMPLE_LANES) {
    let count = atomicLoad(&scratch[topic]);
    if count > 0u {
      atomicAdd(&documentCounts[run.countsAddress + topic], count);
    }
  }
}
