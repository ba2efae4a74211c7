export { Chart } from "./Chart";
export type { PlotLibrary } from "./drawing";
export { Figure } from "./Figure";
export { getSeriesColour } from "./series";
