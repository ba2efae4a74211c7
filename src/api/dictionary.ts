// A dictionary: nested categories of words, phrases and queries. Its JSON is stored, so these are stored keys.
import * as z from "zod";
import { attribute, name, nonEmptyString } from "./common";

export const dictionaryName = name.regex(/^[^/]*$/, "must not contain /");

/** A match's sort key has 20 bits for its entry. */
export const MAX_DICTIONARY_ENTRIES = 500_000;
export const MAX_CATEGORIES = 5000;

export const dictionaryEntry = z
  .strictObject({
    /** A simple search, such as a word, `war*` or a phrase, or with `cql` a CQL query. It is unique in its category. */
    text: nonEmptyString,
    /** Whether `text` is CQL. */
    cql: z.boolean().optional(),
    /** Whether the entry removes the matches that lie inside its own, in its category and the subcategories. */
    exclude: z.boolean().optional(),
    /** What a hit adds to a score. By default, 1. */
    weight: z.number().optional(),
  })
  .meta({ id: "DictionaryEntry", description: "A word, pattern, phrase or query of a category." });
export type DictionaryEntry = z.output<typeof dictionaryEntry>;

/** The names of a category's ancestors, followed by its own. */
export const categoryPath = z.array(name).min(1).max(20);

const dictionaryCategory = z
  .strictObject({
    /** The names of the category's ancestors, followed by its own, such as `["War", "Navy"]`. */
    path: categoryPath,
    /** The category's own entries. It also has those of its subcategories. */
    entries: z.array(dictionaryEntry).default([]),
  })
  .meta({ id: "DictionaryCategory", description: "A category of a dictionary." });
export type DictionaryCategory = z.output<typeof dictionaryCategory>;

export const dictionary = z
  .strictObject({
    /** The attribute that entries other than CQL are compared with, such as "lemma", whatever a scope counts. */
    attribute: attribute.default("word"),
    /** Whether those entries distinguish letter case. */
    matchCase: z.boolean().default(false),
    /** The categories. Once stored, each is directly followed by its descendants, and every ancestor is listed. */
    categories: z.array(dictionaryCategory).default([]),
  })
  .meta({ id: "Dictionary", description: "Nested categories of words, phrases and queries." });
export type Dictionary = z.output<typeof dictionary>;
