// quanteda's YAML files: categories as nested keys, with lists of patterns.
import { t } from "@lingui/core/macro";
import { isAlias, isMap, isScalar, isSeq, parseDocument, stringify } from "yaml";
import type { Dictionary, DictionaryCategory } from "../../../api/dictionary";
import { convertGlob, createFileError, reduceToGlobs, type ParsedDictionary } from "./parsed";

const getScalarText = (node: unknown) => (isScalar(node) && typeof node.value === "string" ? node.value.trim() : "");

/** `defaultName` is the category of entries that have none. */
export function readYaml(text: string, defaultName: string): ParsedDictionary {
  // In this schema "no" and "007" are words, and not a boolean and a number.
  const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false });
  if (document.errors.length > 0)
    throw createFileError(
      t`The file is not valid YAML: ${{ problem: document.errors[0].message.split("\n")[0].replace(/:$/, "") }}.`,
    );
  const categories: DictionaryCategory[] = [];
  function visit(node: unknown, path: string[], aliases: unknown[]): void {
    if (isSeq(node)) for (const item of node.items) visit(item, path, aliases);
    else if (isMap(node)) {
      for (const { key, value } of node.items) {
        // quanteda writes a category's own entries under an empty key, if it has subcategories too.
        const name = getScalarText(key);
        if (name) categories.push({ path: [...path, name], entries: [] });
        visit(value, name ? [...path, name] : path, aliases);
      }
    } else if (isAlias(node) && node.resolve(document)) {
      if (aliases.length > 0)
        throw createFileError(
          t`The YAML alias *${{ alias: node.source }} is inside another alias. Write its entries out.`,
        );
      visit(node.resolve(document), path, [node]);
    } else {
      // A pattern such as *ness without quotation marks looks like an alias.
      const glob = isAlias(node) ? `*${node.source}` : getScalarText(node);
      if (glob)
        categories.push({ path: path.length > 0 ? path : [defaultName], entries: [{ text: convertGlob(glob) }] });
    }
  }
  visit(document.contents, [], []);
  return { categories, notes: [] };
}

type YamlNode = Map<string, YamlNode | string[]>;

export function writeYaml(dictionary: Dictionary) {
  const { categories, notes } = reduceToGlobs(dictionary);
  const lineage: YamlNode[] = [new Map()];
  categories.forEach(({ path, globs }, index) => {
    const hasChildren = categories[index + 1]?.path.length > path.length;
    lineage[path.length] = new Map(globs.length > 0 ? [["", globs]] : []);
    lineage[path.length - 1].set(path.at(-1)!, hasChildren ? lineage[path.length] : globs);
  });
  // R reads YAML 1.1, in which "no" and "y" need quotation marks.
  return { text: stringify(lineage[0], { compat: "yaml-1.1", lineWidth: 0 }), notes };
}
