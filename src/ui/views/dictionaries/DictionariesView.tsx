import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Button, Select } from "../../components/controls";
import { EmptyState, Note } from "../../components/messages";
import { ScopePicker } from "../../components/scope";
import { Tabs } from "../../components/Tabs";
import { Toolbar, View } from "../../components/View";
import { useCall } from "../../hooks/useCall";
import { translateEngineText } from "../../i18n/engine-text";
import { CreationButtons, DictionaryButtons } from "./DictionaryButtons";
import { EntriesTab } from "./editor/EntriesTab";
import { ScoresTab } from "./ScoresTab";
import { TablesTab } from "./TablesTab";
import { useDictionaryView, type DictionaryTab } from "./useDictionaryView";

const TABS: Record<DictionaryTab, string> = {
  entries: t`Entries`,
  table: t`Table`,
  pairs: t`Co-occurrence`,
  scores: t`Scores`,
};

export default function DictionariesView() {
  const { corpus, request, update } = useDictionaryView();
  const { tab = "entries" } = request;
  const { dictionaries } = corpus;
  const name = request.dictionary ?? dictionaries.at(0)?.name;
  const exists = dictionaries.some((other) => other.name === name);
  const listing = useCall("listDictionaries", { corpus: corpus.name }).data?.find((other) => other.name === name);
  const [importNotes, setImportNotes] = useState<string[]>([]);
  function openDictionary(dictionary: string | undefined, notes: string[] = []) {
    setImportNotes(notes);
    update({ dictionary, path: undefined, level: undefined, scored: undefined });
  }
  const creationButtons = <CreationButtons isProminent={dictionaries.length === 0} onCreated={openDictionary} />;
  return (
    <View
      title={t`Dictionaries`}
      description={t`Your own categories of words and phrases, which work wherever a query does.`}
      actions={<ScopePicker attribute={false} />}
    >
      {name === undefined || dictionaries.length === 0 ? (
        <EmptyState title={t`No dictionaries yet`} actions={creationButtons}>
          {t`A dictionary gathers words under themes such as war or family. Write one here, or import a table, a LIWC file or quanteda’s YAML.`}
        </EmptyState>
      ) : (
        <Toolbar>
          <Select<string>
            inline
            label={t`Dictionary`}
            value={name}
            options={dictionaries.map((other) => [other.name, other.name] as const)}
            onChange={(choice) => openDictionary(choice)}
          />
          <div className="row icons-when-narrow" style={{ gap: 0 }}>
            {creationButtons}
            {exists && <DictionaryButtons dictionary={name} onRenamed={openDictionary} />}
          </div>
        </Toolbar>
      )}
      {importNotes.length > 0 && (
        <Note>
          {importNotes.map((note) => (
            <p key={note}>{translateEngineText(note)}</p>
          ))}
          <Button kind="quiet" onClick={() => setImportNotes([])}>{t`Dismiss`}</Button>
        </Note>
      )}
      {!exists && dictionaries.length > 0 && (
        <EmptyState
          title={t`This dictionary does not exist`}
        >{t`It may have been renamed or deleted. Choose another.`}</EmptyState>
      )}
      {exists && (
        <Tabs label={t`Dictionary`} value={tab} options={TABS} onChange={(choice) => update({ tab: choice })}>
          {tab === "entries" ? (
            <EntriesTab key={name} dictionary={name!} />
          ) : listing?.categories.length === 0 ? (
            <EmptyState title={t`No categories yet`}>{t`Add one under Entries.`}</EmptyState>
          ) : (
            listing && (tab === "scores" ? <ScoresTab listing={listing} /> : <TablesTab listing={listing} tab={tab} />)
          )}
        </Tabs>
      )}
    </View>
  );
}
