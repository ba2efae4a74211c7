// Estimates a field's effect on every topic's proportion of a document.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../../api";
import type { AnalysisOutput } from "../../../api/analysis-output";
import { CarrelError } from "../../../api/errors";
import { countBelow } from "../../../core/corpus/arrays";
import { computeStudentP } from "../../counts/keywords/document-tests";
import { selectModelScope } from "../analysis/distributions";
import { paginate } from "../analysis/overview";
import { countTokensByTopic, locateTokens } from "../analysis/range-tokens";
import type { TopicModel } from "../model-state";
import { sumValues } from "../training/priors";
import type { TopicEffect, TopicEffects } from "../api-effects";
import { findClusterField } from "./cluster-field";
import { buildDesign } from "./design";
import { fitRegression, type Coefficient } from "./regression";

/** Returns the 97.5th percentile of Student's t, by bisection. It is 12.7 for one degree of freedom. */
function findCriticalValue(degreesOfFreedom: number): number {
  let [low, high] = [0, 16];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (computeStudentP(middle, degreesOfFreedom) > 0.05) low = middle;
    else high = middle;
  }
  return low;
}

/** Sets `adjustedP` by Benjamini and Hochberg's step-up procedure. */
function adjustPValues(rows: TopicEffect[]) {
  const tested = rows.filter(({ p }) => p !== null).sort((a, b) => b.p! - a.p!);
  let minimum = 1;
  for (const [index, row] of tested.entries())
    row.adjustedP = minimum = Math.min(minimum, (row.p! * tested.length) / (tested.length - index));
}

/** Without degrees of freedom, the rows have no interval. */
function listEffects(value: string, { estimates, standardErrors, degreesOfFreedom }: Coefficient) {
  const criticalValue = degreesOfFreedom > 0 ? findCriticalValue(degreesOfFreedom) : 0;
  const rows = Array.from(estimates, (effect, topic): TopicEffect => {
    const row = {
      value,
      topic,
      effect,
      standardError: null,
      degreesOfFreedom,
      low: null,
      high: null,
      p: null,
      adjustedP: null,
    };
    const standardError = standardErrors[topic];
    const margin = criticalValue * standardError;
    if (!(margin > 0)) return row;
    const p = computeStudentP(effect / standardError, degreesOfFreedom);
    return { ...row, standardError, low: effect - margin, high: effect + margin, p };
  });
  adjustPValues(rows);
  return rows.sort((a, b) => b.effect - a.effect);
}

export async function estimateTopicEffects(
  model: TopicModel,
  request: ResolvedRequest<"topicEffects">,
  { signal }: { signal: AbortSignal },
): Promise<AnalysisOutput<TopicEffects>> {
  const selection = await selectModelScope(model, request.scope);
  const ranges = selection.getRanges();
  const [tokenEdges] = await locateTokens(model, [ranges]);
  const candidates = new Set(ranges.documents.filter((_, range) => tokenEdges[2 * range + 1] > tokenEdges[2 * range]));
  const { clusterBy = await findClusterField(model.corpus, [...candidates], request.field) } = request;
  const { design, documents, firstColumn, levels } = await buildDesign(model.corpus, [...candidates], {
    ...request,
    clusterBy,
  });
  async function getShares(row: number) {
    const [first, end] = [0, 1].map((offset) => 2 * countBelow(ranges.documents, documents[row] + offset));
    const counts = await countTokensByTopic(model, tokenEdges.subarray(first, end));
    const total = sumValues(counts);
    return new Float64Array(counts).map((count) => count / total);
  }
  const coefficients = await fitRegression(design, firstColumn, model.topicCount, getShares, signal);

  const rows = coefficients.flatMap((coefficient, index) => {
    if (!coefficient)
      throw new CarrelError(
        "FIELDS_COLLINEAR",
        t`The effect of "${{ field: request.field }}" cannot be told apart from that of ${{ controls: request.controls.join(", ") }}. Remove a control, or narrow the scope to documents in which they vary independently.`,
        { field: request.field, controls: request.controls },
      );
    const compared = levels ? [levels[index + 1], levels[0]] : [];
    // One observation of a value says nothing about its variance.
    const hasVariance = compared.every(({ clusterCount }) => clusterCount > 1);
    return listEffects(
      compared.at(0)?.value ?? "",
      hasVariance ? coefficient : { ...coefficient, degreesOfFreedom: 0 },
    );
  });
  return {
    ...paginate(rows, request),
    baseline: levels?.[0].value,
    values: levels?.map(({ value }) => value) ?? [],
    documents: documents.length,
    omittedDocuments: selection.documents.length - documents.length,
    clusterBy: clusterBy ?? null,
    sizes: {
      [t`documents in the regression`]: documents.length,
      ...(design.clusters && { [t`clusters`]: new Set(design.clusters).size }),
    },
    formulas: {
      effect: t`the field's coefficient in a least-squares regression of the topic's proportion of each document, with an indicator for each value or interval of each control`,
      interval: design.clusters
        ? t`95%, from the standard error CR2 clustered by "${{ field: clusterBy! }}", and Student's t with Satterthwaite's degrees of freedom (Bell and McCaffrey 2002)`
        : t`95%, from Student's t and the robust standard error HC3 (MacKinnon and White 1985)`,
      adjustedP: t`p adjusted for the false discovery rate over the topics (Benjamini and Hochberg 1995)`,
    },
  };
}
