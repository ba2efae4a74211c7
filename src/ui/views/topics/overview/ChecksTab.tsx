// Model diagnostics: convergence, stability across seeds, and a comparison of topic counts.
import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { TopicStability } from "../../../../features/topics/api-evaluation";
import { formatNumber } from "../../../utils/format";
import { Button, NumberField } from "../../../components/controls";
import { runTrainingJob } from "../../../components/models";
import { ProgressBar } from "../../../components/ProgressBar";
import { ResultActions } from "../../../components/results";
import { DataTable, createNumberColumn, type TableColumn } from "../../../components/table";
import { Columns } from "../../../components/View";
import { runJob } from "../../../stores/jobs";
import { notifyOnError } from "../../../stores/notices";
import { createRowSource } from "../../../hooks/usePages";
import { TOPIC_MEASURE_HINTS, getTopicModelRef } from "../model-requests";
import { TopicLink } from "../components";
import styles from "../Topics.module.css";
import { LikelihoodCurve } from "../training/LikelihoodCurve";
import { EarlierCheckNote, useCheckJob, type ChecksProps } from "./check-jobs";
import { TopicCountSection } from "./TopicCountSection";

function ConvergenceSection({ topics }: ChecksProps) {
  const [iterations, setIterations] = useState(500);
  return (
    <section className="stack">
      <div className="row" style={{ justifyContent: "space-between" }}>
        <h2>{t`Convergence`}</h2>
        <ResultActions method={topics.method} csv={false} />
      </div>
      <LikelihoodCurve curve={topics.curve} sweepCount={topics.sweeps} />
      <div className="row">
        <NumberField
          inline
          label={t`Additional iterations`}
          hint={t`An iteration is one sweep over all tokens.`}
          min={1}
          max={1_000_000}
          value={iterations}
          onChange={setIterations}
        />
        <Button onClick={() => runTrainingJob("continueTopics", { ...getTopicModelRef(topics), iterations })}>
          {t`Continue training`}
        </Button>
      </div>
    </section>
  );
}

function StabilitySection(props: ChecksProps) {
  const { topics } = props;
  const { stability } = topics;
  const [seedCount, setSeedCount] = useState(stability?.seeds ?? 4);
  const job = useCheckJob("topicStability", props);
  const columns: TableColumn<TopicStability["rows"][number]>[] = [
    {
      id: "topic",
      header: t`Topic`,
      width: 10,
      grow: 1,
      cell: ({ topic }) => <TopicLink topics={topics} row={topics.rows[topic]} />,
    },
    {
      id: "recurs",
      header: t`Recurrence`,
      hint: TOPIC_MEASURE_HINTS.recurs,
      width: 7,
      align: "end",
      cell: ({ recurs }) => t`${recurs} of ${{ runCount: stability?.seeds ?? 0 }}`,
    },
    createNumberColumn("similarity", t`Similarity`, ({ similarity }) => similarity, {
      digits: 2,
      hint: t`The mean cosine similarity to the matching topics of the other runs. From 0.7, two topics count as the same.`,
    }),
  ];
  return (
    <section className="stack">
      <h2>{t`Stability`}</h2>
      <p className="muted">{t`Trains again with other random seeds. A topic that recurs is safer to cite.`}</p>
      <div className="row">
        <NumberField
          inline
          label={t`Additional runs`}
          hint={t`Each is a complete training with another seed.`}
          min={1}
          max={50}
          value={seedCount}
          onChange={setSeedCount}
        />
        <Button
          disabled={!!job}
          onClick={() =>
            notifyOnError(
              runJob(t`Checking stability`, "topicStability", { ...getTopicModelRef(topics), seeds: seedCount }),
            )
          }
        >
          {t`Check stability`}
        </Button>
      </div>
      {job && <ProgressBar label={t`Stability`} progress={job.progress} />}
      <EarlierCheckNote topics={topics} check="stability" />
      {stability && (
        <>
          <p role="status">
            {t`Topics that recurred in every run: ${{ count: formatNumber(stability.rows.filter(({ recurs }) => recurs === stability.seeds).length) }} of ${{ total: formatNumber(topics.total) }}. The least stable are first.`}
          </p>
          <DataTable
            label={t`Stability`}
            maxRows={16}
            columns={columns}
            rows={createRowSource(
              stability.rows.toSorted((a, b) => a.recurs - b.recurs || a.similarity - b.similarity),
            )}
          />
        </>
      )}
    </section>
  );
}

export function ChecksTab(props: ChecksProps) {
  return (
    <Columns>
      <div className={styles.sections}>
        <ConvergenceSection {...props} />
        <StabilitySection {...props} />
      </div>
      <TopicCountSection {...props} />
    </Columns>
  );
}
