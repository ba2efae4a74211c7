// Browsers cap an element's height (Firefox near 17 million pixels), so a taller list has a scaled scroll position.
export const MAX_SCROLL_HEIGHT = 8_000_000;

/** Pixels at each end of the scroll bar that stay unscaled, so that the wheel can reach the first and last rows. */
const UNSCALED_MARGIN = 20_000;

/** Maps `position` from 0…`sourceRange` to 0…`targetRange`: unscaled near both ends, and linearly in between. */
export function rescalePosition(position: number, sourceRange: number, targetRange: number): number {
  if (sourceRange === targetRange || position <= UNSCALED_MARGIN) return position;
  if (position >= sourceRange - UNSCALED_MARGIN) return targetRange - (sourceRange - position);
  return (
    UNSCALED_MARGIN +
    ((position - UNSCALED_MARGIN) * (targetRange - 2 * UNSCALED_MARGIN)) / (sourceRange - 2 * UNSCALED_MARGIN)
  );
}
