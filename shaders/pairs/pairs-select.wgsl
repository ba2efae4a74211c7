// Selects the cells of a stripe with the largest weights, in row order. `rows` is column-major: the inverted high and
// low words of the weight, the cell's column and its row.
// import pairs
// import select

@group(0) @binding(1) var<uniform> capacity: u32;
@group(0) @binding(2) var<storage, read> slots: array<vec2u>;
@group(0) @binding(3) var<storage, read_write> rows: array<u32>;

fn getScore(slot: u32) -> vec2u {
  let value = slots[slot];
  return vec2u(value.x, select(value.y, extractBits(value.y, 0u, stripe.carryBits), value.y >= HASHED));
}

fn writeOutputs(slot: u32, row: u32) {
  // Finds the last row that starts at or before the slot.
  var low = 0u;
  var high = stripe.endRow - stripe.firstRow - 1u;
  while low < high {
    let middle = (low + high + 1u) / 2u;
    if rowStarts[middle] <= slot {
      low = middle;
    } else {
      high = middle - 1u;
    }
  }
  let weight = getScore(slot);
  let key = slots[slot].y;
  rows[row] = ~weight.y;
  rows[capacity + row] = ~weight.x;
  rows[2u * capacity + row] = select(slot - rowStarts[low], (key - HASHED) >> stripe.carryBits, key >= HASHED);
  rows[3u * capacity + row] = stripe.firstRow + low;
}
