// What the tables of categories share. A series is a category, a code or any other named search.
import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { CallRequest } from "../../../api";
import type { SeriesValue } from "../../../features/dictionaries/api-tables";
import { formatNumber } from "../../utils/format";
import { SegmentedControl } from "../controls";
import { LinesLink, type LinesRequest } from "../links";
import type { TableColumn } from "../table";
import { Text } from "../Text";
import styles from "./categories.module.css";

export type SeriesRequest = CallRequest<"categoryTable">["series"];

export type SeriesMeasure = "perMillion" | "hits" | "score";

const MEASURE_DIGITS: Record<SeriesMeasure, number> = { perMillion: 0, hits: 0, score: 2 };

interface MeasureControlProps {
  value: SeriesMeasure;
  hasScores: boolean;
  onChange: (measure: SeriesMeasure) => void;
}

export const MeasureControl = ({ value, hasScores, onChange }: MeasureControlProps) => (
  <SegmentedControl<SeriesMeasure>
    label={t`Measure`}
    hint={t`Hits per million words, hits, or the sum of the hits’ weights per 1,000 words.`}
    value={value}
    options={{ perMillion: t`Per million`, hits: t`Hits`, ...(hasScores && { score: t`Score` }) }}
    onChange={onChange}
  />
);

/** Returns `measure` if the values have it. */
export const getAvailableMeasure = (measure: SeriesMeasure = "perMillion", values: SeriesValue[] = []) => {
  const hasScores = values.some(({ score }) => score !== undefined);
  return { hasScores, value: measure === "score" && !hasScores ? "perMillion" : measure };
};

interface SeriesColumnOptions<Row> {
  name: string;
  index: number;
  measure: SeriesMeasure;
  getLines: (row: Row) => LinesRequest;
  /** If set, a cell is shaded by its proportion of this value. */
  maxValue?: number;
  sortable?: boolean;
}

/** Creates a column of one series's values, each of which links to its lines. */
export function createSeriesColumn<Row extends { values: SeriesValue[] }>(
  options: SeriesColumnOptions<Row>,
): TableColumn<Row> {
  const { name, index, measure, getLines, maxValue, sortable } = options;
  return {
    id: String(index),
    header: (
      <span title={name}>
        <Text>{name}</Text>
      </span>
    ),
    width: Math.min(12, Math.max(5.5, (sortable ? 3 : 2) + 0.48 * name.length)),
    grow: 0.5,
    align: "end",
    sortable,
    cell(row) {
      const { hits, [measure]: value } = row.values[index];
      const text = formatNumber(
        value,
        MEASURE_DIGITS[measure] || Number(measure === "perMillion" && hits > 0 && value! < 10),
      );
      const style = maxValue ? ({ "--shade": Math.abs(value ?? 0) / maxValue } as CSSProperties) : undefined;
      return hits > 0 ? (
        <LinesLink request={getLines(row)} className={styles.value} style={style}>
          {text}
        </LinesLink>
      ) : (
        <span className={styles.value}>{text}</span>
      );
    },
  };
}
