// Small components shared by the topic views.
import type { TopicRow, TopicModelOverview } from "../../../features/topics/api-analysis";
import { formatPercentage } from "../../utils/format";
import { ViewLink } from "../../components/links";
import { Text } from "../../components/Text";
import { getTopicModelRef, getTopicTitle } from "./model-requests";
import styles from "./Topics.module.css";

export const TopicNumber = ({ topic }: { topic: number }) => <span className={styles.number}>{topic}</span>;

export function TopicLink({ topics, row }: { topics: TopicModelOverview; row: TopicRow }) {
  return (
    <ViewLink
      quiet
      className={styles.topicLink}
      view="topic"
      request={{ ...getTopicModelRef(topics), topic: row.topic }}
    >
      <TopicNumber topic={row.topic} /> <Text>{getTopicTitle(row)}</Text>
    </ViewLink>
  );
}

/** A series scaled to its maximum, for a table cell: an area if `isContinuous`, otherwise bars. */
export function Sparkline({ values, isContinuous }: { values: number[]; isContinuous: boolean }) {
  const maxValue = Math.max(...values) || 1;
  const toY = (value: number) => (1 - value / maxValue).toFixed(2);
  const path = isContinuous
    ? `M0 1${values.map((value, index) => `L${(index * values.length) / (values.length - 1 || 1)} ${toY(value)}`).join("")}V1z`
    : values.map((value, index) => `M${index + 0.1} 1V${toY(value)}h.8V1z`).join("");
  return (
    <svg aria-hidden className={styles.sparkline} viewBox={`0 0 ${values.length} 1`} preserveAspectRatio="none">
      <path d={path} />
    </svg>
  );
}

/** A document's three largest topics, or as many as fit, for a table cell. */
export function MainTopics({
  topics,
  shares,
}: {
  topics: TopicModelOverview;
  shares: { topic: number; share: number }[];
}) {
  return (
    <span className={styles.mainTopics}>
      {shares
        .toSorted((a, b) => b.share - a.share)
        .slice(0, 3)
        .map(({ topic, share }) => (
          <span key={topic}>
            <span className="muted" style={{ flex: "0 0 2.2rem", textAlign: "end" }}>
              {formatPercentage(share, 0)}
            </span>{" "}
            <TopicLink topics={topics} row={topics.rows[topic]} />
          </span>
        ))}
    </span>
  );
}
