// Selects the points of a word map whose labels do not overlap.
export interface LabelAnchor {
  word: string;
  x: number;
  y: number;
}

/** In pixels: the side of an occupancy grid cell, and generous estimates of a character's width. */
const [CELL_SIZE, CHARACTER_WIDTH, WIDE_CHARACTER_WIDTH] = [5, 7, 13];

/** Returns the points whose labels, drawn to their right, fit within `width` without overlap. Earlier points win. */
export function selectNonOverlappingLabels<Point extends LabelAnchor>(points: Point[], width: number): Point[] {
  const occupiedCells = new Set<number>();
  return points.filter(({ word, x, y }) => {
    const right = x + 8 + word.length * (/[\u2e80-\ud7ff]/.test(word) ? WIDE_CHARACTER_WIDTH : CHARACTER_WIDTH);
    const cells = [];
    for (let column = Math.floor(x / CELL_SIZE); column * CELL_SIZE < right; column++)
      for (const row of [-1, 0, 1]) cells.push(4096 * column + Math.floor(y / CELL_SIZE) + row);
    if (right > width || cells.some((cell) => occupiedCells.has(cell))) return false;
    for (const cell of cells) occupiedCells.add(cell);
    return true;
  });
}
