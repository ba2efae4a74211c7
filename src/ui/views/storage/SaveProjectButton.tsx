import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { translateEngineText } from "../../i18n/engine-text";
import type { CallResults } from "../../../api";
import { Checkbox, FormDialog, SaveButton } from "../../components/controls";
import type { ButtonProps } from "../../components/controls/Button";
import { downloadFile } from "../../utils/files";
import { runJob } from "../../stores/jobs";
import { notifyOnError } from "../../stores/notices";
import { PROJECT_EXTENSION } from "../../stores/project";

function describeOmittedItem({ kind, name, content }: CallResults["exportProject"]["omitted"][number]) {
  const phrase = translateEngineText(content);
  if (kind === "coding")
    return (
      <Trans>
        The detached coded passages of “<bdi>{name}</bdi>” hold {phrase}.
      </Trans>
    );
  return kind === "model" ? (
    <Trans>
      The model “<bdi>{name}</bdi>” holds {phrase}.
    </Trans>
  ) : (
    <Trans>
      The vocabulary “<bdi>{name}</bdi>” holds {phrase}.
    </Trans>
  );
}

/** Exports `corpus`, or all corpora if omitted. If models contain removed text, it asks whether to include them. */
export function SaveProjectButton({
  corpus,
  onSaved,
  ...button
}: ButtonProps & { corpus?: string; onSaved?: () => void }) {
  const [partialExport, setPartialExport] = useState<CallResults["exportProject"]>();
  const [includeRemovedText, setIncludeRemovedText] = useState(true);
  const exportProject = (options = {}) =>
    runJob(t`Saving the project`, "exportProject", { corpora: corpus ? [corpus] : undefined, ...options });
  function saveFile({ file }: CallResults["exportProject"]) {
    downloadFile(file, `${corpus ?? "project"}${PROJECT_EXTENSION}`);
    onSaved?.();
  }

  async function startExport() {
    const result = await exportProject();
    if (result.omitted.length > 0) setPartialExport(result);
    else saveFile(result);
  }
  return (
    <>
      <SaveButton {...button} onClick={() => notifyOnError(startExport())} />
      {partialExport && (
        <FormDialog
          title={t`Include items that contain removed text?`}
          submitLabel={t`Save`}
          onSubmit={async () =>
            saveFile(includeRemovedText ? await exportProject({ includeRemovedText }) : partialExport)
          }
          onClose={() => setPartialExport(undefined)}
        >
          <ul>
            {partialExport.omitted.map((item, index) => (
              <li key={index}>{describeOmittedItem(item)}</li>
            ))}
          </ul>
          <Checkbox
            label={t`Include them, with that text`}
            hint={t`Keep this on for a backup. Switch it off if whoever gets the file must not see the text.`}
            checked={includeRemovedText}
            onChange={setIncludeRemovedText}
          />
        </FormDialog>
      )}
    </>
  );
}
