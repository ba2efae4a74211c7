// A model's counts, derived from its topic assignments. They are sparse, so memory is not O(passages × topics).
import type { TopicRows } from "../../core/compute/backend";
import { createYieldPoint } from "../../core/common/time-slicing";
import { splitSegments, SUB_SWEEP_COUNT } from "../../core/compute/gibbs";
import { sumByTopic, countTopicRows } from "../../core/compute/topic-rows";
import { countBelow, filterIndexes, concatArrays, computePrefixSums } from "../../core/corpus/arrays";
import { gatherValues } from "../../core/corpus/corpus";
import type { Chain, ChainEvaluation } from "./training/chain";
import type { TokenStream } from "./training/token-stream";

export interface TopicWordCounts {
  byWord: TopicRows;
  /** The token count of each topic. */
  totals: Uint32Array;
}

export interface TopicCounts extends TopicWordCounts {
  byPassage: TopicRows;
}

function concatRows(parts: TopicRows[]): TopicRows {
  const firstCells = computePrefixSums(parts.map(({ topics }) => topics.length));
  const topics = new Uint16Array(firstCells.at(-1)!);
  parts.forEach((part, index) => topics.set(part.topics, firstCells[index]));
  const ends = parts.map(({ starts }, index) => starts.subarray(1).map((end) => firstCells[index] + end));
  return { starts: concatArrays([[0], ...ends]), topics, counts: concatArrays(parts.map(({ counts }) => counts)) };
}

/** Converts the dense row-major `table` to sparse rows. */
function toSparseRows(table: Uint32Array, topicCount: number): TopicRows {
  const cells = filterIndexes(table.length, (cell) => table[cell]);
  return {
    starts: Uint32Array.from({ length: table.length / topicCount + 1 }, (_, row) =>
      countBelow(cells, row * topicCount),
    ),
    topics: new Uint16Array(cells.map((cell) => cell % topicCount)),
    counts: gatherValues(cells, table),
  };
}

async function countWords(stream: TokenStream, { readAssignments, priors }: Chain): Promise<TopicWordCounts> {
  const topicCount = priors.alpha.length;
  // Frequent words, which cover most tokens, are counted in a dense table. Rare words' topics are grouped by word.
  const firstRareWord = stream.frequencies.findIndex((frequency) => frequency < 2 * topicCount);
  const denseRowCount = firstRareWord < 0 ? stream.frequencies.length : firstRareWord;
  const table = new Uint32Array(denseRowCount * topicCount);
  const wordStarts = computePrefixSums(stream.frequencies.subarray(denseRowCount));
  const [writeOffsets, groupedTopics] = [wordStarts.slice(), new Uint16Array(wordStarts.at(-1)!)];
  function countLane(words: Uint32Array, topics: Uint16Array) {
    for (let slot = 0; slot < words.length; slot++) {
      const topic = topics[slot * SUB_SWEEP_COUNT];
      if (words[slot] < denseRowCount) table[words[slot] * topicCount + topic]++;
      else groupedTopics[writeOffsets[words[slot] - denseRowCount]++] = topic;
    }
  }
  for (const [start, end] of stream.iterateShardRanges()) {
    const topics = await readAssignments(start, end);
    await stream.visitLanes((words, first) => countLane(words, topics.subarray(first - start)), start, end);
  }
  const byWord = concatRows([toSparseRows(table, topicCount), countTopicRows(groupedTopics, wordStarts, topicCount)]);
  return { byWord, totals: sumByTopic(byWord, topicCount) };
}

async function countPassages({ starts }: TokenStream, { readAssignments, priors }: Chain): Promise<TopicRows> {
  const parts = [];
  for (const { firstDocument, endDocument, start, end } of splitSegments(starts)) {
    const edges = starts.subarray(firstDocument, endDocument + 1).map((edge) => edge - start);
    parts.push(countTopicRows(await readAssignments(start, end), edges, priors.alpha.length));
  }
  return concatRows(parts);
}

export async function countTopics(stream: TokenStream, chain: Chain): Promise<TopicCounts> {
  return { ...(await countWords(stream, chain)), byPassage: await countPassages(stream, chain) };
}

export function visitCells(
  { starts, topics, counts }: TopicRows,
  visit: (row: number, topic: number, count: number) => void,
) {
  for (let row = 0; row + 1 < starts.length; row++)
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) visit(row, topics[cell], counts[cell]);
}

/** Returns the count of `requestedTopic` in every row. */
export function getTopicColumn(rows: TopicRows, requestedTopic: number): Uint32Array {
  const column = new Uint32Array(rows.starts.length - 1);
  visitCells(rows, (row, topic, count) => {
    if (topic === requestedTopic) column[row] = count;
  });
  return column;
}

/** Adds each topic's counts in the rows [`first`, `end`) to `sum`, and returns it. */
export function sumTopicRows(
  { starts, topics, counts }: TopicRows,
  first: number,
  end: number,
  topicCount: number,
  sum: Uint32Array = new Uint32Array(topicCount),
) {
  for (let cell = starts[first]; cell < starts[end]; cell++) sum[topics[cell]] += counts[cell];
  return sum;
}

type TopWords = { word: number; count: number }[][];

/** Adds the words of `rows`, which are numbered from `firstWord`, to each topic's list of up to `limit`. */
function addTopWords(lists: TopWords, rows: TopicRows, firstWord: number, limit: number): TopWords {
  const minCounts = new Uint32Array(lists.length);
  visitCells(rows, (row, topic, count) => {
    if (count <= minCounts[topic]) return;
    const list = lists[topic];
    list.splice(list.findLastIndex((other) => other.count >= count) + 1, 0, { word: firstWord + row, count });
    if (list.length > limit) minCounts[topic] = list.pop()!.count;
  });
  return lists;
}

/** Returns up to `limit` most frequent words per topic. Ties go to the word that is more frequent in the model. */
export const findTopWords = ({ byWord, totals }: TopicWordCounts, limit: number): TopWords =>
  addTopWords(
    Array.from(totals, () => []),
    byWord,
    0,
    limit,
  );

const MAX_CELLS_PER_READ = 1 << 22;

/** Like `findTopWords`, for a model that is still in a sampler. */
export async function readTopWords(
  { readWordRows, totals }: ChainEvaluation,
  wordCount: number,
  limit: number,
  signal: AbortSignal,
): Promise<TopWords> {
  const lists: TopWords = Array.from(totals, () => []);
  const [wordsPerRead, yieldPoint] = [Math.ceil(MAX_CELLS_PER_READ / totals.length), createYieldPoint(signal)];
  for (let firstWord = 0; firstWord < wordCount; firstWord += wordsPerRead) {
    await yieldPoint();
    addTopWords(lists, await readWordRows(firstWord, Math.min(wordCount, firstWord + wordsPerRead)), firstWord, limit);
  }
  return lists;
}
