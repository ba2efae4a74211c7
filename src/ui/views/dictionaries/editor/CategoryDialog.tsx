import { t } from "@lingui/core/macro";
import { useState } from "react";
import { startsWithPath } from "../../../../core/syntax/category-names";
import { FormDialog, NumberField, Select, TextField } from "../../../components/controls";
import { useDictionaryView } from "../useDictionaryView";
import type { CountedCategory, Editor, EditRequest } from "./useEditor";

interface CategoryDialogProps {
  editor: Editor;
  categories: CountedCategory[];
  /** The category to rename, move or weight. Without it, the dialog adds one. */
  path?: string[];
  onClose: () => void;
}

export function CategoryDialog({ editor, categories, path, onClose }: CategoryDialogProps) {
  const { update } = useDictionaryView();
  const [name, setName] = useState(path?.at(-1) ?? "");
  const [parentName, setParentName] = useState(path?.slice(0, -1).join("/") ?? "");
  const [weight, setWeight] = useState<number>();
  const weightEdits = categories
    .filter((other) => weight !== undefined && startsWithPath(other.path, path!))
    .map((other): EditRequest => ({
      kind: "add",
      path: other.path,
      entries: other.entries.map(({ text, cql, exclude }) => ({ text, cql, exclude, weight })),
    }));
  const parents = categories.map((other) => other.path).filter((other) => !path || !startsWithPath(other, path));
  async function submit() {
    const to = [...(parents.find((other) => other.join("/") === parentName) ?? []), name.trim()];
    await editor.edit(...weightEdits, path ? { kind: "moveCategory", path, to } : { kind: "add", path: to });
    update({ path: to }, { replace: true });
  }
  return (
    <FormDialog
      title={path ? t`Edit the category` : t`New category`}
      submitLabel={path ? t`Save` : t`Create`}
      submitDisabled={!name.trim()}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField autoFocus label={t`Name`} value={name} onChange={setName} />
      {parents.length > 0 && (
        <Select<string>
          label={t`Parent category`}
          hint={t`A category also counts the hits of its subcategories.`}
          value={parentName}
          options={[
            ["", t({ message: "None", context: "parent category" })],
            ...parents.map((other) => [other.join("/"), other.join("/")] as const),
          ]}
          onChange={setParentName}
        />
      )}
      {path && (
        <NumberField
          label={t`Weight of all its entries`}
          hint={t`For example −1 for a category of negative words. Leave it empty to keep the weights.`}
          step="any"
          value={weight}
          onChange={setWeight}
          onClear={() => setWeight(undefined)}
        />
      )}
    </FormDialog>
  );
}
