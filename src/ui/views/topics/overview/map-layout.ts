// Force-directed layout of the topic map, in which linked topics attract each other.
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { CallResults } from "../../../../api";
import type { TopicRow } from "../../../../features/topics/api-analysis";
import { runSimulation } from "../../../components/chart/force-layout";

interface TopicNode {
  row: TopicRow;
  x: number;
  y: number;
  radius: number;
}

/** Half the width of a label. */
const COLLISION_RADIUS = 44;

/** The layout is deterministic, because d3-force starts from a fixed spiral and uses a seeded generator. */
export async function layOutTopicMap(
  rows: TopicRow[],
  links: CallResults["topicLinks"]["rows"],
  isWide: boolean,
  signal: AbortSignal,
) {
  const maxProportion = Math.max(...rows.map(({ share }) => share));
  const nodes = rows.map((row) => ({ row, radius: 9 + 17 * Math.sqrt(row.share / maxProportion) }) as TopicNode);
  const linkByPair = new Map(
    links.map((link) => [`${Math.min(link.topic, link.other)} ${Math.max(link.topic, link.other)}`, link]),
  );
  const maxStrength = Math.max(...links.map(({ strength }) => strength));
  const edges = [...linkByPair.values()]
    .filter(({ strength }) => strength > 0)
    .map(({ topic, other, strength }) => ({
      source: nodes[topic],
      target: nodes[other],
      weight: strength / maxStrength,
    }));
  const tickCount = rows.length > 200 ? 100 : 300;
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / tickCount))
    .force(
      "links",
      forceLink(edges)
        .distance(({ weight }) => 120 - 50 * weight)
        .strength(({ weight }) => 0.15 + 0.6 * weight),
    )
    .force("repulsion", forceManyBody().strength(-330))
    .force("x", forceX().strength(isWide ? 0.03 : 0.08))
    .force("y", forceY().strength(isWide ? 0.16 : 0.08));
  await runSimulation(simulation, signal, Math.sqrt(simulation.alphaMin()));
  // Collision is added late: nodes that collide from the start cannot pass each other to reach their neighbours.
  await runSimulation(simulation.force("collision", forceCollide(COLLISION_RADIUS).iterations(2)), signal);
  return { nodes, edges };
}
