// A batch of text as text-decode.wgsl writes it: for each word a 30-bit number and two flags.

// The first word of a range, which is a document or a span.
const RANGE_START = 0x80000000u;
// A word in no range. Its number is 0.
const OUTSIDE = 0x40000000u;
const NUMBER_MASK = OUTSIDE - 1u;

// The batch's core runs from `coreStart` up to `coreEnd`. The rest are margins that belong to its neighbours.
struct TextBatch {
  coreStart: u32,
  coreEnd: u32,
  tokenCount: u32,
}

// True if no hit, window or n-gram may contain both this token and the one before it.
fn followsBoundary(token: u32) -> bool {
  return token >= OUTSIDE;
}
