// Counts the passages that each pair of nodes shares.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors";
import { TimeSlicer } from "../../core/common/time-slicing";
import { computePrefixSums } from "../../core/corpus/arrays";

/** Edge `e` joins `sources[e]` to the greater node `targets[e]`. Edges are ordered by source, and then by target. */
export interface EdgeList {
  sources: Uint32Array;
  targets: Uint32Array;
  weights: Uint32Array;
}

interface CountOptions {
  /** The minimum number of shared passages of a returned pair. */
  minWeight?: number;
  /** Throws if there are more such pairs. */
  maxEdgeCount?: number;
  signal?: AbortSignal;
}

/** The nodes of passage `p`, ascending, are `nodes[offsets[p]]` up to `nodes[offsets[p + 1]]`. */
function invertLists(passagesByNode: readonly Uint32Array[]) {
  const sizes = new Uint32Array(passagesByNode.reduce((max, list) => Math.max(max, (list.at(-1) ?? -1) + 1), 0));
  for (const passages of passagesByNode) for (const passage of passages) sizes[passage]++;
  const offsets = computePrefixSums(sizes);
  const [nodes, cursors] = [new Uint32Array(offsets.at(-1)!), offsets.slice()];
  passagesByNode.forEach((passages, node) => {
    for (const passage of passages) nodes[cursors[passage]++] = node;
  });
  return { offsets, nodes };
}

/** Each list must ascend strictly. The time is linear in the number of pairs within passages. */
export async function countSharedPassages(
  passagesByNode: readonly Uint32Array[],
  { minWeight = 1, maxEdgeCount = Infinity, signal }: CountOptions = {},
): Promise<EdgeList> {
  const { offsets, nodes } = invertLists(passagesByNode);
  // Sources ascend, so each passage's cursor stays just after the current source.
  const cursors = offsets.slice();
  const [counts, neighbours] = [0, 1].map(() => new Uint32Array(passagesByNode.length));
  const [sources, targets, weights]: number[][] = [[], [], []];
  const slicer = new TimeSlicer(signal);
  for (const [source, passages] of passagesByNode.entries()) {
    let neighbourCount = 0;
    for (const passage of passages) {
      for (let i = ++cursors[passage]; i < offsets[passage + 1]; i++)
        if (counts[nodes[i]]++ === 0) neighbours[neighbourCount++] = nodes[i];
    }
    for (const target of neighbours.subarray(0, neighbourCount).sort()) {
      if (counts[target] >= minWeight) {
        sources.push(source);
        targets.push(target);
        weights.push(counts[target]);
      }
      counts[target] = 0;
    }
    if (sources.length > maxEdgeCount)
      throw new CarrelError(
        "NETWORK_TOO_LARGE",
        t`This network has more than ${{ maxCount: maxEdgeCount }} edges. Choose shorter passages, fewer nodes or a higher minimum weight.`,
        { limit: "edges", max: maxEdgeCount },
      );
    if (slicer.isExpired) await slicer.yield();
  }
  return { sources: Uint32Array.from(sources), targets: Uint32Array.from(targets), weights: Uint32Array.from(weights) };
}
