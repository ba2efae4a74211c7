import { plural, t } from "@lingui/core/macro";
import type { CallRequest, ResolvedRequest } from "../../../../api";
import { DEFAULT_CHUNK_WORDS, getDefaultSweepCount, SAMPLING_DEFAULTS } from "../../../../features/topics/api-defaults";
import { joinClassNames } from "../../../utils/format";
import {
  AdvancedSettings,
  Button,
  Checkbox,
  FieldGrid,
  NumberField,
  Select,
  TextField,
} from "../../../components/controls";
import { ViewLink } from "../../../components/links";
import { Note } from "../../../components/messages";
import { trainAndOpenModel, useModels } from "../../../components/models";
import { Result } from "../../../components/results";
import { ScopePicker } from "../../../components/scope";
import { isTagScope } from "../../../components/scope/scope";
import { Columns, View } from "../../../components/View";
import { useCall } from "../../../hooks/useCall";
import { useView } from "../../../hooks/useView";
import styles from "../Topics.module.css";
import { WordFilterPreview } from "./WordFilterPreview";
import { findNameAmong } from "../../../../core/common/unique-name";

type TopicModelDraft = Partial<Omit<CallRequest<"trainTopics">, "corpus" | "scope">>;

const CHUNK_BY_LABELS = { words: t`By length`, paragraphs: t`By paragraph`, documents: t`Whole documents` };
const SPAN_PREFIX = "span ";

const parseChunkBy = (choice: string) =>
  choice.startsWith(SPAN_PREFIX)
    ? { span: choice.slice(SPAN_PREFIX.length) }
    : (choice as keyof typeof CHUNK_BY_LABELS);

function useTopicModelDraft() {
  const view = useView<{ draft: TopicModelDraft }>();
  const { draft = {} } = view.request;
  const updateDraft = (changes: TopicModelDraft) => view.update({ draft: { ...draft, ...changes } }, { replace: true });
  return { ...view, draft, updateDraft };
}

function PartOfSpeechCheckboxes() {
  const { corpus, draft, updateDraft } = useTopicModelDraft();
  const tags =
    useCall("words", { corpus: corpus.name, scope: { attribute: "pos" } }).data?.rows.map(({ word }) => word) ?? [];
  const selectedTags = draft.partsOfSpeech ?? [];
  function toggleTag(tag: string, isSelected: boolean) {
    const next = isSelected ? [...selectedTags, tag] : selectedTags.filter((other) => other !== tag);
    updateDraft({ partsOfSpeech: next.length ? next : undefined });
  }
  return (
    <div role="group" aria-label={t`Parts of speech`} className={styles.tags}>
      <p className="muted small">{t`Keep only these parts of speech. With none ticked, all are kept.`}</p>
      {tags.map((tag) => (
        <Checkbox
          key={tag}
          label={tag}
          checked={selectedTags.includes(tag)}
          onChange={(isSelected) => toggleTag(tag, isSelected)}
        />
      ))}
    </div>
  );
}

/** `rules` holds the resolved word filters, which apply wherever the draft sets none. */
function AdvancedTopicSettings({ rules }: { rules: Partial<ResolvedRequest<"previewTopics">> }) {
  const { corpus, draft, updateDraft } = useTopicModelDraft();
  const iterations = getDefaultSweepCount(draft.topics ?? SAMPLING_DEFAULTS.topics);
  const effectiveSettings = { ...SAMPLING_DEFAULTS, iterations, ...rules, ...draft };
  const getNumberFieldProps = (name: "minCount" | "dropTop" | "iterations" | "seed" | "alphaSum" | "beta") => ({
    value: effectiveSettings[name],
    onChange: (value: number) => updateDraft({ [name]: value }),
  });
  return (
    <AdvancedSettings>
      <Checkbox
        label={t`Exclude names`}
        hint={t`Words that nearly always have a capital. In novels, each cast would make a topic.`}
        checked={effectiveSettings.dropNames ?? false}
        onChange={(dropNames) => updateDraft({ dropNames })}
      />
      <Checkbox
        label={t`Exclude numbers`}
        hint={t`Years and sums would make topics of their own.`}
        checked={effectiveSettings.dropNumbers ?? true}
        onChange={(dropNumbers) => updateDraft({ dropNumbers })}
      />
      {corpus.attributes.includes("pos") && <PartOfSpeechCheckboxes />}
      <FieldGrid>
        <NumberField
          label={t`Minimum frequency`}
          hint={t`Rarer words are excluded.`}
          min={1}
          {...getNumberFieldProps("minCount")}
        />
        <NumberField
          label={t`Maximum passage frequency (%)`}
          hint={t`Words that occur in more passages are excluded.`}
          min={1}
          max={100}
          value={effectiveSettings.maxShare && Math.round(100 * effectiveSettings.maxShare)}
          onChange={(percent) => updateDraft({ maxShare: percent / 100 })}
        />
        <NumberField
          label={t`Most frequent words to exclude`}
          hint={t`For a language without a stop list.`}
          min={0}
          value={effectiveSettings.dropTop}
          onChange={(dropTop) =>
            updateDraft({
              dropTop,
              maxShare: effectiveSettings.maxShare,
              dropNames: effectiveSettings.dropNames,
              dropNumbers: effectiveSettings.dropNumbers,
            })
          }
        />
        <NumberField
          label={t`Iterations`}
          hint={t`Sweeps of the Gibbs sampler over all tokens.`}
          min={1}
          max={1_000_000}
          {...getNumberFieldProps("iterations")}
        />
        <NumberField
          label={t`Random seed`}
          hint={t`The same seed gives the same model on any computer.`}
          min={0}
          max={0xffff_ffff}
          {...getNumberFieldProps("seed")}
        />
        <NumberField
          label={t`Sum of alphas`}
          hint={t`Higher mixes more topics in a passage.`}
          min={1e-3}
          max={1e6}
          step="any"
          {...getNumberFieldProps("alphaSum")}
        />
        <NumberField
          label={t`Beta`}
          hint={t`Higher spreads a topic over more words.`}
          min={1e-6}
          max={100}
          step="any"
          {...getNumberFieldProps("beta")}
        />
      </FieldGrid>
      <Checkbox
        label={t`Optimise alpha and beta`}
        hint={t`Lets some topics be large and others small.`}
        checked={effectiveSettings.optimize}
        onChange={(optimize) => updateDraft({ optimize })}
      />
    </AdvancedSettings>
  );
}

export default function NewTopicModelView() {
  const { corpus, inScope, draft, updateDraft } = useTopicModelDraft();
  const models = useModels(corpus.name, "topics", undefined);
  const { topics: topicCount = SAMPLING_DEFAULTS.topics, chunkBy = "words", chunkWords = DEFAULT_CHUNK_WORDS } = draft;
  const { partsOfSpeech, dropNames, dropNumbers, dropTop, maxShare, minCount, seedDictionary } = draft;
  const preview = useCall("previewTopics", {
    ...inScope,
    chunkBy,
    chunkWords,
    partsOfSpeech,
    dropNames,
    dropNumbers,
    dropTop,
    maxShare,
    minCount,
    seedDictionary,
  });
  const suggestedName = findNameAmong(plural(topicCount, { one: "# topic", other: "# topics" }), models.data);
  const model = draft.model?.trim() || suggestedName;
  const isNameTaken = models.data?.some(({ name }) => name === model);
  return (
    <View
      title={t`New topic model`}
      description={t`Finds groups of words that tend to occur in the same passages.`}
      actions={<ScopePicker pieces />}
    >
      <Columns firstWidth={30}>
        <div className="stack">
          <FieldGrid>
            <NumberField
              label={t`Number of topics`}
              hint={t`From 2 to 1,000. More are finer.`}
              min={2}
              max={1000}
              value={topicCount}
              onChange={(count) => updateDraft({ topics: count })}
            />
            <TextField
              label={t`Model name`}
              placeholder={suggestedName}
              value={draft.model ?? ""}
              onChange={(name) => updateDraft({ model: name || undefined })}
            />
            <Select
              label={t`Segmentation`}
              hint={t`A passage should be about few things.`}
              value={typeof chunkBy === "string" ? chunkBy : SPAN_PREFIX + chunkBy.span}
              options={[
                ...Object.entries(CHUNK_BY_LABELS),
                ...corpus.spans
                  .filter((span) => span !== "p" && span !== "s")
                  .map((span) => [SPAN_PREFIX + span, t`By span: ${span}`] as const),
              ]}
              onChange={(next) => updateDraft({ chunkBy: parseChunkBy(next) })}
            />
            {chunkBy === "words" && (
              <NumberField
                label={t`Passage length in words`}
                hint={t`Shorter passages give narrower topics.`}
                min={1}
                value={chunkWords}
                onChange={(wordCount) => updateDraft({ chunkWords: wordCount })}
              />
            )}
            {(corpus.dictionaries.length > 0 || seedDictionary) && (
              <Select<string>
                label={t`Seed dictionary`}
                hint={t`Each top-level category gets a topic, which its words never leave.`}
                value={seedDictionary ?? ""}
                options={[["", t`No dictionary`], ...corpus.dictionaries.map(({ name }) => [name, name] as const)]}
                onChange={(name) => updateDraft({ seedDictionary: name || undefined })}
              />
            )}
          </FieldGrid>
          <AdvancedTopicSettings rules={preview.data?.method.request ?? {}} />
          {isNameTaken && (
            <Note>{t`There is a model of this name already. Choose another, or delete that one first.`}</Note>
          )}
          <div className="row">
            <Button
              kind="primary"
              disabled={isNameTaken || !models.data}
              onClick={() => trainAndOpenModel("trainTopics", { ...inScope, ...draft, model })}
            >
              {t`Train`}
            </Button>
            {!isTagScope(inScope.scope) && (
              <ViewLink view="settings" request={{ corpus: corpus.name }}>
                {t`Edit the stop list`}
              </ViewLink>
            )}
          </div>
        </div>
        <section
          className={joinClassNames("stack", preview.loading && preview.data && "stale")}
          aria-label={t`Preview`}
        >
          <h2>{t`Training data`}</h2>
          <Result state={preview}>{(data) => <WordFilterPreview preview={data} />}</Result>
        </section>
      </Columns>
    </View>
  );
}
