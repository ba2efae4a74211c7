import { expect, test } from "vitest";
import { readOptions } from "../../api/read-options.ts";
import { readTable, surveyTable } from "./survey.ts";
import { createRandom } from "./tables/sample.ts";
import { createSource } from "./testing/recording-sink.ts";

const options = readOptions.parse({});
const createExactEstimate = (value) => ({ value, low: value, high: value });

test("surveyTable counts a small table exactly", async () => {
  const survey = await surveyTable(createSource("a.csv", "group,text\na,one two\na,three\n,four\nb,"), options);
  expect(survey).toMatchObject({
    basis: "whole",
    rows: createExactEstimate(4),
    words: createExactEstimate(4),
    textColumn: "text",
  });
  expect(survey.columns[0].values).toEqual(
    [
      ["a", 0.5],
      ["", 0.25],
      ["b", 0.25],
    ].map(([value, share]) => ({ value, share: createExactEstimate(share) })),
  );
});

test.each(["csv", "jsonl"])("surveyTable's intervals contain the true values for a large sorted %s", async (format) => {
  const random = createRandom(3);
  const rows = Array.from({ length: 30_000 }, (_, index) => {
    const repeatCount = 1 + Math.floor(random() * (index < 9000 ? 120 : 40));
    return {
      group: index < 9000 ? "early" : "late",
      repeatCount,
      text: 'café, "rain"\nsnow '.repeat(repeatCount),
    };
  });
  const formatLine = ({ group, text }) =>
    format === "csv" ? `${group},"${text.replaceAll('"', '""')}"` : JSON.stringify({ group, text });
  const file = (format === "csv" ? "group,text\n" : "") + rows.map(formatLine).join("\n");
  const survey = await surveyTable(createSource(`a.${format}`, file), options);
  expect(survey.basis).toBe("spread");
  const { values } = survey.columns[0];
  expect(values.map(({ value }) => value)).toEqual(["late", "early"]);
  const wordCount = rows.reduce((sum, { repeatCount }) => sum + 3 * repeatCount, 0);
  for (const [{ low, high }, expected] of [
    [survey.rows, rows.length],
    [survey.words, wordCount],
    [values[0].share, 0.7],
  ]) {
    expect(low).toBeLessThanOrEqual(expected);
    expect(high).toBeGreaterThanOrEqual(expected);
    expect(high - low).toBeLessThan(0.35 * expected);
  }
});

test("readTable returns every column, and omits empty rows and cells", async () => {
  expect(
    await readTable(createSource("m.csv", "file;year\na.txt;1900\n;\nb.txt;"), { ...options, textColumn: "text" }),
  ).toEqual([{ file: "a.txt", year: "1900" }, { file: "b.txt" }]);
});
