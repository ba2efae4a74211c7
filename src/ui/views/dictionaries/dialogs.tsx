import { t } from "@lingui/core/macro";
import { useState } from "react";
import { findNameAmong } from "../../../core/common/unique-name";
import type { DictionaryFormat } from "../../../features/dictionaries/api";
import { Checkbox, FormDialog, Select, TextField } from "../../components/controls";
import { ErrorMessage, Note } from "../../components/messages";
import { formatAttributeLabel } from "../../components/scope/scope";
import { useCall } from "../../hooks/useCall";
import { translateEngineText } from "../../i18n/engine-text";
import { callAndRefresh, useCorpora } from "../../stores/corpora";
import { callEngine } from "../../stores/engine";
import { downloadFile } from "../../utils/files";
import { useDictionaryView } from "./useDictionaryView";

interface CreationProps {
  onCreated: (dictionary: string) => void;
  onClose: () => void;
}

const isValidName = (name: string) => name.trim() !== "" && !name.includes("/");

const NameField = (props: { value: string; onChange: (name: string) => void }) => (
  <TextField
    autoFocus
    label={t`Name`}
    hint={t`It starts the name of each category in a search, and cannot contain a slash.`}
    {...props}
  />
);

export function NewDictionaryDialog({ onCreated, onClose }: CreationProps) {
  const corpus = useDictionaryView().corpus.name;
  const [name, setName] = useState("");
  const submit = async () => onCreated((await callAndRefresh("createDictionary", { corpus, dictionary: name })).name);
  return (
    <FormDialog
      title={t`New dictionary`}
      submitLabel={t`Create`}
      submitDisabled={!isValidName(name)}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameField value={name} onChange={setName} />
    </FormDialog>
  );
}

export function CopyDialog({ onCreated, onClose }: CreationProps) {
  const { corpus } = useDictionaryView();
  const corpora = useCorpora((state) => state.corpora) ?? [];
  const sources = corpora.flatMap(({ name, dictionaries }) =>
    dictionaries.map((dictionary) => ({ corpus: name, dictionary: dictionary.name })),
  );
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      sources.findIndex((source) => source.corpus !== corpus.name),
    ),
  );
  async function submit() {
    const { name, content } = await callEngine("getDictionary", sources[index]);
    const dictionary = findNameAmong(name, corpus.dictionaries);
    await callAndRefresh("createDictionary", { corpus: corpus.name, dictionary, content });
    onCreated(dictionary);
  }
  return (
    <FormDialog title={t`Copy a dictionary to this corpus`} submitLabel={t`Copy`} onSubmit={submit} onClose={onClose}>
      <Select<string>
        label={t`Corpus and dictionary`}
        hint={t`Later edits of the copy do not change the original.`}
        value={String(index)}
        options={sources.map((source, i) => [String(i), `${source.corpus} · ${source.dictionary}`] as const)}
        onChange={(choice) => setIndex(Number(choice))}
      />
    </FormDialog>
  );
}

const FORMATS: Record<DictionaryFormat, string> = {
  csv: t`CSV, which holds everything`,
  dic: t`LIWC (.dic)`,
  yml: t`quanteda (YAML)`,
};

export function ExportDialog({ dictionary, onClose }: { dictionary: string; onClose: () => void }) {
  const corpus = useDictionaryView().corpus.name;
  const [format, setFormat] = useState<DictionaryFormat>("csv");
  const { data, loading, error } = useCall("exportDictionary", { corpus, dictionary, format });
  return (
    <FormDialog
      title={t`Save the dictionary as a file`}
      submitLabel={t`Save`}
      submitDisabled={loading || !data}
      onSubmit={() => downloadFile(data!.file, `${dictionary}.${format}`)}
      onClose={onClose}
    >
      <Select label={t`Format`} value={format} options={FORMATS} onChange={setFormat} />
      <ErrorMessage error={error} />
      <div role="status">
        {data && data.notes.length > 0 && (
          <Note>
            {data.notes.map((note) => (
              <p key={note}>{translateEngineText(note)}</p>
            ))}
          </Note>
        )}
      </div>
    </FormDialog>
  );
}

export function SettingsDialog({
  dictionary,
  onRenamed,
  onClose,
}: {
  dictionary: string;
  onRenamed: (name: string) => void;
  onClose: () => void;
}) {
  const { name: corpus, attributes } = useDictionaryView().corpus;
  const stored = useCall("getDictionary", { corpus, dictionary }).data?.content;
  const [name, setName] = useState(dictionary);
  const [options, setOptions] = useState<{ attribute?: string; matchCase?: boolean }>({});
  async function submit() {
    await callAndRefresh("editDictionary", { corpus, dictionary, edits: [{ kind: "setOptions", ...options }] });
    if (name.trim() === dictionary) return;
    await callAndRefresh("renameDictionary", { corpus, dictionary, name });
    onRenamed(name.trim());
  }
  return (
    <FormDialog
      title={t`Dictionary settings`}
      submitLabel={t`Save`}
      submitDisabled={!isValidName(name)}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameField value={name} onChange={setName} />
      <Select<string>
        label={t`Entries match`}
        hint={t`With lemmas, “fight” also finds “fought”. The corpus must be annotated for that.`}
        value={options.attribute ?? stored?.attribute ?? "word"}
        options={attributes.map((attribute) => [attribute, formatAttributeLabel(attribute)] as const)}
        onChange={(attribute) => setOptions({ ...options, attribute })}
      />
      <Checkbox
        label={t`Match case`}
        checked={options.matchCase ?? stored?.matchCase ?? false}
        onChange={(matchCase) => setOptions({ ...options, matchCase })}
      />
    </FormDialog>
  );
}
