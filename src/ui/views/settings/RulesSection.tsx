import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import type { WordRules } from "../../../api/word-rules";
import { Button, Checkbox, DialogButton, FieldGrid, useDraft } from "../../components/controls";
import { ErrorMessage } from "../../components/messages";
import { LanguageField, ListFields, RuleSwitches, type ListName } from "../../components/fields/RuleFields";
import { Section } from "../../components/View";
import { runJob, useJob } from "../../stores/jobs";
import { showNotice } from "../../stores/notices";
import { useAction } from "../../hooks/useAction";
import type { CorpusSummary } from "../../../api/corpus";
import { SpellingListDialog } from "./SpellingListDialog";

export function RulesSection({ corpus }: { corpus: CorpusSummary }) {
  const [rules, setRules] = useDraft(corpus.rules);
  const [lists, setLists] = useState<Partial<Record<ListName, string>>>({});
  const { run, error } = useAction();
  const job = useJob("changeRules", corpus.name);
  const hasChanges = JSON.stringify(rules) !== JSON.stringify(corpus.rules) || Object.keys(lists).length > 0;
  const fieldProps = { rules, onChange: (changes: Partial<WordRules>) => setRules({ ...rules, ...changes }) };
  function describeList(list: ListName) {
    if (lists[list] !== undefined) return lists[list] && t`New list, not yet applied`;
    return corpus.lists[list] > 0
      ? plural({ entryCount: corpus.lists[list] }, { one: "# entry", other: "# entries" })
      : undefined;
  }
  async function applyRules() {
    const { tokens } = await runJob(t`Applying word rules`, "changeRules", { corpus: corpus.name, rules, lists });
    setLists({});
    showNotice(t`The corpus now has ${plural(tokens, { one: "# word", other: "# words" })}.`);
  }
  return (
    <Section title={t`Language and word rules`} description={t`How the text and queries are tokenised.`}>
      <FieldGrid>
        <LanguageField {...fieldProps} />
      </FieldGrid>
      <FieldGrid>
        <RuleSwitches {...fieldProps} />
        {corpus.rules.tokenizerVersion === undefined && (
          <Checkbox
            label={t`Use the current tokeniser`}
            hint={t`This corpus has the earlier one, which splits words at l·l, gershayim and private-use letters.`}
            checked={rules.tokenizerVersion === 2}
            onChange={(checked) => setRules({ ...rules, tokenizerVersion: checked ? 2 : undefined })}
          />
        )}
      </FieldGrid>
      <FieldGrid>
        <ListFields
          descriptions={{ spellings: describeList("spellings"), lemmas: describeList("lemmas") }}
          onChange={(list, text) => setLists({ ...lists, [list]: text })}
        />
        <div>
          {" "}
          <DialogButton
            disabled={hasChanges || job !== undefined}
            aria-haspopup="dialog"
            renderDialog={(close) => <SpellingListDialog corpus={corpus.name} onClose={close} />}
          >{t`Edit the spelling list`}</DialogButton>
        </div>
      </FieldGrid>
      <div className="row">
        <Button
          kind={hasChanges ? "primary" : "plain"}
          disabled={!hasChanges || job !== undefined}
          onClick={() => run(applyRules)}
        >{t`Apply rules`}</Button>
        <span className="muted small">
          {rules.annotate
            ? t`The stored text is read and annotated again. Metadata, subcorpora and coding stay.`
            : t`The stored text is read again. Metadata, subcorpora and coding stay.`}
        </span>
      </div>
      <ErrorMessage error={error} />
    </Section>
  );
}
