// Topic similarity matrices, with a row for each topic of one model and a column for each topic of another.
import type { TopicRows } from "../../../core/compute/backend";
import { visitCells, type TopicCounts, type TopicWordCounts } from "../counts";

/** Returns, for each pair of topics, Σ weight × a × b over the rows of both tables. */
function sumProducts(
  a: TopicRows,
  b: TopicRows,
  [topicCountA, topicCountB]: [number, number],
  getWeight: (row: number) => number,
): Float64Array[] {
  const sums = Array.from({ length: topicCountA }, () => new Float64Array(topicCountB));
  visitCells(a, (row, topic, count) => {
    const [sumRow, factor] = [sums[topic], count * getWeight(row)];
    for (let cell = b.starts[row], end = b.starts[row + 1]; cell < end; cell++)
      sumRow[b.topics[cell]] += factor * b.counts[cell];
  });
  return sums;
}

function normaliseProducts(
  sums: Float64Array[],
  rowSquares: ArrayLike<number>,
  columnSquares: ArrayLike<number>,
): Float64Array[] {
  const divideByNorm = (sum: number, squares: number) => (squares > 0 ? sum / Math.sqrt(squares) : 0);
  return sums.map((row, a) => row.map((sum, b) => divideByNorm(sum, rowSquares[a] * columnSquares[b])));
}

/** Returns the cosines between topics' word counts. `a` and `b` must have the same words in the same rows. */
export function computeWordSimilarity(a: TopicWordCounts, b: TopicWordCounts): Float64Array[] {
  const [squaresA, squaresB] = [a, b].map(({ byWord, totals }) => {
    const squares = new Float64Array(totals.length);
    visitCells(byWord, (_, topic, count) => (squares[topic] += count * count));
    return squares;
  });
  return normaliseProducts(
    sumProducts(a.byWord, b.byWord, [a.totals.length, b.totals.length], () => 1),
    squaresA,
    squaresB,
  );
}

/** Returns Pearson's correlations between topics' proportions in passages, weighted by passage length. */
export function computePassageCorrelation({ byPassage, totals }: TopicCounts, starts: Uint32Array): Float64Array[] {
  const sums = sumProducts(
    byPassage,
    byPassage,
    [totals.length, totals.length],
    (passage) => 1 / (starts[passage + 1] - starts[passage]),
  );
  const centred = sums.map((row, a) => row.map((sum, b) => sum - (totals[a] * totals[b]) / starts.at(-1)!));
  const variances = centred.map((row, topic) => Math.max(0, row[topic]));
  return normaliseProducts(centred, variances, variances);
}

export interface TopicMatch {
  topic: number;
  other: number;
  similarity: number;
}

/** Greedily pairs rows and columns one to one, by descending similarity, until either is exhausted. */
export function matchTopics(similarity: Float64Array[]): TopicMatch[] {
  const [rowCount, columnCount] = [similarity.length, similarity[0].length];
  const getSimilarity = (cell: number) => similarity[Math.floor(cell / columnCount)][cell % columnCount];
  const cells = new Uint32Array(rowCount * columnCount).map((_, cell) => cell);
  const [isRowPaired, isColumnPaired] = [new Uint8Array(rowCount), new Uint8Array(columnCount)];
  const matches: TopicMatch[] = [];
  for (const cell of cells.sort((a, b) => getSimilarity(b) - getSimilarity(a) || a - b)) {
    const [topic, other] = [Math.floor(cell / columnCount), cell % columnCount];
    if (isRowPaired[topic] || isColumnPaired[other]) continue;
    isRowPaired[topic] = isColumnPaired[other] = 1;
    matches.push({ topic, other, similarity: getSimilarity(cell) });
  }
  return matches;
}
