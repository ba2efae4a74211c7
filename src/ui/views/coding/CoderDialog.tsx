import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import type { Codebook } from "../../../features/coding/api-results";
import { Checkbox, FormDialog, TextField } from "../../components/controls";
import { isolateBidi } from "../../components/Text";
import { useView } from "../../hooks/useView";
import { callAndRefresh } from "../../stores/corpora";
import { formatCoder, getCoder, useCoder } from "./coder";

/** Sets the name under which this browser codes, and offers to give it the passages that were coded so far. */
export function CoderDialog({
  codebook,
  onSaved,
  onClose,
}: {
  codebook: Codebook;
  onSaved?: () => unknown;
  onClose: () => void;
}) {
  const { corpus } = useView();
  const [previous] = useState(getCoder);
  const [name, setName] = useState(previous);
  const earlier = [previous, ""].flatMap((coder) => codebook.coders.find((other) => other.name === coder) ?? []).at(0);
  const [renames, setRenames] = useState(earlier?.name === "");
  const coder = name.trim();
  async function save() {
    if (earlier && renames)
      await callAndRefresh("renameCoder", { corpus: corpus.name, coder: earlier.name, to: coder });
    useCoder.setState({ coder });
    await onSaved?.();
  }
  return (
    <FormDialog
      title={t`Who is coding?`}
      submitLabel={t`Save`}
      submitDisabled={!coder || coder.length > 100}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={t`Your name`}
        hint={t`It is stored with every passage that you code in this browser, and tells your coding from a colleague’s.`}
        value={name}
        suggestions={codebook.coders.map((other) => other.name).filter(Boolean)}
        onChange={setName}
      />
      {earlier && (
        <Checkbox
          label={t`Give this name to the ${plural({ passageCount: earlier.passageCount }, { one: "# passage", other: "# passages" })} of “${{ coder: isolateBidi(formatCoder(earlier.name)) }}”`}
          checked={renames}
          onChange={setRenames}
        />
      )}
    </FormDialog>
  );
}
