import { useCallback } from "react";
import { Chart, type PlotLibrary } from ".";
import { createLazyTitle, type ChartOptions, type Scales } from "./drawing";
import type { FigureProps } from "./Figure";
import { createSvgElement } from "./svg";
import { isolateBidi, truncateLabel, truncateMiddle } from "../Text";

export interface GridCell {
  row: number;
  column: number;
  text: string;
  /** A name that does not fit is abbreviated. Any other text is condensed. */
  isName?: boolean;
  description: string;
  colour: string;
  /** From 0 to 1. */
  strength: number;
}

export interface GridData<Cell extends GridCell> {
  rowLabels: string[];
  columnLabels: string[];
  /** What the columns are. */
  columnTitle: string;
  cells: Cell[];
}

/** In pixels. */
const [ROW_HEIGHT, MAX_COLUMN_WIDTH, CHARACTER_WIDTH, TITLE_HEIGHT] = [22, 90, 6.4, 24];
const MIN_LABEL_SPACING = 12;
const MAX_LABEL_LENGTH = 32;

const measureLabels = (labels: string[]) =>
  CHARACTER_WIDTH * labels.reduce((max, label) => Math.max(max, Math.min(MAX_LABEL_LENGTH, label.length)), 0);

const drawText = (text: string, maxWidth: number, attributes: Record<string, string | number>) =>
  createSvgElement(
    "text",
    { dy: "0.33em", ...attributes },
    isolateBidi(truncateMiddle(text, Math.max(4, Math.round(maxWidth / CHARACTER_WIDTH)))),
  );

function layOutGrid({ rowLabels, columnLabels }: GridData<GridCell>, width: number) {
  const labelWidth = Math.min(0.4 * width, measureLabels(rowLabels));
  const columnWidth = Math.min(MAX_COLUMN_WIDTH, (width - labelWidth - 12) / columnLabels.length);
  const isRotated = measureLabels(columnLabels) > columnWidth;
  return { labelWidth, columnWidth, isRotated, headerHeight: isRotated ? measureLabels(columnLabels) + 8 : ROW_HEIGHT };
}

function* drawGrid(data: GridData<GridCell>, scales: Scales, layout: ReturnType<typeof layOutGrid>) {
  const { labelWidth, columnWidth, isRotated, headerHeight } = layout;
  const [left, right, top] = [scales.x(-0.5), scales.x(data.columnLabels.length - 0.5), scales.y(-0.5)];
  yield createSvgElement("text", { x: left, y: 14, "text-anchor": "start", fill: "var(--muted)" }, data.columnTitle);
  for (const [column, label] of data.columnLabels.entries()) {
    const transform = `translate(${scales.x(column)} ${top - (isRotated ? 4 : 10)})${isRotated ? " rotate(-90)" : ""}`;
    yield drawText(label, isRotated ? headerHeight : columnWidth, {
      transform,
      // Rotated labels would otherwise overlap in a narrow pane.
      ...(isRotated && columnWidth < MIN_LABEL_SPACING && { "font-size": columnWidth }),
      "text-anchor": isRotated ? "start" : "middle",
    });
  }
  for (const [row, label] of data.rowLabels.entries()) {
    yield drawText(label, labelWidth, { x: left - 8, y: scales.y(row), "text-anchor": "end" });
    yield createSvgElement("path", { d: `M${left} ${scales.y(row + 0.5)}H${right}`, stroke: "var(--rule)" });
  }
  for (const { row, column, text, isName, colour, strength } of data.cells) {
    const box = { x: scales.x(column - 0.5) + 1, y: scales.y(row - 0.5) + 1, height: ROW_HEIGHT - 2 };
    yield createSvgElement("rect", {
      ...box,
      width: Math.max(1, columnWidth - 2),
      fill: colour,
      "fill-opacity": 0.12 + 0.4 * strength,
    });
    const maxLength = Math.max(1, Math.floor((columnWidth - 4) / CHARACTER_WIDTH));
    const isCondensed = !isName && text.length > maxLength;
    const fit = isCondensed && { textLength: Math.max(1, columnWidth - 4), lengthAdjust: "spacingAndGlyphs" };
    const position = { x: scales.x(column), y: scales.y(row), dy: "0.33em" };
    const visibleText = isName ? truncateLabel(text, Math.max(1, maxLength - 1)) : text;
    yield createSvgElement("text", { ...position, ...fit, "font-size": 11.5 }, isolateBidi(visibleText));
  }
}

/** A table of tinted cells, each with a short text. */
export function GridChart<Cell extends GridCell>(
  props: FigureProps & { data: GridData<Cell>; onPick: (cell: Cell) => void },
) {
  const { data, ...chart } = props;
  const draw = useCallback(
    (plot: PlotLibrary, width: number): ChartOptions => {
      const layout = layOutGrid(data, width);
      const [left, top] = [layout.labelWidth + 12, TITLE_HEIGHT + layout.headerHeight];
      const [rowCount, columnCount] = [data.rowLabels.length, data.columnLabels.length];
      const title = createLazyTitle((cell: Cell) => cell.description);
      return {
        height: top + ROW_HEIGHT * rowCount + 4,
        x: { axis: null, domain: [-0.5, columnCount - 0.5], range: [left, left + layout.columnWidth * columnCount] },
        y: { axis: null, domain: [-0.5, rowCount - 0.5], range: [top, top + ROW_HEIGHT * rowCount] },
        marks: [plot.tip(data.cells, plot.pointer({ x: "column", y: "row", ...title }))],
        shapes: (scales) => drawGrid(data, scales, layout),
      };
    },
    [data],
  );
  return (
    <Chart<Cell>
      {...chart}
      height={TITLE_HEIGHT + ROW_HEIGHT * (data.rowLabels.length + 1)}
      draw={draw}
      steps={{
        getRows: () => [...Map.groupBy(data.cells, ({ row }) => row).values()],
        describe: ({ description }) => description,
        getCoordinates: ({ row, column }) => [column, row],
      }}
    />
  );
}
