// Finds the range that contains a point of the text.
import { countBelow } from "../arrays";
import { UNKNOWN_MARKS, type TextRanges } from "./text-ranges";

/**
 * A point is a number that orders words and the edges of ranges. The edges in the gap before a word have fractions below
 * 0.25, by their marks, and the word has 0.5. Adding the document's index separates its end from the next one's start.
 */
export const getWordPoint = (document: number, position: number) => document + position + 0.5;

function getEdgePoint({ documents, edges, marks }: TextRanges, edge: number): number {
  const markCount = marks[edge] === UNKNOWN_MARKS ? 0.5 : marks[edge];
  return documents[edge >>> 1] + edges[edge] + (0.25 * markCount) / (markCount + 1);
}

/** Returns the point of a range's first word or, if it has only marks, a point among those. */
export const getRangePoint = (ranges: TextRanges, range: number) =>
  ranges.edges[2 * range] < ranges.edges[2 * range + 1]
    ? getWordPoint(ranges.documents[range], ranges.edges[2 * range])
    : (getEdgePoint(ranges, 2 * range) + getEdgePoint(ranges, 2 * range + 1)) / 2;

/** From each of the ascending `points` up to the next, the innermost range is that of `owners`, or -1. */
export interface RangeLocator {
  points: Float64Array;
  owners: Int32Array;
}

/** `ranges` are in order of opening, and may overlap. */
export function createRangeLocator(ranges: TextRanges): RangeLocator {
  const rangeCount = ranges.documents.length;
  const [points, owners] = [new Float64Array(2 * rangeCount), new Int32Array(2 * rangeCount)];
  const stack: number[] = [];
  let count = 0;
  const setOwner = (point: number) => {
    // A range that ended under a later one is popped after it.
    points[count] = Math.max(point, count > 0 ? points[count - 1] : 0);
    owners[count++] = stack.at(-1) ?? -1;
  };
  const closeRanges = (limit: number) => {
    while (stack.length > 0 && getEdgePoint(ranges, 2 * stack.at(-1)! + 1) <= limit)
      setOwner(getEdgePoint(ranges, 2 * stack.pop()! + 1));
  };
  for (let range = 0; range < rangeCount; range++) {
    const start = getEdgePoint(ranges, 2 * range);
    closeRanges(start);
    stack.push(range);
    setOwner(start);
  }
  closeRanges(Infinity);
  return { points, owners };
}

/** Returns the index of the last opened range that contains `point`, or -1. */
export function locatePoint({ points, owners }: RangeLocator, point: number): number {
  const index = countBelow(points, point) - 1;
  return index < 0 ? -1 : owners[index];
}
