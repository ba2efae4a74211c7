// Before the next batch overwrites `tokens`, copies each n-gram that a slot refers to there to the archive at the end
// of that buffer, and updates the slot. An invocation owns a slot.
// import ngrams

struct Archive {
  start: u32,
  end: u32,
}

@group(0) @binding(1) var<uniform> archive: Archive;
@group(0) @binding(2) var<storage, read_write> tokens: array<u32>;
@group(0) @binding(3) var<storage, read_write> slots: array<u32>;
@group(0) @binding(4) var<storage, read_write> archiveLength: atomic<u32>;
@group(0) @binding(5) var<storage, read_write> hasOverflowed: atomic<u32>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let slot = getItemIndex(id);
  if slot >= table.slotCount {
    return;
  }
  let owner = slots[slot * table.slotWidth];
  if owner == 0u || getOccurrence(owner) >= archive.start {
    return;
  }
  let destination = archive.start + atomicAdd(&archiveLength, table.n);
  if destination + table.n > archive.end {
    atomicStore(&hasOverflowed, 1u);
    return;
  }
  for (var i = 0u; i < table.n; i++) {
    tokens[destination + i] = tokens[getOccurrence(owner) + i];
  }
  slots[slot * table.slotWidth] = (owner & FRAME) | (destination + 1u);
}
