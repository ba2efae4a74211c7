// The parts of request schemas that each kind of model contributes. To add a kind, add it to MODEL_APIS.
import type { UnionToIntersection } from "../../api";
import { vectorModelApi } from "../embeddings/api";
import { topicModelApi } from "../topics/api";

/** By the `kind` that is stored with a model. */
const MODEL_APIS = {
  topics: topicModelApi,
  vectors: vectorModelApi,
};

export type ModelKind = keyof typeof MODEL_APIS;

const apis = Object.values(MODEL_APIS);

export const MODEL_FORMATS = apis.flatMap((api) => [...api.exportFormats]);

export const modelFilterFields = Object.assign({}, ...apis.map((api) => api.filterFields)) as UnionToIntersection<
  (typeof apis)[number]["filterFields"]
>;
