// Handlers that start or resume the training of a topic model.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import type { ResolvedRequest } from "../../../api";
import { getDefaultSweepCount } from "../api-defaults";
import type { TopicTrainingSnapshot, TopicTrainingResult, TopicSettings } from "../api";
import type { Corpus } from "../../../core/corpus/corpus";
import type { Manifest } from "../../../core/corpus/manifest";
import { records } from "../../../core/storage/records";
import { runChain, startChain, type Chain, type ChainEvaluation } from "./chain";
import { readTopWords } from "../counts";
import { getUserEdits, openChain, saveChain, type TopicState } from "../model-state";
import { TokenStream } from "./token-stream";
import { assertMinTopicCount } from "./seeds";
import { selectTopicVocabulary } from "./vocabulary";
import { changeCorpus, openScope, resolveVocabularyName } from "../../../engine/job";
import { getCurrentName, openModel, type ModelReference } from "../../../engine/model-store";
import { runWithCheckpoints, type Checkpoints } from "../../../engine/training";
import { withModelMethod } from "../open-model";
import type { Job } from "../../../engine/feature";

/** The minimum interval between reports of the current topics. */
const PREVIEW_INTERVAL_MS = 400;

interface TrainingRun {
  corpus: Corpus;
  stream: TokenStream;
  chain: Chain;
  settings: TopicSettings;
  stopWords?: string[];
  pinned: Manifest;
  checkpoints: Checkpoints<TopicState>;
}

async function createLiveTopics(
  { words, length }: TokenStream,
  evaluation: ChainEvaluation,
  signal: AbortSignal,
): Promise<TopicTrainingSnapshot> {
  const { curve, totals } = evaluation;
  const topics = (await readTopWords(evaluation, words.length, 10, signal)).map((list, topic) => ({
    share: totals[topic] / length,
    words: list.map(({ word }) => words[word]),
  }));
  return { curve, topics };
}

async function storeCheckpoint(
  { stream, settings, stopWords, pinned, checkpoints }: TrainingRun,
  chain: ChainEvaluation,
) {
  const { backend } = chain;
  const stored = await saveChain(chain, stream, records);
  const state: TopicState = {
    settings,
    stopWords,
    stream: stream.stored,
    ...stored,
    backend,
    names: stored.alpha.map((_, topic) => settings.seeds?.[topic]?.name ?? ""),
  };
  const finished = chain.sweeps === settings.iterations;
  const { topics, iterations } = settings;
  const description = finished
    ? t`${topics} topics, ${iterations} sweeps`
    : t`${topics} topics, ${{ completed: chain.sweeps }} of ${iterations} sweeps`;
  const model = await checkpoints.store(finished, async (last) => {
    if (last) Object.assign(state, getUserEdits(last.state));
    return { kind: "topics", description, pinned, state };
  });
  return { model, state, finished };
}

async function runTraining(run: TrainingRun, request: ModelReference, job: Job): Promise<TopicTrainingResult> {
  const { corpus, stream, settings, checkpoints } = run;
  const progress = { stage: t`Sampling topics`, unit: "sweeps", done: 0, total: settings.iterations } as const;
  let lastPreviewTime = -Infinity;
  const { model, state, finished } = await runChain(stream, run.chain, settings, job, {
    onProgress: (done, backend) => job.report({ ...progress, done, backend }),
    async onEvaluation(evaluation) {
      if (performance.now() - lastPreviewTime > PREVIEW_INTERVAL_MS) {
        const partial = await createLiveTopics(stream, evaluation, job.signal);
        job.report({ ...progress, done: evaluation.sweeps, backend: evaluation.backend, partial });
        lastPreviewTime = performance.now();
      }
      return checkpoints.isDue ? openChain(corpus, (await storeCheckpoint(run, evaluation)).state) : undefined;
    },
    finish: (evaluation) => storeCheckpoint(run, evaluation),
    isPaused: () => checkpoints.isPaused,
  });
  const { sweeps, alpha, beta, curve } = state;
  return withModelMethod<TopicTrainingResult>(
    { model, finished, sweeps, alpha, beta, curve },
    { corpus, stream, state },
    request,
    job,
  );
}

/** Runs after the model is stored, so it ignores the job's abort signal. */
async function extendStopList(manifest: Manifest, words: string[], job: Job): Promise<void> {
  await changeCorpus(
    await getCurrentName(manifest),
    { ...job, signal: new AbortController().signal },
    async (corpus) => ({
      stopWords: [...new Set([...(await corpus.getStopWords()), ...words])],
    }),
  );
}

export async function trainTopics(request: ResolvedRequest<"trainTopics">, job: Job): Promise<TopicTrainingResult> {
  const selection = await openScope(request, job);
  const { corpus } = selection;
  const { manifest } = corpus;
  const {
    corpus: _corpus,
    model,
    onConflict,
    addStopWords = [],
    ...requested
  } = resolveVocabularyName(request, selection);
  const stopWords = [...new Set([...(requested.stopWords ?? (await selection.getStopWords())), ...addStopWords])];
  // The corpus's stop list holds words, so a model of tags stores a separate list in its settings.
  const isTagAttribute = (await selection.getLexicon()).rules.keepCase;
  if (requested.stopWords || (isTagAttribute && stopWords.length > 0)) requested.stopWords = stopWords;

  const result = await runWithCheckpoints<TopicState, TopicTrainingResult>(
    { manifest, model, onConflict },
    job,
    async (checkpoints) => {
      job.report({ stage: t`Choosing words`, done: 0, total: 0, unit: "steps" });
      const resolved = { ...request, stopWords };
      const { rules, seeds, writeTokens } = await selectTopicVocabulary(selection, resolved, job);
      assertMinTopicCount({ seeds }, request.topics);
      const stream = await writeTokens(job);
      const settings = {
        ...requested,
        ...rules,
        ...(seeds && { seeds }),
        iterations: requested.iterations ?? getDefaultSweepCount(requested.topics),
      };
      const chain = startChain(stream, settings);
      return runTraining({ corpus, stream, chain, settings, stopWords, pinned: manifest, checkpoints }, resolved, job);
    },
  );
  if (addStopWords.length > 0 && !isTagAttribute) await extendStopList(manifest, addStopWords, job);
  return result;
}

export async function continueTopics(
  request: ResolvedRequest<"continueTopics">,
  job: Job,
): Promise<TopicTrainingResult> {
  const { model: previousModel, corpus } = await openModel<TopicState>(request, "topics", job);
  const { state } = previousModel;
  const iterations = request.iterations ? state.sweeps + request.iterations : state.settings.iterations;
  if (iterations === state.sweeps)
    throw new CarrelError(
      "TRAINING_FINISHED",
      t`"${{ model: request.model }}" is finished. Say how many more sweeps to run.`,
      {
        model: request.model,
      },
    );
  const subject = { manifest: corpus.manifest, model: request.model, before: previousModel, edits: getUserEdits };
  return runWithCheckpoints({ ...subject, onConflict: "rename-new" }, job, async (checkpoints) => {
    const [stream, chain] = [await TokenStream.open(corpus, state.stream), openChain(corpus, state)];
    const settings = { ...state.settings, iterations };
    return runTraining(
      { corpus, stream, chain, settings, stopWords: state.stopWords, pinned: previousModel.pinned, checkpoints },
      request,
      job,
    );
  });
}
