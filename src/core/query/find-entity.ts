// Finds the mentions of an entity as hits.
import { findEntity } from "../corpus/entities/entity-index";
import { filterHits, type Hits } from "../corpus/hits";
import { createRangeLocator, locatePoint } from "../corpus/ranges/range-locator";
import type { Selection } from "../corpus/selection";
import { truncateHits } from "./operators";

/** A hit ends with the selected range that it starts in. A speech without words has none. */
export async function findEntityHits(selection: Selection, id: string): Promise<Hits> {
  const { starts, ends, points } = (await findEntity(selection, id.trim())).mentions;
  const ranges = selection.getRanges();
  const locator = createRangeLocator(ranges);
  const clippedEnds = ends.map((end, hit) => Math.min(end, ranges.edges[2 * locatePoint(locator, points[hit]) + 1]));
  return truncateHits(filterHits({ starts, ends: clippedEnds }, (hit) => starts[hit] < clippedEnds[hit]));
}
