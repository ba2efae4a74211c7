// Part of every kernel. The host splits a large dispatch into slices, to stay within the device's workgroup limit and
// its watchdog timeout, so a kernel gets its indexes from these functions and never from the built-in values alone.

@group(0) @binding(0) var<uniform> firstWorkgroup: u32;

fn getWorkgroupIndex(workgroupId: vec3u) -> u32 {
  return firstWorkgroup + workgroupId.x;
}

// For kernels with LANES invocations in a workgroup and one item for each.
fn getItemIndex(invocationId: vec3u) -> u32 {
  return firstWorkgroup * LANES + invocationId.x;
}
