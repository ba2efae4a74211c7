// Cohen's κ (Cohen 1960) and Krippendorff's α for nominal data, for two coders who both judged every unit.
import type { AgreementMeasures } from "../api-results";

/** The number of units to which the first coder gave one category and the second another. */
export type JudgementCount<Category> = [first: Category, second: Category, unitCount: number];

export function computeAgreement<Category>(judgements: JudgementCount<Category>[]): AgreementMeasures {
  const totals = new Map<Category, [first: number, second: number]>();
  let [unitCount, differingCount] = [0, 0];
  for (const [first, second, count] of judgements) {
    unitCount += count;
    if (first !== second) differingCount += count;
    [first, second].forEach((category, coder) => {
      if (!totals.has(category)) totals.set(category, [0, 0]);
      totals.get(category)![coder] += count;
    });
  }
  // The pairs of judgements that differ: one of each coder for κ, and any two, in order, for α.
  let [crossedPairs, pooledPairs] = [0, 0];
  for (const [first, second] of totals.values()) {
    crossedPairs += first * (unitCount - second);
    pooledPairs += (first + second) * (2 * unitCount - first - second);
  }
  return {
    agreement: unitCount > 0 ? 1 - differingCount / unitCount : null,
    kappa: crossedPairs > 0 ? 1 - (differingCount * unitCount) / crossedPairs : null,
    alpha: pooledPairs > 0 ? 1 - (2 * differingCount * (2 * unitCount - 1)) / pooledPairs : null,
  };
}
