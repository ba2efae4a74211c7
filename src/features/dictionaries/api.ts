// A corpus's dictionaries: their storage, editing, import and export.
import * as z from "zod";
import {
  corpusFields,
  name,
  nonEmptyString,
  nonNegativeInteger,
  scopeFields,
  type AnalysisResult,
  type DictionarySummary,
} from "../../api/common";
import {
  categoryPath,
  dictionary,
  dictionaryEntry,
  dictionaryName,
  type Dictionary,
  type DictionaryEntry,
} from "../../api/dictionary";
import { inputFile } from "../../api/files";

const dictionaryFields = {
  ...corpusFields,
  /** The name of the dictionary. */
  dictionary: dictionaryName,
};

const pathFields = {
  /** The path of the category. */
  path: categoryPath,
};

const dictionaryEdit = z
  .discriminatedUnion("kind", [
    z.strictObject({
      /** Adds entries to a category, and creates it if necessary. An entry with the same text is replaced, but keeps its weight if none is given. */
      kind: z.literal("add"),
      ...pathFields,
      /** The entries. */
      entries: z.array(dictionaryEntry).default([]),
    }),
    z.strictObject({
      /** Replaces an entry. */
      kind: z.literal("replaceEntry"),
      ...pathFields,
      /** The text of the old entry. */
      text: nonEmptyString,
      /** The new entry. */
      entry: dictionaryEntry,
    }),
    z.strictObject({
      /** Deletes entries. */
      kind: z.literal("deleteEntries"),
      ...pathFields,
      /** Their texts. */
      texts: z.array(nonEmptyString),
    }),
    z.strictObject({
      /** Renames a category, or moves it with its subcategories. */
      kind: z.literal("moveCategory"),
      ...pathFields,
      /** Its new path, which must be unused. */
      to: categoryPath,
    }),
    z.strictObject({
      /** Deletes a category with its subcategories. */
      kind: z.literal("deleteCategory"),
      ...pathFields,
    }),
    z.strictObject({
      /** Changes how entries are matched. */
      kind: z.literal("setOptions"),
      /** The new `attribute` of the dictionary. */
      attribute: nonEmptyString.optional(),
      /** Its new `matchCase`. */
      matchCase: z.boolean().optional(),
    }),
    z.strictObject({
      /** Replaces the whole dictionary. */
      kind: z.literal("replace"),
      /** The new content. */
      content: dictionary,
      /** The `fingerprint` that the dictionary must have, so that another tab's edit is not overwritten. */
      fingerprint: z.string(),
    }),
  ])
  .meta({ id: "DictionaryEdit", description: "One change to a dictionary." });
export type DictionaryEdit = z.output<typeof dictionaryEdit>;

const dictionaryFormat = z.enum(["csv", "dic", "yml"]);
export type DictionaryFormat = z.output<typeof dictionaryFormat>;

export const dictionariesRequests = {
  /** Lists a corpus's dictionaries with the names of their categories, oldest first. */
  listDictionaries: z.strictObject(corpusFields),
  /** Returns a dictionary's categories and entries. */
  getDictionary: z.strictObject(dictionaryFields),
  /** Stores a new dictionary with a corpus. With the `content` that `getDictionary` returns, it copies one. */
  createDictionary: z.strictObject({
    ...dictionaryFields,
    /** Its categories and options. By default, it is empty. */
    content: dictionary.prefault({}),
  }),
  /** Applies edits to a dictionary as it is stored at that moment: all of them or, if one fails, none. */
  editDictionary: z.strictObject({
    ...dictionaryFields,
    /** The edits, in order. */
    edits: z.array(dictionaryEdit),
  }),
  /** Renames a dictionary. Searches that use its old name then fail. */
  renameDictionary: z.strictObject({
    ...dictionaryFields,
    /** The new name. */
    name: dictionaryName,
  }),
  /** Deletes a dictionary. */
  deleteDictionary: z.strictObject(dictionaryFields),
  /** Stores a new dictionary from a table (CSV or TSV), a list of words, a LIWC .dic file or quanteda's YAML. */
  importDictionary: z.strictObject({
    ...corpusFields,
    /** The file. */
    file: inputFile,
    /** The name of the dictionary. By default, the file's name, with a number if that is in use. */
    dictionary: dictionaryName.optional(),
  }),
  /** Writes a dictionary as a file. Only CSV holds everything. */
  exportDictionary: z.strictObject({
    ...dictionaryFields,
    /** CSV, LIWC's format or quanteda's YAML. */
    format: dictionaryFormat.default("csv"),
  }),
  /** Counts the hits of every category and entry of a dictionary. */
  countDictionary: z.strictObject({ ...scopeFields, ...dictionaryFields }),
  /** Suggests words that a category neither finds nor excludes yet. */
  suggestEntries: z.strictObject({
    ...scopeFields,
    /** The category, as a search names it: "Themes/War". */
    category: nonEmptyString,
    /** A vector model, for the words nearest to the category's 30 most frequent. Without it, the category's collocates. */
    model: name.optional(),
    /** The maximum number of words to return. */
    limit: nonNegativeInteger.default(30),
  }),
};

interface DictionariesResults {
  listDictionaries: (DictionarySummary & {
    /** The names by which a search refers to its categories, such as "Themes/War/Navy". */
    categories: string[];
    /** The paths of the same categories. */
    paths: string[][];
  })[];
  getDictionary: DictionarySummary & {
    /** The categories and options. */
    content: Dictionary;
  };
  createDictionary: DictionarySummary;
  editDictionary: DictionarySummary & {
    /** The content before the edits, with which a "replace" edit undoes them. */
    previous: Dictionary;
  };
  renameDictionary: void;
  deleteDictionary: void;
  importDictionary: DictionarySummary & {
    /** How the file was interpreted, and what was left out. */
    notes: string[];
  };
  exportDictionary: {
    /** The file. */
    file: Blob;
    /** What the format cannot hold. */
    notes: string[];
  };
  countDictionary: AnalysisResult & {
    /** The categories, each followed by its descendants. */
    categories: {
      /** The path of the category. */
      path: string[];
      /** The hits of the category with its subcategories. Entries may overlap, so this can be less than their sum. */
      hits: number;
      /** The category's own entries. */
      entries: (DictionaryEntry & {
        /** The entry's hits after exclusions or, for an exclusion, its own matches. */
        hits: number;
        /** Why the entry cannot be searched. It then has no hits here, and a search for its category fails. */
        error?: string;
      })[];
    }[];
  };
  suggestEntries: AnalysisResult & {
    /** The words, best first. */
    rows: {
      /** The word. */
      word: string;
      /** Its log-likelihood as a collocate or, with a model, its cosine similarity. */
      score: number;
    }[];
  };
}

declare module "../../api" {
  interface FeatureApis {
    dictionaries: { requests: typeof dictionariesRequests; results: DictionariesResults };
  }
}
