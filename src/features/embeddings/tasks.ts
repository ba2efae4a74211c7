// The thread pool tasks of word vectors.
import type { ComputeContext } from "../../core/compute/context";
import { solveAnalogies } from "./analysis/analogy-task";
import { multiplyMatrices } from "./dense-task";
import { addSparseProduct } from "./training/sparse-task";
import type { RecordStore } from "../../core/corpus/manifest";

export const embeddingsTasks = { multiplyMatrices, addSparseProduct, solveAnalogies };

type EmbeddingsTasks = typeof embeddingsTasks;

declare module "../../engine/tasks" {
  interface Tasks extends EmbeddingsTasks {}
}

export type EmbeddingsContext = ComputeContext<EmbeddingsTasks> & { records: RecordStore };
