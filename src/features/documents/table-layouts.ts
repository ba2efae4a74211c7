// The CSV layouts of results for which `flattenRows` is not enough.
import type { TableLayouts } from "../../engine/feature";
import { flattenRow, appendFieldCells } from "../../engine/table-layout";

export const documentsTables = {
  documents: ({ rows }, fields) =>
    rows.map(({ id, name, words, metadata }) =>
      appendFieldCells(flattenRow({ id, document: name, words }), metadata, fields),
    ),
} satisfies TableLayouts;
