// import document-counts

@group(0) @binding(13) var<storage, read> documentCounts: array<u32>;

// Puts the topic counts of the run's whole document in `scratch`. A barrier must follow.
fn loadDocument(run: Run, lane: u32) {
  if run.countsAddress == NO_ROW {
    countTopics(run.documentStart, run.documentEnd, lane);
    return;
  }
  for (var topic = lane; topic < topicCount; topic += SAMPLE_LANES) {
    atomicStore(&scratch[topic], documentCounts[run.countsAddress + topic]);
  }
}
