// Changes a dictionary's content, and brings it into the form in which it is stored.
import { t } from "@lingui/core/macro";
import {
  MAX_CATEGORIES,
  MAX_DICTIONARY_ENTRIES,
  type Dictionary,
  type DictionaryCategory,
  type DictionaryEntry,
} from "../../api/dictionary";
import { CarrelError } from "../../api/errors";
import { startsWithPath } from "../../core/syntax/category-names";
import type { DictionaryEdit } from "./api";

export const countEntries = ({ categories }: Dictionary) =>
  categories.reduce((sum, { entries }) => sum + entries.length, 0);

/** Omits default values and fixes the order of the fields, so that equal entries have equal JSON. */
export const normalizeEntry = ({ text, cql, exclude, weight }: DictionaryEntry): DictionaryEntry => ({
  text: cql ? text : text.replace(/\s+/g, " "),
  ...(cql && { cql }),
  ...(exclude ? { exclude } : weight !== undefined && { weight }),
});

/** A repeated entry keeps its first position, and its weight unless the later one has another. */
function mergeEntries(entries: DictionaryEntry[]): DictionaryEntry[] {
  const byText = new Map<string, DictionaryEntry>();
  for (const entry of entries.map(normalizeEntry))
    byText.set(entry.text, normalizeEntry({ weight: byText.get(entry.text)?.weight, ...entry }));
  return [...byText.values()];
}

interface CategoryNode {
  entries: DictionaryEntry[][];
  children: Map<string, CategoryNode>;
}

function orderCategories(categories: DictionaryCategory[]): DictionaryCategory[] {
  const root: CategoryNode = { entries: [], children: new Map() };
  for (const { path, entries } of categories) {
    const node = path.reduce(({ children }, name) => {
      if (!children.has(name)) children.set(name, { entries: [], children: new Map() });
      return children.get(name)!;
    }, root);
    node.entries.push(entries);
  }
  const listDescendants = ({ children }: CategoryNode, path: string[]): DictionaryCategory[] =>
    [...children].flatMap(([name, child]) => [
      { path: [...path, name], entries: mergeEntries(child.entries.flat()) },
      ...listDescendants(child, [...path, name]),
    ]);
  return listDescendants(root, []);
}

const createDuplicateError = (category: string) =>
  new CarrelError("CATEGORY_ALREADY_EXISTS", t`There is a category "${category}" already. Choose another name.`, {
    category,
  });

/** Merges categories with the same path, adds missing ancestors, and puts each category before its descendants. */
export function normalizeDictionary({ attribute, matchCase, categories }: Dictionary): Dictionary {
  const normalized = { attribute, matchCase, categories: orderCategories(categories) };
  for (const [limit, actual, max] of [
    ["categories", normalized.categories.length, MAX_CATEGORIES],
    ["entries", countEntries(normalized), MAX_DICTIONARY_ENTRIES],
  ] as const) {
    if (actual <= max) continue;
    const message =
      limit === "categories"
        ? t`A dictionary has at most ${max} categories, and this one would have ${actual}.`
        : t`A dictionary has at most ${max} entries, and this one would have ${actual}.`;
    throw new CarrelError("LIMIT_EXCEEDED", message, { limit, max, actual });
  }
  // A name may contain "/", so two paths could have the same name in a search.
  for (const [name, { length }] of Map.groupBy(normalized.categories, ({ path }) => path.join("/")))
    if (length > 1) throw createDuplicateError(name);
  return normalized;
}

const findCategory = (categories: DictionaryCategory[], path: string[]) =>
  categories.findIndex((other) => other.path.length === path.length && startsWithPath(other.path, path));

function replaceEntry(entries: DictionaryEntry[], text: string, entry: DictionaryEntry): DictionaryEntry[] {
  const index = entries.findIndex((other) => other.text === text);
  if (index < 0)
    throw new CarrelError(
      "ENTRY_NOT_FOUND",
      t`The entry “${text}” has been changed or deleted, perhaps in another tab.`,
      { entry: text },
    );
  const newText = normalizeEntry(entry).text;
  if (newText !== text && entries.some((other) => other.text === newText))
    throw new CarrelError("ENTRY_ALREADY_EXISTS", t`This category has the entry “${newText}” already.`, {
      entry: newText,
    });
  return entries.with(index, entry);
}

function editCategories(
  categories: DictionaryCategory[],
  edit: Extract<DictionaryEdit, { path: string[] }>,
): DictionaryCategory[] {
  const { path } = edit;
  if (edit.kind === "add") return [...categories, { path, entries: edit.entries }];
  const index = findCategory(categories, path);
  if (index < 0) {
    const category = path.join("/");
    throw new CarrelError(
      "CATEGORY_NOT_FOUND",
      t`There is no category "${category}". It may have been renamed or deleted in another tab.`,
      { category },
    );
  }
  const { entries } = categories[index];
  switch (edit.kind) {
    case "replaceEntry":
      return categories.with(index, { path, entries: replaceEntry(entries, edit.text, edit.entry) });
    case "deleteEntries": {
      const deleted = new Set(edit.texts);
      return categories.with(index, { path, entries: entries.filter(({ text }) => !deleted.has(text)) });
    }
    case "deleteCategory":
      return categories.filter((other) => !startsWithPath(other.path, path));
    default:
      if (![-1, index].includes(findCategory(categories, edit.to))) throw createDuplicateError(edit.to.join("/"));
      return categories.map((other) =>
        startsWithPath(other.path, path) ? { ...other, path: [...edit.to, ...other.path.slice(path.length)] } : other,
      );
  }
}

/** Returns the normalised result of one edit. */
export function applyEdit(dictionary: Dictionary, edit: DictionaryEdit): Dictionary {
  if (edit.kind === "replace") return normalizeDictionary(edit.content);
  if (edit.kind === "setOptions")
    return {
      ...dictionary,
      attribute: edit.attribute ?? dictionary.attribute,
      matchCase: edit.matchCase ?? dictionary.matchCase,
    };
  return normalizeDictionary({ ...dictionary, categories: editCategories(dictionary.categories, edit) });
}
