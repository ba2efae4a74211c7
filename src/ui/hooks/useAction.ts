import { useState } from "react";
import { toError, isAbortError } from "../stores/engine";

/** For a form that shows its own error: `run` awaits an action and keeps `busy` and `error` up to date. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  async function run(action: () => Promise<unknown>) {
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: isAbortError(error) ? undefined : toError(error) });
    }
  }
  return { ...state, run };
}
