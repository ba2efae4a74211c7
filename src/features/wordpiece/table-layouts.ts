// The CSV layouts of the results that need more than the default flattening.
import type { TableLayouts } from "../../engine/feature";
import { flattenRow } from "../../engine/table-layout";
import type { Method } from "../../api/common";

const keyByVocabulary = (values: unknown[], { request }: Method) =>
  Object.fromEntries((request.vocabularies as string[]).map((name, i) => [name, values[i]]));

export const piecesTables = {
  pieceRates: ({ rows, method }) =>
    rows.map(({ label, documents, words, rates }) =>
      flattenRow({ group: label, documents, words, ...keyByVocabulary(rates, method) }),
    ),
  splitWords: ({ rows, method }) =>
    rows.map(({ word, count, splits }) => flattenRow({ word, count, ...keyByVocabulary(splits, method) })),
} satisfies TableLayouts;
