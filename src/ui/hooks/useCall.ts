import { useState } from "react";
import type { CallName, CallRequest, CallResults } from "../../api";
import { callEngine } from "../stores/engine";
import { useRequestKey } from "./useRequestKey";
import { useAsyncTask, type AsyncState } from "./useAsyncTask";

export interface CallState<Result> extends AsyncState<Result> {
  /** Repeats the call, for changes that do not increment the corpus's revision. */
  reload: () => void;
}

/** Runs a call whenever `request` or its corpus changes, and aborts the previous one. Idle without a `request`. */
export function useCall<Name extends CallName>(
  name: Name,
  request: CallRequest<Name> | undefined,
): CallState<CallResults[Name]> {
  const [reloadCount, setReloadCount] = useState(0);
  const key = `${reloadCount} ${useRequestKey(name, request).key}`;
  const { data, ...state } = useAsyncTask(
    key,
    (options) => request && callEngine(name, request, options).then((result) => ({ name, result })),
  );

  const reload = () => setReloadCount((previous) => previous + 1);
  return request
    ? { ...state, data: data?.name === name ? data.result : undefined, reload }
    : { loading: false, reload };
}
