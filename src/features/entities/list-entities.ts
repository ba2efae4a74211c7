// Lists a selection's entities.
import { t } from "@lingui/core/macro";
import type { CallResults, ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import { getEntitySource, type EntitySource } from "../../api/entities";
import type { Corpus } from "../../core/corpus/corpus";
import { countMentions, loadEntityEdits, loadEntityIndex } from "../../core/corpus/entities/entity-index";
import { foldName } from "../../core/corpus/entities/mentions";
import type { Selection } from "../../core/corpus/selection";

/** Returns the sizes of a method that say how much of a source the user has changed. */
export async function countEdits(corpus: Corpus, source: EntitySource): Promise<Record<string, number>> {
  const edits = [...(await loadEntityEdits(corpus)).values()].filter(({ id }) => getEntitySource(id) === source);
  const mergedCount = edits.filter(({ mergedInto }) => mergedInto !== undefined).length;
  return { [t`merged aliases`]: mergedCount, [t`other edited entities`]: edits.length - mergedCount };
}

/** Returns a predicate for whether a name contains `filter`, in any letter case. */
export function createNameFilter(filter = "") {
  const substring = foldName(filter.trim().normalize());
  return ({ name }: { name: string }) => !substring || foldName(name).includes(substring);
}

export async function listEntities(
  selection: Selection,
  { source, kinds, filter, offset, limit }: ResolvedRequest<"entities">,
): Promise<AnalysisOutput<CallResults["entities"]>> {
  const matches = createNameFilter(filter);
  const listed = (await loadEntityIndex(selection, source)).entities.filter(
    (entity) =>
      countMentions(entity) > 0 &&
      (kinds?.includes(entity.kind) ?? true) &&
      (matches(entity) || entity.aliases.some(matches)),
  );
  const rows = listed.slice(offset, offset + limit).map((entity) => ({
    id: entity.id,
    name: entity.name,
    kind: entity.kind,
    count: countMentions(entity),
    aliases: entity.aliases.map(({ id, name }) => ({ id, name })),
  }));
  return { total: listed.length, rows, sizes: await countEdits(selection.corpus, source) };
}
