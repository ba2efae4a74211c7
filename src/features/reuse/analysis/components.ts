import type { Steps } from "../../../core/common/steps";

/** Returns the connected components of a graph, in order of their first nodes. A node is listed if it has an edge. */
export function* findComponents<Node>(edges: [Node, Node][]): Steps<Node[][]> {
  const neighbours = new Map<Node, Node[]>();
  const addNeighbour = (node: Node, other: Node) => neighbours.get(node)?.push(other) ?? neighbours.set(node, [other]);
  for (const [first, second] of edges) {
    addNeighbour(first, second);
    addNeighbour(second, first);
    yield;
  }
  const components: Node[][] = [];
  // The iterators of a map and of a set both follow the changes that are made while they run.
  for (const root of neighbours.keys()) {
    const component = new Set([root]);
    for (const node of component) {
      for (const neighbour of neighbours.get(node)!) component.add(neighbour);
      neighbours.delete(node);
      yield;
    }
    components.push([...component]);
  }
  return components;
}
