import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CorpusSummary } from "../../../api/corpus";
import type { WordRules } from "../../../api/word-rules";
import { AnnotatorFields, useAnnotators } from "../../components/annotation/AnnotatorFields";
import { Button, DialogButton, FormDialog, useDraft } from "../../components/controls";
import { ViewLink } from "../../components/links";
import { ErrorMessage, Note } from "../../components/messages";
import { ProgressBar } from "../../components/ProgressBar";
import { isolateBidi } from "../../components/Text";
import { Section, View } from "../../components/View";
import { useAction } from "../../hooks/useAction";
import { useView } from "../../hooks/useView";
import { runJob, useJob } from "../../stores/jobs";
import { showNotice } from "../../stores/notices";
import { formatList } from "../../utils/format";
import { getLanguageName } from "../../utils/languages";
import styles from "./Annotation.module.css";

function describeAnnotation({ annotator, rules, attributes }: CorpusSummary): string {
  const names = formatList(attributes.slice(1));
  if (annotator)
    return t`This corpus has model-made annotation, from “${{ model: isolateBidi(annotator.name) }}”. Its attributes are ${names}.`;
  if (rules.tagEnglish)
    return t`This corpus has model-made lemmas and parts of speech from an earlier version of Carrel. To add files to it, replace or remove them.`;
  return attributes.length > 1
    ? t`This corpus has the attributes ${names}. A model annotates only the documents whose files did not bring their own tokens.`
    : t`This corpus is not annotated.`;
}

/** Links to the views that the corpus's annotation makes usable. */
function NextViews({ corpus: { name, attributes } }: { corpus: CorpusSummary }) {
  return (
    <div className="row">
      {attributes.includes("deprel") && (
        <ViewLink view="sketch" request={{ corpus: name }}>{t`Sketch a word`}</ViewLink>
      )}
      {attributes.includes("pos") && (
        <ViewLink view="terms" request={{ corpus: name }}>{t`List terms and names`}</ViewLink>
      )}
    </div>
  );
}

async function applyRules(corpus: string, title: string, rules: Partial<WordRules>) {
  const { tokens } = await runJob(title, "changeRules", { corpus, rules });
  showNotice(t`The corpus now has ${plural(tokens, { one: "# word", other: "# words" })}.`);
}

function RemoveButton({ corpus }: { corpus: string }) {
  const title = t`Removing the annotation`;
  const renderDialog = (close: () => void) => (
    <FormDialog
      danger
      title={t`Remove the model-made annotation?`}
      submitLabel={t`Remove`}
      onSubmit={() => applyRules(corpus, title, { annotate: false, tagEnglish: false })}
      onClose={close}
    >
      <p>{t`The text is split into words by the corpus’s rules again. Annotation that came with your files stays.`}</p>
    </FormDialog>
  );
  return <DialogButton renderDialog={renderDialog}>{t`Remove the annotation`}</DialogButton>;
}

export default function AnnotationView() {
  const { corpus } = useView();
  const [rules, setRules] = useDraft(corpus.rules);
  const { annotators, selected } = useAnnotators(rules);
  const { run, error } = useAction();
  const job = useJob("changeRules", corpus.name);
  const { parse = true } = rules;
  const isAnnotated = corpus.rules.annotate || corpus.rules.tagEnglish;
  const title = t`Annotating ${{ corpus: isolateBidi(corpus.name) }}`;
  const annotate = () => applyRules(corpus.name, title, { annotate: true, annotator: selected!.exactName, parse });
  return (
    <View
      title={t`Annotation`}
      description={t`A model adds sentences, lemmas, parts of speech, features and dependencies, in this browser.`}
    >
      <div className={styles.form}>
        <div role="status">
          <Note>
            {describeAnnotation(corpus)} <NextViews corpus={corpus} />
          </Note>
        </div>
        {annotators?.length === 0 && (
          <p>{t`Carrel has no model for ${{ language: getLanguageName(rules.language) }}. If that is not the language of this corpus, correct it under “Settings and export”.`}</p>
        )}
        {annotators && annotators.length > 0 && (
          <AnnotatorFields
            {...{ annotators, selected, parse }}
            onChange={(changes) => setRules({ ...rules, ...changes })}
          />
        )}
        {job && <ProgressBar label={t`Annotation`} progress={job.progress} />}
        <div className="row">
          {job ? (
            <Button onClick={job.cancel}>{t`Cancel`}</Button>
          ) : (
            <Button kind={isAnnotated ? undefined : "primary"} disabled={!selected} onClick={() => run(annotate)}>
              {isAnnotated ? t`Annotate again` : t`Annotate`}
            </Button>
          )}
          {isAnnotated && !job && <RemoveButton corpus={corpus.name} />}
        </div>
        <ErrorMessage error={error} />
        <p className="muted small">
          {t`The model also decides what a word is, so counts change a little: French “du” counts as “de” and “le”, and “don’t” as “do” and “n’t”. Simple searches still find the text as it is written. Metadata, subcorpora and labels stay. If you cancel, the next attempt resumes.`}
        </p>
      </div>
      <Section title={t`Other languages`}>
        <p>
          <Trans>
            <ViewLink view="annotators">Train or import a model</ViewLink> for any language that has a treebank.
          </Trans>
        </p>
      </Section>
    </View>
  );
}
