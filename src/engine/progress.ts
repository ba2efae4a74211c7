import type { Progress } from "../api/common";

const REPORT_INTERVAL_MS = 100;
/** A stage must have run this long before its rate is estimated. */
const MIN_ESTIMATE_MS = 250;

/** Returns a function that throttles progress reports to `onProgress`, and adds the rate and the remaining time. */
export function createThrottledReporter(onProgress?: (progress: Progress) => void, getTime = () => performance.now()) {
  let stage: { name: string; time: number; done: number } | undefined;
  let lastReportTime = -Infinity;
  return (progress: Progress): void => {
    const time = getTime();
    const isNewStage = stage?.name !== progress.stage || progress.done < stage.done;
    if (isNewStage) stage = { name: progress.stage, time, done: progress.done };
    if (
      !isNewStage &&
      time - lastReportTime < REPORT_INTERVAL_MS &&
      progress.partial === undefined &&
      progress.done < progress.total
    )
      return;
    lastReportTime = time;
    const [elapsedMs, advanced] = [time - stage!.time, progress.done - stage!.done];
    const rate = elapsedMs >= MIN_ESTIMATE_MS && advanced > 0 ? (1000 * advanced) / elapsedMs : undefined;
    onProgress?.({
      ...progress,
      ...(rate && { rate, secondsLeft: Math.max(0, progress.total - progress.done) / rate }),
    });
  };
}
