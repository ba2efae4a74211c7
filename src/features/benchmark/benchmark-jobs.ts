// Times whole jobs on a user's corpus, on the CPU and on the GPU, and compares their results. Nothing is stored.
import { t } from "@lingui/core/macro";
import { buildConcordance } from "../concordance/concordance";
import { listCollocates } from "../counts/collocates";
import { listCooccurrences } from "../counts/cooccurrences";
import { listNgrams } from "../counts/ngrams";
import type { ResolvedRequest } from "../../api";
import { CarrelError, getErrorMessage } from "../../api/errors";
import type { JobBenchmark, JobTiming, BenchmarkJobName } from "./api";
import type { Backend, Operation } from "../../core/compute/backend";
import { createCpuBackend } from "../../core/compute/cpu/backend";
import { openGpu } from "../../core/compute/gpu/open";
import { prepareTrial, resultsAgree, type TrialOutcome } from "../../core/compute/trials";
import { Cache } from "../../core/corpus/cache";
import { Corpus } from "../../core/corpus/corpus";
import { rankTypesByFrequency } from "../../core/corpus/counting/vocabulary";
import { selectScope } from "../../core/corpus/scope";
import type { Selection } from "../../core/corpus/selection";
import { runTrainingSteps, prepareAlgorithm, INITIAL_POSITION } from "../embeddings/training/training-loop";
import { resolveSettings } from "../embeddings/training/settings";
import { loadTable } from "../embeddings/model-state";
import { createExactSearch } from "../../core/syntax/row-searches";
import { runChain, startChain } from "../topics/training/chain";
import { selectTopicVocabulary } from "../topics/training/vocabulary";
import { openCorpus } from "../../engine/job";
import { planWords } from "../embeddings/training/plan";
import type { Job } from "../../engine/feature";
import { topicsRequests } from "../topics/api";
import { embeddingsRequests } from "../embeddings/api";
import { concordanceRequests } from "../concordance/api";
import { countsRequests } from "../counts/api";

/** `request` has the corpus, and a search for its most frequent word. */
type RunJob = (selection: Selection, job: Job, request: { corpus: string; search: object }) => Promise<TrialOutcome>;

const toOutcome = (result: object): TrialOutcome => ({ digest: JSON.stringify({ ...result, backend: undefined }) });

const trainTopics: RunJob = async (selection, job, { corpus }) => {
  const request = topicsRequests.trainTopics.parse({ corpus, model: "race", topics: 50 });
  const { rules, writeTokens } = await selectTopicVocabulary(selection, request, job);
  const [stream, settings] = [await writeTokens(job), { ...request, ...rules, iterations: 50 }];
  return runChain(stream, startChain(stream, settings), settings, job, {
    onProgress() {},
    // The likelihood and the fitted priors depend on every count.
    finish: async ({ curve, priors }) => toOutcome({ curve, alpha: [...priors.alpha] }),
  });
};

const trainVectors: RunJob = async (selection, job, { corpus }) => {
  const options = embeddingsRequests.previewEmbeddings.parse({
    corpus,
    algorithm: "word2vec",
    dimensions: 100,
    epochs: 1,
  });
  const plan = await planWords(selection, resolveSettings(options, selection.tokenCount), job);
  if (plan.validationError) throw plan.validationError;
  const input = { ...plan, epochCount: 1 };
  const algorithm = await prepareAlgorithm(input, job);
  return algorithm.withTrainer(async (trainer) => {
    await loadTable(trainer, [], plan.coverage.words, plan.settings, job.records);
    let loss = NaN;
    for await (const { curve } of runTrainingSteps(trainer, algorithm, input, INITIAL_POSITION, job))
      loss = curve.at(-1)!.loss;
    return { digest: undefined, loss };
  });
};

/** Each job, with the operation whose code must be compiled before it is timed. */
const JOBS: Record<BenchmarkJobName, [Operation, RunJob]> = {
  concordance: [
    "sortHits",
    async (selection, job, { corpus, search }) =>
      toOutcome(
        await buildConcordance(
          selection,
          concordanceRequests.concordance.parse({ corpus, ...search, sort: ["R1", "R2", "R3"] }),
          job,
        ),
      ),
  ],
  collocates: [
    "countWindows",
    async (selection, job, { corpus, search }) =>
      toOutcome(await listCollocates(selection, countsRequests.collocates.parse({ corpus, ...search }), job)),
  ],
  ngrams: [
    "countNgrams",
    async (selection, job, { corpus }) =>
      toOutcome(await listNgrams(selection, countsRequests.ngrams.parse({ corpus, n: 3, minCount: 1 }), job)),
  ],
  cooccurrences: [
    "rankPairs",
    async (selection, job, { corpus }) =>
      toOutcome(await listCooccurrences(selection, countsRequests.cooccurrences.parse({ corpus }), job)),
  ],
  topics: ["sampleTopics", trainTopics],
  word2vec: ["word2vec", trainVectors],
};

export async function benchmarkJobs(
  { corpus: name, jobs }: ResolvedRequest<"raceJobs">,
  job: Job,
): Promise<JobBenchmark> {
  const { manifest } = await openCorpus(name, job);
  if (manifest.tokens === 0)
    throw new CarrelError("CORPUS_EMPTY", t`"${name}" has no words to time the jobs on.`, { corpus: name });
  const openSelection = async (cache: Cache) =>
    selectScope(await Corpus.open(manifest, job.records.read, cache), { attribute: "word" });
  const withBackend = (backend: Backend): Job => ({
    ...job,
    report() {},
    compute: (_operation, _input, run) => run(backend),
  });
  const [cpu, gpu] = [createCpuBackend(job.pool), await openGpu({ acceptSoftware: true })];
  const adapter = gpu && { description: gpu.description, software: gpu.isSoftware };
  const benchmark: JobBenchmark = {
    adapter,
    threads: job.pool.size,
    corpus: name,
    wordCount: manifest.tokens,
    timings: [],
  };
  const reportProgress = () =>
    job.report({
      stage: t`Timing the jobs`,
      done: benchmark.timings.length,
      total: jobs.length,
      unit: "steps",
      partial: benchmark,
    });

  // Each run starts from a copy of this cache, which has the text and its alphabet but no result of a timed job.
  const warmCache = new Cache(job.resources.cache.budget);
  async function warmUp() {
    const selection = await openSelection(warmCache);
    const [lexicon, [type]] = await Promise.all([selection.getLexicon(), rankTypesByFrequency(selection, 1, job)]);
    const search = createExactSearch([lexicon.getSpelling(type)], "word");
    const request = concordanceRequests.concordance.parse({ corpus: name, ...search, shuffle: true });
    await buildConcordance(selection, request, withBackend(cpu));
    await listNgrams(selection, countsRequests.ngrams.parse({ corpus: name, n: 1 }), withBackend(gpu ?? cpu));
    return { corpus: name, search };
  }

  async function measureJob(jobName: BenchmarkJobName, backend: Backend, request: Parameters<RunJob>[2]) {
    const [operation, run] = JOBS[jobName];
    await prepareTrial({ operation, size: 1 << 10, sweepCount: 1 })(backend);
    const selection = await openSelection(warmCache.copy());
    const start = performance.now();
    const outcome = await run(selection, withBackend(backend), request);
    return { ...outcome, seconds: (performance.now() - start) / 1000 };
  }

  try {
    reportProgress();
    const request = await warmUp();
    for (const jobName of jobs) {
      const timing: JobTiming = { job: jobName };
      try {
        const cpuResult = await measureJob(jobName, cpu, request);
        timing.cpuSeconds = cpuResult.seconds;
        const gpuResult = gpu && (await measureJob(jobName, gpu, request));
        if (gpuResult)
          Object.assign(timing, { gpuSeconds: gpuResult.seconds, agree: resultsAgree(cpuResult, gpuResult) });
      } catch (error) {
        job.signal.throwIfAborted();
        timing.failure = getErrorMessage(error);
      }
      benchmark.timings.push(timing);
      reportProgress();
    }
    return benchmark;
  } finally {
    gpu?.close();
  }
}
