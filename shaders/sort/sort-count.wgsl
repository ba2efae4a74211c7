// Counts each digit in each tile. `offsets` is laid out digit by digit, so that its prefix sums give the destination
// of each tile's items of each digit. A workgroup owns a tile, and a lane writes the count of one digit.
// import sort

@group(0) @binding(1) var<storage, read_write> offsets: array<u32>;

var<workgroup> counts: array<atomic<u32>, LANES>;

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = getWorkgroupIndex(workgroupId);
  for (var i = 0u; i < SORT_TILE / LANES; i++) {
    let index = tile * SORT_TILE + i * LANES + lane;
    if index < rowCount {
      atomicAdd(&counts[getDigit(items[index])], 1u);
    }
  }
  workgroupBarrier();
  offsets[lane * sortPass.tileCount + tile] = atomicLoad(&counts[lane]);
}
