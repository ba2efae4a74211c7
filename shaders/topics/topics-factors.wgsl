// Computes each topic's factors from its frozen total. An invocation owns one index of `factors`.
// import topics
// import uint64

@group(0) @binding(1) var<uniform> scale: u32;
@group(0) @binding(2) var<uniform> betaSum: vec2u;
@group(0) @binding(3) var<storage, read> alpha: array<vec2u>;
@group(0) @binding(4) var<storage, read> totals: array<u32>;
@group(0) @binding(5) var<storage, read_write> factors: Factors;

// floor(2^scale / (count + Vβ)), by long division.
fn computeReciprocal(count: u32) -> vec2u {
  let divisor = add64(vec2u(count << 16u, count >> 16u), betaSum);
  var quotient = vec2u();
  var remainder = vec2u(1u, 0u);
  for (var bit = 0u; bit <= scale + 16u; bit++) {
    let fits = !isLess64(remainder, divisor);
    quotient = add64(quotient, quotient) | vec2u(u32(fits), 0u);
    remainder = select(remainder, subtract64(remainder, divisor), fits);
    remainder = add64(remainder, remainder);
  }
  return quotient;
}

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = getItemIndex(id);
  let topic = index % TOPIC_CAPACITY;
  let removed = index / TOPIC_CAPACITY;
  if topic >= topicCount || removed > 1u {
    return;
  }
  let reciprocal = computeReciprocal(max(totals[topic], removed) - removed);
  factors.reciprocals[index] = reciprocal;
  factors.priors[index] = add64(multiplyFixed(reciprocal, alpha[topic]), vec2u(1u, 0u));
}
