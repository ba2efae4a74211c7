import { useState } from "react";

/** Editable state that resets to `value` whenever `value` changes (compared as JSON). */
export function useDraft<Value>(value: Value) {
  const valueJson = JSON.stringify(value);
  const [state, setState] = useState({ valueJson, draft: value });
  if (state.valueJson !== valueJson) setState({ valueJson, draft: value });
  return [
    state.valueJson === valueJson ? state.draft : value,
    (draft: Value) => setState({ valueJson, draft }),
  ] as const;
}
