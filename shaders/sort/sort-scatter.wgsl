// Moves each item to its position by one digit, keeping equal digits in order. `offsets` holds the prefix sums of the
// output of sort-count.wgsl. A workgroup owns a tile. It first sorts the tile's indexes in workgroup memory, four bits
// at a time with counters in registers (Merrill and Grimshaw 2011), so that adjacent lanes write adjacent items.
// import sort
// import workgroup-scan

@group(0) @binding(1) var<storage, read> offsets: array<u32>;
@group(0) @binding(2) var<storage, read_write> sorted: array<vec2u>;

// An odd number avoids bank conflicts, and one below 16 fits a four-bit counter.
const ITEMS_PER_LANE = SORT_TILE / LANES;
const_assert ITEMS_PER_LANE % 2u == 1u && ITEMS_PER_LANE < 16u;

// An entry is rank << RANK_SHIFT | digit << DIGIT_SHIFT | index in the tile.
const DIGIT_SHIFT = 12u;
const RANK_SHIFT = 20u;
const COUNTER_ROW_STRIDE = LANES + 32u;
const_assert 8u * COUNTER_ROW_STRIDE <= SORT_TILE;

// Holds the entries, except while the lanes have them in registers. It then holds 8 rows of counters, with a word for
// each lane: the count of nibble n in the low half, and that of nibble n + 8 in the high half.
var<workgroup> scratch: array<u32, SORT_TILE>;
// By digit: the destination of an entry minus its position in the sorted tile.
var<workgroup> displacements: array<u32, LANES>;

// The padding keeps both a row's and a lane's 8 consecutive counters free of bank conflicts.
fn getCounterAddress(index: u32) -> u32 {
  return index / LANES * COUNTER_ROW_STRIDE + index % LANES + index % LANES / 32u;
}

fn sortByNibble(shift: u32, lane: u32) {
  var entries: array<u32, ITEMS_PER_LANE>;
  var counts = vec2u();
  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    let entry = scratch[lane * ITEMS_PER_LANE + i];
    let bit = 4u * ((entry >> shift) % 8u);
    let isHigh = ((entry >> shift) & 8u) > 0u;
    entries[i] = entry | (((select(counts.x, counts.y, isHigh) >> bit) % 16u) << RANK_SHIFT);
    counts += select(vec2u(1u << bit, 0u), vec2u(0u, 1u << bit), isHigh);
  }
  workgroupBarrier();
  for (var row = 0u; row < 8u; row++) {
    let pair = (counts >> vec2u(4u * row)) % 16u;
    scratch[getCounterAddress(row * LANES + lane)] = pair.x | (pair.y << 16u);
  }
  workgroupBarrier();

  var prefixes: array<u32, 8>;
  var sum = 0u;
  for (var i = 0u; i < 8u; i++) {
    prefixes[i] = sum;
    sum += scratch[getCounterAddress(8u * lane + i)];
  }
  let scan = scanWorkgroup(sum, lane);
  for (var i = 0u; i < 8u; i++) {
    // The high nibbles come after all the low ones.
    scratch[getCounterAddress(8u * lane + i)] = scan.prefix + prefixes[i] + (scan.total << 16u);
  }
  workgroupBarrier();

  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    let nibble = entries[i] >> shift;
    let starts = scratch[nibble % 8u * COUNTER_ROW_STRIDE + getCounterAddress(lane)];
    entries[i] += (starts >> (2u * (nibble & 8u))) << RANK_SHIFT;
  }
  workgroupBarrier();
  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    scratch[entries[i] >> RANK_SHIFT] = entries[i] % (1u << RANK_SHIFT);
  }
  workgroupBarrier();
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = getWorkgroupIndex(workgroupId);
  let first = tile * SORT_TILE;
  if first >= rowCount {
    return;
  }
  let count = min(SORT_TILE, rowCount - first);
  displacements[lane] = offsets[lane * sortPass.tileCount + tile];
  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    let index = i * LANES + lane;
    // Entries past the end get the largest digit, so they stay last.
    let digit = select(LANES - 1u, getDigit(items[first + min(index, count - 1u)]), index < count);
    scratch[index] = (digit << DIGIT_SHIFT) | index;
  }
  workgroupBarrier();
  sortByNibble(DIGIT_SHIFT, lane);
  sortByNibble(DIGIT_SHIFT + 4u, lane);

  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    let position = i * LANES + lane;
    let digit = scratch[position] >> DIGIT_SHIFT;
    if digit != (scratch[max(position, 1u) - 1u] >> DIGIT_SHIFT) {
      displacements[digit] -= position;
    }
  }
  workgroupBarrier();
  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    let position = i * LANES + lane;
    let entry = scratch[position];
    if position < count {
      sorted[displacements[entry >> DIGIT_SHIFT] + position] = items[first + entry % (1u << DIGIT_SHIFT)];
    }
  }
}
