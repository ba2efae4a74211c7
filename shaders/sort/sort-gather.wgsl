// Moves data between a column-major table and the (key, row) items of a sort. An invocation owns an item.
// gatherKeys copies some bits of a column into the keys. gatherRows copies a range of sorted rows to `output`.

struct KeyBitField {
  // Index of the column's first value in `table`.
  columnStart: u32,
  columnShift: u32,
  keyShift: u32,
  bitCount: u32,
  // 1 for the first bit field of a sort, which also numbers the rows.
  isFirst: u32,
}

// `output` has `count` values for each column, and then the row numbers.
struct RowRange {
  start: u32,
  count: u32,
  columnCount: u32,
  capacity: u32,
}

@group(0) @binding(1) var<uniform> bitField: KeyBitField;
@group(0) @binding(2) var<uniform> range: RowRange;
@group(0) @binding(3) var<storage, read> rowCount: u32;
@group(0) @binding(4) var<storage, read> table: array<u32>;
@group(0) @binding(5) var<storage, read_write> items: array<vec2u>;
@group(0) @binding(6) var<storage, read_write> output: array<u32>;

@compute @workgroup_size(LANES)
fn gatherKeys(@builtin(global_invocation_id) id: vec3u) {
  let index = getItemIndex(id);
  if index >= rowCount {
    return;
  }
  var item = vec2u(0u, index);
  if bitField.isFirst == 0u {
    item = items[index];
  }
  let value = table[bitField.columnStart + item.y];
  let bits = extractBits(value, bitField.columnShift, bitField.bitCount) << bitField.keyShift;
  items[index] = vec2u(select(item.x, 0u, bitField.keyShift == 0u) | bits, item.y);
}

@compute @workgroup_size(LANES)
fn gatherRows(@builtin(global_invocation_id) id: vec3u) {
  let index = getItemIndex(id);
  if index >= range.count || range.start + index >= rowCount {
    return;
  }
  let row = items[range.start + index].y;
  for (var column = 0u; column < range.columnCount; column++) {
    output[column * range.count + index] = table[column * range.capacity + row];
  }
  output[range.columnCount * range.count + index] = row;
}
