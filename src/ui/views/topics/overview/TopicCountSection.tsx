// The comparison of models with different numbers of topics.
import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { TopicModelOverview } from "../../../../features/topics/api-analysis";
import type { TopicCountComparison } from "../../../../features/topics/api-evaluation";
import { Button, NumberField, SegmentedControl, TextField } from "../../../components/controls";
import { ErrorMessage } from "../../../components/messages";
import { ProgressBar } from "../../../components/ProgressBar";
import { ResultActions } from "../../../components/results";
import { createNumberColumn, DataTable, type TableColumn } from "../../../components/table";
import { useCall } from "../../../hooks/useCall";
import { createRowSource } from "../../../hooks/usePages";
import { runJob } from "../../../stores/jobs";
import { notifyOnError } from "../../../stores/notices";
import { navigate } from "../../../stores/route";
import { formatNumber } from "../../../utils/format";
import { getTopicModelRef, TOPIC_MEASURE_HINTS } from "../model-requests";
import { EarlierCheckNote, useCheckJob, type ChecksProps } from "./check-jobs";
import { TopicCountChart } from "./TopicCountChart";

type ComparisonRow = TopicCountComparison[number];

const SCORE_LABELS = { perplexity: t`Perplexity`, coherence: t`Coherence`, exclusivity: t`Exclusivity` };

/** Shows a mean and, if there were several runs, their standard deviation. */
const createScoreColumn = (
  id: keyof typeof SCORE_LABELS,
  hint: string,
  digits: number,
): TableColumn<ComparisonRow> => ({
  id,
  header: SCORE_LABELS[id],
  hint,
  width: 7.5,
  grow: 1,
  align: "end",
  cell: (row) =>
    [row[id], row[`${id}Sd`]].flatMap((value) => (value === undefined ? [] : formatNumber(value, digits))).join(" ± "),
});

const TOPIC_COUNT_COLUMNS: TableColumn<ComparisonRow>[] = [
  createNumberColumn("topics", t`Topics`, ({ topics }) => topics, { width: 4.5 }),
  createScoreColumn("perplexity", t`Measured on held-out passages. Lower is better.`, 0),
  createScoreColumn("coherence", TOPIC_MEASURE_HINTS.coherence, 3),
  createScoreColumn("exclusivity", TOPIC_MEASURE_HINTS.exclusivity, 3),
];

function ComparisonActions({ topics }: { topics: TopicModelOverview }) {
  return <ResultActions method={useCall("topicCountComparison", getTopicModelRef(topics)).data?.method} />;
}

export function TopicCountSection(props: ChecksProps) {
  const { topics } = props;
  const { total, comparison } = topics;
  const defaultTopicCounts = [total / 3, total, 2 * total].map((topicCount) =>
    Math.min(1000, Math.max(2, Math.round(topicCount))),
  );
  const [text, setText] = useState([...new Set(comparison?.map((row) => row.topics) ?? defaultTopicCounts)].join(", "));
  const [seedCount, setSeedCount] = useState(comparison ? (comparison[0].seeds ?? 1) : 3);
  const [score, setScore] = useState<keyof typeof SCORE_LABELS>("coherence");
  const job = useCheckJob("compareTopics", props);
  const topicCounts = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  const isValid =
    topicCounts.length > 0 &&
    topicCounts.length <= 12 &&
    topicCounts.every((topicCount) => Number.isInteger(topicCount) && topicCount >= 2 && topicCount <= 1000);
  function openNewModelForm(topicCount: number) {
    const { scope, ...settings } = topics.settings;
    navigate("new-topics", {
      corpus: getTopicModelRef(topics).corpus,
      scope,
      draft: { ...settings, topics: topicCount },
    });
  }
  return (
    <section className="stack">
      <div className="row" style={{ justifyContent: "space-between" }}>
        <h2>{t`Number of topics`}</h2>
        {comparison && <ComparisonActions key={JSON.stringify(comparison)} topics={topics} />}
      </div>
      <p className="muted">
        {t`Trains on nine tenths of the passages and scores the rest. Perplexity nearly always falls as topics are added, so look for where coherence is still high.`}
      </p>
      <div className="row">
        <TextField
          inline
          label={t`Numbers to compare`}
          hint={t`Each is a complete training with that number of topics.`}
          value={text}
          onChange={setText}
        />
        <NumberField
          inline
          label={t`Runs of each`}
          hint={t`Each run has another seed. The table gives their mean ± standard deviation.`}
          min={1}
          max={20}
          value={seedCount}
          onChange={setSeedCount}
        />
        <Button
          disabled={!!job || !isValid}
          onClick={() =>
            notifyOnError(
              runJob(t`Comparing numbers of topics`, "compareTopics", {
                ...getTopicModelRef(topics),
                topics: topicCounts,
                seeds: seedCount,
              }),
            )
          }
        >
          {t`Compare`}
        </Button>
      </div>
      <ErrorMessage error={isValid ? undefined : t`Give up to 12 whole numbers from 2 to 1000.`} />
      {job && <ProgressBar label={t`Comparison`} progress={job.progress} />}
      <EarlierCheckNote topics={topics} check="comparison" />
      {comparison && (
        <>
          <DataTable
            label={t`Numbers of topics`}
            maxRows={12}
            columns={TOPIC_COUNT_COLUMNS}
            rows={createRowSource(comparison)}
            onOpen={(row) => openNewModelForm(row.topics)}
          />
          <div className="row">
            <SegmentedControl label={t`Score in the chart`} value={score} options={SCORE_LABELS} onChange={setScore} />
          </div>
          <TopicCountChart comparison={comparison} score={score} label={SCORE_LABELS[score]} />
        </>
      )}
    </section>
  );
}
