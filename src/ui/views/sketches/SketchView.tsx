import { t } from "@lingui/core/macro";
import { MissingAnnotation } from "../../components/annotation/MissingAnnotation";
import { SuggestedWords } from "../../components/fields/SuggestedWords";
import { EmptyState } from "../../components/messages";
import { ScopePicker } from "../../components/scope";
import { TextSearchBox } from "../../components/search/TextSearchBox";
import { Tabs } from "../../components/Tabs";
import { View } from "../../components/View";
import { DifferenceTab } from "./DifferenceTab";
import { SketchTab } from "./SketchTab";
import { ThesaurusTab } from "./ThesaurusTab";
import { useSketchView } from "./useSketchView";

const TABS = { sketch: t`Sketch`, difference: t`Difference`, thesaurus: t`Thesaurus` };

function SketchContent() {
  const { request, headwordRequest, update } = useSketchView();
  const { tab = "sketch" } = request;
  const selectWord = (word: string) => update({ word, partOfSpeech: undefined });
  return (
    <>
      <TextSearchBox
        label={t`Word`}
        placeholder={t`One word, in any of its forms`}
        value={headwordRequest.word}
        onSearch={selectWord}
      />
      {headwordRequest.word.trim() ? (
        <Tabs
          label={t`Displays of the word sketch`}
          value={tab}
          options={TABS}
          onChange={(next) => update({ tab: next })}
        >
          {tab === "difference" ? <DifferenceTab /> : tab === "thesaurus" ? <ThesaurusTab /> : <SketchTab />}
        </Tabs>
      ) : (
        <EmptyState title={t`Choose a word`} actions={<SuggestedWords onPick={selectWord} />}>
          {t`Type any form of a word to see what describes it, what it does and what is done to it.`}
        </EmptyState>
      )}
    </>
  );
}

export default function SketchView() {
  const { attributes } = useSketchView().corpus;
  const hasDependencies = attributes.includes("head") && attributes.includes("deprel");
  return (
    <View
      title={t`Word sketch`}
      description={t`A word’s collocates, by their grammatical relation to it.`}
      actions={hasDependencies && <ScopePicker attribute={false} />}
    >
      {hasDependencies ? (
        <SketchContent />
      ) : (
        <MissingAnnotation
          title={t`This corpus has not been parsed`}
        >{t`A sketch needs dependency relations, which say what each word modifies or is the subject or object of.`}</MissingAnnotation>
      )}
    </View>
  );
}
