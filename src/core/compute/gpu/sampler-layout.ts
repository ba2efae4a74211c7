// Splits a topic model's tokens into chunks and its vocabulary into parts that fit a binding.
// shaders/shared/topics.wgsl describes both.
import { GpuError, type TokenShards, type TopicRows } from "../backend";
import { SUB_SWEEP_COUNT } from "../gibbs";
import { allocateWordRows, trimRows } from "../topic-rows";
import { CONSTANTS } from "./constants";

const { RUN_SLOTS, MAX_ENTRY_COUNT, TOPIC_SHIFT } = CONSTANTS;

/** The sizes of the WGSL structs `Run` and `WordRow`, in 32-bit words. */
export const RUN_LENGTH = 5;
export const WORD_ROW_LENGTH = 5;

const RUN_TOKENS = RUN_SLOTS * SUB_SWEEP_COUNT;
/** Every run of a shorter document counts the whole document. A longer one is counted once, into a row. */
const LONG_DOCUMENT = 4 * RUN_TOKENS;
const NO_ROW = 0xffff_ffff;

export interface ChunkPlan {
  /** Token positions. */
  start: number;
  end: number;
  runs: Uint32Array;
  /** The length of the long documents' rows together. */
  documentCountsLength: number;
}

/** `documentStarts` are those of one segment. `maxLength` is the maximum length of a buffer, in 32-bit words. */
export function planChunks(documentStarts: Uint32Array, topicCount: number, maxLength: number): ChunkPlan[] {
  const chunks: ChunkPlan[] = [];
  let [start, documentCountsLength] = [documentStarts[0], 0];
  let runs: number[] = [];
  const closeChunk = (end: number) => {
    if (end > start) chunks.push({ start, end, runs: Uint32Array.from(runs), documentCountsLength });
    [start, documentCountsLength, runs] = [end, 0, []];
  };
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    const [documentStart, documentEnd] = [documentStarts[document], documentStarts[document + 1]];
    const length = documentEnd - documentStart;
    // A 32-bit word holds two topics.
    if (length > 2 * maxLength)
      throw new GpuError("GPU_LIMIT_EXCEEDED", `A passage of ${length} words is too long for the GPU.`, {
        limit: "passageLength",
        length,
      });
    const runsLength = runs.length + RUN_LENGTH * Math.ceil(length / RUN_TOKENS);
    if (documentEnd - start > 2 * maxLength || runsLength > maxLength) closeChunk(documentStart);
    const countsAddress = length > LONG_DOCUMENT ? (documentCountsLength += topicCount) - topicCount : NO_ROW;
    const [first, end] = [documentStart - start, documentEnd - start];
    for (let position = first; position < end; position += RUN_TOKENS)
      runs.push(position, Math.min(end, position + RUN_TOKENS), first, end, countsAddress);
  }
  closeChunk(documentStarts.at(-1)!);
  return chunks;
}

export interface PartPlan {
  firstWord: number;
  wordCount: number;
  wordRows: Uint32Array;
  /** The length of `entries`, and of `updates`. */
  tableLength: number;
}

export function planParts(
  { frequencies, fixedTopics }: TokenShards,
  topicCount: number,
  maxLength: number,
): PartPlan[] {
  const parts: PartPlan[] = [];
  for (let word = 0; word < frequencies.length;) {
    const firstWord = word;
    const wordRows = new Uint32Array(Math.min(maxLength, WORD_ROW_LENGTH * (frequencies.length - word)));
    let tableLength = 0;
    for (; WORD_ROW_LENGTH * (word - firstWord + 1) <= wordRows.length; word++) {
      const frequency = frequencies[word];
      const rowLength = 4 * Math.ceil((Math.min(frequency, topicCount) + Math.floor(frequency / MAX_ENTRY_COUNT)) / 4);
      if (word > firstWord && tableLength + rowLength > maxLength) break;
      wordRows[WORD_ROW_LENGTH * (word - firstWord)] = tableLength;
      wordRows[WORD_ROW_LENGTH * (word - firstWord) + 2] = Number(frequency >= topicCount);
      wordRows[WORD_ROW_LENGTH * (word - firstWord) + 4] = Number((fixedTopics?.[word] ?? -1) >= 0);
      tableLength += rowLength;
    }
    const wordCount = word - firstWord;
    parts.push({ firstWord, wordCount, wordRows: wordRows.subarray(0, WORD_ROW_LENGTH * wordCount), tableLength });
  }
  return parts;
}

/** Converts the `entries` of consecutive words to rows. A large count spans several entries, and 0 is padding. */
export function unpackWordRows(wordEntries: Uint32Array[]): TopicRows {
  const rows = allocateWordRows(Uint32Array.from(wordEntries, ({ length }) => length));
  const { starts, topics, counts } = rows;
  wordEntries.forEach((entries, word) => {
    let cellCount = starts[word];
    for (let index = 0, previousTopic = -1; index < entries.length && entries[index] > 0; index++) {
      const topic = entries[index] >>> TOPIC_SHIFT;
      if (topic !== previousTopic) topics[cellCount++] = previousTopic = topic;
      counts[cellCount - 1] += entries[index] & MAX_ENTRY_COUNT;
    }
    starts[word + 1] = cellCount;
  });
  return trimRows(rows);
}
