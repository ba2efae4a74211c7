// How a query names a dictionary, a category or an entry: "Themes", "Themes/War/Navy" or "Themes/War: war*".

export const formatCategoryName = (dictionary: string, path: readonly string[] = []) => [dictionary, ...path].join("/");

export const formatEntryName = (categoryName: string, entryText: string) => `${categoryName}: ${entryText}`;

/** A dictionary's name has no "/". */
export const getDictionaryName = (name: string) => name.split("/", 1)[0];

export const createCategorySearch = (name: string) => ({ query: name, syntax: "category" as const });

/** Whether `path` is `ancestor` or one of its descendants. */
export const startsWithPath = (path: readonly string[], ancestor: readonly string[]) =>
  ancestor.every((name, level) => path[level] === name);

/** The attribute and the kind of span by which CQL names a category, unless the corpus has its own of that name. */
export const CATEGORY_KIND = "category";

/** Returns the name that the regular expression of a CQL value spells. */
export const unescapeCategoryName = (source: string) => source.replace(/\\(.)/gsu, "$1");
