// The buttons that create, import, export, configure and delete a dictionary.
import { t } from "@lingui/core/macro";
import { Copy, Download, Plus, Settings2, Trash2, Upload } from "lucide-react";
import { DeleteDialog, DialogButton, FileButton } from "../../components/controls";
import { callAndRefresh, useCorpora } from "../../stores/corpora";
import { runJob } from "../../stores/jobs";
import { notifyOnError } from "../../stores/notices";
import type { PickedFile } from "../../utils/files";
import { CopyDialog, ExportDialog, NewDictionaryDialog, SettingsDialog } from "./dialogs";
import { useDictionaryView } from "./useDictionaryView";

interface CreationProps {
  isProminent: boolean;
  onCreated: (dictionary: string, notes?: string[]) => void;
}

export function CreationButtons({ isProminent, onCreated }: CreationProps) {
  const corpus = useDictionaryView().corpus.name;
  const kind = isProminent ? "plain" : "quiet";
  const canCopy = useCorpora(({ corpora }) => corpora?.some(({ dictionaries }) => dictionaries.length > 0));
  async function importFile([file]: PickedFile[]) {
    const result = await notifyOnError(runJob(t`Importing a dictionary`, "importDictionary", { corpus, file }));
    if (result) onCreated(result.name, result.notes);
  }
  return (
    <>
      <DialogButton
        kind={isProminent ? "primary" : kind}
        renderDialog={(close) => <NewDictionaryDialog onCreated={onCreated} onClose={close} />}
      >
        <Plus /> {t`New dictionary`}
      </DialogButton>
      <FileButton kind={kind} accept=".csv,.tsv,.txt,.dic,.dicx,.yml,.yaml,.json" onFiles={importFile}>
        <Upload /> {t`Import`}
      </FileButton>
      {canCopy && (
        <DialogButton kind={kind} renderDialog={(close) => <CopyDialog onCreated={onCreated} onClose={close} />}>
          <Copy /> {t`Copy from…`}
        </DialogButton>
      )}
    </>
  );
}

/** `onRenamed` receives undefined after a deletion. */
export function DictionaryButtons({
  dictionary,
  onRenamed,
}: {
  dictionary: string;
  onRenamed: (name: string | undefined) => void;
}) {
  const corpus = useDictionaryView().corpus.name;
  async function deleteDictionary() {
    await callAndRefresh("deleteDictionary", { corpus, dictionary });
    onRenamed(undefined);
  }
  return (
    <>
      <DialogButton kind="quiet" renderDialog={(close) => <ExportDialog dictionary={dictionary} onClose={close} />}>
        <Download /> {t`Save as file`}
      </DialogButton>
      <DialogButton
        kind="quiet"
        renderDialog={(close) => <SettingsDialog dictionary={dictionary} onRenamed={onRenamed} onClose={close} />}
      >
        <Settings2 /> {t`Settings`}
      </DialogButton>
      <DialogButton
        kind="quiet"
        renderDialog={(close) => (
          <DeleteDialog name={dictionary} onSubmit={deleteDictionary} onClose={close}>
            {t`All its categories and entries are deleted. This cannot be undone, so save it as a file first if you may need it.`}
          </DeleteDialog>
        )}
      >
        <Trash2 /> {t`Delete`}
      </DialogButton>
    </>
  );
}
