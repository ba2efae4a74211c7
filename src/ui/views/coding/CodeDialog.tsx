// Creates, edits, merges or deletes a code.
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { CODE_COLOURS } from "../../../api/coding";
import type { Code } from "../../../features/coding/api-results";
import { Button, DeleteDialog, Field, FieldGrid, FormDialog, Select, TextField } from "../../components/controls";
import { isolateBidi } from "../../components/Text";
import { useView } from "../../hooks/useView";
import { callAndRefresh } from "../../stores/corpora";
import { resetCodeKeys } from "./code-keys";
import styles from "./Coding.module.css";

interface CodeDialogProps {
  codes: Code[];
  /** Absent for a new code. */
  code?: Code;
  onClose: () => void;
}

export const listCodeOptions = (codes: Code[]) =>
  codes.map(({ name, depth }) => [name, "\u2003".repeat(depth) + name] as const);

function MergeDialog({ codes, code, onClose }: Required<CodeDialogProps>) {
  const { corpus } = useView();
  const others = codes.filter(({ name }) => name !== code.name);
  const [into, setInto] = useState(code.parent || others[0].name);
  async function merge() {
    await callAndRefresh("mergeCodes", { corpus: corpus.name, code: code.name, into });
    resetCodeKeys(corpus);
  }
  return (
    <FormDialog
      title={t`Merge “${{ name: isolateBidi(code.name) }}” into another code`}
      submitLabel={t`Merge`}
      onSubmit={merge}
      onClose={onClose}
    >
      <Select label={t`Code that remains`} value={into} options={listCodeOptions(others)} onChange={setInto} />
      <p>{t`That code gets this one’s passages, subcodes and notes. You can undo this.`}</p>
    </FormDialog>
  );
}

export function CodeDialog({ codes, code, onClose }: CodeDialogProps) {
  const { corpus } = useView();
  const [mode, setMode] = useState<"edit" | "merge" | "delete">("edit");
  const [initial] = useState(() => {
    const {
      name = "",
      parent = "",
      colour = CODE_COLOURS[codes.length % CODE_COLOURS.length],
      definition = "",
      memo = "",
    } = code ?? {};
    return { name, parent, colour, definition, memo };
  });
  // Only the edited fields are sent, so that another tab's changes to the others remain.
  const [changes, setChanges] = useState<Partial<typeof initial>>({});
  const draft = { ...initial, ...changes };
  const setField = (field: keyof typeof initial) => (value: string) => setChanges({ ...changes, [field]: value });

  async function save() {
    await (code
      ? callAndRefresh("editCode", { corpus: corpus.name, code: code.name, ...changes })
      : callAndRefresh("createCode", { corpus: corpus.name, ...draft }));
    resetCodeKeys(corpus);
  }
  async function deleteCode() {
    await callAndRefresh("deleteCode", { corpus: corpus.name, code: code!.name });
    resetCodeKeys(corpus);
  }
  if (mode === "merge") return <MergeDialog codes={codes} code={code!} onClose={onClose} />;
  if (mode === "delete")
    return (
      <DeleteDialog name={code!.name} onSubmit={deleteCode} onClose={onClose}>
        {t`The code is removed from all its passages, for every coder, and its subcodes move up one level. You can undo this.`}
      </DeleteDialog>
    );
  return (
    <FormDialog
      title={code ? t`Edit the code` : t`New code`}
      submitLabel={t`Save`}
      submitDisabled={!draft.name.trim()}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField autoFocus label={t`Name`} value={draft.name} onChange={setField("name")} />
      <FieldGrid>
        <Select
          label={t`Subcode of`}
          value={draft.parent}
          options={[["", t`No other code`], ...listCodeOptions(codes.filter(({ name }) => name !== code?.name))]}
          onChange={setField("parent")}
        />
        <Field label={t`Colour`}>
          {(control) => (
            <input
              {...control}
              type="color"
              className={styles.colourInput}
              value={draft.colour}
              onChange={({ target }) => setField("colour")(target.value)}
            />
          )}
        </Field>
      </FieldGrid>
      <TextField
        rows={3}
        label={t`Definition`}
        hint={t`What it means, and when to apply it.`}
        value={draft.definition}
        onChange={setField("definition")}
      />
      <TextField rows={3} label={t`Memo`} value={draft.memo} onChange={setField("memo")} />
      {code && (
        <div className="row">
          <Button disabled={codes.length < 2} onClick={() => setMode("merge")}>{t`Merge…`}</Button>
          <Button onClick={() => setMode("delete")}>{t`Delete…`}</Button>
        </div>
      )}
    </FormDialog>
  );
}
