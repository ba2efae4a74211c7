// The terms in which entities are described. The page imports this file, so it has no schemas.

/** Where entities come from: the speakers of speeches, the names that files mark up, or runs of proper nouns. */
export const ENTITY_SOURCES = ["speakers", "markup", "tags"] as const;
export type EntitySource = (typeof ENTITY_SOURCES)[number];

/** "unknown" means that neither the markup nor the user has said. "ignored" is for what is not a name at all. */
export const ENTITY_KINDS = ["person", "place", "organisation", "other", "unknown", "ignored"] as const;
export type EntityKind = (typeof ENTITY_KINDS)[number];

/** An entity's id is its source, a colon, and a key that is unique within that source. */
export const getEntitySource = (id: string) => ENTITY_SOURCES.find((source) => id.startsWith(`${source}:`));

/** The kinds of span that mark up names, with what each one names unless its `type` says. */
export const ENTITY_KIND_BY_SPAN: ReadonlyMap<string, EntityKind> = new Map([
  ["rs", "unknown"],
  ["name", "unknown"],
  ["persName", "person"],
  ["orgName", "organisation"],
  ["placeName", "place"],
  ["geogName", "place"],
  ["settlement", "place"],
  ["region", "place"],
  ["country", "place"],
  ["objectName", "other"],
  ["eventName", "other"],
]);

/** Returns the sources that a corpus with these kinds of span and attributes has. */
export function listEntitySources({ spans, attributes }: { spans: string[]; attributes: string[] }): EntitySource[] {
  const isAvailable = {
    speakers: spans.includes("speech"),
    markup: spans.some((kind) => ENTITY_KIND_BY_SPAN.has(kind)),
    tags: attributes.includes("pos"),
  };
  return ENTITY_SOURCES.filter((source) => isAvailable[source]);
}
