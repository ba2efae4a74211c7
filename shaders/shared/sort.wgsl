// One pass of a radix sort of (key, row) items, by the 8-bit digit at bit `shift` of the keys. The dispatch covers
// `tileCount` tiles, enough for the buffers' capacity; `rowCount` is the number of items in use.

struct SortPass {
  shift: u32,
  tileCount: u32,
}

@group(0) @binding(10) var<uniform> sortPass: SortPass;
@group(0) @binding(11) var<storage, read> rowCount: u32;
@group(0) @binding(12) var<storage, read> items: array<vec2u>;

fn getDigit(item: vec2u) -> u32 {
  return (item.x >> sortPass.shift) % LANES;
}
