// The tree of codes.
import type { StoredCode } from "./stored";

/** Returns, by a code's id, its ancestors from the root down, followed by the code itself. */
export function getCodePaths(codes: readonly StoredCode[]): Map<string, StoredCode[]> {
  const children = Map.groupBy(codes, ({ parent }) => parent);
  const paths = new Map<string, StoredCode[]>();
  const visitChildren = (path: StoredCode[]) => {
    for (const code of children.get(path.at(-1)?.id) ?? []) {
      paths.set(code.id, [...path, code]);
      visitChildren([...path, code]);
    }
  };
  visitChildren([]);
  return paths;
}

/** Whether ids and names are unique, and every code descends from a root. */
export const isValidCodebook = (codes: readonly StoredCode[]) =>
  new Set(codes.map(({ id }) => id)).size === codes.length &&
  new Set(codes.map(({ name }) => name)).size === codes.length &&
  getCodePaths(codes).size === codes.length;
