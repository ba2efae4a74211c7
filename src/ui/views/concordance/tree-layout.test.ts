import { expect, test } from "vitest";
import { layOutTree } from "./tree-layout";

const createBranch = (word: string, count: number, ...children) => ({ word, count, children });

test("layOutTree assigns rows to the most frequent branches and extends each to a leaf", () => {
  const root = createBranch(
    "war",
    20,
    createBranch("of", 12, createBranch("the", 7), createBranch("a", 5)),
    createBranch("and", 6, createBranch("peace", 6)),
    createBranch("is", 2),
  );
  const { nodes, rowCount } = layOutTree(root, 3);
  expect(rowCount).toBe(3);
  expect(nodes.map(({ path, row }) => [path.join(" "), row])).toEqual([
    ["", 1.25],
    ["of", 0.5],
    ["of the", 0],
    ["of a", 1],
    ["and", 2],
    ["and peace", 2],
  ]);
});
