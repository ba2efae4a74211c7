// Exclusive prefix sums of `values`, in place. scanTiles sums within each tile and writes the tile's total. The host
// scans `totals` in the same way, and addTotals adds them. No workgroup waits for another.
// import workgroup-scan

@group(0) @binding(1) var<uniform> count: u32;
@group(0) @binding(2) var<storage, read_write> values: array<u32>;
@group(0) @binding(3) var<storage, read_write> totals: array<u32>;

const VALUES_PER_LANE = SCAN_TILE / LANES;

@compute @workgroup_size(LANES)
fn scanTiles(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = getWorkgroupIndex(workgroupId);
  let first = tile * SCAN_TILE + lane * VALUES_PER_LANE;
  var prefixes: array<u32, VALUES_PER_LANE>;
  var sum = 0u;
  for (var i = 0u; i < VALUES_PER_LANE; i++) {
    prefixes[i] = sum;
    if first + i < count {
      sum += values[first + i];
    }
  }
  let scan = scanWorkgroup(sum, lane);
  for (var i = 0u; i < VALUES_PER_LANE; i++) {
    if first + i < count {
      values[first + i] = scan.prefix + prefixes[i];
    }
  }
  if lane == 0u {
    totals[tile] = scan.total;
  }
}

@compute @workgroup_size(LANES)
fn addTotals(@builtin(global_invocation_id) id: vec3u) {
  let index = getItemIndex(id);
  if index < count {
    values[index] += totals[index / SCAN_TILE];
  }
}
