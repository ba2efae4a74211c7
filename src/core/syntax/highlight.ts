// Syntax highlighting and caret lookup for a query that is being typed.
import type { Search } from "../../api/common";
import { findExcessNesting } from "./cql-nesting";
import { parser } from "./cql.grammar";
import { tokenizeSimpleQuery } from "./simple";
import { getDefaultLabel, type QueryText } from "./syntax-tree";

type QuerySyntax = Search["syntax"];

/** Whether a query is the name of something that the user has defined, which is picked and not typed. */
export const isNameSyntax = (syntax: QuerySyntax = "simple") => syntax !== "simple" && syntax !== "cql";

export interface QueryHighlight {
  start: number;
  end: number;
  kind: "string" | "attribute" | "flag" | "operator" | "wildcard" | "bracket" | "number" | "keyword" | "name";
}

const CQL_KINDS: Record<string, QueryHighlight["kind"] | undefined> = {
  String: "string",
  Name: "attribute",
  Flags: "flag",
  Strategy: "flag",
  Number: "number",
  Keyword: "keyword",
  Quantifier: "wildcard",
  Wildcard: "wildcard",
  ...Object.fromEntries(["Operator", "Target", "Arrow", "::", "|", "&", "!"].map((name) => [name, "operator"])),
  ...Object.fromEntries(
    ["[", "]", "[:", ":]", "(", ")", "{", "}", "<", "</", ">", "/>"].map((name) => [name, "bracket"]),
  ),
};

/** Returns the ranges to colour, ascending and disjoint. An invalid query is highlighted as far as it parses. */
export function highlightQuery(query: string, syntax: QuerySyntax): QueryHighlight[] {
  const highlights: QueryHighlight[] = [];
  if (syntax === "cql") {
    for (const cursor = parser.parse(query.slice(0, findExcessNesting(query))).cursor(); cursor.next();) {
      const kind = CQL_KINDS[cursor.name];
      if (kind && cursor.to > cursor.from) highlights.push({ start: cursor.from, end: cursor.to, kind });
    }
    return highlights;
  }
  if (isNameSyntax(syntax)) return query ? [{ start: 0, end: query.length, kind: "name" }] : [];
  for (const { name, start, end, text } of tokenizeSimpleQuery(query)) {
    if (name === "Near") highlights.push({ start, end, kind: "keyword" });
    for (const { 0: symbol, index } of text.matchAll(/\\.|[*?]+|\|/g)) {
      if (symbol[0] === "\\") continue;
      const kind = symbol === "|" ? "operator" : "wildcard";
      highlights.push({ start: start + index, end: start + index + symbol.length, kind });
    }
  }
  return highlights;
}

/** Returns the distinct labels of a CQL query as far as it parses, with "target" for `@`, or else its default labels. */
export function listQueryLabels(query: string): string[] {
  const labels = new Set<string>();
  let treeSize = 0;
  for (const cursor = parser.parse(query.slice(0, findExcessNesting(query))).cursor(); cursor.next();) {
    if (cursor.name === "Target") labels.add("target");
    if (cursor.name === "Label") labels.add(query.slice(cursor.from, cursor.node.firstChild!.to));
    if (cursor.name === "Arrow" && !/^(;\s*)?[!^]/.test(query.slice(cursor.from))) treeSize = (treeSize || 1) + 1;
  }
  return labels.size > 0 ? [...labels] : Array.from({ length: treeSize }, (_, index) => getDefaultLabel(index));
}

const WORD = /[\p{L}\p{M}\p{N}](?:[\p{L}\p{M}\p{N}'’-]|\u200c|\u200d)*/gu;

/** Returns the content of the quoted value around `caret`. Its closing quote may be missing. */
function findQuotedValue(query: string, caret: number) {
  for (const { 0: string, 1: quote, index } of query.matchAll(/(["'])(?:\\.|(?!\1).)*\1?/gs)) {
    const isClosed = string.length > 1 && string.endsWith(quote);
    const [start, end] = [index + 1, index + string.length - (isClosed ? 1 : 0)];
    if (caret < start || caret > end) continue;
    const attribute = /(\w+)\s{0,9}!?==?\s{0,9}$/.exec(query.slice(Math.max(0, index - 40), index))?.[1];
    return { start, text: query.slice(start, end), attribute };
  }
  return undefined;
}

/**
 * Returns the word at `caret`, which a suggestion from the lexicon would replace, and in CQL the attribute that it is
 * compared with. Returns undefined if there is no word there, or if it is part of a pattern.
 */
export function findWordAtCaret(
  query: string,
  syntax: QuerySyntax,
  caret: number,
): (QueryText & { attribute?: string }) | undefined {
  if (isNameSyntax(syntax)) return undefined;
  const enclosing: { start: number; text: string; attribute?: string } | undefined =
    syntax === "cql"
      ? findQuotedValue(query, caret)
      : tokenizeSimpleQuery(query).find(({ name, start, end }) => name === "Item" && start <= caret && caret <= end);
  if (!enclosing) return undefined;
  for (const { 0: text, index } of enclosing.text.matchAll(WORD)) {
    const [start, end] = [enclosing.start + index, enclosing.start + index + text.length];
    if (caret < start || caret > end) continue;
    const adjacentCharacters = (query[start - 1] ?? "") + (query[end] ?? "");
    return /[*?+\\[\]{]/.test(adjacentCharacters) ? undefined : { start, end, text, attribute: enclosing.attribute };
  }
  return undefined;
}
