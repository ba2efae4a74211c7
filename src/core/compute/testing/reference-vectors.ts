// The reference word2vec and GloVe: one example at a time, in doubles, with the same random draws as the kernels.
import { expect } from "vitest";
import { subsample } from "../cpu/subsample";
import { WORD2VEC_RATE_FACTOR } from "../gpu/vectors";
import { mixBits } from "../random";
import { CELL_LENGTH, GRID_HEADER_LENGTH, getPaddedWidth, getRowWidth } from "../vectors";
import { createVectorWorkload } from "../workloads";

const computeDotProduct = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const addScaled = (to, from, factor) => from.forEach((value, i) => (to[i] += factor * value));

function trainWord2vec(
  { rule, wordCount, window, negatives, noise },
  getRow,
  { items, key, firstRate: rate },
  groupShift,
) {
  const losses = [];
  function trainExample(input, targets) {
    const change = new Float64Array(input.length);
    let loss = 0;
    targets.forEach((target, i) => {
      const probability = 1 / (1 + Math.exp(-computeDotProduct(input, target)));
      const gain = rate * ((i ? 0 : 1) - probability);
      loss -= Math.log(i ? 1 - probability : probability);
      addScaled(change, target, gain);
      addScaled(target, input, gain);
    });
    losses.push(loss);
    return change;
  }
  items.forEach((word, index) => {
    if (word === wordCount) return;
    const random = mixBits(((index >> groupShift) << groupShift) ^ key) + key;
    const radius = 1 + Math.floor((mixBits(random) * window) / 2 ** 32);
    const contexts = [];
    for (const side of [-1, 1])
      for (let d = 1; d <= radius && items[index + side * d] !== wordCount; d++)
        contexts.push(getRow(2 * items[index + side * d]));
    const targets = [getRow(2 * word + 1)];
    for (let draw = 1; draw <= negatives; draw++) {
      const scaled = mixBits(mixBits((index >> groupShift) ^ key) + key + draw * 0x9e3779b9) * wordCount;
      const column = Math.floor(scaled / 2 ** 32);
      const negative = scaled % 2 ** 32 < noise[2 * column] ? column : noise[2 * column + 1];
      if (negative !== word) targets.push(getRow(2 * negative + 1));
    }
    if (rule === "skip-gram")
      return contexts.forEach((context) => addScaled(context, trainExample(context, targets), 1));
    if (contexts.length === 0) return;
    const mean = new Float64Array(contexts[0].length);
    for (const context of contexts) addScaled(mean, context, 1 / contexts.length);
    const change = trainExample(mean, targets);
    for (const context of new Map(contexts.map((row) => [row.byteOffset, row])).values()) addScaled(context, change, 1);
  });
  return losses;
}

function trainGlove({ dimensions }, getRow, { items, firstRate: rate }) {
  const [floats, bias, losses] = [new Float32Array(items.buffer), getPaddedWidth(dimensions), []];
  for (let index = GRID_HEADER_LENGTH; index < items.length; index += CELL_LENGTH) {
    for (const transpose of [0, 1]) {
      const rows = [getRow(2 * items[index + transpose]), getRow(2 * items[index + 1 - transpose] + 1)];
      const old = rows.map((row) => row.slice(0, bias));
      const error = computeDotProduct(old[0], old[1]) + rows[0][bias] + rows[1][bias] - floats[index + 2];
      const weighted = floats[index + 3] * error;
      losses.push(weighted * error);
      rows.forEach((row, side) => {
        addScaled(row, old[1 - side], (-rate * weighted) / Math.sqrt(1 + 0.05 * row[bias + 1]));
        row[bias] -= (rate * weighted) / Math.sqrt(1 + row[bias + 1]);
        row[bias + 1] += weighted ** 2;
      });
    }
  }
  return losses;
}

/**
 * At a low rate the order of the examples has little effect, so every backend must update the table as the reference
 * does, to within 3% of the update's norm. Returns the table.
 */
export async function checkVectors(
  backend,
  rule,
  { dimensions = 7, rate = rule === "glove" ? 5e-3 : 5e-4, ...overrides } = {},
) {
  const workload = createVectorWorkload(rule, 1200, dimensions);
  const job = { ...workload.job, totalItemCount: 1200, ...overrides };
  const batch = { ...workload.batch, key: 0xdeadbeef, firstRate: rate, lastRate: rate };
  const [width, initialTable] = [getRowWidth(job), workload.table];
  const expected = Float64Array.from(initialTable);
  const getRow = (number) => expected.subarray(number * width, (number + 1) * width);
  const input = await batch.readInput();
  const items = rule === "glove" ? input : subsample(input, job.keepProbabilities, batch.key);
  const [gain, groupShift] = backend.name === "cpu" || rule === "glove" ? [1, 1] : [WORD2VEC_RATE_FACTOR, 0];
  const losses = (rule === "glove" ? trainGlove : trainWord2vec)(
    job,
    getRow,
    { ...batch, items, firstRate: gain * rate },
    groupShift,
  );

  const trainer = await backend.openVectors(job);
  await trainer.write(0, initialTable.subarray(0, 3 * width));
  await trainer.write(3, initialTable.subarray(3 * width));
  const [loss] = await trainer.train([batch]);
  const table = await trainer.read(0, 2 * job.wordCount);
  expect(await trainer.read(2 * job.wordCount - 5, 4)).toEqual(table.slice(-5 * width, -width));
  trainer.close();

  expect(loss / (losses.reduce((a, b) => a + b) / losses.length)).toBeCloseTo(1, 2);
  // GloVe's biases and sums of squares are larger than the other values, so each column is compared separately.
  const [errors, displacements] = [table, initialTable].map((other) => {
    const squares = new Float64Array(width);
    expected.forEach((value, index) => (squares[index % width] += (value - other[index]) ** 2));
    return squares.map(Math.sqrt);
  });
  errors.forEach((error, column) =>
    expect(error, `column ${column}`).toBeLessThanOrEqual(0.03 * displacements[column]),
  );
  return table;
}

export const VECTOR_RULES = ["skip-gram", "cbow", "glove"];
