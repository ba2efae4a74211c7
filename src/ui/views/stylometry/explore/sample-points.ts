import type { SampleResult } from "../../../../features/stylometry/api-results";
import { describeSample, formatSampleLabel, getClassColours } from "../samples";
import type { ChartPoint } from "./PointChart";

/** Returns the length of the start that all labels share, up to a separator: "essays · " of "essays · 12". */
function measureCommonPrefix(labels: string[]): number {
  const prefix = /^.* · /.exec(labels[0])?.[0] ?? "";
  return labels.every((label) => label.startsWith(prefix)) ? prefix.length : 0;
}

/** A point's label names its class only if no legend does. */
export function createSamplePoints(result: SampleResult, coordinates: [number, number][]): ChartPoint[] {
  const { getColour, legend } = getClassColours(result);
  const prefixLength = measureCommonPrefix(result.samples.map(({ label }) => label));
  return result.samples.map((sample, index) => {
    const label = sample.label.slice(prefixLength);
    return {
      index,
      x: coordinates[index][0],
      y: coordinates[index][1],
      label: legend.length > 0 ? label : formatSampleLabel({ ...sample, label }),
      description: describeSample(sample),
      colour: getColour(sample.class),
    };
  });
}
