// The dialogs that change documents and their fields.
import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { FieldGrid, FormDialog, TextField } from "../../components/controls";
import { formatFieldValue } from "../../utils/field-value";
import { callAndRefresh } from "../../stores/corpora";
import { runJob } from "../../stores/jobs";
import { useTargetCorpus } from "./useTargetCorpus";
import type { DocumentRow, CorpusSummary } from "../../../api/corpus";

interface DocumentDialogProps {
  corpus: CorpusSummary;
  onClose: () => void;
}

export function EditDocumentDialog({ corpus, document, onClose }: DocumentDialogProps & { document: DocumentRow }) {
  const target = useTargetCorpus(corpus);
  const [edits, setEdits] = useState(new Map<string, string>());
  const [newField, setNewField] = useState({ field: "", value: "" });
  async function saveEdits() {
    const values = Object.fromEntries(newField.field.trim() ? [...edits, [newField.field, newField.value]] : edits);
    if (Object.keys(values).length > 0)
      await callAndRefresh("editDocuments", { ...target, ids: [document.id], values });
  }
  return (
    <FormDialog
      title={document.title}
      submitLabel={t`Save`}
      submitDisabled={newField.value !== "" && !newField.field.trim()}
      onSubmit={saveEdits}
      onClose={onClose}
    >
      <FieldGrid>
        {corpus.fields.map(({ name }) => (
          <TextField
            key={name}
            label={name}
            value={edits.get(name) ?? formatFieldValue(document.metadata, name)}
            onChange={(value) => setEdits(new Map(edits).set(name, value))}
          />
        ))}
      </FieldGrid>
      <FieldGrid>
        <TextField
          label={t`New field`}
          placeholder={t`genre`}
          value={newField.field}
          onChange={(field) => setNewField({ ...newField, field })}
        />
        <TextField
          label={t`Value of the new field`}
          value={newField.value}
          onChange={(value) => setNewField({ ...newField, value })}
        />
      </FieldGrid>
    </FormDialog>
  );
}

export function SetFieldDialog({ corpus, ids, onClose }: DocumentDialogProps & { ids: number[] }) {
  const [field, setField] = useState("");
  const [value, setValue] = useState("");
  const target = useTargetCorpus(corpus);
  const saveField = () => callAndRefresh("editDocuments", { ...target, ids, field, value });
  return (
    <FormDialog
      title={t`Set a field on ${plural({ idCount: ids.length }, { one: "# document", other: "# documents" })}`}
      submitLabel={t({ message: "Set", context: "button that assigns a value" })}
      submitDisabled={!field.trim()}
      onSubmit={saveField}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={t`Field`}
        hint={t`A new name makes a new field.`}
        suggestions={corpus.fields.map(({ name }) => name)}
        value={field}
        onChange={setField}
      />
      <TextField
        label={t`Value`}
        hint={t`It replaces the value that they have. Leave it empty to clear the field.`}
        value={value}
        onChange={setValue}
      />
    </FormDialog>
  );
}

export function RemoveDocumentsDialog({ corpus, ids, onClose }: DocumentDialogProps & { ids: number[] }) {
  const target = useTargetCorpus(corpus);
  const removeDocuments = () => runJob(t`Removing documents`, "removeDocuments", { ...target, ids });
  return (
    <FormDialog
      danger
      title={t`Remove ${plural({ idCount: ids.length }, { one: "# document", other: "# documents" })}?`}
      submitLabel={t`Remove`}
      onSubmit={removeDocuments}
      onClose={onClose}
    >
      <p>{t`Their words and fields are removed permanently. Any coded passages remain under Coding, as detached passages. Your own files are not touched.`}</p>
    </FormDialog>
  );
}
