// Unsigned 64-bit arithmetic, modulo 2^64. A value is a vec2u with the low word first.

fn add64(a: vec2u, b: vec2u) -> vec2u {
  let low = a.x + b.x;
  return vec2u(low, a.y + b.y + u32(low < a.x));
}

fn subtract64(a: vec2u, b: vec2u) -> vec2u {
  return vec2u(a.x - b.x, a.y - b.y - u32(a.x < b.x));
}

fn isLess64(a: vec2u, b: vec2u) -> bool {
  return select(a.y < b.y, a.x < b.x, a.y == b.y);
}

// The high word of a × b. No partial sum exceeds (2^16 - 1)^2 + 2^16 - 1.
fn multiplyHigh(a: u32, b: u32) -> u32 {
  let first = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);
  let second = (a & 0xffffu) * (b >> 16u) + (first & 0xffffu);
  return (a >> 16u) * (b >> 16u) + (first >> 16u) + (second >> 16u);
}

fn multiply64(a: vec2u, b: u32) -> vec2u {
  return vec2u(a.x * b, a.y * b + multiplyHigh(a.x, b));
}

// floor(value × fraction / 2^32)
fn multiplyFraction(value: vec2u, fraction: u32) -> vec2u {
  return add64(multiply64(vec2u(value.y, 0u), fraction), vec2u(multiplyHigh(value.x, fraction), 0u));
}

// `factor` is a fixed-point number with 32 fractional bits.
fn multiplyFixed(value: vec2u, factor: vec2u) -> vec2u {
  return add64(multiply64(value, factor.y), multiplyFraction(value, factor.x));
}
