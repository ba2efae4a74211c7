// Sets the first `count` words of `values` to zero, between two dispatches of one compute pass.

@group(0) @binding(1) var<uniform> count: u32;
@group(0) @binding(2) var<storage, read_write> values: array<u32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = getItemIndex(id);
  if index < count {
    values[index] = 0u;
  }
}
