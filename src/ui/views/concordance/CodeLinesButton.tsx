import { plural, t } from "@lingui/core/macro";
import { Highlighter, X } from "lucide-react";
import { useState } from "react";
import { Button, DialogButton, FormDialog, Select, TextField } from "../../components/controls";
import { runJob } from "../../stores/jobs";
import { showNotice } from "../../stores/notices";
import { getCoder } from "../coding/coder";
import type { LineSelection } from "./line-selection";
import { useConcordance } from "./useConcordance";

interface CodeLinesProps {
  lineCount: number;
  /** The names of the existing codes. */
  names: string[];
  /** If it is empty, all lines are coded. */
  selection: LineSelection;
}

function CodeLinesDialog({ lineCount, names, selection, onClose }: CodeLinesProps & { onClose: () => void }) {
  const { hits } = useConcordance();
  const selectedCount = selection.passages.length;
  const [code, setCode] = useState("");
  const [unit, setUnit] = useState<"node" | "sentence" | "paragraph">("node");
  async function codeLines() {
    const [title, assignment] = [t`Coding the lines`, { code, unit, coder: getCoder() }];
    const { addedCount } = await (selectedCount > 0
      ? runJob(title, "codePassages", { corpus: hits.corpus, passages: selection.passages, ...assignment })
      : runJob(title, "codeHits", { ...hits, ...assignment }));
    showNotice(
      plural(addedCount, {
        one: "Coded # passage. You can undo this under Coding.",
        other: "Coded # passages. You can undo this under Coding.",
      }),
    );
  }
  return (
    <FormDialog
      title={
        selectedCount > 0
          ? plural(selectedCount, { one: "Code the selected line", other: "Code # selected lines" })
          : plural(lineCount, { one: "Code this line", other: "Code all # lines" })
      }
      submitLabel={t`Apply`}
      submitDisabled={!code.trim()}
      onSubmit={codeLines}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={t`Code`}
        placeholder={t`A new or existing code`}
        value={code}
        suggestions={names}
        onChange={setCode}
      />
      <Select
        label={t`Passage to code`}
        value={unit}
        options={{ node: t`The node`, sentence: t`Its sentence`, paragraph: t`Its paragraph` }}
        onChange={setUnit}
      />
      <p className="muted">{t`The lines keep their other codes. To code only some of them, tick or filter them first.`}</p>
    </FormDialog>
  );
}

export const CodeLinesButton = (props: CodeLinesProps) => (
  <>
    <DialogButton kind="quiet" renderDialog={(close) => <CodeLinesDialog {...props} onClose={close} />}>
      <Highlighter /> {t({ message: "Code", context: "verb" })}
    </DialogButton>
    {props.selection.passages.length > 0 && (
      <Button kind="quiet" hint={t`Clear the selection`} onClick={props.selection.clear}>
        {plural({ selectedCount: props.selection.passages.length }, { one: "# selected", other: "# selected" })} <X />
      </Button>
    )}
  </>
);
