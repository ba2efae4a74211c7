// Counts of categories, or of any other named searches, by document, by group and by passage.
import * as z from "zod";
import {
  nonEmptyString,
  nonNegativeInteger,
  pageFields,
  passageUnit,
  scopeFields,
  search,
  type AnalysisResult,
  type TableResult,
} from "../../api/common";
import type { DocumentRow } from "../../api/corpus";
import { groupingCheck, groupingFields, type DocumentGroup, type GroupAxis } from "../../api/grouping";

const namedSearch = z
  .strictObject({
    /** The name in the result. */
    name: nonEmptyString,
    /** The search. The categories of one dictionary are counted in one pass. */
    search,
  })
  .meta({ id: "NamedSearch", description: "A category, or any other search, with a name." });
export type NamedSearch = z.output<typeof namedSearch>;

const MAX_SERIES = 1000;

const seriesFields = {
  ...scopeFields,
  /** What to count. */
  series: z.array(namedSearch).min(1).max(MAX_SERIES),
};

export const categoryTableRequests = {
  /** Counts categories in each document. */
  categoryDocuments: z.strictObject({
    ...seriesFields,
    /** The index of the series by whose rate the documents are sorted, highest first. By default, corpus order. */
    sortBy: nonNegativeInteger.optional(),
    ...pageFields,
  }),
  /** Counts and scores categories in groups of text, and tests whether the groups' documents differ. */
  categoryTable: z.strictObject({ ...seriesFields, ...groupingFields }).refine(...groupingCheck),
  /** Lists the pairs of categories that share a passage. */
  categoryCooccurrence: z.strictObject({
    ...seriesFields,
    /** The passages: sentences ("s"), paragraphs ("p") or documents. */
    unit: passageUnit.default("s"),
    /** The column to sort by, highest first. */
    sortBy: z.enum(["passages", "ratio", "jaccard"]).default("passages"),
    ...pageFields,
  }),
};

export interface SeriesValue {
  /** The number of hits. */
  hits: number;
  /** `hits` per million words. */
  perMillion: number;
  /** The sum of the hits' weights per 1,000 words. Absent unless the series is a category with a weighted entry. */
  score?: number;
}

export interface GroupTest {
  /** Kruskal and Wallis's H, over the rates of the documents. */
  statistic: number;
  /** The number of groups minus 1. */
  degreesOfFreedom: number;
  /** The p-value. */
  p: number;
  /** The p-value after Holm's correction for the number of series. */
  adjustedP: number;
  /** ε² = H / (n − 1), from 0 to 1: the proportion of the variance of the documents' ranks that is between groups. */
  effectSize: number;
}

export interface CategoryTable extends AnalysisResult, GroupAxis {
  /** One point for each group, in the order of the field's values. */
  points: (DocumentGroup & {
    /** One value for each series. */
    values: (SeriesValue & {
      /** The lower bound of the 95% confidence interval of `perMillion`. */
      low: number;
      /** The upper bound of that interval. */
      high: number;
      /** The 95% confidence interval of `score`. Absent if the group has only one document. */
      scoreInterval?: [low: number, high: number];
    })[];
  })[];
  /** One test for each series. It is null if groups share documents, if no group has two, or if all rates are equal. */
  tests: (GroupTest | null)[];
}

export interface CategoryPair {
  /** The index of the first series. */
  first: number;
  /** The index of the second series, which is greater. */
  second: number;
  /** The number of passages that have both. */
  passages: number;
  /** The number of passages that have the first. */
  firstPassages: number;
  /** The number of passages that have the second. */
  secondPassages: number;
  /** The number of passages that would have both if the two were independent. */
  expected: number;
  /** `passages` / `expected`. */
  ratio: number;
  /** The proportion of the passages with either that have both. */
  jaccard: number;
  /** The number of the first's hits in the passages that have both. */
  firstHits: number;
  /** The number of the second's hits in those passages. */
  secondHits: number;
}

interface CategoryTableResults {
  categoryDocuments: TableResult<
    DocumentRow & {
      /** One value for each series. `words` counts only the document's words in scope. */
      values: SeriesValue[];
    }
  >;
  categoryTable: CategoryTable;
  categoryCooccurrence: TableResult<CategoryPair>;
}

declare module "../../api" {
  interface FeatureApis {
    categoryTables: { requests: typeof categoryTableRequests; results: CategoryTableResults };
  }
}
