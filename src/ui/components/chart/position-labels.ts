// Places each point's label on a side where it covers no other label or point.
interface LabelledPoint {
  text: string;
  x: number;
  y: number;
}

export interface PlacedLabel extends LabelledPoint {
  anchor: "start" | "middle" | "end";
}

/** In pixels: the side of an occupancy grid cell, the extent of a line, and estimates of a character's width. */
const [CELL_SIZE, HALF_LINE_HEIGHT, CHARACTER_WIDTH, WIDE_CHARACTER_WIDTH] = [3, 4.5, 5.9, 12];
const GRID_STRIDE = 4096;

function listCells(left: number, right: number, top: number, bottom: number): number[] {
  const cells = [];
  for (let column = Math.floor(left / CELL_SIZE); column * CELL_SIZE < right; column++)
    for (let row = Math.floor(top / CELL_SIZE); row * CELL_SIZE < bottom; row++) cells.push(GRID_STRIDE * column + row);
  return cells;
}

/** Yields a label for each point, or undefined if it has no room within `width`. Earlier points take precedence. */
export function* positionLabels(points: (LabelledPoint & { radius: number })[], width: number) {
  const occupied = new Set(
    points.flatMap(({ x, y, radius }) => {
      const inner = radius - 1.5;
      return listCells(x - inner, x + inner, y - inner, y + inner);
    }),
  );
  for (const { text, x, y, radius } of points) {
    const [dx, dy] = [radius + 2, radius + HALF_LINE_HEIGHT + 2];
    const length = text.length * (/[\u2e80-\ud7ff]/.test(text) ? WIDE_CHARACTER_WIDTH : CHARACTER_WIDTH);
    const options: PlacedLabel[] = [
      { text, x: x + dx, y, anchor: "start" },
      { text, x: x - dx, y, anchor: "end" },
      { text, x, y: y - dy, anchor: "middle" },
      { text, x, y: y + dy, anchor: "middle" },
    ];
    const getCells = (label: PlacedLabel) => {
      const left = label.x - length * { start: 0, middle: 0.5, end: 1 }[label.anchor];
      const fits = left >= 0 && left + length <= width;
      return fits ? listCells(left, left + length, label.y - HALF_LINE_HEIGHT, label.y + HALF_LINE_HEIGHT) : undefined;
    };
    const placed = options.find((label) => getCells(label)?.every((cell) => !occupied.has(cell)));
    if (placed) for (const cell of getCells(placed)!) occupied.add(cell);
    yield placed;
  }
}
