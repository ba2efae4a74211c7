// Adds the pairs in the output of pairs-filter.wgsl to a stripe. An invocation takes a word and the `window` words
// before it, and all of them add to `slots` atomically.
// import pairs
// import random
// import uint64

struct Pairing {
  window: u32,
  // The weight of two adjacent words.
  unit: u32,
  // The separator, which is above every row.
  wordCount: u32,
}

@group(0) @binding(1) var<uniform> pairing: Pairing;
@group(0) @binding(2) var<storage, read> count: u32;
@group(0) @binding(3) var<storage, read> words: array<u32>;
// A byte for each column: 1 if its cells are not counted.
@group(0) @binding(4) var<storage, read> hidden: array<u32>;
@group(0) @binding(5) var<storage, read_write> slots: array<atomic<u32>>;
@group(0) @binding(6) var<storage, read_write> hasOverflowed: atomic<u32>;

// The host keeps the load of a row at 4/5 or less.
const MAX_PROBES = 2048u;

fn findSlot(start: u32, size: u32, column: u32) -> u32 {
  let key = HASHED | (column << stripe.carryBits);
  var slot = multiplyHigh(mixBits(column), size);
  for (var probe = 0u; probe < MAX_PROBES; probe++) {
    let result = atomicCompareExchangeWeak(&slots[2u * (start + slot) + 1u], 0u, key);
    if result.exchanged || ((result.old_value ^ key) >> stripe.carryBits) == 0u {
      return start + slot;
    }
    // A weak compare-and-swap may fail on an empty slot, which is then tried again.
    if result.old_value > 0u {
      slot = select(slot + 1u, 0u, slot + 1u == size);
    }
  }
  atomicStore(&hasOverflowed, 1u);
  return start;
}

fn addWeight(row: u32, column: u32, weight: u32) {
  let start = rowStarts[row - stripe.firstRow];
  let size = rowStarts[row - stripe.firstRow + 1u] - start;
  if size == 0u || ((hidden[column / 4u] >> (8u * (column % 4u))) & 1u) > 0u {
    return;
  }
  var slot = start + column;
  if size <= row {
    slot = findSlot(start, size, column);
  }
  // Exactly one addition sees the low word wrap.
  if atomicAdd(&slots[2u * slot], weight) > ~weight {
    atomicAdd(&slots[2u * slot + 1u], 1u);
  }
}

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if getItemIndex(id) >= count {
    return;
  }
  let index = pairing.window + getItemIndex(id);
  let word = words[index];
  if word >= stripe.endRow {
    return;
  }
  for (var distance = 1u; distance <= pairing.window; distance++) {
    let other = words[index - distance];
    if other == pairing.wordCount {
      return;
    }
    let row = max(word, other);
    if row >= stripe.firstRow && row < stripe.endRow {
      addWeight(row, min(word, other), pairing.unit / distance);
    }
  }
}
