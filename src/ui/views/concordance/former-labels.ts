// While a list is sorted or filtered by label, labelling a line would move it and put another under the cursor.
// The list therefore keeps using each line's former label until the user applies the new labels.
import { create } from "zustand";
import type { ConcordanceLine } from "../../../features/concordance/api";
import { getHitSteps } from "../../../features/concordance/api-hit-steps";
import { getLineAddress, isSameAddress } from "./line-selection";
import { normalizeSortLevels, useConcordance, type HitsRequest } from "./useConcordance";

type FormerLabel = NonNullable<HitsRequest["formerLabels"]>[number];

/** Former labels of the list identified by `listKey`. They survive a visit to another view. */
const useFormerLabelStore = create<{ listKey?: string; lines: FormerLabel[] }>(() => ({ lines: [] }));

export function useFormerLabels() {
  const { request, hits } = useConcordance();
  const { sort, shuffle, tab = "lines" } = request;
  const keys = [
    ...normalizeSortLevels(sort),
    ...getHitSteps(hits).flatMap((step) => ("only" in step ? step.only : [])),
  ];
  const dependsOnLabels = tab === "lines" && keys.some(({ by }) => by === "label");
  const listKey = JSON.stringify([hits, sort, shuffle]);
  const state = useFormerLabelStore();
  const formerLabels = dependsOnLabels && state.listKey === listKey ? state.lines : undefined;

  /** Records the line's current label. Must be called before the label changes. */
  function recordLabel(labelled: ConcordanceLine) {
    const line = { ...getLineAddress(labelled), label: labelled.label };
    useFormerLabelStore.setState((previous) => {
      if (!dependsOnLabels) return { listKey: undefined, lines: [] };
      const lines = previous.listKey === listKey ? previous.lines : [];
      return { listKey, lines: lines.some((other) => isSameAddress(other, line)) ? lines : [...lines, line] };
    });
  }
  return { formerLabels, recordLabel, clear: () => useFormerLabelStore.setState({ listKey: undefined, lines: [] }) };
}
