// Lays a topic model out in one WebAssembly memory, for assembly/topics.ts. Addresses are in bytes.
import { t } from "@lingui/core/macro";
import { countBelow } from "../../../corpus/arrays";
import type { SamplerJob, TopicRows } from "../../backend";
import { countSlots, SUB_SWEEP_COUNT, splitSegments, type Segment } from "../../gibbs";
import { allocateWordRows, trimRows } from "../../topic-rows";
import { allocateZeroedMemory } from "../wasm-memory";

// These sizes and the layout of a word's row are those of assembly/topics/model.ts and changes.ts.
export const PARTITION_COUNT = 64;
const CHUNK_BYTES = 512;
const CHANGES_PER_CHUNK = 63;
const SCRATCH_BYTES_PER_THREAD = 1 << 17;
const FACTOR_BYTES = 4 * 8256;

const CACHE_LINE_BYTES = 64;
/** Enough blocks to balance the threads' load, but few enough that claiming one has a small overhead. */
const BLOCKS_PER_THREAD = 24;
/** This exceeds the length of every short document. */
const MIN_BLOCK_TOKENS = 1 << 11;

/** What all segments have in common. */
export interface SamplerMemory {
  memory: WebAssembly.Memory;
  wordCount: number;
  topicCount: number;
  scratch: number;
  factors: number;
  alpha: number;
  chunks: number;
  documentStarts: number;
  documentRows: number;
  /** The address of each word's row. */
  wordRows: number;
}

/** Whole documents from `document` on, or a part of it. A part has its own counts at `part`, which is otherwise 0. */
interface TokenBlock {
  start: number;
  end: number;
  document: number;
  part: number;
}

export interface SegmentMemory extends Segment {
  /** The topics of its tokens. */
  assignments: number;
  /** For each sub-sweep, its slots' words, which `loadSegment` replaces with the addresses of their rows. */
  lanes: number[];
  blocks: TokenBlock[];
}

export interface SamplerLayout {
  model: SamplerMemory;
  segments: SegmentMemory[];
  /** True if all segments have the same addresses, and so are loaded in turn. */
  isStreamed: boolean;
}

class Allocator {
  constructor(public end: number) {}

  /** Returns an address that is `offset` more than a multiple of `alignment`. */
  reserve(byteCount: number, alignment = CACHE_LINE_BYTES, offset = 0): number {
    this.end = Math.ceil((this.end - offset) / alignment) * alignment + offset + byteCount;
    return this.end - byteCount;
  }
}

/** The segments are streamed if together they exceed `batchBytes`. The caller fills in their topics and words. */
export function layOutSampler(job: SamplerJob, threadCount: number, batchBytes: number): SamplerLayout {
  const { wordCount, topicCount, documentStarts } = job;
  const { frequencies, fixedTopics } = job.tokens;
  const ranges = splitSegments(documentStarts, job.tokensPerSegment);
  const maxSlotCount = ranges.reduce((max, { start, end }) => Math.max(max, countSlots(end - start, 0)), 0);
  const chunkCount = 1 + Math.ceil(maxSlotCount / CHANGES_PER_CHUNK) + threadCount * PARTITION_COUNT;
  const allocator = new Allocator(CACHE_LINE_BYTES);
  const addresses = {
    scratch: allocator.reserve(threadCount * SCRATCH_BYTES_PER_THREAD),
    factors: allocator.reserve(FACTOR_BYTES),
    alpha: allocator.reserve(8 * topicCount),
    chunks: allocator.reserve(chunkCount * CHUNK_BYTES, CHUNK_BYTES),
    documentStarts: allocator.reserve(4 * documentStarts.length),
    documentRows: allocator.reserve(4 * documentStarts.length),
    wordRows: allocator.reserve(4 * wordCount),
  };
  const wordRows = frequencies.map((frequency) => {
    const capacity = Math.min(topicCount, frequency);
    allocator.reserve(2 * capacity, 2);
    // The first ten entries of a longer row, which are often all that it has, lie in one cache line.
    const [alignment, offset] = capacity >= 16 ? [CACHE_LINE_BYTES, 2 * 10] : [4, 0];
    return allocator.reserve(4 + 4 * capacity, alignment, offset);
  });
  // Every segment starts with the counts of its parts at 0, which `mergeDocumentPart` restores.
  const blocks = ranges.map((segment) => splitBlocks(documentStarts, segment, threadCount));
  const maxPartCount = blocks.reduce((max, list) => Math.max(max, list.filter(({ part }) => part).length), 0);
  const parts = Array.from({ length: maxPartCount }, () => allocator.reserve(4 * topicCount));

  const documentRows = new Uint32Array(documentStarts.length);
  const firstSegmentAddress = allocator.end;
  let byteCount = 0;
  function layOutSegments(isStreamed: boolean): SegmentMemory[] {
    byteCount = firstSegmentAddress;
    return ranges.map((segment, index) => {
      const space = new Allocator(isStreamed ? firstSegmentAddress : byteCount);
      const length = segment.end - segment.start;
      const assignments = space.reserve(2 * length);
      const lanes = Array.from({ length: SUB_SWEEP_COUNT }, () => space.reserve(4 * countSlots(length, 0)));
      for (let document = segment.firstDocument; document < segment.endDocument; document++) {
        // Recounting a document is faster than reading a count for every topic, unless the document is long.
        const isLong = documentStarts[document + 1] - documentStarts[document] > topicCount / 3;
        documentRows[document] = isLong ? space.reserve(4 * topicCount, 4) : 0;
      }
      // Rows of counts are read two at a time.
      byteCount = Math.max(byteCount, space.end + CACHE_LINE_BYTES);
      let partCount = 0;
      const withParts = blocks[index].map((block) => ({ ...block, part: block.part && parts[partCount++] }));
      return { ...segment, assignments, lanes, blocks: withParts };
    });
  }
  let segments = layOutSegments(false);
  const isStreamed = segments.length > 1 && byteCount - firstSegmentAddress > batchBytes;
  if (isStreamed) segments = layOutSegments(true);

  const memory = allocateZeroedMemory(
    byteCount,
    t`Train it on fewer texts, or leave out more of the most frequent words.`,
  );
  new Uint32Array(memory.buffer, addresses.documentStarts).set(documentStarts);
  new Uint32Array(memory.buffer, addresses.documentRows).set(documentRows);
  new Uint32Array(memory.buffer, addresses.wordRows).set(wordRows);
  const halves = new Uint16Array(memory.buffer);
  fixedTopics?.forEach((topic, word) => (halves[wordRows[word] / 2 + 1] = Number(topic >= 0)));
  return { model: { memory, wordCount, topicCount, ...addresses }, segments, isStreamed };
}

/** Splits a segment into blocks of similar length. Here `part` is 1 for a part of a document. */
function splitBlocks(documentStarts: Uint32Array, segment: Segment, threadCount: number): TokenBlock[] {
  const length = Math.max(
    MIN_BLOCK_TOKENS,
    Math.ceil((segment.end - segment.start) / (threadCount * BLOCKS_PER_THREAD)),
  );
  const findDocument = (position: number) => countBelow(documentStarts, position + 1) - 1;
  const blocks: TokenBlock[] = [];
  for (let { start } = segment; start < segment.end; start = blocks.at(-1)!.end) {
    const [document, limit] = [findDocument(start), Math.min(segment.end, start + length)];
    const isPart = documentStarts[document + 1] - documentStarts[document] > length;
    const end = isPart ? Math.min(limit, documentStarts[document + 1]) : documentStarts[findDocument(limit)];
    blocks.push({ start, end, document, part: Number(isPart) });
  }
  return blocks;
}

export const viewAssignments = ({ memory }: SamplerMemory, { assignments, start, end }: SegmentMemory) =>
  new Uint16Array(memory.buffer, assignments, end - start);

export const viewLane = ({ memory }: SamplerMemory, { lanes, start, end }: SegmentMemory, subSweep: number) =>
  new Uint32Array(memory.buffer, lanes[subSweep], countSlots(end, subSweep) - countSlots(start, subSweep));

/** Returns the rows of the words from `firstWord` up to `endWord`. */
export function readWordRows({ memory, wordRows }: SamplerMemory, firstWord: number, endWord: number): TopicRows {
  const [halves, cells] = [new Uint16Array(memory.buffer), new Uint32Array(memory.buffer)];
  const addresses = cells.subarray(wordRows / 4 + firstWord, wordRows / 4 + endWord);
  const rows = allocateWordRows(addresses.map((address) => halves[address >>> 1]));
  const { starts, topics, counts } = rows;
  for (let row = 0, cell = 0; row < addresses.length; starts[++row] = cell) {
    const [header, firstCount] = [addresses[row] >>> 1, (addresses[row] >>> 2) + 1];
    for (let entry = 0; entry < halves[header]; entry++, cell++) {
      topics[cell] = halves[header - 1 - entry] >> 3;
      counts[cell] = cells[firstCount + entry];
    }
  }
  return trimRows(rows);
}
