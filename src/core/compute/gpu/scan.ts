// Prefix sums, and the stream compaction that is built on them.
import { CONSTANTS } from "./constants";
import type { Dispatch, DispatchSize, Variables, Workspace } from "./workspace";

const { SCAN_TILE, COMPACT_TILE } = CONSTANTS;

/** Prepares the in-place exclusive prefix sums of the first `count` of `values`. */
export function prepareScan(workspace: Workspace, values: GPUBuffer, count: number): Dispatch[] {
  const tileCount = Math.ceil(count / SCAN_TILE);
  const variables = { count, values, totals: workspace.allocate(tileCount) };
  const withinTiles = workspace.prepare("scan.scanTiles", { itemCount: count, tileSize: SCAN_TILE }, variables);
  if (tileCount <= 1) return withinTiles;
  return [
    ...withinTiles,
    ...prepareScan(workspace, variables.totals, tileCount),
    ...workspace.prepare("scan.addTotals", { itemCount: count }, variables),
  ];
}

/** Runs a shader that imports shaders/shared/compact.wgsl over at least one item. */
export function prepareCompaction(
  workspace: Workspace,
  shaderName: string,
  { itemCount, itemCost }: DispatchSize,
  variables: Variables & { outputCount: GPUBuffer },
): Dispatch[] {
  // The scan leaves the total after the last tile's offset.
  const offsetCount = Math.ceil(itemCount / COMPACT_TILE) + 1;
  const offsets = workspace.allocate(offsetCount);
  const size = { itemCount, itemCost, tileSize: COMPACT_TILE };
  const bound = { ...variables, itemCount, tileCounts: offsets, tileOffsets: offsets };
  return [
    ...workspace.prepare(`${shaderName}.countTiles`, size, bound),
    ...prepareScan(workspace, offsets, offsetCount),
    ...workspace.prepare(`${shaderName}.writeTiles`, size, bound),
  ];
}
