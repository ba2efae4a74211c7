// The inner loops of the Gibbs sampler. Each thread has a separate instance over one shared memory, which
// src/core/compute/cpu/topics/sampler-memory.ts lays out. docs/compute.md explains the weights.
export { applyChanges, clearChanges, freeChunks } from "./topics/changes";
export { addTokens, countDocuments, mergeDocumentPart, sampleTopics } from "./topics/documents";
export { computeFactors, copyFactors } from "./topics/factors";
export { attachModel } from "./topics/model";
