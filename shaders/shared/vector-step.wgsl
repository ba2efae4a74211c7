// The common code of the step kernels of word2vec and GloVe.
// import vectors

struct Schedule {
  stepCount: u32,
  key: u32,
  firstRate: f32,
  lastRate: f32,
}

// `hitCount` is 0 for a row that the step does not touch.
struct RowMark {
  hitCount: atomic<u32>,
  slot: u32,
}

// Cleared before each batch.
struct Progress {
  // 64-bit sums of the loss, in units of 1 / LOSS_SCALE, and of the number of examples.
  sums: array<atomic<u32>, 4>,
  stepIteration: u32,
  exchangeIteration: u32,
  // By step.
  slotCounts: array<atomic<u32>>,
}

@group(0) @binding(11) var<uniform> schedule: Schedule;
@group(0) @binding(13) var<storage, read_write> progress: Progress;
@group(0) @binding(14) var<storage, read_write> marks: array<RowMark>;
@group(0) @binding(15) var<storage, read_write> slotRows: array<u32>;
@group(0) @binding(16) var<storage, read> frozen: array<vec4f>;
@group(0) @binding(17) var<storage, read_write> changes: array<atomic<i32>>;

var<workgroup> sharedIteration: u32;
var<workgroup> workgroupSums: array<atomic<u32>, 2>;

// Every lane must call this.
fn beginIteration(workgroupIndex: u32, lane: u32) -> u32 {
  if lane == 0u {
    sharedIteration = progress.stepIteration;
    if workgroupIndex == 0u {
      progress.exchangeIteration = sharedIteration;
    }
  }
  return workgroupUniformLoad(&sharedIteration);
}

fn getRate(stepIndex: u32) -> f32 {
  return schedule.firstRate + (schedule.lastRate - schedule.firstRate) * f32(stepIndex) / f32(schedule.stepCount);
}

// The first hit on a row takes a slot. Which slot varies between runs, and no result depends on it.
fn claimRow(stepIndex: u32, row: u32) {
  if row == NO_ROW || atomicAdd(&marks[getMarkIndex(stepIndex, row)].hitCount, 1u) > 0u {
    return;
  }
  let slot = atomicAdd(&progress.slotCounts[stepIndex], 1u);
  let isCarried = atomicLoad(&marks[getMarkIndex(stepIndex + 1u, row)].hitCount) > 0u;
  marks[getMarkIndex(stepIndex, row)].slot = slot;
  slotRows[getSlotRowIndex(stepIndex, slot)] = row | select(0u, CARRIED, isCarried);
}

struct ClaimedRow {
  slot: u32,
  // Converts a change to fixed point. A row with more than `maxHits` hits moves as far as that many would move it.
  scale: f32,
}

fn getClaimedRow(stepIndex: u32, row: u32, maxHits: f32) -> ClaimedRow {
  if row == NO_ROW {
    return ClaimedRow(NO_ROW, 0.0);
  }
  let index = getMarkIndex(stepIndex, row);
  return ClaimedRow(marks[index].slot, CHANGE_SCALE * min(1.0, maxHits / f32(atomicLoad(&marks[index].hitCount))));
}

fn addChange(slot: u32, quad: u32, scaledChange: vec4f) {
  let change = vec4i(round(scaledChange));
  for (var component = 0u; component < 4u; component++) {
    atomicAdd(&changes[getChangeIndex(slot, quad, component)], change[component]);
  }
}

fn addLoss(loss: f32, exampleCount: u32) {
  atomicAdd(&workgroupSums[0], u32(round(loss * f32(LOSS_SCALE))));
  atomicAdd(&workgroupSums[1], exampleCount);
}

// Follows a barrier after the last `addLoss`.
fn publishLoss(lane: u32) {
  if lane < 2u {
    let sum = atomicLoad(&workgroupSums[lane]);
    if atomicAdd(&progress.sums[2u * lane], sum) > ~sum {
      atomicAdd(&progress.sums[2u * lane + 1u], 1u);
    }
  }
}
