import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { EntityRow } from "../../../../features/entities/api";
import { Checkbox, FormDialog, Select, TextField } from "../../../components/controls";
import { Text } from "../../../components/Text";
import { useView } from "../../../hooks/useView";
import { callAndRefresh } from "../../../stores/corpora";
import { KIND_LABEL, KIND_LABELS } from "../labels";

export function MergeDialog(props: { rows: EntityRow[]; onMerged: () => void; onClose: () => void }) {
  const { corpus } = useView();
  const rows = props.rows.toSorted((a, b) => b.count - a.count);
  const [into, setInto] = useState(rows[0].id);
  async function merge() {
    const ids = rows.map(({ id }) => id);
    await callAndRefresh("mergeEntities", { corpus: corpus.name, corpusId: corpus.id, ids, into });
    props.onMerged();
  }
  return (
    <FormDialog title={t`Merge aliases`} submitLabel={t`Merge`} onSubmit={merge} onClose={props.onClose}>
      <Select
        label={t`Main name`}
        hint={t`The others become its aliases, in the whole corpus. To separate them again, edit its row.`}
        value={into}
        options={rows.map(({ id, name }) => [id, name] as const)}
        onChange={setInto}
      />
    </FormDialog>
  );
}

export function EditEntityDialog({ entity, onClose }: { entity: EntityRow; onClose: () => void }) {
  const { corpus } = useView();
  const [name, setName] = useState(entity.name);
  const [kind, setKind] = useState(entity.kind);
  const [separatedIds, setSeparatedIds] = useState<string[]>([]);
  async function save() {
    const target = { corpus: corpus.name, corpusId: corpus.id };
    const changes = {
      ...(name !== entity.name && { name: name.trim() || null }),
      ...(kind !== entity.kind && { kind }),
    };
    if (Object.keys(changes).length > 0)
      await callAndRefresh("editEntities", { ...target, ids: [entity.id], ...changes });
    if (separatedIds.length > 0) await callAndRefresh("unmergeEntities", { ...target, ids: separatedIds });
  }
  return (
    <FormDialog title={t`Edit ${{ title: entity.name }}`} submitLabel={t`Save`} onSubmit={save} onClose={onClose}>
      <TextField
        label={t`Name`}
        hint={t`Clear it to restore the text’s own spelling.`}
        value={name}
        onChange={setName}
      />
      <Select label={KIND_LABEL} value={kind} options={KIND_LABELS} onChange={setKind} />
      {entity.aliases.length > 0 && (
        <div role="group" aria-label={t`Aliases`} className="stack" style={{ gap: "0.25rem" }}>
          <p className="muted">{t`Untick an alias to make it a separate name again.`}</p>
          {entity.aliases.map(({ id, name: alias }) => (
            <Checkbox
              key={id}
              label={<Text>{alias}</Text>}
              checked={!separatedIds.includes(id)}
              onChange={(isAlias) =>
                setSeparatedIds(isAlias ? separatedIds.filter((other) => other !== id) : [...separatedIds, id])
              }
            />
          ))}
        </div>
      )}
    </FormDialog>
  );
}
