// Helpers for the force-directed graphs of words and topics.
import type { Simulation, SimulationNodeDatum } from "d3-force";
import { createPageYieldPoint } from "../../utils/time-slicing";

/** Keeps a label readable over lines. */
export const LABEL_HALO = { stroke: "var(--paper)", paintOrder: "stroke", strokeLinejoin: "round" } as const;

/** Ticks a stopped `simulation` down to `alpha` without blocking the page. One initial state yields one layout. */
export async function runSimulation<Node extends SimulationNodeDatum>(
  simulation: Simulation<Node, undefined>,
  signal: AbortSignal,
  alpha = simulation.alphaMin(),
) {
  const yieldIfDue = createPageYieldPoint(signal);
  while (simulation.alpha() > alpha) {
    simulation.tick();
    await yieldIfDue();
  }
}

/** Returns the `[start, length]` of the points' range along `axis`, with `margin` at each end. */
export function computeExtent(points: { x: number; y: number }[], axis: "x" | "y", margin: number) {
  const values = points.map((point) => point[axis]);
  const min = Math.min(...values);
  return [min - margin, Math.max(...values) - min + 2 * margin];
}
