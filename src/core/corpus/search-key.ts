// What the hits of a search depend on besides the text.
import type { Search } from "../../api/common";
import { getDictionaryName, unescapeCategoryName } from "../syntax/category-names";
import { summarizeDictionary, type Manifest } from "./manifest";
import { getMetadataVersion } from "./metadata/fields";

/** Identifies the metadata, the dictionaries and the entities, which searches may refer to. */
export const getDefinitionsVersion = (manifest: Manifest) => [
  getMetadataVersion(manifest),
  manifest.entityEdits?.record,
  manifest.dictionaries?.map(({ name, fingerprint }) => [name, fingerprint]),
  // A category's entry may name a code, which its search then does not.
  manifest.dictionaries?.length && manifest.coding?.version,
];

/** Identifies a search's hits in the cache of one selection. */
export const getSearchKey = (manifest: Manifest, search: Search) =>
  search.syntax === "simple" ? search : [search, getDefinitionsVersion(manifest)];

const CQL_CATEGORY = /(?:category|<\s*category\s+name)\s*!?==?\s*(["'])((?:\\.|(?!\1).)*)\1/gis;

/** Returns the names in the searches, and in the fields `dictionary`, at any depth of a request. */
function listCategoryNames(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const { query, syntax, dictionary } = value as Partial<Search> & { dictionary?: unknown };
  return [
    ...(typeof dictionary === "string" ? [dictionary] : []),
    ...(syntax === "category" ? [query!] : []),
    ...(syntax === "cql" ? Array.from(query!.matchAll(CQL_CATEGORY), (match) => unescapeCategoryName(match[2])) : []),
    ...Object.values(value).flatMap(listCategoryNames),
  ];
}

/** Returns the dictionaries that `request` refers to. */
export function listNamedDictionaries({ dictionaries }: Manifest, request: object) {
  if (!dictionaries) return [];
  const names = new Set(listCategoryNames(request).map(getDictionaryName));
  return dictionaries.filter(({ name }) => names.has(name)).map(summarizeDictionary);
}
