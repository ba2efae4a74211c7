// Prepares GloVe training (Pennington, Socher and Manning 2014).
import { CELL_LENGTH, GRID_HEADER_LENGTH } from "../../../core/compute/vectors";
import { partitionCells, createGridReader, getMaxGridLength, PARTITION_CELL_WORDS } from "./cooccurrence-cells";
import { createGradientDescent, type TrainingAlgorithm, type TrainingInput } from "./trainer";
import type { EmbeddingsContext } from "../tasks";

export async function prepareGlove(input: TrainingInput, context: EmbeddingsContext): Promise<TrainingAlgorithm> {
  const { vocabulary, settings, epochCount: epochs } = input;
  const { dimensions, window, seed, rate, xMax } = settings;
  const partitions = await partitionCells(input, context);
  const readGrid = createGridReader(partitions, seed, context.batchBytes / 2, (_, floats) => {
    for (let offset = GRID_HEADER_LENGTH + 2; offset < floats.length; offset += CELL_LENGTH) {
      const root = Math.sqrt(Math.min(1, floats[offset] / xMax));
      floats[offset] = Math.log(floats[offset]);
      floats[offset + 1] = root * Math.sqrt(root);
    }
  });
  const job = {
    rule: "glove" as const,
    wordCount: vocabulary.types.length,
    dimensions,
    window,
    negatives: 0,
    noise: new Uint32Array(0),
    keepProbabilities: new Uint32Array(0),
    retainedProportion: 1,
    maxBatchLength: getMaxGridLength(partitions),
    totalItemCount: (2 * epochs * partitions.lengths.reduce((a, b) => a + b)) / PARTITION_CELL_WORDS,
  };
  return createGradientDescent(partitions, job, settings, { readInput: readGrid, getRate: () => rate }, context);
}
