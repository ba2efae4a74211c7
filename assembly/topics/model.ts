// The addresses of the shared model and of a thread's private arrays.

// A word's row has an entry for each topic in which the word has tokens, in ascending order of topic. At the row's
// address are its entry count and whether its topic is fixed, as u16. The entries' u32 counts follow, and their u16
// topics precede it in reverse, so that the used part is contiguous. A topic is stored as its offset in a u64 array.
export const ROW_IS_FIXED: usize = 2;
export const ROW_COUNTS: usize = 4;

// A thread's private arrays, as offsets from `scratch`. Any u16 offset from FACTOR lies within them. The first seven
// have 8 bytes for each topic, and 0 beyond the last. The first four are copies of the same arrays at `factors`.
export const TOPIC_ARRAY_BYTES: usize = 8256;
export const RECIPROCAL: usize = 0; // u64 R
export const PRIOR: usize = RECIPROCAL + TOPIC_ARRAY_BYTES; // u64 B
export const EXCLUDED_RECIPROCAL: usize = 2 * TOPIC_ARRAY_BYTES; // u64 R of a topic that has one token fewer
export const EXCLUDED_PRIOR: usize = 3 * TOPIC_ARRAY_BYTES; // u64 B − R of such a topic, modulo 2^64
export const FACTOR: usize = 4 * TOPIC_ARRAY_BYTES; // u64 F of the current document
export const COUNTS: usize = 5 * TOPIC_ARRAY_BYTES; // u64: the current document's frozen counts
export const NET_CHANGES: usize = 6 * TOPIC_ARRAY_BYTES; // i32: this thread's net change to the topic's total
export const GROUP_SUMS: usize = 7 * TOPIC_ARRAY_BYTES; // u64 sums of F over groups of 16 topics
export const PRIOR_GROUP_SUMS: usize = GROUP_SUMS + 512; // the same sums of B
export const SHORT_DOCUMENT: usize = PRIOR_GROUP_SUMS + 512; // u16: a short document's frozen topics
export const DISCARDED: usize = SHORT_DOCUMENT + 1024; // u32 counts that are updated instead of branching
export const CURSORS: usize = DISCARDED + 4160; // u32 per partition: the end of this thread's changes
export const BATCH: usize = CURSORS + 320; // the arrays of draw.ts
const SCRATCH_BYTES: usize = 1 << 17;

export let topicCount: u32;
export let threadCount: u32;
export let scratch: usize;
export let factors: usize;
export let chunks: usize; // the number of allocated chunks, and then the chunks of changes.ts
export let documentStarts: usize;
export let documentRows: usize; // u32 per document: the address of its counts, or 0 if it is short
/** The address that the topic of position 0 would have. It may have wrapped, as only one segment is accessed. */
export let assignments: usize;
let firstScratch: usize;

export function attachModel(
  newTopicCount: u32,
  newThreadCount: u32,
  thread: u32,
  scratchAddress: usize,
  factorsAddress: usize,
  chunksAddress: usize,
  documentStartsAddress: usize,
  documentRowsAddress: usize,
  assignmentsAddress: usize,
): void {
  topicCount = newTopicCount;
  threadCount = newThreadCount;
  firstScratch = scratchAddress;
  scratch = getScratch(thread);
  factors = factorsAddress;
  chunks = chunksAddress;
  documentStarts = documentStartsAddress;
  documentRows = documentRowsAddress;
  assignments = assignmentsAddress;
}

export function getScratch(thread: u32): usize {
  return firstScratch + usize(thread) * SCRATCH_BYTES;
}

/** Returns the address of the topic of entry `index`. */
export function getTopicAddress(row: usize, index: u32): usize {
  return row - 2 - (index << 1);
}

export function addToCount(address: usize, delta: i32): void {
  store<i32>(address, load<i32>(address) + delta);
}

/** Returns the first slot of `subSweep` at or after `position`. */
export function getFirstSlot(position: u32, subSweep: u32): u32 {
  return (position + 7 - subSweep) >> 3;
}
