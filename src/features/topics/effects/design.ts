// Builds the design matrix of a regression on metadata fields: an intercept, the controls and then the field.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../../api";
import { CarrelError } from "../../../api/errors";
import { getFieldColumn, type FieldColumn } from "../../../core/corpus/metadata/fields";
import { createBins } from "../../../core/corpus/metadata/value-bins";
import type { Corpus } from "../../../core/corpus/corpus";
import type { Design } from "./regression";

const MAX_VALUES = 50;
const MAX_COLUMNS = 500;
const MS_PER_YEAR = 365.2425 * 86_400_000;

const listRanks = ({ ranks }: FieldColumn, documents: number[]) =>
  [...new Set(documents.map((document) => ranks[document]))].sort((a, b) => a - b);

/** A field's one entry in each document's row. `getColumn` is relative to the term's first column. */
interface Term {
  columnCount: number;
  getColumn: (document: number) => number;
  getValue: (document: number) => number;
}

const INTERCEPT: Term = { columnCount: 1, getColumn: () => 0, getValue: () => 1 };

/** Has an indicator column for each list of value ranks. Any other rank belongs to the baseline. */
function createIndicatorTerm({ ranks }: FieldColumn, rankLists: number[][]): Term {
  const columnByRank = new Map(rankLists.flatMap((list, column) => list.map((rank) => [rank, column])));
  return {
    columnCount: rankLists.length,
    getColumn: (document) => columnByRank.get(ranks[document]) ?? 0,
    getValue: (document) => Number(columnByRank.has(ranks[document])),
  };
}

function createLinearTerm({ field, values, ranks }: FieldColumn, documents: number[]): Term {
  const numbers = values.map((value) => (field.type === "date" ? Date.parse(String(value)) / MS_PER_YEAR : +value));
  // Centring keeps XᵀX well conditioned.
  const origin = numbers[ranks[documents[0]]];
  return { ...INTERCEPT, getValue: (document) => numbers[ranks[document]] - origin };
}

function assertColumnCount(field: string, actual: number, max: number) {
  if (actual <= max) return;
  const message = t`A regression takes ${max} values, and these fields have ${actual}: ${field}. Choose other fields or a narrower scope.`;
  throw new CarrelError("LIMIT_EXCEEDED", message, { limit: "values", max, actual });
}

/** Returns the ranks of a text field's values with their documents, the baseline first. */
function groupByValue({ field, values, ranks }: FieldColumn, documents: number[], baseline: string | undefined) {
  const groups = [...Map.groupBy(documents, (document) => ranks[document])].sort(([a], [b]) => a - b);
  assertColumnCount(field.name, groups.length, MAX_VALUES);
  const first =
    baseline === undefined
      ? groups.reduce((largest, group) => (group[1].length > largest[1].length ? group : largest))
      : groups.find(([rank]) => values[rank] === baseline);
  if (first) return [first, ...groups.filter((group) => group !== first)];
  throw new CarrelError(
    "VALUE_NOT_FOUND",
    t`No document here has "${{ value: baseline! }}" in "${{ field: field.name }}".`,
    {
      field: field.name,
      value: baseline,
    },
  );
}

/** `candidates` are document indexes. Those that lack a value of any field of `request` are omitted. */
export async function buildDesign(corpus: Corpus, candidates: number[], request: ResolvedRequest<"topicEffects">) {
  const [field, ...controls] = await Promise.all(
    [request.field, ...request.controls].map((name) => getFieldColumn(corpus, name)),
  );
  const cluster = request.clusterBy ? await getFieldColumn(corpus, request.clusterBy) : undefined;
  const getCluster = (document: number) => cluster?.ranks[document] ?? document + 1;
  const documents = candidates
    .filter((document) => getCluster(document) > 0 && [field, ...controls].every(({ ranks }) => ranks[document] > 0))
    .sort((a, b) => getCluster(a) - getCluster(b));
  if (listRanks(field, documents).length < 2)
    throw new CarrelError(
      "FIELD_CONSTANT",
      t`"${{ field: field.field.name }}" has fewer than two values among the documents that have all the chosen fields.`,
      { field: field.field.name },
    );

  const groups = field.field.type === "text" ? groupByValue(field, documents, request.baseline) : undefined;
  const terms = [
    INTERCEPT,
    ...controls.map((control) =>
      createIndicatorTerm(
        control,
        createBins(control, listRanks(control, documents), "auto").map(({ ranks }) => ranks),
      ),
    ),
    groups
      ? createIndicatorTerm(
          field,
          groups.slice(1).map(([rank]) => [rank]),
        )
      : createLinearTerm(field, documents),
  ];
  let columnCount = 0;
  const firstColumns = terms.map((term) => (columnCount += term.columnCount) - term.columnCount);
  assertColumnCount([request.field, ...request.controls].join(", "), columnCount - 1, MAX_COLUMNS);
  const width = terms.length;
  const design: Design = {
    columnCount,
    width,
    columns: new Uint32Array(width * documents.length),
    values: new Float64Array(width * documents.length),
    clusters: cluster && Uint32Array.from(documents, getCluster),
  };
  for (const [index, { getColumn, getValue }] of terms.entries())
    for (const [row, document] of documents.entries()) {
      design.columns[row * width + index] = firstColumns[index] + getColumn(document);
      design.values[row * width + index] = getValue(document);
    }
  return {
    design,
    documents,
    firstColumn: firstColumns.at(-1)!,
    /** For a text field, its values with their numbers of independent observations, the baseline first. */
    levels: groups?.map(([rank, members]) => ({
      value: String(field.values[rank]),
      clusterCount: new Set(members.map(getCluster)).size,
    })),
  };
}
