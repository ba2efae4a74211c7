// Tests and intervals whose sampling unit is the document.
import { computeChiSquaredP, computeStudentP } from "../../counts/keywords/document-tests";

/** Returns the upper tail of χ², by the recurrence in the degrees of freedom. */
export function computeChiSquaredTail(statistic: number, degreesOfFreedom: number): number {
  if (statistic <= 0) return 1;
  const half = statistic / 2;
  const isEven = degreesOfFreedom % 2 === 0;
  let tail = isEven ? 0 : computeChiSquaredP(statistic);
  let logTerm = isEven ? -half : -half + Math.log(Math.sqrt((4 * half) / Math.PI));
  for (let degrees = degreesOfFreedom % 2; degrees < degreesOfFreedom; degrees += 2) {
    tail += Math.exp(logTerm);
    logTerm += Math.log(half / (degrees / 2 + 1));
  }
  return Math.min(1, tail);
}

/** Kruskal and Wallis (1952), with the correction for ties. Returns undefined if there is nothing to test. */
export function computeKruskalWallis(allGroups: number[][]) {
  const groups = allGroups.filter(({ length }) => length > 0);
  const sorted = Float64Array.from(groups.flat()).sort();
  const n = sorted.length;
  const rankByValue = new Map<number, number>();
  let totalSquares = 0;
  for (let first = 0, end = 0; first < n; first = end) {
    while (sorted[end] === sorted[first]) end++;
    // Ranks are centred on 0.
    rankByValue.set(sorted[first], (first + end - n) / 2);
    totalSquares += (end - first) * ((first + end - n) / 2) ** 2;
  }
  if (groups.length < 2 || groups.length === n || totalSquares === 0) return undefined;
  const sumRanks = (values: number[]) => values.reduce((sum, value) => sum + rankByValue.get(value)!, 0);
  const effectSize = groups.reduce((sum, values) => sum + sumRanks(values) ** 2 / values.length, 0) / totalSquares;
  const [statistic, degreesOfFreedom] = [(n - 1) * effectSize, groups.length - 1];
  return { statistic, degreesOfFreedom, p: computeChiSquaredTail(statistic, degreesOfFreedom), effectSize };
}

/** Holm's (1979) step-down correction. */
export function adjustPValues(values: number[]): number[] {
  const adjusted: number[] = [];
  let max = 0;
  for (const [rank, index] of [...values.keys()].sort((a, b) => values[a] - values[b]).entries())
    adjusted[index] = max = Math.max(max, Math.min(1, (values.length - rank) * values[index]));
  return adjusted;
}

const quantileByDegrees = new Map<number, number>();

/** Returns the 97.5% quantile of Student's t, by bisection. It is below 13 for any degrees of freedom. */
function getStudentQuantile(degreesOfFreedom: number): number {
  if (!quantileByDegrees.has(degreesOfFreedom)) {
    let [low, high] = [1, 13];
    while (high - low > 1e-9) {
      const middle = (low + high) / 2;
      if (computeStudentP(middle, degreesOfFreedom) > 0.05) low = middle;
      else high = middle;
    }
    quantileByDegrees.set(degreesOfFreedom, low);
  }
  return quantileByDegrees.get(degreesOfFreedom)!;
}

export const sumValues = (values: ArrayLike<number> & Iterable<number>) => {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
};

/** Returns the 95% interval of Σ weights / Σ words, as a ratio estimator, or undefined for fewer than two documents. */
export function computeRatioInterval(weights: Float64Array, words: Uint32Array): [number, number] | undefined {
  const documentCount = words.filter(Boolean).length;
  if (documentCount < 2) return undefined;
  const wordCount = sumValues(words);
  const ratio = sumValues(weights) / wordCount;
  const squares = sumValues(weights.map((weight, i) => (weight - ratio * words[i]) ** 2));
  const error = Math.sqrt((documentCount / (documentCount - 1)) * squares) / wordCount;
  const margin = getStudentQuantile(documentCount - 1) * error;
  return [ratio - margin, ratio + margin];
}
