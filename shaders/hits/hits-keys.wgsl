// Fills one column of a table of hits with a sort key: the number of a word in or near each hit, or 0 where the hit's
// range has no such word. An invocation owns a hit.
// import tokens

const LEFT = 0u;
const NODE = 1u;

struct Key {
  // LEFT, NODE or the right side, and the distance from the node's edge, counted from 0.
  side: u32,
  distance: u32,
  // All ones for a descending key, otherwise 0.
  inversion: u32,
  column: u32,
  capacity: u32,
}

@group(0) @binding(1) var<uniform> batch: TextBatch;
@group(0) @binding(2) var<uniform> key: Key;
@group(0) @binding(3) var<storage, read> tokens: array<u32>;
@group(0) @binding(4) var<storage, read> hitCount: u32;
@group(0) @binding(5) var<storage, read_write> hits: array<u32>;

fn getNumber(start: u32, end: u32) -> u32 {
  if key.side == NODE {
    return select(0u, tokens[start + key.distance] & NUMBER_MASK, start + key.distance < end);
  }
  // A batch's first token follows a boundary, or lies a whole margin before the first hit.
  for (var i = 0u; i <= key.distance; i++) {
    let index = select(end + i, start - i, key.side == LEFT);
    if index >= batch.tokenCount || followsBoundary(tokens[index]) {
      return 0u;
    }
  }
  return tokens[select(end + key.distance, start - 1u - key.distance, key.side == LEFT)] & NUMBER_MASK;
}

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let hit = getItemIndex(id);
  if hit < hitCount {
    hits[key.column * key.capacity + hit] = getNumber(hits[hit], hits[key.capacity + hit]) ^ key.inversion;
  }
}
