// The people, places and speakers of a corpus, and the user's changes to them. docs/guides/networks.md defines them.
import * as z from "zod";
import { corpusFields, corpusIdFields, name, pageFields, scopeFields, type TableResult } from "../../api/common";
import { ENTITY_KINDS, ENTITY_SOURCES, type EntityKind } from "../../api/entities";

export const entitySource = z.enum(ENTITY_SOURCES);
export const entityKind = z.enum(ENTITY_KINDS);

const editFields = { ...corpusFields, ...corpusIdFields };

export const entitiesRequests = {
  /** Lists the entities that a scope mentions, most frequent first. */
  entities: z.strictObject({
    ...scopeFields,
    ...pageFields,
    /** The speakers of speeches, the names that files mark up, or the runs of proper nouns ("tags"). */
    source: entitySource,
    /** Lists only these kinds. By default, all. */
    kinds: z.array(entityKind).optional(),
    /** Lists only the entities with a name or an alias that contains this text, in any letter case. */
    filter: z.string().optional(),
  }),
  /** Makes entities aliases of another of the same source, together with their own aliases. */
  mergeEntities: z.strictObject({
    ...editFields,
    /** The ids of the entities. */
    ids: z.array(z.string()).min(1),
    /** The id of the entity whose name and kind they take. */
    into: z.string(),
  }),
  /** Makes aliases separate entities again, with the names and kinds that they had before they were merged. */
  unmergeEntities: z.strictObject({
    ...editFields,
    /** The ids of the aliases. */
    ids: z.array(z.string()).min(1),
  }),
  /** Sets the name or the kind of entities. */
  editEntities: z.strictObject({
    ...editFields,
    /** The ids of the entities. */
    ids: z.array(z.string()).min(1),
    /** The new name, or null for the one that the text gives. By default, it is unchanged. */
    name: name.nullish(),
    /** The new kind, or null for the one that the text gives. By default, it is unchanged. */
    kind: entityKind.nullish(),
  }),
};

declare module "../../api" {
  interface FeatureApis {
    entities: {
      requests: typeof entitiesRequests;
      results: { entities: TableResult<EntityRow>; mergeEntities: void; unmergeEntities: void; editEntities: void };
    };
  }
}

/** A speaker, a person, a place or another named thing. */
export interface EntityRow {
  /** Identifies it in this corpus. The search `{ syntax: "entity", query: id }` finds its mentions. */
  id: string;
  /** The name that the user gave it, or else its most frequent spelling. */
  name: string;
  /** What the user or else the markup says that it is. */
  kind: EntityKind;
  /** The number of its mentions in the scope or, for a speaker, of speeches. */
  count: number;
  /** The other names that the user merged into it. */
  aliases: {
    /** The id that `unmergeEntities` takes. */
    id: string;
    /** Its most frequent spelling. */
    name: string;
  }[];
}
