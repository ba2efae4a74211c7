// Order-preserving stream compaction. The importing kernel defines
//   countOutputs(index) -> u32    the number of outputs of an item
//   writeOutputs(index, offset)   writes them from `offset`, for an item that has any
// The host runs countTiles, a prefix sum that turns `tileCounts` into `tileOffsets`, and writeTiles.
// A workgroup owns a tile. The first one also writes the total to `outputCount`.
// import workgroup-scan

@group(0) @binding(20) var<uniform> itemCount: u32;
@group(0) @binding(21) var<storage, read_write> tileCounts: array<u32>;
@group(0) @binding(22) var<storage, read> tileOffsets: array<u32>;
@group(0) @binding(23) var<storage, read_write> outputCount: u32;

const ITEMS_PER_LANE = COMPACT_TILE / LANES;

var<workgroup> tileTotal: atomic<u32>;

@compute @workgroup_size(LANES)
fn countTiles(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = getWorkgroupIndex(workgroupId);
  var count = 0u;
  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    let index = tile * COMPACT_TILE + i * LANES + lane;
    if index < itemCount {
      count += countOutputs(index);
    }
  }
  if count > 0u {
    atomicAdd(&tileTotal, count);
  }
  workgroupBarrier();
  if lane == 0u {
    tileCounts[tile] = atomicLoad(&tileTotal);
  }
}

@compute @workgroup_size(LANES)
fn writeTiles(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = getWorkgroupIndex(workgroupId);
  if tile == 0u && lane == 0u {
    outputCount = tileOffsets[(itemCount + COMPACT_TILE - 1u) / COMPACT_TILE];
  }
  if tileOffsets[tile] == tileOffsets[tile + 1u] {
    return;
  }
  let first = tile * COMPACT_TILE + lane * ITEMS_PER_LANE;
  var counts: array<u32, ITEMS_PER_LANE>;
  var sum = 0u;
  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    if first + i < itemCount {
      counts[i] = countOutputs(first + i);
      sum += counts[i];
    }
  }
  var offset = tileOffsets[tile] + scanWorkgroup(sum, lane).prefix;
  for (var i = 0u; i < ITEMS_PER_LANE; i++) {
    if counts[i] > 0u {
      writeOutputs(first + i, offset);
      offset += counts[i];
    }
  }
}
