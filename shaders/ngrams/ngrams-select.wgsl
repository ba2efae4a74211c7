// Selects the most frequent n-grams. `rows` is column-major: the inverted count, the n numbers (0 at the open
// position), and the number of variants.
// import ngrams
// import select

@group(0) @binding(1) var<uniform> minCount: u32;
@group(0) @binding(2) var<uniform> capacity: u32;
@group(0) @binding(3) var<storage, read> tokens: array<u32>;
@group(0) @binding(4) var<storage, read> slots: array<u32>;
@group(0) @binding(5) var<storage, read_write> rows: array<u32>;

fn getScore(slot: u32) -> vec2u {
  let count = slots[slot * table.slotWidth + 1u];
  return vec2u(select(0u, count, count >= minCount), 0u);
}

fn writeOutputs(slot: u32, row: u32) {
  let address = slot * table.slotWidth;
  rows[row] = ~slots[address + 1u];
  for (var i = 0u; i < table.n; i++) {
    let number = tokens[getOccurrence(slots[address]) + i] & NUMBER_MASK;
    rows[(1u + i) * capacity + row] = select(number, 0u, i == table.openPosition);
  }
  let variantCount = select(1u, slots[address + table.slotWidth - 1u], table.openPosition < table.n);
  rows[(1u + table.n) * capacity + row] = variantCount;
}
