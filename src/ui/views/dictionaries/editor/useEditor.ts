// Sends a dictionary's edits to the engine, which stores each at once, and keeps what undoes them.
import { useState } from "react";
import type { CallRequest, CallResults } from "../../../../api";
import type { Dictionary } from "../../../../api/dictionary";
import { callAndRefresh } from "../../../stores/corpora";

export type EditRequest = CallRequest<"editDictionary">["edits"][number];
export type CountedCategory = CallResults["countDictionary"]["categories"][number];
export type CountedEntry = CountedCategory["entries"][number];

const MAX_UNDO_STEPS = 30;

export function useEditor(corpus: string, dictionary: string) {
  // Each step has the content before an edit, and the fingerprint after it.
  const [steps, setSteps] = useState<{ content: Dictionary; fingerprint: string }[]>([]);
  const send = (edits: EditRequest[]) => callAndRefresh("editDictionary", { corpus, dictionary, edits });
  return {
    dictionary,
    async edit(...edits: EditRequest[]) {
      const { previous, fingerprint } = await send(edits);
      setSteps((earlier) => [...earlier, { content: previous, fingerprint }].slice(-MAX_UNDO_STEPS));
    },
    canUndo: steps.length > 0,
    /** Rejects if another tab has edited the dictionary since. */
    async undo() {
      setSteps(steps.slice(0, -1));
      await send([{ kind: "replace", ...steps.at(-1)! }]);
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
