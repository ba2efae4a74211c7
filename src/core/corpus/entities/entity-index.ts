// The entities of a selection: a source's aliases after the user's edits, each with its mentions.
import { t } from "@lingui/core/macro";
import { getEntitySource, listEntitySources, type EntityKind, type EntitySource } from "../../../api/entities";
import { CarrelError } from "../../../api/errors";
import { compareCodePoints } from "../../text/comparators";
import { listAttributes } from "../annotation-schema";
import { computePrefixSums } from "../arrays";
import type { Corpus } from "../corpus";
import { createRangeLocator, locatePoint } from "../ranges/range-locator";
import type { Selection } from "../selection";
import { listSpanKinds } from "../spans";
import { readMarkedNames } from "./marked-names";
import type { Alias, MentionList } from "./mentions";
import { readSpeakers } from "./speakers";
import { readTaggedNames } from "./tagged-names";

/** The user's changes to one alias. These are stored keys. */
export interface EntityEdit {
  id: string;
  /** The id of the entity that it is an alias of. That one is never merged itself. */
  mergedInto?: string;
  /** Replaces the name that the text gives it, unless it is merged. */
  name?: string;
  /** Replaces the kind that the text gives it, unless it is merged. */
  kind?: EntityKind;
}

export async function loadEntityEdits(corpus: Corpus): Promise<Map<string, EntityEdit>> {
  const { entityEdits } = corpus.manifest;
  const edits = entityEdits ? await corpus.getJson<EntityEdit[]>(entityEdits) : [];
  return new Map(edits.map((edit) => [edit.id, edit]));
}

const READERS = { speakers: readSpeakers, markup: readMarkedNames, tags: readTaggedNames };

/** Throws if the corpus lacks the source. */
export function loadMentions(corpus: Corpus, source: EntitySource): Promise<MentionList> {
  const { manifest } = corpus;
  const available = listEntitySources({ spans: listSpanKinds(manifest), attributes: listAttributes(manifest) });
  if (available.includes(source)) return corpus.memoize(["mentions", source], () => READERS[source](corpus));
  const { name } = manifest;
  const messages = {
    speakers: t`"${name}" has no speeches, so it has no speakers. Import plays in TEI, or transcripts.`,
    markup: t`"${name}" has no marked-up names. Import TEI files with persName or placeName, or annotate the corpus.`,
    tags: t`"${name}" has no parts of speech, so its names cannot be found. Annotate the corpus first.`,
  };
  throw new CarrelError("ENTITY_SOURCE_NOT_FOUND", messages[source], { corpus: name, source, available });
}

export const createEntityNotFoundError = ({ manifest: { name } }: Corpus, id: string) =>
  new CarrelError("ENTITY_NOT_FOUND", t`"${name}" has no entity with the id "${id}".`, { corpus: name, id });

export interface Entity extends Alias {
  /** The other aliases that were merged into it, in order of first occurrence. */
  aliases: Alias[];
  /** Its mentions in the selection are those of the index's `order` from `first` up to `end`. */
  first: number;
  end: number;
}

export interface EntityIndex {
  /** All the entities of the corpus, by descending number of mentions in the selection, and then by id. */
  entities: Entity[];
  mentions: MentionList;
  /** Indexes of `mentions`. Those of one entity are in text order. */
  order: Uint32Array;
}

function applyEdits(aliases: Alias[], edits: Map<string, EntityEdit>) {
  const entityByAlias = new Uint32Array(aliases.length);
  const groups = Map.groupBy(aliases.keys(), (alias) => edits.get(aliases[alias].id)?.mergedInto ?? aliases[alias].id);
  const entities = Array.from(groups, ([id, indexes], entity) => {
    for (const alias of indexes) entityByAlias[alias] = entity;
    const members = indexes.map((alias) => aliases[alias]);
    // The documents of the alias that the others were merged into may have been removed.
    const main = members.find((alias) => alias.id === id) ?? members[0];
    const { name = main.name, kind = main.kind } = edits.get(id) ?? {};
    return { id, name, kind, aliases: members.filter((alias) => alias.id !== id) };
  });
  return { entities, entityByAlias };
}

async function buildEntityIndex(selection: Selection, source: EntitySource): Promise<EntityIndex> {
  const mentions = await loadMentions(selection.corpus, source);
  const { entities, entityByAlias } = applyEdits(mentions.aliases, await loadEntityEdits(selection.corpus));
  const scope = createRangeLocator(selection.getRanges());
  const [counts, lastPoints] = [new Uint32Array(entities.length), new Float64Array(entities.length).fill(-1)];
  const selected: number[] = [];
  mentions.points.forEach((point, mention) => {
    const entity = entityByAlias[mentions.aliasIndexes[mention]];
    // Two aliases of one entity may share a speech, or the first word of nested names.
    if (point === lastPoints[entity] || locatePoint(scope, point) < 0) return;
    lastPoints[entity] = point;
    counts[entity]++;
    selected.push(mention);
  });
  const offsets = computePrefixSums(counts);
  const [order, cursors] = [new Uint32Array(selected.length), offsets.slice()];
  for (const mention of selected) order[cursors[entityByAlias[mentions.aliasIndexes[mention]]]++] = mention;
  return {
    entities: entities
      .map((entity, i) => ({ ...entity, first: offsets[i], end: offsets[i + 1] }))
      .sort((a, b) => countMentions(b) - countMentions(a) || compareCodePoints(a.id, b.id)),
    mentions,
    order,
  };
}

export const countMentions = ({ first, end }: Entity) => end - first;

/** A mention is in the selection if its first word is. */
export const loadEntityIndex = (selection: Selection, source: EntitySource) =>
  selection.memoize(["entities", source, selection.corpus.manifest.entityEdits?.record], () =>
    buildEntityIndex(selection, source),
  );

export type Mentions = Pick<MentionList, "starts" | "ends" | "points">;

export function gatherMentions({ mentions, order }: EntityIndex, { first, end }: Entity): Mentions {
  const indexes = order.subarray(first, end);
  return {
    starts: indexes.map((mention) => mentions.starts[mention]),
    ends: indexes.map((mention) => mentions.ends[mention]),
    points: new Float64Array(indexes).map((mention) => mentions.points[mention]),
  };
}

/** Returns the entity that has `id`, or an alias with it, and its mentions. Throws if there is none. */
export async function findEntity(selection: Selection, id: string): Promise<{ entity: Entity; mentions: Mentions }> {
  const source = getEntitySource(id);
  const index = source && (await loadEntityIndex(selection, source));
  const entity = index?.entities.find((other) => other.id === id || other.aliases.some((alias) => alias.id === id));
  if (!entity) throw createEntityNotFoundError(selection.corpus, id);
  return { entity, mentions: gatherMentions(index!, entity) };
}
