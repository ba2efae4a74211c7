// Compares the regression with the textbook's formulas on dense matrices.
import { EVD, inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { createTestCorpus } from "../../../engine/testing/engine";
import { generateTopicTexts } from "../testing/planted";

const model = "m";
const records = generateTopicTexts(41).map((text, index) => ({
  text,
  party: index === 40 ? "" : ["a", "b", "a", "c"][index % 4],
  region: ["north", "south", "east"][index % 3],
  author: `author ${index % 8}`,
  year: 1900 + ((7 * index) % 11),
  editor: index === 0 ? "one" : "other",
}));
const files = { "a.jsonl": records.map((record) => JSON.stringify(record)).join("\n") };
const app = await createTestCorpus(files, { textColumn: "text" });
await app.trainTopics({ model, topics: 4, iterations: 30, chunkBy: "documents" });
const shares = (await app.topicShares({ model })).groups.map((group) => group.shares);

function computeInverseRoot(matrix) {
  const { realEigenvalues, eigenvectorMatrix } = new EVD(matrix, { assumeSymmetric: true });
  const roots = Matrix.diag(realEigenvalues.map((value) => (value > 1e-9 ? value ** -0.5 : 0)));
  return eigenvectorMatrix.mmul(roots).mmul(eigenvectorMatrix.transpose());
}

/** Returns the last column's coefficient, standard error and degrees of freedom. */
function fitDensely(documentCount, toRow, topic, getCluster?) {
  const used = records.slice(0, documentCount);
  const x = new Matrix(used.map((record) => [1, ...toRow(record).map(Number)]));
  const y = Matrix.columnVector(used.map((_, index) => shares[index][topic]));
  const projection = inverse(x.transpose().mmul(x)).mmul(x.transpose());
  const residualMaker = Matrix.eye(x.rows).sub(x.mmul(projection));
  const influence = projection.getRowVector(x.columns - 1);
  const clusters = Map.groupBy(used.keys(), (row) => getCluster?.(used[row]) ?? row);
  // Each row of `scores` maps the outcomes to a cluster's score.
  const scores = new Matrix(
    Array.from(clusters.values(), (rows) => {
      const block = residualMaker.selection(rows, rows);
      const weights = influence.subMatrixColumn(rows).mmul(getCluster ? computeInverseRoot(block) : inverse(block));
      return weights.mmul(residualMaker.subMatrixRow(rows)).to1DArray();
    }),
  );
  const omega = scores.mmul(scores.transpose());
  const degreesOfFreedom = getCluster ? omega.trace() ** 2 / omega.mmul(omega).trace() : x.rows - x.columns;
  return {
    effect: expect.closeTo(influence.mmul(y).get(0, 0), 9),
    standardError: expect.closeTo(scores.mmul(y).norm(), 9),
    degreesOfFreedom: expect.closeTo(degreesOfFreedom, 6),
  };
}

const toPartyRow = ({ region, party }) => [region === "north", region === "south", party === "b", party === "c"];

test("a text field's effects have HC3 errors, and a document without a value is reported", async () => {
  const result = await app.topicEffects({ model, field: "party", controls: ["region"], clusterBy: null });
  expect(result).toMatchObject({ baseline: "a", total: 8, documents: 40, omittedDocuments: 1 });
  const rows = result.rows.filter(({ value }) => value === "c");
  for (const row of rows) expect(row).toMatchObject(fitDensely(40, toPartyRow, row.topic));
  // Student's t with 35 degrees of freedom.
  expect((rows[0].high - rows[0].effect) / rows[0].standardError).toBeCloseTo(2.0301, 4);
  const pValues = rows.map(({ p }) => p).sort((a, b) => a - b);
  for (const { p, adjustedP } of rows)
    expect(adjustedP).toBeCloseTo(Math.min(...pValues.map((other, i) => (other >= p ? (4 * other) / (i + 1) : 1))), 12);
});

test("a number's effect is a slope, with CR2 errors over clusters", async () => {
  const { rows } = await app.topicEffects({ model, field: "year", clusterBy: "author" });
  const fitTopic = (topic) =>
    fitDensely(
      41,
      ({ year }) => [year - 1900],
      topic,
      ({ author }) => author,
    );
  for (const row of rows) expect(row).toMatchObject(fitTopic(row.topic));
  // It is between the 97.5th percentiles of Student's t with 6 and with 5 degrees of freedom.
  expect(Math.floor(rows[0].degreesOfFreedom)).toBe(5);
  expect((rows[0].high - rows[0].effect) / rows[0].standardError).toSatisfy((ratio) => ratio > 2.447 && ratio < 2.571);
});

test("documents are clustered by default by a field that determines the tested one", async () => {
  const result = await app.topicEffects({ model, field: "party", controls: ["region"] });
  expect(result.clusterBy).toBe("author");
  for (const row of result.rows.filter(({ value }) => value === "c"))
    expect(row).toMatchObject(fitDensely(40, toPartyRow, row.topic, ({ author }) => author));
  expect((await app.topicEffects({ model, field: "region" })).clusterBy).toBeNull();
});

test("CR2 allows a control that has an indicator for each cluster", async () => {
  const { rows } = await app.topicEffects({ model, field: "year", controls: ["region"], clusterBy: "region" });
  const toRow = ({ region, year }) => [region === "north", region === "south", year - 1900];
  for (const row of rows) expect(row).toMatchObject(fitDensely(41, toRow, row.topic, ({ region }) => region));
});

test("a value with one document has no interval, and inseparable fields are refused", async () => {
  const { rows } = await app.topicEffects({ model, field: "editor" });
  expect(rows.map(({ value, low, p }) => [value, low, p])).toEqual(Array(4).fill(["one", null, null]));
  await expect(app.topicEffects({ model, field: "party", controls: ["author"] })).rejects.toMatchObject({
    code: "FIELDS_COLLINEAR",
  });
  await expect(app.topicEffects({ model, field: "party", baseline: "z" })).rejects.toMatchObject({
    code: "VALUE_NOT_FOUND",
  });
});
