// The passes over a block of tokens, which is either whole documents or a part of one long document. A thread updates
// whole documents in place. The changes to a part go to the counts at `part`, which are merged after a barrier.
import { NO_ENTRY, recordChange } from "./changes";
import { drawTopics } from "./draw";
import { loadLongDocument, loadShortDocument, resetFactors, unloadShortDocument } from "./factors";
import {
  addToCount,
  assignments,
  DISCARDED,
  documentRows,
  documentStarts,
  getFirstSlot,
  NET_CHANGES,
  scratch,
  topicCount,
} from "./model";

function getDocumentEnd(document: u32): u32 {
  return load<u32>(documentStarts + (document << 2), 4);
}

function getDocumentRow(document: u32): usize {
  return load<usize>(documentRows + (document << 2));
}

/** Draws new topics for the tokens of `subSweep` from position `start` up to `end`, and records their changes. */
export function sampleTopics(
  start: u32,
  end: u32,
  document: u32,
  part: usize,
  subSweep: u32,
  slotRows: usize,
  key: u32,
  beta: u64,
): void {
  for (let isReset = false, stop = start; start < end; start = stop, document++) {
    stop = min(getDocumentEnd(document), end);
    const slot = getFirstSlot(start, subSweep);
    const slotCount = getFirstSlot(stop, subSweep) - slot;
    if (!slotCount) continue;
    const position = (slot << 3) + subSweep;
    const rows = slotRows + (slot << 2);
    const counts = getDocumentRow(document);
    if (counts) {
      drawTopics(position, slotCount, rows, part ? part : counts, loadLongDocument(counts), key, beta);
    } else {
      if (!isReset) resetFactors();
      const factorSum = loadShortDocument(assignments + (start << 1), stop - start);
      drawTopics(position, slotCount, rows, scratch + DISCARDED, factorSum, key, beta);
      unloadShortDocument(stop - start);
    }
    isReset = !counts;
  }
}

/** Records changes that add the tokens of `subSweep` to the words' rows under their current topics. */
export function addTokens(start: u32, end: u32, subSweep: u32, slotRows: usize): void {
  const base = scratch;
  for (let slot = getFirstSlot(start, subSweep), endSlot = getFirstSlot(end, subSweep); slot < endSlot; slot++) {
    const topic = u32(load<u16>(assignments + (((slot << 3) + subSweep) << 1)));
    addToCount(base + NET_CHANGES + (topic << 3), 1);
    inline.always(recordChange(base, load<usize>(slotRows + (slot << 2)), NO_ENTRY, NO_ENTRY + (topic << 3)));
  }
}

/** Counts the topics of the long documents. The row of a document that has parts is only cleared. */
export function countDocuments(start: u32, end: u32, document: u32, part: usize): void {
  for (let stop = start; start < end; start = stop, document++) {
    stop = min(getDocumentEnd(document), end);
    const row = getDocumentRow(document);
    if (!row) continue;
    if (stop === getDocumentEnd(document)) memory.fill(row, 0, topicCount << 2);
    const counts = part ? part : row;
    for (let token = assignments + (start << 1), last = assignments + (stop << 1); token < last; token += 2)
      addToCount(counts + (u32(load<u16>(token)) << 2), 1);
  }
}

/** Moves the counts at `part` to the document's row, to which other threads may be adding too. */
export function mergeDocumentPart(document: u32, part: usize): void {
  for (let offset: u32 = 0, row = getDocumentRow(document); offset < topicCount << 2; offset += 4) {
    const change = load<u32>(part + offset);
    if (change) atomic.add<u32>(row + offset, change);
    store<u32>(part + offset, 0);
  }
}
