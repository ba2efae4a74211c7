// The same function as `mixBits` in src/core/compute/random.ts.
fn mixBits(input: u32) -> u32 {
  var value = (input ^ (input >> 16u)) * 0x7feb352du;
  value = (value ^ (value >> 15u)) * 0x846ca68bu;
  return value ^ (value >> 16u);
}
