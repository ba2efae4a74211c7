// The CSV layouts of the tables of categories.
import type { AnalysisResult } from "../../api/common";
import type { TableLayouts } from "../../engine/feature";
import { appendFieldCells, flattenRow } from "../../engine/table-layout";
import type { NamedSearch } from "./api-tables";

const listNames = ({ method }: AnalysisResult) => (method.request.series as NamedSearch[]).map(({ name }) => name);

export const categoryTables = {
  countDictionary: ({ categories }) =>
    categories.flatMap(({ path, hits: categoryHits, entries }) =>
      entries.map(({ text: entry, exclude, weight, hits, error }) =>
        flattenRow({ category: path.join("/"), entry, exclude, weight, hits, categoryHits, error }),
      ),
    ),
  categoryDocuments: (result, fieldNames) => {
    const names = listNames(result);
    return result.rows.map(({ values, metadata, ...row }) =>
      appendFieldCells(
        [...flattenRow(row), ...values.flatMap((value, i) => flattenRow(value, `${names[i]} `))],
        metadata,
        fieldNames,
      ),
    );
  },
  categoryTable: (result) => {
    const isWeighted = result.points[0]?.values.some(({ score }) => score !== undefined);
    return listNames(result).flatMap((category, i) =>
      result.points.map(({ label: group, documents, words, values }) => {
        const { hits, perMillion, low, high, score, scoreInterval } = values[i];
        const scores = isWeighted && { score, scoreLow: scoreInterval?.[0], scoreHigh: scoreInterval?.[1] };
        const test = result.tests[i];
        const testCells = result.tests.some(Boolean) && {
          H: test?.statistic,
          degreesOfFreedom: test?.degreesOfFreedom,
          p: test?.p,
          adjustedP: test?.adjustedP,
          effectSize: test?.effectSize,
        };
        return flattenRow({ category, group, documents, words, hits, perMillion, low, high, ...scores, ...testCells });
      }),
    );
  },
  categoryCooccurrence: (result) => {
    const names = listNames(result);
    return result.rows.map((row) => flattenRow({ ...row, first: names[row.first], second: names[row.second] }));
  },
} satisfies TableLayouts;
