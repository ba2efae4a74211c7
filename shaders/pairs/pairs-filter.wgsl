// Compacts a batch's core words into `words`, without those numbered `wordCount`, and with that number as a separator
// before each document. The output starts at index `window`, after the previous batch's last words, which carryOver
// copies there.
// import tokens
// import compact

@group(0) @binding(1) var<uniform> batch: TextBatch;
@group(0) @binding(2) var<uniform> wordCount: u32;
@group(0) @binding(3) var<uniform> window: u32;
@group(0) @binding(4) var<storage, read> tokens: array<u32>;
@group(0) @binding(5) var<storage, read_write> words: array<u32>;

fn isRetained(token: u32) -> bool {
  return (token & OUTSIDE) == 0u && (token & NUMBER_MASK) < wordCount;
}

fn countOutputs(item: u32) -> u32 {
  let token = tokens[batch.coreStart + item];
  return u32(token >= RANGE_START) + u32(isRetained(token));
}

fn writeOutputs(item: u32, offset: u32) {
  let token = tokens[batch.coreStart + item];
  if token >= RANGE_START {
    words[window + offset] = wordCount;
  }
  if isRetained(token) {
    words[window + offset + u32(token >= RANGE_START)] = token & NUMBER_MASK;
  }
}

@compute @workgroup_size(1)
fn carryOver() {
  for (var i = 0u; i < window; i++) {
    words[i] = words[outputCount + i];
  }
}
