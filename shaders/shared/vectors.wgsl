// Training word vectors in steps. All examples of a step see the same frozen rows, and their changes are summed as
// fixed-point integers, so the result does not depend on scheduling. A row that a step touches gets a slot in `frozen`
// and `changes`. Only vectors-exchange.wgsl sees the table itself, which may therefore span any number of bindings.
//
// Iteration i is two dispatches. The step kernel learns step i - 1 and claims slots for step i. The exchange kernel
// applies the changes of step i - 1 and gathers the rows of step i. Each kernel writes the other's iteration counter.
// `marks` and `slotRows` have one half for even steps and one for odd steps.

const NO_ROW = 0xffffffffu;
// In `slotRows`: the previous step touched the row too.
const CARRIED = 0x80000000u;

// A step changes an element by at most 2,048. GloVe's bound is largest: 256 hits × rate 0.5 × error 5 × element 3.
const CHANGE_SCALE = 1048576.0;
// GloVe's squares are not damped, and are sent this many times smaller: 2^15 hits × 25 / 512 = 1,600.
const SQUARES_UNIT = 512.0;

// ROW_QUADS is the length of a row in vec4f, and VECTOR_QUADS that of its vector. GloVe's rows have one quad more.
struct VectorTable {
  wordCount: u32,
  slotCapacity: u32,
}

@group(0) @binding(10) var<uniform> vectorTable: VectorTable;

fn getMarkIndex(stepIndex: u32, row: u32) -> u32 {
  return stepIndex % 2u * 2u * vectorTable.wordCount + row;
}

fn getSlotRowIndex(stepIndex: u32, slot: u32) -> u32 {
  return stepIndex % 2u * vectorTable.slotCapacity + slot;
}

// The four changes of a quad lie a quarter of a row apart, so that adjacent lanes touch adjacent words.
fn getChangeIndex(slot: u32, quad: u32, component: u32) -> u32 {
  return (4u * slot + component) * ROW_QUADS + quad;
}
