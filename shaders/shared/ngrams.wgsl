// An open-addressing hash table of n-grams. A slot stores no key, only the index in `tokens` of one occurrence, so one
// 32-bit compare-and-swap claims it for any n. Its words are:
//   0  that index + 1, or 0 if the slot is empty; with FRAME set if the entry ignores the open position
//   1  the count
//   2  only in a table of frames: the number of distinct n-grams that match the frame
// import tokens

const FRAME = 0x80000000u;

struct NgramTable {
  n: u32,
  // The position that frames leave open, or `n` if the job counts plain n-grams.
  openPosition: u32,
  slotCount: u32,
  slotWidth: u32,
}

@group(0) @binding(10) var<uniform> table: NgramTable;

fn getOccurrence(owner: u32) -> u32 {
  return (owner & ~FRAME) - 1u;
}
