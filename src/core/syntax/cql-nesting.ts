// The parser recurses for each level of nesting, so a query's depth is checked before it is parsed.

/** The maximum depth of brackets and negations. It also bounds the recursion of every later pass over the query. */
export const MAX_NESTING = 50;

const STRING_OR_OPERATOR = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|!=|[!()[\]&|]/gs;

/** The index of the first character that nests deeper than MAX_NESTING, if there is one. */
export function findExcessNesting(query: string): number | undefined {
  /** The depth just inside each open bracket. */
  const openDepths: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of query.matchAll(STRING_OR_OPERATOR)) {
    if (token === ")" || token === "]") openDepths.pop();
    if (token === "(" || token === "[") openDepths.push(++depth);
    else depth = token === "!" ? depth + 1 : (openDepths.at(-1) ?? 0);
    if (depth > MAX_NESTING) return index;
  }
  return undefined;
}
