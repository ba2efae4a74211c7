// Selects the branches of a word tree to draw and assigns their rows.
import type { WordTreeNode } from "../../../features/concordance/api";

export interface TreeLayoutNode {
  branch: WordTreeNode;
  parent?: TreeLayoutNode;
  /** The words on the path from the root, excluding the root. */
  path: string[];
  /** Vertical position, in rows from the top; may be fractional. */
  row: number;
}

/** Selects branches by descending count until there are `maxRows` leaves. A first child shares its parent's row. */
function selectBranches(root: WordTreeNode, maxRows: number): Set<WordTreeNode> {
  const selected = new Set<WordTreeNode>();
  const queue = [root];
  for (let rowCount = 0; rowCount < maxRows && queue.length > 0; rowCount++) {
    queue.sort((a, b) => b.count - a.count);
    for (let branch = queue.shift(); branch; branch = branch.children.at(0)) {
      selected.add(branch);
      queue.push(...branch.children.slice(1));
    }
  }
  return selected;
}

/** Returns the nodes in pre-order. A parent's row is midway between those of its first and last child. */
export function layOutTree(root: WordTreeNode, maxRows: number): { nodes: TreeLayoutNode[]; rowCount: number } {
  const selected = selectBranches(root, maxRows);
  const nodes: TreeLayoutNode[] = [];
  let nextRow = 0;
  function layOutBranch(branch: WordTreeNode, parent?: TreeLayoutNode): number {
    const node: TreeLayoutNode = { branch, parent, path: parent ? [...parent.path, branch.word] : [], row: 0 };
    nodes.push(node);
    const childRows = branch.children.filter((child) => selected.has(child)).map((child) => layOutBranch(child, node));
    return (node.row = childRows.length > 0 ? (childRows[0] + childRows.at(-1)!) / 2 : nextRow++);
  }
  layOutBranch(root);
  return { nodes, rowCount: nextRow };
}
