// The zoomable word map: a dot for every word, and labels for the most frequent words that fit without overlap.
import { plural, t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useMemo, type Ref } from "react";
import { getSeriesColour } from "../../../components/chart";
import { useZoom, type ZoomHandle } from "../../../components/chart/zoom";
import styles from "../Vectors.module.css";
import { selectNonOverlappingLabels } from "./label-layout";
import type { WordMap } from "../../../../features/embeddings/api-analysis";

interface WordMapSvgProps {
  map: WordMap;
  width: number;
  height: number;
  /** The word to centre and highlight. */
  focusedWord?: string;
  /** The only cluster to label; the others are dimmed. */
  cluster?: number;
  getHref: (word: string) => string;
  ref: Ref<ZoomHandle>;
}

const [MARGIN, LABEL_MARGIN, MIN_FOCUS_ZOOM] = [18, 70, 4];

function scalePointsToViewport({ points }: WordMap, width: number, height: number) {
  const scaleValues = (values: number[], length: number) => {
    const [min, max] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => MARGIN + ((value - min) / (max - min || 1)) * (length - 2 * MARGIN));
  };
  const [xs, ys] = [
    scaleValues(
      points.map(({ x }) => x),
      width - LABEL_MARGIN,
    ),
    scaleValues(
      points.map(({ y }) => y),
      height,
    ),
  ];
  return points.map((point, index) => ({ ...point, x: xs[index], y: ys[index] }));
}

export function WordMapSvg({ map, width, height, focusedWord, cluster, getHref, ref }: WordMapSvgProps) {
  const { svg, transform: zoomTransform, reset, zoomTo } = useZoom(ref, width, height);
  const points = useMemo(() => scalePointsToViewport(map, width, height), [map, width, height]);
  const target = points.find(({ word }) => word === focusedWord);
  const zoomToFocusedWord = useEffectEvent((_map: WordMap, _focusedWord?: string) =>
    target ? zoomTo(target.x, target.y, MIN_FOCUS_ZOOM) : reset(),
  );
  useEffect(() => zoomToFocusedWord(map, focusedWord), [map, focusedWord]);

  const visiblePoints = (target ? [target, ...points.filter((point) => point !== target)] : points)
    .map((point) => ({ ...point, x: zoomTransform.applyX(point.x), y: zoomTransform.applyY(point.y) }))
    .filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height);
  const labelledPoints = selectNonOverlappingLabels(
    visiblePoints.filter((point) => point.word === focusedWord || point.cluster === (cluster ?? point.cluster)),
    width,
  );
  const getClusterPath = (clusterIndex: number) =>
    visiblePoints
      .flatMap((point) =>
        point.cluster === clusterIndex
          ? `M${point.x.toFixed(1)},${point.y.toFixed(1)}m-2.5,0a2.5,2.5 0 1,0 5,0a2.5,2.5 0 1,0 -5,0`
          : [],
      )
      .join("");
  return (
    <svg
      ref={svg}
      role="group"
      aria-label={t`Map of words`}
      className={styles.map}
      width={width}
      height={height}
      fontSize={13}
    >
      {map.clusters.map((_, clusterIndex) => (
        <path
          key={clusterIndex}
          data-points=""
          d={getClusterPath(clusterIndex)}
          fill={getSeriesColour(clusterIndex)}
          opacity={clusterIndex === (cluster ?? clusterIndex) ? 0.8 : 0.15}
        />
      ))}
      {labelledPoints.map(({ word, count, x, y }) => (
        <a
          key={word}
          href={getHref(word)}
          tabIndex={word === focusedWord ? 0 : -1}
          data-found={word === focusedWord || undefined}
        >
          <title>{plural(count, { one: "# token", other: "# tokens" })}</title>
          {word === focusedWord && <circle cx={x} cy={y} r={6} fill="none" stroke="var(--accent)" strokeWidth={2} />}
          <text x={x + (word === focusedWord ? 9 : 5)} y={y + 4}>
            {word}
          </text>
        </a>
      ))}
    </svg>
  );
}
