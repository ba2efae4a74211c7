// The features that the engine loads. To add one, export it from deferred.ts.
import type { FeatureSource } from "../engine/registry";
import corpora from "./corpora/calls";
import importing from "./importing/calls";

export const features: FeatureSource = {
  startup: [corpora, importing],
  loadDeferred: async () => Object.values(await import("./deferred")),
};
