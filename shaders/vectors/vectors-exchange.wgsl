// For one part of the table, applies and clears the changes of the step just learnt, and copies the rows of the next
// step to `frozen`. An invocation takes one quad of a slot of each step. A row that both steps touch is handled once,
// by the invocation that applies its changes.
// import vectors

struct TablePart {
  firstRow: u32,
  rowCount: u32,
}

// The structures of vector-step.wgsl, without atomics.
struct RowMark {
  hitCount: u32,
  slot: u32,
}

struct Progress {
  sums: array<u32, 4>,
  stepIteration: u32,
  exchangeIteration: u32,
  slotCounts: array<u32>,
}

@group(0) @binding(1) var<uniform> part: TablePart;
@group(0) @binding(2) var<storage, read_write> progress: Progress;
@group(0) @binding(3) var<storage, read_write> marks: array<RowMark>;
@group(0) @binding(4) var<storage, read> slotRows: array<u32>;
@group(0) @binding(5) var<storage, read_write> frozen: array<vec4f>;
@group(0) @binding(6) var<storage, read_write> changes: array<i32>;
@group(0) @binding(7) var<storage, read_write> table: array<vec4f>;

fn takeChange(slot: u32, quad: u32) -> vec4f {
  var change: vec4f;
  for (var component = 0u; component < 4u; component++) {
    change[component] = f32(changes[getChangeIndex(slot, quad, component)]) / CHANGE_SCALE;
  }
  for (var component = 0u; component < 4u; component++) {
    changes[getChangeIndex(slot, quad, component)] = 0;
  }
  // Many examples that saw the same rows can overshoot together, so a step moves a vector by a length of 1 at most.
  let limit = inverseSqrt(f32(4u * VECTOR_QUADS));
  let clamped = clamp(change, vec4f(-limit), vec4f(limit));
  return select(clamped, vec4f(clamped.x, change.y * SQUARES_UNIT, 0.0, 0.0), quad == VECTOR_QUADS);
}

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let slot = getItemIndex(id) / ROW_QUADS;
  let quad = getItemIndex(id) % ROW_QUADS;
  let next = progress.exchangeIteration;
  if getItemIndex(id) == 0u {
    progress.stepIteration = next + 1u;
  }

  if next > 0u && slot < progress.slotCounts[next - 1u] {
    let row = slotRows[getSlotRowIndex(next - 1u, slot)] & ~CARRIED;
    if row - part.firstRow < part.rowCount {
      let index = (row - part.firstRow) * ROW_QUADS + quad;
      let mark = marks[getMarkIndex(next, row)];
      let value = table[index] + takeChange(slot, quad);
      table[index] = value;
      if mark.hitCount > 0u {
        frozen[mark.slot * ROW_QUADS + quad] = value;
      }
      if quad == 0u {
        marks[getMarkIndex(next - 1u, row)].hitCount = 0u;
      }
    }
  }
  if slot < progress.slotCounts[next] {
    // CARRIED puts a row outside every part.
    let row = slotRows[getSlotRowIndex(next, slot)] - part.firstRow;
    if row < part.rowCount {
      frozen[slot * ROW_QUADS + quad] = table[row * ROW_QUADS + quad];
    }
  }
}
