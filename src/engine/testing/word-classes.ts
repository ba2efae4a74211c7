// Generates texts with planted word classes, which word vectors should recover.
import { hashToUint32 } from "../../core/compute/random";

export const createClassWord = (group, member) => `w${String.fromCharCode(97 + group, 97 + member)}`;

/** Each document consists of runs of one class's words, mixed with "the". `change` may replace any class word. */
export function generateClassTexts({
  documents = 60,
  classes = 6,
  members = 6,
  seed = 1,
  change = (word, _group) => word,
} = {}) {
  let drawCount = 0;
  const drawBelow = (count) => hashToUint32(seed, 0, drawCount++) % count;
  const generateRun = (group) =>
    Array.from({ length: 20 }, () =>
      drawBelow(4) ? change(createClassWord(group, drawBelow(members)), group) : "the",
    );
  return Array.from({ length: documents }, () =>
    Array.from({ length: 8 }, () => generateRun(drawBelow(classes)).join(" ")).join(" "),
  );
}

export const SMALL_VECTOR_SETTINGS = { dimensions: 12, window: 3, sample: 0, minCount: 1 };

export const exportModelText = async (corpus, model, format = "word2vec-text") =>
  (await corpus.exportModel({ model, format })).text();

/** Returns the vectors by word, in the model's order. */
export async function exportWordVectors(corpus, model): Promise<Map<string, number[]>> {
  const lines = (await exportModelText(corpus, model, "glove-text")).trim().split("\n");
  return new Map(lines.map((line) => line.split(" ")).map(([word, ...values]) => [word, values.map(Number)]));
}

export const computeCosine = (a, b) =>
  a.reduce((sum, value, i) => sum + value * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
