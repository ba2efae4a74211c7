// The calls that apply to both topic models and word vectors. A corpus's models have one namespace.
import * as z from "zod";
import { corpusFields, modelFields } from "../../api/common";
import { MODEL_FORMATS, type ModelKind } from "./api-kinds";

export const modelsRequests = {
  /** Lists a corpus's topic models and word vectors. */
  listModels: z.strictObject(corpusFields),
  /** Deletes a model. */
  deleteModel: z.strictObject(modelFields),
  /** Returns a model as a file. */
  exportModel: z.strictObject({
    ...modelFields,
    /**
     * The file format. The "mallet-" formats and "topics-csv" are for topic models, and the others for word vectors.
     */
    format: z.enum(MODEL_FORMATS),
  }),
};

interface ModelsResults {
  listModels: ModelRow[];
  deleteModel: void;
  exportModel: Blob;
}

declare module "../../api" {
  interface FeatureApis {
    models: { requests: typeof modelsRequests; results: ModelsResults };
  }
}

/** A description of a stored model. */
export interface ModelRow {
  /** The name of the model. */
  name: string;
  /** Whether it is a topic model or word vectors. */
  kind: ModelKind;
  /** A short description, such as "20 topics, 500 sweeps". */
  description: string;
  /** False if the model is a checkpoint from which training can resume. */
  finished: boolean;
  /**
   * Whether the corpus's text or word rules have changed since training. The model keeps the text that it was trained
   * on.
   */
  outdated: boolean;
  /** The size of the model in the browser's storage, in bytes. */
  storedBytes: number;
}
