// The changes to the words' rows. A thread records them while it draws, in a list for each partition of the rows. One
// thread then applies all of a partition's changes. Most name their entries, and so need no search.
import {
  addToCount,
  chunks,
  CURSORS,
  DISCARDED,
  getScratch,
  getTopicAddress,
  ROW_COUNTS,
  scratch,
  threadCount,
} from "./model";

// These equal the constants of src/core/compute/cpu/topics/sampler-memory.ts.
const PARTITION_COUNT: u32 = 64;
const CHUNK_BYTES: usize = 512;

// A list is a chain of aligned chunks. A chunk starts with the end of the previous one's changes, or 0, and with the
// end of those of its own changes that add or remove an entry.
const RESIZING_END: usize = 4;
const CHUNK_HEADER_BYTES: usize = 8;

// A change is the row's address, and as u16 the entry that loses a token and the one that gains it.
const OLD_ENTRY: usize = 4;
const NEW_ENTRY: usize = 6;
const CHANGE_BYTES: usize = 8;
/** As the old entry, this means that the token was not counted. Added to a topic, it stands for that topic's entry. */
export const NO_ENTRY: u32 = 0x8000;

/** Empties this thread's lists. */
export function clearChanges(): void {
  memory.fill(scratch + CURSORS, 0, PARTITION_COUNT << 2);
}

/** No thread may be recording changes. */
export function freeChunks(): void {
  store<u32>(chunks, 0);
}

function allocateChunk(previousEnd: usize): usize {
  const chunk = chunks + usize(atomic.add<u32>(chunks, 1) + 1) * CHUNK_BYTES;
  store<usize>(chunk, previousEnd);
  return chunk + CHUNK_HEADER_BYTES;
}

export function recordChange(base: usize, row: usize, oldEntry: u32, newEntry: u32): void {
  // Rows are partitioned by the kilobyte, so that threads seldom write to the same cache line.
  const cursor = base + (((row >> 10) & (PARTITION_COUNT - 1)) << 2);
  let change = load<usize>(cursor, CURSORS);
  if (!(change & (CHUNK_BYTES - 1))) change = allocateChunk(change);
  store<usize>(change, row);
  store<u32>(change, oldEntry | (newEntry << 16), OLD_ENTRY);
  store<usize>(cursor, change + CHANGE_BYTES, CURSORS);
}

/** Updates the entries that the changes name. It retains only the changes that empty an entry or name a topic. */
function updateCounts(chunk: usize, end: usize): void {
  const discarded = scratch + DISCARDED;
  let retained = chunk + CHUNK_HEADER_BYTES;
  for (let change = retained; change < end; change += CHANGE_BYTES) {
    const row = load<usize>(change);
    const oldEntry = u32(load<u16>(change, OLD_ENTRY));
    const newEntry = u32(load<u16>(change, NEW_ENTRY));
    const oldAddress = select<usize>(row + (oldEntry << 2), discarded, oldEntry < NO_ENTRY);
    const remainder = load<u32>(oldAddress, ROW_COUNTS) - 1;
    store<u32>(oldAddress, remainder, ROW_COUNTS);
    addToCount(select<usize>(row + (newEntry << 2), discarded + 4, newEntry < NO_ENTRY) + ROW_COUNTS, 1);
    const isEmptied = u32(remainder === 0);
    store<usize>(retained, row);
    store<u32>(retained, isEmptied | (newEntry << 16), OLD_ENTRY);
    retained += usize(isEmptied | (newEntry >> 15)) * CHANGE_BYTES;
  }
  store<usize>(chunk, retained, RESIZING_END);
}

function removeEmptyEntries(row: usize): void {
  let length: u32 = 0;
  for (let index: u32 = 0, end = u32(load<u16>(row)); index < end; index++) {
    const count = load<u32>(row + (index << 2), ROW_COUNTS);
    store<u32>(row + (length << 2), count, ROW_COUNTS);
    store<u16>(getTopicAddress(row, length), load<u16>(getTopicAddress(row, index)));
    length += u32(count !== 0);
  }
  store<u16>(row, length);
}

function addToTopic(row: usize, topic: u32): void {
  const length = u32(load<u16>(row));
  let index: u32 = 0;
  // Counts the smaller topics, eight at a time. What lies beyond the row's end may add to the count, hence the minimum.
  for (let count: u32 = 8; count === 8 && index < length; index += count) {
    const topics = v128.load(getTopicAddress(row, index + 7));
    count = clz(~(i16x8.bitmask(i16x8.lt_s(topics, i16x8.splat(i16(topic)))) << 24));
  }
  index = min(index, length);
  if (index < length && u32(load<u16>(getTopicAddress(row, index))) === topic) {
    addToCount(row + ROW_COUNTS + (index << 2), 1);
    return;
  }
  for (let moved = length; moved > index; moved--) {
    store<u32>(row + (moved << 2), load<u32>(row + (moved << 2)), ROW_COUNTS);
    store<u16>(getTopicAddress(row, moved), load<u16>(getTopicAddress(row, moved - 1)));
  }
  store<u32>(row + (index << 2), 1, ROW_COUNTS);
  store<u16>(getTopicAddress(row, index), topic);
  store<u16>(row, length + 1);
}

/** Entries are updated before any moves, and removed before any is added, as a row has no spare capacity. */
const enum Pass {
  Update,
  Remove,
  Add,
}

function runPass(pass: Pass, chunk: usize, end: usize): void {
  if (pass === Pass.Update) return updateCounts(chunk, end);
  end = load<usize>(chunk, RESIZING_END);
  for (let change = chunk + CHUNK_HEADER_BYTES; change < end; change += CHANGE_BYTES) {
    const newEntry = u32(load<u16>(change, NEW_ENTRY));
    if (pass === Pass.Remove && load<u16>(change, OLD_ENTRY)) removeEmptyEntries(load<usize>(change));
    if (pass === Pass.Add && newEntry >= NO_ENTRY) addToTopic(load<usize>(change), newEntry - NO_ENTRY);
  }
}

/** Applies every thread's changes to the rows of `partition`. The result does not depend on their order. */
export function applyChanges(partition: u32): void {
  for (let pass = Pass.Update; pass <= Pass.Add; pass++) {
    for (let thread: u32 = 0; thread < threadCount; thread++) {
      for (let end = load<usize>(getScratch(thread) + (partition << 2), CURSORS); end;) {
        const chunk = (end - 1) & ~(CHUNK_BYTES - 1);
        runPass(pass, chunk, end);
        end = load<usize>(chunk);
      }
    }
  }
}
