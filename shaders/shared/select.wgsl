// Selects the slots of a table that have the highest scores. The importing kernel defines
//   getScore(slot) -> vec2u       a 64-bit score, or 0 for a slot that is not listed
//   writeOutputs(slot, row)       copies a selected slot to a row of its output
// The host runs countScores, picks `minBucket` from `histogram`, and compacts the slots in that bucket or above.
// import compact

@group(0) @binding(24) var<uniform> minBucket: u32;
@group(0) @binding(25) var<storage, read_write> histogram: array<atomic<u32>, SCORE_BUCKETS>;

var<workgroup> tileHistogram: array<atomic<u32>, SCORE_BUCKETS>;

// Monotonic, like a float with a 5-bit mantissa. Scores below 64 are their own buckets; the last is 59 × 32 + 31.
fn getBucket(score: vec2u) -> u32 {
  let inHighWord = score.y > 0u;
  let top = select(score.x, score.y, inHighWord);
  if !inHighWord && top < 32u {
    return top;
  }
  let zeroCount = countLeadingZeros(top);
  let normalized = (top << zeroCount) | ((select(0u, score.x, inHighWord) >> 1u) >> (31u - zeroCount));
  return (select(27u, 59u, inHighWord) - zeroCount) * 32u + ((normalized >> 26u) & 31u);
}

fn countOutputs(slot: u32) -> u32 {
  return u32(getBucket(getScore(slot)) >= minBucket);
}

@compute @workgroup_size(LANES)
fn countScores(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let first = getWorkgroupIndex(workgroupId) * SCORE_TILE;
  for (var slot = first + lane; slot < min(first + SCORE_TILE, itemCount); slot += LANES) {
    let bucket = getBucket(getScore(slot));
    if bucket > 0u {
      atomicAdd(&tileHistogram[bucket], 1u);
    }
  }
  workgroupBarrier();
  for (var bucket = lane; bucket < SCORE_BUCKETS; bucket += LANES) {
    let count = atomicLoad(&tileHistogram[bucket]);
    if count > 0u {
      atomicAdd(&histogram[bucket], count);
    }
  }
}
