// LIWC's .dic files: a list of numbered categories between two "%" lines, then each entry with its categories' numbers.
import { t } from "@lingui/core/macro";
import type { Dictionary, DictionaryCategory } from "../../../api/dictionary";
import { startsWithPath } from "../../../core/syntax/category-names";
import { convertGlob, createFileError, listExamples, reduceToGlobs, type ParsedDictionary } from "./parsed";

const SECTION_MARK = /^[ \t]*%[ \t]*$/m;

export const isLiwc = (text: string) => /^[ \t]*%[ \t]*\n\s*\d+[ \t]/m.test(text);

const listLines = (section: string) => section.split("\n").filter((line) => line.trim());

/** A category that is indented further than the one before it is its subcategory. */
function readCategories(section: string): Map<number, DictionaryCategory> {
  const categories = new Map<number, DictionaryCategory>();
  const ancestors: { indent: number; name: string }[] = [];
  for (const line of listLines(section)) {
    const [, tabs, number, name] = /^(\t*) *(\d+)\s+(\S.*)$/.exec(line) ?? [];
    if (!name)
      throw createFileError(
        t`The line “${{ line: line.trim() }}” between the two % lines needs a number and a category’s name.`,
      );
    if (categories.has(Number(number))) throw createFileError(t`Two categories have the number ${number}.`);
    while (ancestors.length > 0 && ancestors.at(-1)!.indent >= tabs.length) ancestors.pop();
    ancestors.push({ indent: tabs.length, name: name.trim().replace(/\s+/g, " ") });
    categories.set(Number(number), { path: ancestors.map((ancestor) => ancestor.name), entries: [] });
  }
  return categories;
}

/** As in "like  (02 134)125/464" and "kind  <of>131/125". */
const CONDITIONAL_CATEGORIES = /(\([^()]*\)|<[^<>]*>)[\d/]*/g;
/** As in "(to) like*". */
const CONDITIONAL_ENTRY = /(^| )\([\p{L}\d][^()]*\)( |$)/u;

export function readLiwc(text: string): ParsedDictionary {
  const [, header, ...body] = text.split(SECTION_MARK);
  if (body.length === 0)
    throw createFileError(
      t`A LIWC file lists its categories between two lines with only a % sign, and this file lacks one.`,
    );
  const categories = readCategories(header);
  const [conditional, unassigned]: string[][] = [[], []];
  for (const line of listLines(body.join("\n"))) {
    const [, pattern, rest] = /^([^\t]+)\t(.*)$/.exec(line.trim()) ?? /^(.+?)((?: +\d+)*)$/.exec(line.trim())!;
    const numbers = rest.replace(CONDITIONAL_CATEGORIES, " ");
    if (numbers !== rest || CONDITIONAL_ENTRY.test(pattern)) conditional.push(pattern);
    if (CONDITIONAL_ENTRY.test(pattern)) continue;
    const owners = Array.from(numbers.matchAll(/[^\s,]+/g), ([number]) => categories.get(Number(number)));
    if (owners.includes(undefined) || (owners.length === 0 && numbers === rest)) unassigned.push(pattern);
    // A category has its subcategories' entries anyway.
    for (const owner of owners) {
      if (
        owner &&
        !owners.some(
          (other) => other && other.path.length > owner.path.length && startsWithPath(other.path, owner.path),
        )
      )
        owner.entries.push({ text: convertGlob(pattern.trim()) });
    }
  }
  const notes = [
    conditional.length > 0 &&
      t`Assignments that depend on a neighbouring word were left out, for these entries (${{ entryCount: conditional.length }}): ${{ examples: listExamples(conditional) }}. Add them as phrases or CQL.`,
    unassigned.length > 0 &&
      t`Assignments to no listed category were left out, for these entries (${{ entryCount: unassigned.length }}): ${{ examples: listExamples(unassigned) }}.`,
  ];
  return { categories: [...categories.values()], notes: notes.filter((note) => note !== false) };
}

export function writeLiwc(dictionary: Dictionary) {
  const { categories, notes } = reduceToGlobs(dictionary);
  // LIWC does not add subcategories up, so an entry also lists its categories' ancestors.
  const numbersByGlob = new Map<string, Set<number>>();
  const lineage: number[] = [];
  const header = categories.map(({ path, globs }, index) => {
    lineage.splice(path.length - 1, Infinity, index + 1);
    for (const glob of globs) numbersByGlob.set(glob, new Set([...(numbersByGlob.get(glob) ?? []), ...lineage]));
    return `${"\t".repeat(path.length - 1)}${index + 1}\t${path.at(-1)!.replace(/\s+/g, " ")}`;
  });
  const unusual = [...numbersByGlob.keys()].filter((glob) => /\?|\*./.test(glob));
  if (unusual.length > 0)
    notes.push(
      t`LIWC knows only a * at the end of an entry, so it will not find what these find here (${{ entryCount: unusual.length }}): ${{ examples: listExamples(unusual) }}.`,
    );
  const body = Array.from(numbersByGlob, ([glob, numbers]) => [glob, ...numbers].join("\t"));
  return { text: ["%", ...header, "%", ...body, ""].join("\n"), notes };
}
