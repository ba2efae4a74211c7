// Counts a document's topics in workgroup memory, for a workgroup of SAMPLE_LANES that owns one of `runs`.
// import topics

@group(0) @binding(11) var<storage, read> runs: array<Run>;
@group(0) @binding(12) var<storage, read> topics: array<u32>;

// Starts with a count for each topic. topics-sample.wgsl reuses it afterwards.
var<workgroup> scratch: array<atomic<u32>, SAMPLE_SCRATCH>;

fn countTopics(start: u32, end: u32, lane: u32) {
  for (var position = start + lane; position < end; position += SAMPLE_LANES) {
    atomicAdd(&scratch[unpackTopic(topics[position / 2u], position)], 1u);
  }
}
