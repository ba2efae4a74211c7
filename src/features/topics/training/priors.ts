// The likelihood of a model's counts, and the priors that maximise it: the fixed-point updates of Minka,
// "Estimating a Dirichlet distribution" (2000), over histograms of the counts as in Wallach's thesis (2008).
import type { Priors, TopicHistograms } from "../../../core/compute/backend";
import { buildHistogram, type Histogram } from "../../../core/compute/histograms";
import { computeDigamma, computeLogGamma } from "./gamma";

export interface CountHistograms {
  wordCount: number;
  /** Histograms of the passage lengths and, for each topic, of its counts in passages. */
  lengths: Histogram;
  inPassages: Histogram[];
  /** Histograms of the topic sizes and of every word's count in every topic. */
  totals: Histogram;
  inWords: Histogram;
}

/** `starts` has the index of each passage's first token, followed by the token count. */
export function completeHistograms(sampled: TopicHistograms, starts: Uint32Array, wordCount: number): CountHistograms {
  return {
    wordCount,
    lengths: buildHistogram(starts.subarray(1).map((end, passage) => end - starts[passage])),
    inPassages: sampled.inDocuments,
    totals: buildHistogram(sampled.totals),
    inWords: sampled.inWords,
  };
}

/** Returns the sum of f(prior + count) − f(prior) over the counts in `histogram`. */
function sumIncrements(f: (x: number) => number, histogram: Histogram, prior: number): number {
  const base = f(prior);
  return histogram.reduce((sum, [count, frequency]) => sum + frequency * (f(prior + count) - base), 0);
}

export const sumValues = (values: Iterable<number>) => [...values].reduce((sum, value) => sum + value, 0);

/** Returns log p(words, topics). */
export function computeLogLikelihood(
  { wordCount, lengths, inPassages, totals, inWords }: CountHistograms,
  { alpha, beta }: Priors,
) {
  const topicTerm = sumValues(alpha.map((prior, topic) => sumIncrements(computeLogGamma, inPassages[topic], prior)));
  const wordTerm =
    sumIncrements(computeLogGamma, inWords, beta) - sumIncrements(computeLogGamma, totals, wordCount * beta);
  return topicTerm - sumIncrements(computeLogGamma, lengths, sumValues(alpha)) + wordTerm;
}

const ITERATION_COUNT = 10;

/** Each alpha has a Gamma(1.001, 1) prior, as in MALLET, so that the alpha of an empty topic stays positive. */
export function optimisePriors(
  { wordCount, lengths, inPassages, totals, inWords }: CountHistograms,
  { alpha, beta }: Priors,
): Priors {
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    const denominator = sumIncrements(computeDigamma, lengths, sumValues(alpha)) + 1;
    alpha = alpha.map(
      (prior, topic) => (prior * sumIncrements(computeDigamma, inPassages[topic], prior) + 1.001) / denominator,
    );
    beta *=
      sumIncrements(computeDigamma, inWords, beta) /
      (wordCount * sumIncrements(computeDigamma, totals, wordCount * beta));
    // If the topics do not differ, the optimal beta is infinite.
    beta = Math.min(100, Math.max(1e-6, beta));
  }
  return { alpha, beta };
}
