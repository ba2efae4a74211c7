// Selects the top of a long list without sorting all of it.
import type { PageRange } from "../../../api/analysis-output";
import { runInSlices, runSteps, sortInSteps, visitInSteps, type Steps } from "../../common/steps";

/** Tracks a stream of scores. A score below `minScore` cannot be among the highest `topCount`. */
export class TopScoreThreshold {
  minScore = -Infinity;
  /** A min-heap of the highest scores so far. */
  readonly #heap: Float64Array;

  /** `maxScoreCount` is an upper bound on the number of scores that will be added. */
  constructor(topCount: number, maxScoreCount: number) {
    this.#heap = new Float64Array(topCount < maxScoreCount ? Math.max(1, topCount) : 0).fill(-Infinity);
  }

  addScore(score: number): void {
    const heap = this.#heap;
    if (score <= this.minScore || heap.length === 0) return;
    let parent = 0;
    for (let child = 1; child < heap.length; child = 2 * parent + 1) {
      if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
      if (heap[child] >= score) break;
      heap[parent] = heap[child];
      parent = child;
    }
    heap[parent] = score;
    this.minScore = heap[0];
  }
}

type PageQuery = [
  items: Uint32Array,
  getScore: (item: number) => number,
  breakTie: (a: number, b: number) => number,
  page: PageRange,
];

function* selectTopPageInSteps(...[items, getScore, breakTie, { offset, limit }]: PageQuery): Steps<number[]> {
  const scores = new Float64Array(items.length);
  const threshold = new TopScoreThreshold(offset + limit, items.length);
  yield* visitInSteps(items.length, (start, end) => {
    for (let i = start; i < end; i++) threshold.addScore((scores[i] = getScore(items[i])));
  });
  const candidates: number[] = [];
  yield* visitInSteps(items.length, (start, end) => {
    for (let i = start; i < end; i++) if (scores[i] >= threshold.minScore) candidates.push(i);
  });
  const sorted = yield* sortInSteps(candidates, (a, b) => scores[b] - scores[a] || breakTie(items[a], items[b]));
  return sorted.slice(offset, offset + limit).map((i) => items[i]);
}

/** Returns one page of `items`, highest score first. `breakTie` must be a total order. */
export const selectTopPage = (...query: PageQuery) => runSteps(selectTopPageInSteps(...query));

/** Like `selectTopPage`, for a list that grows with the corpus. Rejects soon after `signal` is aborted. */
export const selectTopPageInSlices = (
  ...[items, getScore, breakTie, page, signal]: [...PageQuery, signal: AbortSignal | undefined]
) => runInSlices(selectTopPageInSteps(items, getScore, breakTie, page), signal);

/** Returns how many rows of an expensive list to compute and cache. Sizes are few, so scrolling seldom recounts. */
export function getCachedRowCount({ offset, limit }: PageRange): number {
  let rowCount = 4096;
  while (rowCount < offset + limit) rowCount *= 32;
  return rowCount;
}
