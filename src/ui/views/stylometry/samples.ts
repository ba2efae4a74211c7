// How samples are named, coloured and opened.
import { plural, t } from "@lingui/core/macro";
import type { SampleResult, StyleSample } from "../../../features/stylometry/api-results";
import { getSeriesColour, SERIES_COLOUR_COUNT, type LegendEntry } from "../../components/chart/series";
import { navigate } from "../../stores/route";
import { getResultRequest } from "../../utils/concordance-requests";
import { openReader } from "../reader/link";
import { getPairRequest } from "./links";

export const MEASURE_LABELS = {
  "cosine-delta": t`Cosine Delta`,
  delta: t`Burrows’s Delta`,
  "eder-delta": t`Eder’s Delta`,
};

export const NO_CLASS_COLOUR = "var(--muted)";

/** Prefixes the sample's class, unless its label already has it. */
export const formatSampleLabel = ({ label, class: className }: StyleSample) =>
  className === undefined || label.includes(className) ? label : `${className} · ${label}`;

export const describeSample = (sample: StyleSample) =>
  `${formatSampleLabel(sample)}\n${plural({ wordCount: sample.wordCount }, { one: "# word", other: "# words" })}`;

/** Returns a colour from blue through purple to orange, which is legible in both themes. */
const getRampColour = (proportion: number) => `hsl(${Math.round(205 + 185 * proportion)} 70% 50%)`;

export interface ClassColours {
  getColour: (className: string | undefined) => string;
  legend: LegendEntry[];
}

/**
 * Where `classes` outnumber the series colours, numbers and dates get a ramp. Other classes then reuse the colours and
 * have no legend, and one with a single sample gets none.
 */
export function getClassColours(result: SampleResult, classes = result.classes): ClassColours {
  const isFew = classes.length <= SERIES_COLOUR_COUNT;
  const hasRamp = result.hasOrderedClasses && !isFew;
  const samplesByClass = Map.groupBy(result.samples, (sample) => sample.class);
  const getSize = (label: string) => samplesByClass.get(label)!.length;
  // The first colours differ most, so the largest classes get them.
  const ranked = result.hasOrderedClasses ? classes : classes.toSorted((a, b) => getSize(b) - getSize(a));
  const coloured = isFew || hasRamp ? ranked : ranked.filter((label) => getSize(label) > 1);
  const colours = new Map<string | undefined, string>(
    coloured.map((label, index) => [
      label,
      hasRamp ? getRampColour(index / (classes.length - 1)) : getSeriesColour(index),
    ]),
  );
  const getColour = (className: string | undefined) => colours.get(className) ?? NO_CLASS_COLOUR;
  const rampStops = [0, 0.25, 0.5, 0.75, 1].map((proportion) => classes[Math.round(proportion * (classes.length - 1))]);
  const listed = isFew ? ranked : hasRamp ? rampStops : [];
  return { getColour, legend: listed.map((label) => ({ label, colour: getColour(label) })) };
}

export const openPair = (...parameters: Parameters<typeof getPairRequest>) =>
  navigate("style-pair", getPairRequest(...parameters));

export function readSample(result: SampleResult, start: Pick<StyleSample, "documentId" | "position">) {
  const { corpus } = getResultRequest<"documentDistances">(result);
  openReader({ corpus }, { documentId: start.documentId, position: start.position || undefined });
}

/** Describes a result's features and measure, for a figure's note. */
export function describeSettings({ method }: SampleResult): string {
  const { measure } = method.request as { measure?: keyof typeof MEASURE_LABELS };
  const featureCount = method.sizes.features;
  const features = plural(featureCount, { one: "# most frequent feature", other: "# most frequent features" });
  return measure ? t`${{ measure: MEASURE_LABELS[measure] }}, ${features}.` : `${features}.`;
}

export const formatSampleCount = (sampleCount: number) =>
  plural(sampleCount, { one: "# sample.", other: "# samples." });
