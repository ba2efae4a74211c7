// Stylometry: comparing texts by their most frequent features. docs/guides/stylometry.md has the definitions.
import * as z from "zod";
import { nonNegativeInteger, pageFields, scopeFields, seed } from "../../api/common";
import { groupingFields } from "../../api/grouping";
import { MAX_FEATURES, STYLE_DEFAULTS } from "./api-defaults";
import type { StylometryResults } from "./api-results";

const classBy = z.strictObject({
  /** The name of a metadata field or, with `span`, of an attribute of those spans. */
  field: z.string(),
  /** A kind of span or type of division. */
  span: z.string().optional(),
});

const sampleFields = {
  ...scopeFields,
  /** The metadata field or span attribute whose values each make one text. By default a text is a document or `span`. */
  field: groupingFields.field,
  /** The kind of span or type of division, such as "speech". `field` is then one of its attributes. */
  span: groupingFields.span,
  /** The width of a group of numbers or dates, as in `trends`. */
  step: groupingFields.step,
  /** Cuts each text into consecutive samples of this many words, and omits the remainder. By default a text is a sample. */
  sampleSize: z.int().min(10).optional(),
  /** Texts with fewer words are omitted. */
  minWords: z.int().min(1).default(1),
  /** The field whose value is a sample's `class`, such as its author. */
  classBy: classBy.optional(),
};

const featureFields = {
  ...sampleFields,
  /** Whether a feature consists of values of the scope's attribute, or of characters within one such value. */
  unit: z.enum(["token", "character"]).default("token"),
  /** The number of tokens or characters in a feature. */
  n: z.int().min(1).max(8).default(1),
  /** A feature must occur in at least this percentage of the samples. */
  culling: z.number().min(0).max(100).default(0),
  /** Words, such as pronouns or names, that no feature may contain or be counted in. */
  excludedWords: z.array(z.string()).optional(),
};

const countFields = {
  /** The number of most frequent features to use, or all if there are fewer. */
  featureCount: z.int().min(2).max(MAX_FEATURES).default(STYLE_DEFAULTS.featureCount),
};

const countSeriesFields = {
  /** The largest number of most frequent features to use, or all if there are fewer. */
  maxFeatureCount: z.int().min(2).max(MAX_FEATURES).default(STYLE_DEFAULTS.maxFeatureCount),
  /** The number of equal steps up to `maxFeatureCount`. The analysis is repeated at each. */
  stepCount: z.int().min(3).max(50).default(10),
};

const measure = z.enum(["delta", "eder-delta", "cosine-delta"]);
export type DeltaMeasure = z.infer<typeof measure>;

const distanceFields = {
  ...featureFields,
  /** Burrows's Delta, Eder's Delta or cosine Delta. */
  measure: measure.default(STYLE_DEFAULTS.measure),
};

const attributionFields = {
  ...distanceFields,
  /** The field that names the author, or whatever else is to be attributed. */
  classBy,
  /**
   * The classes whose samples are to be attributed, as are samples without a class. All other classes are candidates.
   * By default, those with a name such as "disputed", "unknown" or "anonymous".
   */
  questioned: z.array(z.string()).optional(),
};

const standardisationFields = {
  /** The samples that give each feature's mean and standard deviation: "all", or only those of "candidates". */
  standardiseBy: z.enum(["all", "candidates"]).default("all"),
};

export const stylometryRequests = {
  /** Returns the distance between every two documents or samples, on the z-scores of their most frequent features. */
  documentDistances: z.strictObject({
    ...distanceFields,
    ...countFields,
    /** The number of rows to skip. */
    offset: pageFields.offset,
    /** The maximum number of rows to return. By default, all. */
    limit: nonNegativeInteger.optional(),
  }),
  /** Returns the document-by-term matrix: the value of each of the most frequent features in each sample. */
  featureMatrix: z.strictObject({
    ...featureFields,
    ...countFields,
    ...pageFields,
    /** Whether a cell is a count, a percentage of the sample's words, or that percentage's z-score. */
    values: z.enum(["count", "percentage", "z-score"]).default("count"),
  }),
  /** Clusters the samples by Ward's method, with the update applied to the distances as they are (R's `ward.D`). */
  styleClusters: z.strictObject({ ...distanceFields, ...countFields }),
  /** Clusters the samples at several numbers of features, and returns the splits that most of those trees have. */
  styleConsensus: z.strictObject({ ...distanceFields, ...countSeriesFields }),
  /** Projects the samples and the features onto two axes. */
  styleMap: z.strictObject({
    ...featureFields,
    ...countFields,
    /** Principal components of the z-scores, or a correspondence analysis of the counts. */
    projection: z.enum(["pca", "correspondence"]).default("pca"),
  }),
  /** Returns each sample's nearest neighbours. */
  styleNetwork: z.strictObject({
    ...distanceFields,
    ...countFields,
    /** The number of neighbours of each sample. */
    neighbourCount: z.int().min(1).max(10).default(STYLE_DEFAULTS.neighbourCount),
  }),
  /** Returns the features that bring two samples together or set them apart. */
  stylePair: z.strictObject({
    ...distanceFields,
    ...countFields,
    /** The index of one sample. */
    first: nonNegativeInteger.default(0),
    /** The index of the other sample. By default, the nearest. */
    second: nonNegativeInteger.optional(),
    /** The column to sort by, in descending order. */
    sortBy: z.enum(["contribution", "agreement"]).default("contribution"),
  }),
  /** Attributes each sample to the class of the nearest candidate sample from another text. */
  styleAttribution: z.strictObject({ ...attributionFields, ...countFields, ...standardisationFields }),
  /** Repeats `styleAttribution` at several numbers of features. */
  attributionStability: z.strictObject({ ...attributionFields, ...countSeriesFields, ...standardisationFields }),
  /** Scores each candidate for each questioned sample by the imposters method. */
  imposterScores: z.strictObject({
    ...attributionFields,
    ...countFields,
    /** The number of random halves of the features to try. */
    roundCount: z.int().min(1).max(1000).default(100),
    /** The seed of the random choices. */
    seed: seed.default(1),
  }),
  /** Attributes overlapping windows along one text. Features are standardised by the candidates' samples. */
  rollingAttribution: z.strictObject({
    ...attributionFields,
    ...countFields,
    /** The index of the text among the result's `texts`. By default, the first that is questioned, or else the first. */
    text: nonNegativeInteger.optional(),
    /** The number of words in a window. By default 5,000, or half of a text that has fewer than 10,000. */
    windowSize: z.int().min(10).optional(),
    /** The number of words between the starts of two windows. By default a tenth of a window, or more in a long text. */
    windowStep: z.int().min(1).optional(),
  }),
};

declare module "../../api" {
  interface FeatureApis {
    stylometry: { requests: typeof stylometryRequests; results: StylometryResults };
  }
}
