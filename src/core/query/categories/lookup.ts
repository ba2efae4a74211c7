// Resolves the name of a dictionary, category or entry.
import { t } from "@lingui/core/macro";
import type { Dictionary } from "../../../api/dictionary";
import { QueryError } from "../../../api/errors";
import type { Corpus } from "../../corpus/corpus";
import type { StoredDictionary } from "../../corpus/manifest";
import { formatCategoryName, formatEntryName, getDictionaryName } from "../../syntax/category-names";

export interface OpenDictionary extends Dictionary {
  stored: StoredDictionary;
}

/** Indexes into a dictionary's categories and into that category's entries. Without `category`, it is the whole dictionary. */
export interface CategoryTarget {
  category?: number;
  entry?: number;
}

/** The range of a query that is only a name. */
const getWholeRange = (name: string) => ({ start: 0, end: name.length });

export async function openDictionary(corpus: Corpus, name: string): Promise<OpenDictionary> {
  const { dictionaries = [], name: corpusName } = corpus.manifest;
  const stored = dictionaries.find((candidate) => candidate.name === name);
  if (stored) return { ...(await corpus.getJson<Dictionary>(stored.extent)), stored };
  const available = dictionaries.map((candidate) => candidate.name);
  const advice = available.length ? t`It has "${{ available: available.join('", "') }}".` : t`Create one first.`;
  throw new QueryError(
    "DICTIONARY_NOT_FOUND",
    t`"${corpusName}" has no dictionary "${name}". ${advice}`,
    getWholeRange(name),
    { corpus: corpusName, dictionary: name, available },
  );
}

/** Throws a QueryError if the corpus has nothing of that `name`. */
export async function resolveCategoryName(corpus: Corpus, name: string) {
  const dictionary = await openDictionary(corpus, getDictionaryName(name));
  const dictionaryName = dictionary.stored.name;
  const resolve = (target: CategoryTarget) => ({ dictionary, target });
  if (name === dictionaryName) return resolve({});
  const names = dictionary.categories.map(({ path }) => formatCategoryName(dictionaryName, path));
  if (names.includes(name)) return resolve({ category: names.indexOf(name) });
  for (const [category, { entries }] of dictionary.categories.entries()) {
    if (!name.startsWith(names[category])) continue;
    const entry = entries.findIndex(({ text }) => formatEntryName(names[category], text) === name);
    if (entry >= 0) return resolve({ category, entry });
  }
  const missing = name.slice(dictionaryName.length + 1);
  throw new QueryError(
    "CATEGORY_NOT_FOUND",
    t`The dictionary "${dictionaryName}" has no category or entry "${missing}". It may have been renamed or deleted.`,
    getWholeRange(name),
    { dictionary: dictionaryName, category: name, available: names },
  );
}
