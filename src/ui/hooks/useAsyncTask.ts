import { startTransition, useEffect, useEffectEvent, useState } from "react";
import type { CallOptions, Progress } from "../../api/common";
import { toError } from "../stores/engine";

export interface AsyncState<Data> {
  /** While `loading` is true, the result of the previous task. */
  data?: Data;
  error?: Error;
  loading: boolean;
  progress?: Progress;
}

/** Runs `task` whenever `key` changes, and aborts the previous run. */
export function useAsyncTask<Data>(
  key: string,
  task: (options: Required<CallOptions>) => Promise<Data> | undefined,
): AsyncState<Data> {
  const [settled, setSettled] = useState<{ key?: string; data?: Data; error?: Error }>({});
  const [reported, setReported] = useState<{ key?: string; progress?: Progress }>({});
  const startTask = useEffectEvent(task);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    startTask({ signal, onProgress: (progress) => signal.aborted || setReported({ key, progress }) })?.then(
      // React time-slices the rendering of a transition.
      (data) => signal.aborted || startTransition(() => setSettled({ key, data })),
      (error: unknown) => signal.aborted || setSettled({ key, error: toError(error) }),
    );
    return () => controller.abort();
  }, [key]);
  const loading = settled.key !== key;
  return {
    data: settled.data,
    error: loading ? undefined : settled.error,
    loading,
    progress: loading && reported.key === key ? reported.progress : undefined,
  };
}
