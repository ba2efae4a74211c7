// Saves the coding for a colleague or another program, and merges a colleague's file.
import { plural, t } from "@lingui/core/macro";
import { ArrowLeftRight, Upload } from "lucide-react";
import { useState } from "react";
import type { CallRequest } from "../../../api";
import type { CallError } from "../../../api/errors";
import type { Codebook, MergeReport } from "../../../features/coding/api-results";
import { FileButton, FormDialog, Popover, SaveButton, Select, TextField } from "../../components/controls";
import { isolateBidi } from "../../components/Text";
import { useView } from "../../hooks/useView";
import { runExport, runJob } from "../../stores/jobs";
import { notifyOnError, showNotice } from "../../stores/notices";
import { formatCoder, getCoder } from "./coder";
import { CoderDialog } from "./CoderDialog";

function describeMerge({ coder, addedCodes, attachedCount, searchedCount, detachedCount }: MergeReport) {
  return [
    t`Merged ${plural(attachedCount, { one: "# passage", other: "# passages" })} from “${{ coder: isolateBidi(formatCoder(coder)) }}”, with ${plural({ codeCount: addedCodes.length }, { one: "# new code", other: "# new codes" })}.`,
    searchedCount > 0 &&
      plural(searchedCount, {
        one: "# was found in a text that differs from theirs.",
        other: "# were found in texts that differ from theirs.",
      }),
    detachedCount > 0 &&
      plural(detachedCount, {
        one: "# more was not found: see “Detached”.",
        other: "# more were not found: see “Detached”.",
      }),
  ]
    .filter(Boolean)
    .join(" ");
}

async function mergeFile(request: CallRequest<"mergeCoding">) {
  const report = await runJob(t`Merging the coding`, "mergeCoding", request);
  showNotice(describeMerge(report), { lasting: report.detachedCount + report.searchedCount > 0 });
}

interface Conflict {
  corpus: string;
  file: Blob;
  coder: string;
}

function ConflictDialog({ conflict: { coder, ...request }, onClose }: { conflict: Conflict; onClose: () => void }) {
  const [choice, setChoice] = useState<"replace" | "add" | "rename">(coder === getCoder() ? "rename" : "replace");
  const [name, setName] = useState("");
  return (
    <FormDialog
      title={t`There are passages from “${{ coder: isolateBidi(formatCoder(coder)) }}” already`}
      submitLabel={t`Merge`}
      submitDisabled={choice === "rename" && !name.trim()}
      onSubmit={() => mergeFile({ ...request, ...(choice === "rename" ? { coder: name } : { onConflict: choice }) })}
      onClose={onClose}
    >
      <Select
        label={t`The file’s passages`}
        value={choice}
        options={{
          replace: t`Replace that coder’s earlier ones`,
          add: t`Are added to that coder’s earlier ones`,
          rename: t`Are from another coder`,
        }}
        onChange={setChoice}
      />
      {choice === "rename" && <TextField label={t`That coder’s name`} value={name} onChange={setName} />}
    </FormDialog>
  );
}

export function ExchangeMenu({ codebook }: { codebook: Codebook }) {
  const corpus = useView().corpus.name;
  const [conflict, setConflict] = useState<Conflict>();
  const [asksForName, setAsksForName] = useState(false);
  const saveCodingFile = () =>
    runExport(t`Exporting`, "exportCoding", { corpus, coder: getCoder() }, `${corpus}-${getCoder()}.coding.json`);
  const saveRefiFile = (format: "qdpx" | "qdc") =>
    runExport(t`Exporting`, "exportCoding", { corpus, format }, `${corpus}.${format}`);
  // The file would otherwise lack the passages that were coded before a name was set.
  const needsName = () => !getCoder() || codebook.coders.some(({ name }) => name === "");
  const startMerge = (file: Blob) =>
    mergeFile({ corpus, file }).catch((error: unknown) => {
      const { code, parameters } = error as CallError;
      if (code !== "CODER_ALREADY_EXISTS") throw error;
      setConflict({ corpus, file, coder: String(parameters.coder) });
    });
  const isEmpty = codebook.codes.length === 0;
  const renderActions = (close: () => void) => {
    const closeAndRun = (action: () => unknown) => () => {
      close();
      void action();
    };
    return (
      <div className="stack">
        <h3>{t`With another coder`}</h3>
        <SaveButton
          disabled={isEmpty}
          onClick={closeAndRun(() => (needsName() ? setAsksForName(true) : saveCodingFile()))}
        >{t`Save my coding file`}</SaveButton>
        <FileButton accept=".json" onFiles={([{ data }]) => closeAndRun(() => notifyOnError(startMerge(data)))()}>
          <Upload /> {t`Merge a coding file`}
        </FileButton>
        <p className="muted small">{t`The file has the codebook and your passages, with their text.`}</p>
        <h3>{t`For other programs`}</h3>
        <SaveButton
          disabled={isEmpty}
          onClick={closeAndRun(() => saveRefiFile("qdpx"))}
        >{t`REFI-QDA project (.qdpx)`}</SaveButton>
        <SaveButton
          disabled={isEmpty}
          onClick={closeAndRun(() => saveRefiFile("qdc"))}
        >{t`REFI-QDA codebook (.qdc)`}</SaveButton>
        <p className="muted small">{t`The project has everyone’s passages, and the documents that they are in.`}</p>
      </div>
    );
  };
  return (
    <>
      <Popover label={t`Exchange`} icon={<ArrowLeftRight />} kind="quiet" placement="bottom end">
        {renderActions}
      </Popover>
      {conflict && <ConflictDialog conflict={conflict} onClose={() => setConflict(undefined)} />}
      {asksForName && (
        <CoderDialog codebook={codebook} onSaved={saveCodingFile} onClose={() => setAsksForName(false)} />
      )}
    </>
  );
}
