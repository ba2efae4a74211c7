import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { DictionaryEntry } from "../../../../api/dictionary";
import { Checkbox, FormDialog, NumberField, TextField } from "../../../components/controls";
import { ErrorMessage } from "../../../components/messages";
import type { CountedEntry, Editor } from "./useEditor";

interface EntryDialogProps {
  editor: Editor;
  path: string[];
  entry: CountedEntry;
  onClose: () => void;
}

export function EntryDialog({ editor, path, entry: { hits: _hits, error, ...stored }, onClose }: EntryDialogProps) {
  const [entry, setEntry] = useState<DictionaryEntry>(stored);
  const change = (changes: Partial<DictionaryEntry>) => setEntry((previous) => ({ ...previous, ...changes }));
  return (
    <FormDialog
      title={t`Edit the entry`}
      submitLabel={t`Save`}
      submitDisabled={!entry.text.trim()}
      onSubmit={() => editor.edit({ kind: "replaceEntry", path, text: stored.text, entry })}
      onClose={onClose}
    >
      <TextField autoFocus label={t`Entry`} value={entry.text} onChange={(text) => change({ text })} />
      <ErrorMessage error={error} />
      <Checkbox label={t`It is a CQL query`} checked={entry.cql ?? false} onChange={(cql) => change({ cql })} />
      <Checkbox
        label={t`Exclude`}
        hint={t`Whatever it matches is no hit of this category or its subcategories.`}
        checked={entry.exclude ?? false}
        onChange={(exclude) => change({ exclude })}
      />
      <NumberField
        label={t`Weight`}
        hint={t`What each hit adds to a score, such as −2 for a negative word.`}
        step="any"
        placeholder="1"
        disabled={entry.exclude}
        value={entry.weight}
        onChange={(weight) => change({ weight })}
        onClear={() => change({ weight: undefined })}
      />
    </FormDialog>
  );
}
