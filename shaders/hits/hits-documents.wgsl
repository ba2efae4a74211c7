// Counts the documents that have a hit. An invocation takes a document, and searches the ascending starts of the hits.
// A document that began in an earlier batch is counted once, because `isCounted` lasts for the whole job.

struct Document {
  // Indexes in the batch.
  start: u32,
  end: u32,
  // Its index among the documents of the job.
  index: u32,
}

@group(0) @binding(1) var<uniform> count: u32;
@group(0) @binding(2) var<storage, read> documents: array<Document>;
@group(0) @binding(3) var<storage, read> hitCount: u32;
@group(0) @binding(4) var<storage, read> hits: array<u32>;
@group(0) @binding(5) var<storage, read_write> isCounted: array<atomic<u32>>;
@group(0) @binding(6) var<storage, read_write> documentCount: atomic<u32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if getItemIndex(id) >= count {
    return;
  }
  let document = documents[getItemIndex(id)];
  var low = 0u;
  var high = hitCount;
  while low < high {
    let middle = (low + high) / 2u;
    if hits[middle] < document.start {
      low = middle + 1u;
    } else {
      high = middle;
    }
  }
  if low < hitCount && hits[low] < document.end && atomicExchange(&isCounted[document.index], 1u) == 0u {
    atomicAdd(&documentCount, 1u);
  }
}
