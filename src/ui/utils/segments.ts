export interface CharacterRange {
  start: number;
  end: number;
}

/** Splits `text` wherever a range starts or ends. Each segment's `within` lists the ranges that cover it. */
export function splitIntoSegments<Mark extends CharacterRange>(text: string, ranges: readonly Mark[]) {
  const sorted = ranges.toSorted((a, b) => a.start - b.start);
  const boundaries = [...new Set([0, text.length, ...sorted.flatMap(({ start, end }) => [start, end])])]
    .filter((offset) => offset >= 0 && offset <= text.length)
    .toSorted((a, b) => a - b);
  let activeRanges: Mark[] = [];
  let nextIndex = 0;
  return boundaries.slice(0, -1).map((start, index) => {
    while (nextIndex < sorted.length && sorted[nextIndex].start <= start)
      activeRanges = [...activeRanges, sorted[nextIndex++]];
    activeRanges = activeRanges.filter(({ end }) => end > start);
    return { start, text: text.slice(start, boundaries[index + 1]), within: activeRanges };
  });
}
