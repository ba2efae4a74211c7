// Compacts a batch of text into `items`: its blocks in the order of `blockOrder`, each after a separator, and without
// the tokens that subsampling drops. The result is that of `subsample` in src/core/compute/cpu/subsample.ts.
// import compact
// import random

@group(0) @binding(1) var<uniform> key: u32;
@group(0) @binding(2) var<uniform> separator: u32;
@group(0) @binding(3) var<storage, read> text: array<u32>;
@group(0) @binding(4) var<storage, read> blockOrder: array<u32>;
// By word, in units of 2^-31.
@group(0) @binding(5) var<storage, read> keepProbabilities: array<u32>;
@group(0) @binding(6) var<storage, read_write> items: array<u32>;

fn getPosition(index: u32) -> u32 {
  return blockOrder[index / TEXT_BLOCK_LENGTH] * TEXT_BLOCK_LENGTH + index % TEXT_BLOCK_LENGTH;
}

fn isRetained(position: u32) -> bool {
  return (mixBits(position + key) >> 1u) < keepProbabilities[text[position]];
}

fn countOutputs(index: u32) -> u32 {
  return u32(index % TEXT_BLOCK_LENGTH == 0u) + u32(isRetained(getPosition(index)));
}

fn writeOutputs(index: u32, offset: u32) {
  let startsBlock = index % TEXT_BLOCK_LENGTH == 0u;
  if startsBlock {
    items[offset] = separator;
  }
  if isRetained(getPosition(index)) {
    items[offset + u32(startsBlock)] = text[getPosition(index)];
  }
}
