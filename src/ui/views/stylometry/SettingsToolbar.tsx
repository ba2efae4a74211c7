import { t } from "@lingui/core/macro";
import { MAX_FEATURES } from "../../../features/stylometry/api-defaults";
import { NumberField, Select, TextField } from "../../components/controls";
import { getFieldOptionValue, useFields } from "../../components/scope";
import { Toolbar } from "../../components/View";
import { OptionsPopover } from "../../components/controls/OptionsPopover";
import { MEASURE_LABELS } from "./samples";
import { useStylometry } from "./useStylometry";

/** The state that refers to samples or texts by index, which a change of the samples invalidates. */
const NO_SELECTION = { text: undefined };

function SampleOptions() {
  const { corpus, request, update } = useStylometry();
  const { fields, options, toReference } = useFields(corpus);
  const spanKinds = [...new Set(fields.flatMap((option) => option.span ?? []))];
  const getEachSpanValue = (span: string) => getFieldOptionValue({ field: "", span });
  const setSampleSize = (sampleSize?: number) => update({ sampleSize, ...NO_SELECTION });
  return (
    <>
      <Select<string>
        inline
        label={t`One text for`}
        hint={t`All words with the same value of a field, such as one speaker’s, can be pooled as one text.`}
        value={getFieldOptionValue({ field: request.field ?? "", span: request.span })}
        options={[
          ["", t`Each document`],
          ...spanKinds.map((kind) => [getEachSpanValue(kind), t`Each ${kind}`] as const),
          ...options,
        ]}
        onChange={(choice) =>
          update({
            field: undefined,
            span: spanKinds.find((kind) => getEachSpanValue(kind) === choice),
            ...toReference(choice),
            ...NO_SELECTION,
          })
        }
      />
      <NumberField
        inline
        label={t`Words per sample`}
        hint={t`Cuts each text into samples of this length, and leaves out the remainder. If empty, texts stay whole.`}
        min={10}
        value={request.sampleSize}
        onChange={setSampleSize}
        onClear={setSampleSize}
      />
      <NumberField
        inline
        label={t`Minimum words per text`}
        hint={t`Leaves out shorter texts, whose frequencies are mostly chance.`}
        min={1}
        value={request.minWords ?? 1}
        onChange={(minWords) => update({ minWords, ...NO_SELECTION })}
      />
    </>
  );
}

function FeatureOptions() {
  const { request, update } = useStylometry();
  const { unit = "token", n = 1, culling = 0, excludedWords = [] } = request;
  function setExcludedWords(text: string) {
    const words = text.split(/[\s,;]+/).filter(Boolean);
    update({ excludedWords: words.length > 0 ? words : undefined });
  }
  return (
    <>
      <Select
        inline
        label={t`Features consist of`}
        hint={t`Tokens are the words, lemmas or tags that the scope counts. Characters are taken within each token.`}
        value={unit}
        options={{ token: t`Tokens`, character: t`Characters` }}
        onChange={(choice) => update({ unit: choice, n: choice === "character" ? 3 : undefined })}
      />
      <NumberField
        inline
        label={t`N-gram length`}
        hint={t`The number of tokens or characters in a feature.`}
        min={1}
        max={8}
        value={n}
        onChange={(length) => update({ n: length })}
      />
      <NumberField
        inline
        label={t`Culling (%)`}
        hint={t`A feature must occur in this percentage of the samples. A high value removes names and subject matter.`}
        min={0}
        max={100}
        value={culling}
        onChange={(percentage) => update({ culling: percentage })}
      />
      <TextField
        lazy
        label={t`Excluded words`}
        hint={t`Words that are not features, such as pronouns, separated by spaces.`}
        value={excludedWords.join(" ")}
        onChange={setExcludedWords}
      />
    </>
  );
}

interface SettingsToolbarProps {
  /** Whether the analysis is repeated at several numbers of features. */
  hasSeries: boolean;
  hasMeasure: boolean;
}

export function SettingsToolbar({ hasSeries, hasMeasure }: SettingsToolbarProps) {
  const { corpus, features, featureCount, maxFeatureCount, measure, update } = useStylometry();
  const { options, toReference } = useFields(corpus);
  return (
    <Toolbar>
      <NumberField
        key={String(hasSeries)}
        inline
        label={hasSeries ? t`Features up to` : t`Features`}
        hint={t`How many of the most frequent words, or other features, are compared.`}
        min={2}
        max={MAX_FEATURES}
        value={hasSeries ? maxFeatureCount : featureCount}
        onChange={(count) => update(hasSeries ? { maxFeatureCount: count } : { featureCount: count })}
      />
      {hasMeasure && (
        <Select
          inline
          label={t`Distance`}
          hint={t`All three compare z-scores. Cosine Delta depends least on the number of features.`}
          value={measure}
          options={MEASURE_LABELS}
          onChange={(choice) => update({ measure: choice })}
        />
      )}
      {options.length > 0 && (
        <Select<string>
          inline
          label={t`Classify by`}
          hint={t`The field that colours the samples and names the candidates, such as the author. It does not affect distances.`}
          value={features.classBy ? getFieldOptionValue(features.classBy) : ""}
          options={[["", t`(none)`], ...options]}
          onChange={(choice) => update({ classBy: toReference(choice) ?? null, questioned: undefined })}
        />
      )}
      <OptionsPopover>
        <SampleOptions />
        <FeatureOptions />
      </OptionsPopover>
    </Toolbar>
  );
}
