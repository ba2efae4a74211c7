// A result's dates have no time of day, so that they group by day. Exports restore the full timestamp.
import type { Corpus } from "../../core/corpus/corpus";
import { getRowMetadata, getTableRow } from "../../core/corpus/metadata/documents";
import { getFields } from "../../core/corpus/metadata/fields";
import type { FieldValues } from "../../api/corpus";

interface MetadataRow {
  id?: number;
  documentId?: number;
  metadata?: FieldValues;
}

/** Returns a copy of any call's result in which the dates of its `rows` or `lines` include their times. */
export async function addTimesOfDay<Result>(result: Result, corpus: Corpus): Promise<Result> {
  const dateFields = getFields(corpus.manifest).filter(({ type }) => type === "date");
  const lists = (result ?? {}) as { rows?: MetadataRow[]; lines?: MetadataRow[] };
  const key = lists.lines ? "lines" : "rows";
  if (dateFields.length === 0 || !lists[key]?.[0]?.metadata) return result;
  const rows = [];
  for (const resultRow of lists[key]) {
    const id = resultRow.documentId ?? resultRow.id!;
    // A topic model's rows may refer to documents that have since been removed.
    const { table, row } = corpus.hasDocumentId(id) ? await getTableRow(corpus, corpus.getDocumentIndex(id)) : {};
    rows.push({
      ...resultRow,
      metadata: { ...resultRow.metadata, ...(table && getRowMetadata(table, row!, dateFields, true)) },
    });
  }
  return { ...result, [key]: rows };
}
