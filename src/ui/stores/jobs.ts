// Long-running calls, which continue after the user leaves the view that started them.
import { create } from "zustand";
import type { CallName, CallRequest, CallResults } from "../../api";
import type { Progress } from "../../api/common";
import { callAndRefresh } from "./corpora";
import { downloadFile } from "../utils/files";
import { notifyOnError } from "./notices";

export interface RunningJob {
  id: number;
  title: string;
  call: CallName;
  request: Record<string, unknown>;
  progress?: Progress;
  cancel: () => void;
}

export const useJobs = create<{ jobs: RunningJob[]; lastFinished?: string }>(() => ({ jobs: [] }));

/** Returns the running job of `call` on `corpus`, if there is one. */
export const useJob = (call: CallName, corpus: string | undefined) =>
  useJobs(({ jobs }) => jobs.find((job) => job.call === call && job.request.corpus === corpus));

const setJobs = (updateJobs: (jobs: RunningJob[]) => RunningJob[]) =>
  useJobs.setState(({ jobs }) => ({ jobs: updateJobs(jobs) }));

let nextId = 0;

/** Like `callAndRefresh`, but lists the call in the sidebar with its progress and a cancel button. */
export async function runJob<Name extends CallName>(title: string, call: Name, request: CallRequest<Name>) {
  const id = nextId++;
  useJobs.setState({ lastFinished: undefined });
  const controller = new AbortController();
  setJobs((jobs) => [...jobs, { id, title, call, request, cancel: () => controller.abort() }]);
  // A progress report without a partial result keeps the previous one.
  const applyProgress = (job: RunningJob, progress: Progress) => ({
    ...job,
    progress: { ...progress, partial: progress.partial ?? job.progress?.partial },
  });
  try {
    const result = await callAndRefresh(call, request, {
      signal: controller.signal,
      onProgress: (progress) =>
        setJobs((jobs) => jobs.map((job) => (job.id === id ? applyProgress(job, progress) : job))),
    });
    useJobs.setState({ lastFinished: title });
    return result;
  } finally {
    setJobs((jobs) => jobs.filter((job) => job.id !== id));
  }
}

type ExportCall = { [Name in CallName]: CallResults[Name] extends Blob ? Name : never }[CallName];

/** Runs an export as a job and downloads its result as `fileName`. */
export async function runExport<Name extends ExportCall>(
  title: string,
  call: Name,
  request: CallRequest<Name>,
  fileName: string,
) {
  const file = await notifyOnError(runJob(title, call, request));
  if (file) downloadFile(file, fileName);
}
