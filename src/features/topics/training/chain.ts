// Runs the Gibbs sampler. Its schedule depends only on the sweep number, so a run can stop and resume at any sweep.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import type { LikelihoodPoint, SamplerSettings } from "../api";
import type { AssignmentReader, BackendName, Priors, TopicSampler } from "../../../core/compute/backend";
import { createYieldPoint } from "../../../core/common/time-slicing";
import { hashToUint32 } from "../../../core/compute/random";
import { completeHistograms, computeLogLikelihood, optimisePriors } from "./priors";
import type { TokenStream } from "./token-stream";
import type { ChainContext } from "../tasks";

/** The state of the Markov chain after `sweeps` sweeps. */
export interface Chain {
  sweeps: number;
  readAssignments: AssignmentReader;
  priors: Priors;
  curve: LikelihoodPoint[];
}

/** Sweeps between evaluations of the likelihood, at which the priors may be fitted too. */
const EVALUATION_INTERVAL = { optimising: 10, fixed: 25 };
/** Priors are first fitted after this many sweeps. More topics take longer to form; 200 is MALLET's default. */
const getBurnInSweeps = (topicCount: number) => Math.min(200, Math.max(50, 2 * topicCount));
/** The sampling time between reports of progress, at which other calls can also use the threads. */
const BATCH_DURATION_MS = 120;
/** The memory of a token's topic and word in a sampler. A large model evicts that much of the cache. */
const BYTES_PER_TOKEN = 6;

async function drawInitialTopics(stream: TokenStream, { topics, seed }: SamplerSettings, start: number, end: number) {
  const assignments = new Uint16Array(end - start);
  for (let index = 0; index < assignments.length; index++)
    assignments[index] = hashToUint32(seed, -1, start + index) % topics;
  const { fixedTopics } = stream;
  if (!fixedTopics) return assignments;
  const words = await stream.readTokens(start, end);
  return assignments.map((topic, index) => (fixedTopics[words[index]] < 0 ? topic : fixedTopics[words[index]]));
}

export function startChain(stream: TokenStream, settings: SamplerSettings): Chain {
  const { topics, alphaSum, beta } = settings;
  if (stream.length === 0)
    throw new CarrelError(
      "VOCABULARY_TOO_SMALL",
      t`No word is left to model. Lower the minimum frequency, shorten the stop list or include more texts.`,
    );
  return {
    sweeps: 0,
    readAssignments: (start, end) => drawInitialTopics(stream, settings, start, end),
    priors: { alpha: new Float64Array(topics).fill(alphaSum / topics), beta },
    curve: [],
  };
}

/** A sampler's state just after a likelihood evaluation. It can be read until the observer returns, but slowly. */
export interface ChainEvaluation extends Chain, Pick<TopicSampler, "readWordRows"> {
  backend: BackendName;
  /** The token count of each topic. */
  totals: Uint32Array;
}

export interface ChainObserver<Result> {
  onProgress(sweeps: number, backend: BackendName): void;
  /** It may return a stored copy of the chain, from which the CPU resumes if the GPU is lost. */
  onEvaluation?(evaluation: ChainEvaluation): Promise<Chain | undefined>;
  /** Called instead of `onEvaluation` for the last evaluation. */
  finish(evaluation: ChainEvaluation): Promise<Result>;
  /** Returning true ends the run early. */
  isPaused?(): boolean;
}

/** Runs up to sweep `settings.iterations`. */
export function runChain<Result>(
  stream: TokenStream,
  initialChain: Chain,
  settings: SamplerSettings,
  context: ChainContext,
  observer: ChainObserver<Result>,
): Promise<Result> {
  const { topics, seed, optimize, iterations } = settings;
  const interval = optimize ? EVALUATION_INTERVAL.optimising : EVALUATION_INTERVAL.fixed;
  const yieldPoint = createYieldPoint(context.signal);
  let chain = initialChain;

  async function evaluateSampler(sampler: TopicSampler, sweeps: number, previous: Pick<Chain, "priors" | "curve">) {
    const sampled = await sampler.countHistograms();
    const histograms = completeHistograms(sampled, stream.starts, stream.words.length);
    const fitsPriors = optimize && sweeps >= getBurnInSweeps(topics) && sweeps % interval === 0;
    const priors = fitsPriors ? optimisePriors(histograms, previous.priors) : previous.priors;
    const point = { sweep: sweeps, likelihood: computeLogLikelihood(histograms, priors) / stream.length };
    const curve = [...previous.curve.filter(({ sweep }) => sweep % interval === 0), point];
    return {
      sweeps,
      priors,
      curve,
      totals: sampled.totals,
      readWordRows: (firstWord: number, endWord: number) => sampler.readWordRows(firstWord, endWord),
      async readAssignments(start: number, end: number) {
        await yieldPoint();
        return sampler.readAssignments(start, end);
      },
    };
  }

  stream.corpus.cache.evictToFit(BYTES_PER_TOKEN * stream.length);
  const input = { size: stream.length, passCount: iterations - initialChain.sweeps };
  return context.compute("sampleTopics", input, async (backend) => {
    observer.onProgress(chain.sweeps, backend.name);
    const job = {
      tokens: stream,
      documentStarts: stream.starts,
      wordCount: stream.words.length,
      topicCount: topics,
      seed,
    };
    const sampler = await backend.openSampler({ ...job, readAssignments: chain.readAssignments }, context);
    try {
      let state = { priors: chain.priors, curve: chain.curve };
      for (let done = chain.sweeps, batchSize = 1; ;) {
        context.signal?.throwIfAborted();
        const end = Math.min(iterations, done + batchSize, done - (done % interval) + interval);
        const startTime = performance.now();
        await sampler.sweep(done, end, state.priors);
        batchSize = Math.ceil((BATCH_DURATION_MS * (end - done)) / (1 + performance.now() - startTime));
        observer.onProgress((done = end), backend.name);
        const isLast = done === iterations || observer.isPaused?.();
        if (!isLast && done % interval !== 0) continue;
        const evaluation = { ...(state = await evaluateSampler(sampler, done, state)), backend: backend.name };
        if (isLast) return await observer.finish(evaluation);
        chain = (await observer.onEvaluation?.(evaluation)) ?? chain;
      }
    } finally {
      sampler.close();
    }
  });
}
