// One iteration of GloVe with AdaGrad. An item is a cell or, if its index is odd, the cell's transpose. A workgroup
// takes GROUP_CELLS items of a step: a team of lanes computes each one's error, and all lanes then add the changes.
// import vector-step

@group(0) @binding(1) var<storage, read> itemCount: u32;
// A cell is its row, its column, the logarithm of its count, and its weight.
@group(0) @binding(2) var<storage, read> items: array<vec4u>;

const TEAM_SIZE = LANES / GROUP_CELLS;
const MAX_HITS = 256.0;
// As in assembly/glove.ts.
const MAX_ERROR = 5.0;
const VECTOR_GRADIENT_SCALE = 0.05;

// Each item's word, and then its context.
var<workgroup> rows: array<ClaimedRow, 2u * GROUP_CELLS>;
var<workgroup> partialSums: array<f32, LANES>;
var<workgroup> errors: array<f32, GROUP_CELLS>;

// A step takes items at a stride across the batch, which is ordered by block.
fn getItem(stepIndex: u32, workgroupIndex: u32, index: u32) -> u32 {
  let item = (workgroupIndex * GROUP_CELLS + index) * schedule.stepCount + stepIndex;
  return select(itemCount, item, stepIndex < schedule.stepCount);
}

fn getTableRow(item: u32, side: u32) -> u32 {
  if item >= itemCount {
    return NO_ROW;
  }
  let cell = items[item / 2u];
  return 2u * select(cell.x, cell.y, (item + side) % 2u == 1u) + side;
}

fn getQuad(row: u32, quad: u32) -> vec4f {
  return frozen[rows[row].slot * ROW_QUADS + quad];
}

fn computeError(index: u32, item: u32) {
  var prediction = getQuad(2u * index, VECTOR_QUADS).x + getQuad(2u * index + 1u, VECTOR_QUADS).x;
  for (var member = 0u; member < TEAM_SIZE; member++) {
    prediction += partialSums[index * TEAM_SIZE + member];
  }
  let cell = bitcast<vec2f>(items[item / 2u].zw);
  let error = clamp(prediction - cell.x, -MAX_ERROR, MAX_ERROR);
  errors[index] = cell.y * error;
  addLoss(cell.y * error * error, 1u);
}

// The last quad of a row has its bias and its sum of squared errors.
fn updateQuad(row: u32, quad: u32, rate: f32) {
  let error = errors[row / 2u];
  let squares = getQuad(row, VECTOR_QUADS).y;
  let descent = -rate * rows[row].scale * error;
  var change = descent * inverseSqrt(1.0 + VECTOR_GRADIENT_SCALE * squares) * getQuad(row ^ 1u, quad);
  if quad == VECTOR_QUADS {
    change = vec4f(descent * inverseSqrt(1.0 + squares), error * error * (CHANGE_SCALE / SQUARES_UNIT), 0.0, 0.0);
  }
  addChange(rows[row].slot, quad, change);
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) lane: u32) {
  let workgroupIndex = getWorkgroupIndex(workgroupId);
  let iteration = beginIteration(workgroupIndex, lane);
  // In iteration 0 this wraps around, and the step has no items.
  let stepIndex = iteration - 1u;
  if lane < 2u * GROUP_CELLS {
    claimRow(iteration, getTableRow(getItem(iteration, workgroupIndex, lane / 2u), lane % 2u));
    let row = getTableRow(getItem(stepIndex, workgroupIndex, lane / 2u), lane % 2u);
    rows[lane] = getClaimedRow(stepIndex, row, MAX_HITS);
  }
  workgroupBarrier();

  let wordRow = 2u * (lane / TEAM_SIZE);
  var sum = vec4f();
  for (var quad = lane % TEAM_SIZE; quad < VECTOR_QUADS && rows[wordRow].slot != NO_ROW; quad += TEAM_SIZE) {
    sum += getQuad(wordRow, quad) * getQuad(wordRow + 1u, quad);
  }
  partialSums[lane] = sum.x + sum.y + sum.z + sum.w;
  workgroupBarrier();
  if lane < GROUP_CELLS && rows[2u * lane].slot != NO_ROW {
    computeError(lane, getItem(stepIndex, workgroupIndex, lane));
  }
  workgroupBarrier();

  publishLoss(lane);
  for (var index = lane; index < 2u * GROUP_CELLS * ROW_QUADS; index += LANES) {
    if rows[index / ROW_QUADS].slot != NO_ROW {
      updateQuad(index / ROW_QUADS, index % ROW_QUADS, getRate(stepIndex));
    }
  }
}
