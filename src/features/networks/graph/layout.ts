// A force-directed layout. It runs in the engine, because one step of a large network would block the page.
import { t } from "@lingui/core/macro";
import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type SimulationNodeDatum } from "d3-force";
import { createYieldPoint } from "../../../core/common/time-slicing";
import type { Job } from "../../../engine/feature";
import type { EdgeList } from "../shared-passages";

const [MIN_STEPS, MAX_STEPS] = [60, 300];
/** Between those bounds, the number of steps times the number of nodes. */
const STEP_BUDGET = 100_000;

/** A disc of radius `SPACING` × √n has room for n nodes at the density at which the forces balance. */
const SPACING = 35;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Starts each community as a disc on a spiral. The steps of a large network are too few to disentangle them. */
function createInitialNodes(communities: number[]): SimulationNodeDatum[] {
  const nodes: SimulationNodeDatum[] = communities.map(() => ({}));
  let placedCount = 0;
  for (const [community, members] of [...Map.groupBy(nodes, (_, node) => communities[node])].sort(
    ([a], [b]) => a - b,
  )) {
    const centreRadius = SPACING * Math.sqrt(placedCount + members.length / 2);
    members.forEach((node, i) => {
      const radius = (SPACING / 2) * Math.sqrt(i);
      node.x = centreRadius * Math.cos(community * GOLDEN_ANGLE) + radius * Math.cos(i * GOLDEN_ANGLE);
      node.y = centreRadius * Math.sin(community * GOLDEN_ANGLE) + radius * Math.sin(i * GOLDEN_ANGLE);
    });
    placedCount += members.length;
  }
  return nodes;
}

/** Returns the x and y of each node in turn. The simulation is seeded, so the same input has the same layout. */
export async function computePositions(
  communities: number[],
  { sources, targets, weights }: EdgeList,
  { signal, report }: Pick<Job, "signal" | "report">,
): Promise<Float64Array> {
  const [nodes, nodeCount] = [createInitialNodes(communities), communities.length];
  const links = Array.from(weights, (weight, edge) => ({ source: sources[edge], target: targets[edge], weight }));
  const weightedDegrees = new Float64Array(nodeCount);
  for (const { source, target, weight } of links) {
    weightedDegrees[source] += weight;
    weightedDegrees[target] += weight;
  }
  // An edge pulls by its proportion of the weight of its lighter node, so that dense groups do not collapse.
  const strengths = links.map(
    ({ source, target, weight }) => weight / Math.min(weightedDegrees[source], weightedDegrees[target]),
  );
  // Nothing else holds a node without edges, which would drift far out and shrink the rest of the figure.
  const getGravity = (node: number) => (weightedDegrees[node] > 0 ? 0.12 : 0.25);
  const stepCount = Math.min(MAX_STEPS, Math.max(MIN_STEPS, Math.round(STEP_BUDGET / nodeCount)));
  const simulation = forceSimulation(nodes).stop();
  simulation
    .alphaDecay(1 - simulation.alphaMin() ** (1 / stepCount))
    .force(
      "link",
      forceLink(links)
        .distance(40)
        .strength((_, edge) => strengths[edge]),
    )
    .force("charge", forceManyBody().strength(-200).theta(1.2))
    .force(
      "x",
      forceX().strength((_, node) => getGravity(node)),
    )
    .force(
      "y",
      forceY().strength((_, node) => (4 / 3) * getGravity(node)),
    );
  const yieldIfDue = createYieldPoint(signal);
  for (let step = 0; step < stepCount; step++) {
    simulation.tick();
    report({ stage: t`Laying out the network`, done: step, total: stepCount, unit: "steps" });
    await yieldIfDue();
  }
  return Float64Array.from(nodes.flatMap(({ x, y }) => [x!, y!]));
}
