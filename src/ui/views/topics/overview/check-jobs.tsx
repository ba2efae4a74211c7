// What the sections of the Diagnostics tab share.
import { plural, t } from "@lingui/core/macro";
import { useEffect, useEffectEvent } from "react";
import type { TopicModelOverview } from "../../../../features/topics/api-analysis";
import type { CheckSweeps } from "../../../../features/topics/api-evaluation";
import { Note } from "../../../components/messages";
import { useJob, type RunningJob } from "../../../stores/jobs";
import { formatNumber } from "../../../utils/format";
import { getTopicModelRef } from "../model-requests";

export interface ChecksProps {
  topics: TopicModelOverview;
  reload: () => void;
}

/** Returns the running job of `call`, if any. Its result is stored with the model, which is reloaded when it ends. */
export function useCheckJob(call: RunningJob["call"], { topics, reload }: ChecksProps) {
  const job = useJob(call, getTopicModelRef(topics).corpus);
  const isRunning = job !== undefined;
  const onEnd = useEffectEvent(reload);
  useEffect(() => (isRunning ? () => onEnd() : undefined), [isRunning]);
  return job;
}

export function EarlierCheckNote({ topics, check }: { topics: TopicModelOverview; check: keyof CheckSweeps }) {
  const sweepCount = topics.checkSweeps[check] ?? topics.sweeps;
  if (sweepCount === topics.sweeps) return null;
  return (
    <Note>
      {t`This check was run after ${plural(sweepCount, { one: "# iteration", other: "# iterations" })}, and the model has had ${{ total: formatNumber(topics.sweeps) }} by now.`}
    </Note>
  );
}
