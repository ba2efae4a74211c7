// Histograms of a topic model's counts.

/** How often each count above 0 occurs, by ascending count. */
export type Histogram = [count: number, frequency: number][];

/** Counts below this limit are recorded in a dense table, and the few larger ones in a map. */
export const DENSE_COUNT_LIMIT = 256;

/** Builds one histogram for each of several groups. */
export class HistogramBuilder {
  readonly #table: Uint32Array;
  readonly #largeCounts: Map<number, number>[];

  /** `table` has `DENSE_COUNT_LIMIT` frequencies for each group. */
  constructor(groupCount: number, table: Uint32Array = new Uint32Array(groupCount * DENSE_COUNT_LIMIT)) {
    this.#table = table;
    this.#largeCounts = Array.from({ length: groupCount }, () => new Map<number, number>());
  }

  add(group: number, count: number, frequency = 1): void {
    if (count < DENSE_COUNT_LIMIT) this.#table[group * DENSE_COUNT_LIMIT + count] += frequency;
    else this.#largeCounts[group].set(count, (this.#largeCounts[group].get(count) ?? 0) + frequency);
  }

  getHistograms(): Histogram[] {
    return this.#largeCounts.map((largeCounts, group) => {
      const histogram: Histogram = [];
      for (let count = 1, first = group * DENSE_COUNT_LIMIT; count < DENSE_COUNT_LIMIT; count++)
        if (this.#table[first + count]) histogram.push([count, this.#table[first + count]]);
      return histogram.concat([...largeCounts].sort((a, b) => a[0] - b[0]));
    });
  }
}

export function buildHistogram(counts: Uint32Array): Histogram {
  const builder = new HistogramBuilder(1);
  for (let index = 0; index < counts.length; index++) builder.add(0, counts[index]);
  return builder.getHistograms()[0];
}
