// What the readers and writers of dictionary files share.
import { t } from "@lingui/core/macro";
import type { Dictionary, DictionaryCategory } from "../../../api/dictionary";
import { CarrelError } from "../../../api/errors";
import { formatCategoryName } from "../../../core/syntax/category-names";

/** A reader may list a path repeatedly. `notes` say how the file was interpreted, and what was left out. */
export interface ParsedDictionary extends Partial<Dictionary> {
  categories: DictionaryCategory[];
  notes: string[];
}

export const createFileError = (message: string) => new CarrelError("DICTIONARY_FILE_INVALID", message);

const MAX_EXAMPLES = 5;

export const listExamples = (texts: string[]) =>
  texts
    .slice(0, MAX_EXAMPLES)
    .map((text) => `“${text}”`)
    .join(", ") + (texts.length > MAX_EXAMPLES ? ", …" : "");

export const hasLetterOrDigit = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** Converts a pattern of LIWC or quanteda to a simple search. An emoticon such as ":*" has no wildcard. */
export const convertGlob = (glob: string) => glob.replace(hasLetterOrDigit(glob) ? /[|\\]/g : /[*?|\\]/g, "\\$&");

/** Returns undefined if the simple search has alternatives, NEAR, or a literal * or ? in a word. */
function convertToGlob(text: string): string | undefined {
  const glob = text.replace(/\\([*?|\\])/g, "$1");
  return convertGlob(glob) === text && !/(^| )near\/\d+ /i.test(text) ? glob : undefined;
}

/** Reduces a dictionary to the patterns that LIWC's and quanteda's formats hold. `notes` name what they cannot. */
export function reduceToGlobs({ attribute, matchCase, categories }: Dictionary) {
  const [queries, exclusions, weighted]: string[][] = [[], [], []];
  const reduced = categories.map(({ path, entries }) => ({
    path,
    globs: entries.flatMap(({ text, cql, exclude, weight }) => {
      const glob = cql || exclude ? undefined : convertToGlob(text);
      if (glob === undefined)
        (exclude ? exclusions : queries).push(`${formatCategoryName(path[0], path.slice(1))}: ${text}`);
      else if (weight !== undefined) weighted.push(text);
      return glob ?? [];
    }),
  }));
  const notes = [
    exclusions.length > 0 &&
      t`This format has no exclusions, so these are left out and counts will be higher (${{ entryCount: exclusions.length }}): ${{ examples: listExamples(exclusions) }}.`,
    queries.length > 0 &&
      t`This format has no CQL, alternatives or NEAR, so these entries are left out (${{ entryCount: queries.length }}): ${{ examples: listExamples(queries) }}.`,
    weighted.length > 0 &&
      t`This format has no weights, so these entries lose theirs (${{ entryCount: weighted.length }}): ${{ examples: listExamples(weighted) }}.`,
    attribute !== "word" && t`This format cannot say that the entries match the attribute “${attribute}”.`,
    matchCase && t`This format cannot say that the entries match letter case.`,
  ];
  return { categories: reduced, notes: notes.filter((note) => note !== false) };
}
