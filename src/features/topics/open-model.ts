// Opens a stored topic model for a call.
import { t } from "@lingui/core/macro";
import type { AnalysisResult } from "../../api/common";
import type { AnalysisOutput } from "../../api/analysis-output";
import { getTrainingSelection } from "./analysis/distributions";
import { readModel, type TopicModel, type TopicState } from "./model-state";
import { attachMethod } from "../../engine/job";
import {
  findModelName,
  openModel,
  replaceModel,
  type ModelReference,
  type StoredModel,
} from "../../engine/model-store";
import type { Job } from "../../engine/feature";

export async function openTopics(request: ModelReference, job: Job): Promise<TopicModel> {
  const { model, corpus } = await openModel<TopicState>(request, "topics", job);
  return readModel(corpus, model.state);
}

const describeStopList = (words: string[] | undefined) =>
  words ? words.join(" ") || "none" : t`the corpus's at the time of training, which was not recorded`;

/** Adds the record of method to `output`, including the model's sizes and settings. */
export function withModelMethod<Result extends AnalysisResult>(
  output: AnalysisOutput<Result>,
  model: Pick<TopicModel, "corpus" | "stream" | "state">,
  request: object,
  job: Job,
): Result {
  const { stream, state } = model;
  const sizes = {
    [t`passages`]: stream.froms.length,
    [t`words in the model`]: stream.length,
    [t`types in the model`]: stream.words.length,
    [t`topics`]: state.alpha.length,
    [t`sweeps`]: state.sweeps,
    ...output.sizes,
  };
  const formulas = {
    model: t`LDA by collapsed Gibbs sampling, with ${{ settings: JSON.stringify(state.settings) }}`,
    ...output.formulas,
    "stop list": describeStopList(state.stopWords ?? state.settings.stopWords),
  };
  return attachMethod<Result>(
    { backend: state.backend, ...output, sizes, formulas },
    getTrainingSelection(model),
    request,
    job,
  );
}

/** Creates the handler of a read-only call: it opens the model, runs `analyse` and records the method. */
export const createTopicHandler =
  <Request extends ModelReference, Result extends AnalysisResult>(
    analyse: (model: TopicModel, request: Request, job: Job) => Promise<AnalysisOutput<NoInfer<Result>>>,
  ) =>
  async (request: Request, job: Job): Promise<Result> => {
    const model = await openTopics(request, job);
    return withModelMethod<Result>(await analyse(model, request, job), model, request, job);
  };

/** Updates a model's stored state, even if it has since been renamed. Does nothing if it has been deleted. */
export async function updateState(
  { corpus, state }: TopicModel,
  getChanges: (state: TopicState) => Partial<TopicState>,
) {
  const isSameModel = (stored?: StoredModel) =>
    stored?.kind === "topics" && (stored.state as TopicState).stream.words.record === state.stream.words.record;
  const name = await findModelName(corpus.manifest, isSameModel);
  if (name === undefined) return;
  await replaceModel<TopicState>(corpus.manifest, name, async (stored) =>
    stored && isSameModel(stored) ? { ...stored, state: { ...stored.state, ...getChanges(stored.state) } } : stored,
  );
}
