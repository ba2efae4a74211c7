// Writes part of a resident shard to a batch of tokens: each word's number, from its code and form, and its flags.
// An invocation owns a token.
// import tokens

// Copies `count` words from index `start` of the shard to index `offset` of the batch.
struct Segment {
  start: u32,
  count: u32,
  offset: u32,
  // Index of the code-to-form table in `column`, or 0 if `column` has a 32-bit number for each word instead of codes.
  formsStart: u32,
  // Twice the number of ranges.
  edgeCount: u32,
}

@group(0) @binding(1) var<uniform> segment: Segment;
@group(0) @binding(2) var<storage, read> column: array<u32>;
// The start and the end of each range, ascending.
@group(0) @binding(3) var<storage, read> edges: array<u32>;
@group(0) @binding(4) var<storage, read> indexByForm: array<u32>;
@group(0) @binding(5) var<storage, read_write> tokens: array<u32>;

fn getNumber(index: u32) -> u32 {
  if segment.formsStart == 0u {
    return column[index];
  }
  let code = (column[index / 2u] >> (16u * (index % 2u))) & 0xffffu;
  return indexByForm[column[segment.formsStart + code]];
}

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let item = getItemIndex(id);
  if item >= segment.count {
    return;
  }
  // A word is in a range if an odd number of edges are at or before it.
  let index = segment.start + item;
  var low = 0u;
  var high = segment.edgeCount;
  while low < high {
    let middle = (low + high) / 2u;
    if edges[middle] <= index {
      low = middle + 1u;
    } else {
      high = middle;
    }
  }
  var token = OUTSIDE;
  if low % 2u == 1u {
    token = getNumber(index) | select(0u, RANGE_START, edges[low - 1u] == index);
  }
  tokens[segment.offset + item] = token;
}
