// The effect of a metadata field on topics' proportions.
import * as z from "zod";
import { modelFields, nonNegativeInteger, pageFields, scopeFields, type TableResult } from "../../api/common";

export const topicEffectRequests = {
  /**
   * Regresses each topic's proportion of a document on a metadata field and on control fields. Rows are ordered by
   * value and then by descending effect.
   */
  topicEffects: z.strictObject({
    ...scopeFields,
    ...modelFields,
    ...pageFields,
    /** The maximum number of rows to return. */
    limit: nonNegativeInteger.default(1_000_000),
    /** The field whose effect is estimated. The effect of a number is per unit, and that of a date per year. */
    field: z.string(),
    /** The value of a text field that the others are compared with. By default, the one with the most documents. */
    baseline: z.string().optional(),
    /** The fields to hold constant. Numbers and dates are divided into the automatic intervals of a trend. */
    controls: z.array(z.string()).max(8).default([]),
    /**
     * A field, such as the author, whose documents with one value are not independent observations, or null if all are.
     * By default, a text field whose value determines that of `field`, if there is one.
     */
    clusterBy: z.string().nullish(),
  }),
};

/** The estimated effect on one topic. The interval and p-values are null if the data cannot support them. */
export interface TopicEffect {
  /** The value that is compared with the baseline, or "" for a number or date. */
  value: string;
  /** The number of the topic. */
  topic: number;
  /** The difference in the topic's proportion. */
  effect: number;
  /** The robust standard error of `effect`. */
  standardError: number | null;
  /** The degrees of freedom of Student's t, or 0 if there is no interval for lack of data. */
  degreesOfFreedom: number;
  /** The lower bound of the 95% confidence interval. */
  low: number | null;
  /** The upper bound of the 95% confidence interval. */
  high: number | null;
  /** The two-sided p-value. */
  p: number | null;
  /** The p-value after Benjamini and Hochberg's adjustment for the number of topics. */
  adjustedP: number | null;
}

export interface TopicEffects extends TableResult<TopicEffect> {
  /** The value that the others are compared with. It is absent for a number or date. */
  baseline?: string;
  /** The values of a text field in the documents that were used, including the baseline. */
  values: string[];
  /** The field that the documents were clustered by, or null. */
  clusterBy: string | null;
  /** The number of documents that were used. */
  documents: number;
  /** The number of documents in scope that were not used, because they lack a value or the model has none of their words. */
  omittedDocuments: number;
}

declare module "../../api" {
  interface FeatureApis {
    topicEffects: { requests: typeof topicEffectRequests; results: { topicEffects: TopicEffects } };
  }
}
