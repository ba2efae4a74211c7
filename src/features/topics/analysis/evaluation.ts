// Evaluations that train further models on a model's tokens, with other topic counts or other seeds.
import { plural, t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import { SAME_TOPIC_SIMILARITY } from "../api-defaults";
import type { SamplerSettings } from "../api";
import type { TopicCountComparison, TopicStability } from "../api-evaluation";
import { hashToUint32 } from "../../../core/compute/random";
import { filterIndexes } from "../../../core/corpus/arrays";
import { runChain, startChain } from "../training/chain";
import { countTopics } from "../counts";
import { createFixedModel, computePerplexity, PERPLEXITY_FORMULA } from "./inference";
import { computeMean, QUALITY_FORMULAS, measureTopicQuality } from "./quality";
import { matchTopics, computeWordSimilarity } from "./similarity";
import type { TopicModel } from "../model-state";
import { assertMinTopicCount } from "../training/seeds";
import { writeSubstream, type TokenStream } from "../training/token-stream";
import type { TopicContext } from "../tasks";

/** Trains a model without storing it. Progress is reported for run number `run` of `runCount`. */
async function trainTemporaryModel(
  stream: TokenStream,
  settings: SamplerSettings,
  run: number,
  runCount: number,
  context: TopicContext,
) {
  const { iterations } = settings;
  return runChain(stream, startChain(stream, settings), settings, context, {
    onProgress: (done, backend) =>
      context.report({
        stage: plural(runCount, { one: "Training a model", other: "Training # models" }),
        unit: "sweeps",
        done: run * iterations + done,
        total: runCount * iterations,
        backend,
      }),
    finish: async (chain) => ({ priors: chain.priors, counts: await countTopics(stream, chain) }),
  });
}

export const COMPARISON_FORMULAS = {
  perplexity: PERPLEXITY_FORMULA,
  "held out": t`a random tenth of the passages, the same for every model`,
  ...QUALITY_FORMULAS,
};

const SCORE_NAMES = ["perplexity", "coherence", "exclusivity"] as const;
type RunScores = Record<(typeof SCORE_NAMES)[number], number>;

function summariseRuns(topics: number, runs: RunScores[]): TopicCountComparison[number] {
  const row: TopicCountComparison[number] = { topics, ...runs[0] };
  if (runs.length === 1) return row;
  row.seeds = runs.length;
  for (const name of SCORE_NAMES) {
    row[name] = computeMean(runs.map((run) => run[name]));
    const variance = computeMean(runs.map((run) => (run[name] - row[name]) ** 2));
    row[`${name}Sd`] = Math.sqrt((variance * runs.length) / (runs.length - 1));
  }
  return row;
}

export async function compareTopics(
  { stream, state }: TopicModel,
  topicCounts: number[],
  seedCount: number,
  context: TopicContext,
): Promise<TopicCountComparison> {
  assertMinTopicCount(state.settings, Math.min(...topicCounts));
  const { starts } = stream;
  const scorable = filterIndexes(starts.length - 1, (passage) => starts[passage + 1] - starts[passage] > 1);
  if (scorable.length < 10)
    throw new CarrelError(
      "TOO_FEW_PASSAGES",
      t`A held-out test needs at least 10 passages. Train a model with shorter passages.`,
      { passageCount: scorable.length, min: 10 },
    );
  const heldOut = scorable
    .sort((a, b) => hashToUint32(0, 0, a) - hashToUint32(0, 0, b))
    .slice(0, scorable.length / 10)
    .sort();
  const isHeldOut = new Set(heldOut);
  const testStream = await writeSubstream(stream, heldOut, context);
  const trainingStream = await writeSubstream(
    stream,
    filterIndexes(starts.length - 1, (passage) => !isHeldOut.has(passage)),
    context,
  );
  let finishedRunCount = 0;
  async function scoreRun(topics: number, seed: number): Promise<RunScores> {
    const { counts, priors } = await trainTemporaryModel(
      trainingStream,
      { ...state.settings, iterations: state.sweeps, topics, seed },
      finishedRunCount++,
      topicCounts.length * seedCount,
      context,
    );
    const quality = await measureTopicQuality(trainingStream, counts);
    const computeAverage = (key: keyof (typeof quality)[number]) =>
      computeMean(quality.flatMap((topic) => topic[key] ?? []));
    return {
      perplexity: (await computePerplexity(createFixedModel(counts, priors), testStream, { ...context, report() {} }))!,
      coherence: computeAverage("coherence"),
      exclusivity: computeAverage("exclusivity"),
    };
  }
  const rows = [];
  for (const topics of topicCounts) {
    const runs = [];
    for (let run = 0; run < seedCount; run++) runs.push(await scoreRun(topics, (state.settings.seed + run) >>> 0));
    rows.push(summariseRuns(topics, runs));
  }
  return rows;
}

export const STABILITY_FORMULAS = {
  similarity: t`the cosine between word counts; each run's topics are paired one to one with the model's, the most alike first`,
  recurs: t`the runs in which the topic's partner has a similarity of ${SAME_TOPIC_SIMILARITY} or more`,
};

export async function measureTopicStability(
  model: TopicModel,
  seedCount: number,
  context: TopicContext,
): Promise<TopicStability> {
  const { settings, sweeps } = model.state;
  const runs: number[][] = [];
  for (let run = 0; run < seedCount; run++) {
    const runSettings = { ...settings, iterations: sweeps, seed: (settings.seed + run + 1) >>> 0 };
    const matches = matchTopics(
      computeWordSimilarity(
        model,
        (await trainTemporaryModel(model.stream, runSettings, run, seedCount, context)).counts,
      ),
    );
    runs.push(matches.sort((a, b) => a.topic - b.topic).map(({ similarity }) => similarity));
  }
  const rows = runs[0].map((_, topic) => {
    const similarities = runs.map((run) => run[topic]);
    return {
      topic,
      recurs: similarities.filter((similarity) => similarity >= SAME_TOPIC_SIMILARITY).length,
      similarity: computeMean(similarities),
    };
  });
  return { seeds: seedCount, rows };
}
