// The sentences of a method paragraph for topic models and word vectors.
import { plural, t } from "@lingui/core/macro";
import { ALGORITHMS } from "../../../../features/embeddings/api-methods";
import type { TopicSeed } from "../../../../features/topics/api";
import type { ScopeRequest } from "../../../utils/fragment";
import type { ReferenceId } from "./bibliography";
import { formatSettings, type ParagraphContext, type Sentences } from "./ParagraphContext";

function describeTopicModel(context: ParagraphContext, model: string): Sentences {
  const { topics: topicCount, sweeps: sweepCount, passages: passageCount } = context.method.sizes;
  const [lda, gibbs] = [context.cite("lda"), context.cite("gibbsSampling")];
  const citeIfUsed = (formula: ReferenceId) => context.takeFormula(formula) && context.cite(formula);
  const [coherence, relevance] = [citeIfUsed("coherence"), citeIfUsed("relevance")];
  return [
    t`The topic model “${model}” is a latent Dirichlet allocation ${lda} with ${plural(topicCount, { one: "# topic", other: "# topics" })}, fitted to ${plural(passageCount, { one: "# passage", other: "# passages" })} by ${plural(sweepCount, { one: "# iteration", other: "# iterations" })} of collapsed Gibbs sampling ${gibbs}.`,
    // oxlint-disable-next-line carrel/no-untranslated-text
    context.takeFormula("stop list") !== "none" && t`Stop words were removed before training.`,
    coherence && t`Coherence is the mean NPMI of the pairs among a topic’s top words ${coherence}.`,
    relevance && t`Words were ranked by relevance ${relevance}.`,
    context.method.formulas.perplexity &&
      t`Perplexity was estimated by document completion ${{ source: context.cite("perplexity") }}.`,
  ];
}

function describeVectors(context: ParagraphContext, model: string, algorithm?: keyof typeof ALGORITHMS): Sentences {
  const { call, request, sizes } = context.method;
  const { dimensions } = sizes;
  return [
    algorithm
      ? t`The word vectors “${model}” have ${dimensions} dimensions and were trained with ${{ algorithm: ALGORITHMS[algorithm] }} ${{ source: context.cite(algorithm) }}.`
      : t`The word vectors “${model}” have ${dimensions} dimensions and were imported from a file.`,
    call === "neighbours" && t`Nearest neighbours were ranked by cosine similarity.`,
    call === "wordAxis" &&
      t`Words were projected onto the axis between two poles ${{ source: context.cite("wordAxis") }}.`,
    call === "alignEmbeddings" &&
      t`The two models were aligned by orthogonal Procrustes ${{ source: context.cite("alignment") }}.`,
    call === "wordMap" &&
      request.projection !== "pca" &&
      t`The map was laid out with UMAP ${{ source: context.cite("umap") }}.`,
  ];
}

type ModelSettings = { scope?: ScopeRequest; algorithm?: keyof typeof ALGORITHMS; seeds?: TopicSeed[] } & Record<
  string,
  unknown
>;

/** Returns the settings of the model that a result comes from, if any. The formula `model` ends with them as JSON. */
export function takeModelSettings(context: ParagraphContext): ModelSettings | undefined {
  const formula = context.takeFormula("model");
  return formula === undefined ? undefined : (JSON.parse(/\{.*\}/s.exec(formula)?.[0] ?? "{}") as ModelSettings);
}

export function describeModel(context: ParagraphContext, modelSettings: ModelSettings): Sentences {
  const { model } = context.getRequest<"topics">();
  const { scope: _scope, stopWords: _stopWords, algorithm, seeds, ...rest } = modelSettings;
  const settings = formatSettings(Object.entries(rest));
  return [
    ...("topics" in context.method.sizes
      ? describeTopicModel(context, model)
      : describeVectors(context, model, algorithm)),
    seeds &&
      t`Every token of these seed words was fixed to its topic: ${{ seeds: seeds.map(({ name, words }) => `${name} (${words.join(", ")})`).join("; ") }}.`,
    settings && t`The model’s settings were: ${settings}.`,
  ];
}
