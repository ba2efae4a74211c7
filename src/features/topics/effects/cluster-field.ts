// Finds the field whose values are the independent observations of another, as authors are of their party.
import { getFieldColumn, getFields } from "../../../core/corpus/metadata/fields";
import type { Corpus } from "../../../core/corpus/corpus";

/**
 * Returns the text field with the fewest values that determines `field` in `documents`. It must have at least twice as
 * many values as `field`, at most half as many as there are documents, and a value in every document that `field` has.
 */
export async function findClusterField(corpus: Corpus, documents: number[], field: string) {
  const { ranks } = await getFieldColumn(corpus, field);
  const valued = documents.filter((document) => ranks[document] > 0);
  const minCount = 2 * new Set(valued.map((document) => ranks[document])).size;
  let best: { name?: string; valueCount: number } = { valueCount: Math.floor(valued.length / 2) + 1 };
  for (const { name } of getFields(corpus.manifest).filter(({ type }) => type === "text")) {
    const { ranks: clusters } = await getFieldColumn(corpus, name);
    const rankByCluster = new Map(valued.map((document) => [clusters[document], ranks[document]]));
    const valueCount = rankByCluster.size;
    if (valueCount < minCount || valueCount >= best.valueCount || rankByCluster.has(0)) continue;
    if (valued.every((document) => rankByCluster.get(clusters[document]) === ranks[document]))
      best = { name, valueCount };
  }
  return best.name;
}
