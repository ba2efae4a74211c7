import { t } from "@lingui/core/macro";
import { findDateField, MAX_FORMULA_WORDS, MAX_REPEATS } from "../../../features/reuse/api-defaults";
import { MIN_PASSAGE_WORDS, REUSE_DEFAULTS } from "../../../features/reuse/api-defaults";
import { Checkbox, NumberField, Select } from "../../components/controls";
import { ReferenceControl } from "../../components/scope/ReferenceControl";
import { Toolbar } from "../../components/View";
import { OptionsPopover } from "../../components/controls/OptionsPopover";
import { useReuse } from "./useReuse";

export function SettingsToolbar() {
  const { corpus, settings, update } = useReuse();
  const { minWords = REUSE_DEFAULTS.minWords, maxRepeats = REUSE_DEFAULTS.maxRepeats, includeFormulas } = settings;
  const orderedFields = corpus.fields.filter(({ type }) => type !== "text");
  return (
    <Toolbar>
      <ReferenceControl
        inline
        label={t`Sources`}
        hint={t`Where to look for the passages of the scope’s documents.`}
        scopeLabel={t`Scope of the sources`}
        value={settings.against ?? ""}
        firstOption={["", t`The scope itself`]}
        onChange={(reference) => update({ against: reference || undefined })}
      />
      <NumberField
        inline
        label={t`Minimum words`}
        hint={t`The length of the shortest passage to list. Brief quotations need about 8.`}
        min={MIN_PASSAGE_WORDS}
        value={minWords}
        onChange={(count) => update({ minWords: count })}
      />
      <Checkbox
        inline
        label={t`Hide formulas`}
        hint={t`Hides pairs of fewer than ${{ wordCount: MAX_FORMULA_WORDS }} words whose phrases mostly occur more than ${maxRepeats} times.`}
        checked={!includeFormulas}
        onChange={(checked) => update({ includeFormulas: !checked || undefined })}
      />
      <OptionsPopover>
        <NumberField
          label={t`A formula has more occurrences than`}
          hint={t`The copies of a more frequent phrase are paired with its first copy, and not with each other.`}
          min={2}
          max={MAX_REPEATS}
          value={maxRepeats}
          onChange={(count) => update({ maxRepeats: count })}
        />
        <Select<string>
          label={t`Date field`}
          hint={t`It orders the copies of a passage, and makes the earlier of two documents the source.`}
          value={settings.dateField ?? findDateField(corpus.fields) ?? ""}
          options={[["", t`(corpus order)`], ...orderedFields.map(({ name }) => [name, name] as const)]}
          onChange={(dateField) => update({ dateField })}
        />
      </OptionsPopover>
    </Toolbar>
  );
}
