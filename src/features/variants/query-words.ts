// Finds the words of a query, and how to add an alternative to each.
import type { Attribute, Search } from "../../api/common";
import type { Selection } from "../../core/corpus/selection";
import { findAttribute } from "../../core/query/planning/attributes";
import { getCapitalisation } from "../../core/query/planning/fuzzy-lookup";
import { splitRegexAlternatives } from "../../core/query/planning/regex";
import {
  convertWildcardsToRegex,
  formatItem,
  splitItem,
  splitItemAlternatives,
} from "../../core/query/planning/split-item";
import { parseCql } from "../../core/syntax/cql";
import { escapeRegex } from "../../core/syntax/row-searches";
import { parseSimple } from "../../core/syntax/simple";
import type { CqlComparison, QueryText } from "../../core/syntax/syntax-tree";
import type { VariantRow } from "./api";

export interface QueryWord {
  /** As the query spells it. */
  text: string;
  /** As a regular expression. */
  source: string;
  attribute: Attribute;
  /** The result is empty where the query's syntax allows no alternative. */
  listInsertions: (variant: string) => VariantRow["insertions"];
}

function capitaliseLike(model: string, word: string, language: string): string {
  const capitalisation = getCapitalisation(model);
  if (capitalisation === "lower") return word;
  return word.replace(capitalisation === "upper" ? /.+/u : /./u, (letters) => letters.toLocaleUpperCase(language));
}

/** Returns the comparisons at any depth of a syntax tree. */
function listComparisons(node: unknown): CqlComparison[] {
  if (typeof node !== "object" || node === null) return [];
  return "regex" in node && "matchCase" in node
    ? [node as CqlComparison]
    : Object.values(node).flatMap(listComparisons);
}

function listCqlWords({ corpus, attribute: defaultAttribute }: Selection, query: string): QueryWord[] {
  return listComparisons(parseCql(query)).flatMap(({ attribute: name, regex }, index) => {
    const attribute = name ? findAttribute(corpus, name.text) : defaultAttribute;
    if (attribute === undefined) return [];
    const [offset, quote] = [regex.end - 1, query[regex.end - 1]];
    // With `==` or `%l`, a bar is a character of the value.
    const isExtensible = () =>
      listComparisons(parseCql(`${query.slice(0, offset)}|x${query.slice(offset)}`))[index].regex.text ===
      `${regex.text}|x`;
    const listInsertions: QueryWord["listInsertions"] = (variant) =>
      isExtensible() ? [[offset, `|${escapeRegex(variant).replaceAll(quote, `\\${quote}`)}`]] : [];
    return splitRegexAlternatives(regex.text).map((source) => ({ text: source, source, attribute, listInsertions }));
  });
}

function listItemWords({ corpus, attribute }: Selection, { text, end }: QueryText, isRegex: boolean): QueryWord[] {
  if (isRegex) {
    const listInsertions: QueryWord["listInsertions"] = (variant) => [[end, `|${escapeRegex(variant)}`]];
    return splitRegexAlternatives(text).map((source) => ({ text: source, source, attribute, listInsertions }));
  }
  // An item such as "well-known" has several words, and an alternative to it repeats the others.
  return splitItemAlternatives(text).flatMap((alternative) => {
    const { words, gaps } = splitItem(alternative, corpus.scanner);
    return words.map((word, index) => ({
      text: formatItem(word),
      source: convertWildcardsToRegex(word),
      attribute,
      listInsertions(variant) {
        const replaced = words.with(index, variant);
        return [[end, `|${formatItem(gaps.map((gap, i) => gap + (replaced[i] ?? "")).join(""))}`]];
      },
    }));
  });
}

/** Returns each occurrence of a word or lemma in the query. Throws a QueryError if the query is invalid. */
export function listQueryWords(selection: Selection, { query, syntax, regex }: Search): QueryWord[] {
  if (syntax !== "simple" && syntax !== "cql") return [];
  const words =
    syntax === "cql"
      ? listCqlWords(selection, query)
      : parseSimple(query, regex)
          .flatMap(({ items, near }) => [...items, ...near.flatMap((operand) => operand.items)])
          .flatMap((item) => listItemWords(selection, item, regex));
  const { language } = selection.corpus.manifest.rules;
  return words
    .filter(({ attribute }) => attribute === "word" || attribute === "lemma")
    .map((word) => ({
      ...word,
      listInsertions: (variant) => word.listInsertions(capitaliseLike(word.text, variant, language)),
    }));
}
