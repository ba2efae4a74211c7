import { useEffect, useEffectEvent } from "react";
import type { ModelRow } from "../../../features/models/api";
import { useJobs } from "../../stores/jobs";
import { useCall, type CallState } from "../../hooks/useCall";
import type { ModelKind } from "../../../features/models/api-kinds";

export interface ModelLocator {
  corpus: string;
  model: string;
}

export interface ModelListState extends CallState<ModelRow[]> {
  corpus: string;
  /** The models of the requested kind. `data` includes the other kinds too. */
  rows: ModelRow[];
  /** The model with the requested name or, if no name was requested, the first. */
  current?: ModelRow;
}

/** Lists a corpus's models. Storing one does not increment the corpus's revision, so this reloads after each job. */
export function useModels(corpus: string, kind: ModelKind, name: string | undefined): ModelListState {
  const modelList = useCall("listModels", { corpus });
  const reload = useEffectEvent(modelList.reload);
  useEffect(() => useJobs.subscribe((state, previous) => state.jobs.length < previous.jobs.length && reload()), []);
  // A script or another tab may have trained the model that a link names.
  useEffect(() => () => reload(), [name]);
  const rows = modelList.data?.filter((row) => row.kind === kind) ?? [];
  return { ...modelList, corpus, rows, current: name === undefined ? rows[0] : rows.find((row) => row.name === name) };
}
