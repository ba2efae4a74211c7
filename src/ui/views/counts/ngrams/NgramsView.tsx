import { plural, t } from "@lingui/core/macro";
import type { CallRequest } from "../../../../api";
import type { NgramRow } from "../../../../features/counts/api";
import { Checkbox, Select, TextField } from "../../../components/controls";
import { EmptyState } from "../../../components/messages";
import { ScopePicker } from "../../../components/scope";
import { createNumberColumn, type TableColumn } from "../../../components/table";
import { Tabs } from "../../../components/Tabs";
import { Toolbar, View } from "../../../components/View";
import { usePages } from "../../../hooks/usePages";
import { useView } from "../../../hooks/useView";
import {
  createBarColumn,
  createRankColumn,
  createRateColumn,
  createTextColumn,
} from "../../../components/table/common-columns";
import { getResultRequest, getWordLines } from "../../../utils/concordance-requests";
import { ResultTable } from "../../../components/results/ResultTable";
import { HideStopWordsCheckbox, MinCountField } from "../../../components/list-controls";
import { SuggestedWords } from "../../../components/fields/SuggestedWords";
import styles from "../Counts.module.css";
import { OptionsPopover } from "../../../components/controls/OptionsPopover";
import { getUnitLabels } from "../unit-labels";

const TAB_TEXTS = {
  ngrams: {
    label: t`N-grams`,
    description: t`A row opens its lines.`,
    describeSize: (count: number) => plural(count, { one: "# n-gram.", other: "# n-grams." }),
  },
  clusters: {
    label: t`Clusters`,
    description: t`N-grams that contain the word.`,
    describeSize: (count: number) => plural(count, { one: "# cluster.", other: "# clusters." }),
  },
  frames: {
    label: t`Frames`,
    description: t`Any word may fill the slot marked *.`,
    describeSize: (count: number) => plural(count, { one: "# frame.", other: "# frames." }),
  },
};

type NgramsState = CallRequest<"ngrams"> & { tab: keyof typeof TAB_TEXTS };

const NGRAM_LENGTHS = [2, 3, 4, 5, 6, 7, 8];

const getSlotOptions = (n: number) =>
  Array.from({ length: n }, (_, slot) => [String(slot), `${"_ ".repeat(slot)}*${" _".repeat(n - slot - 1)}`] as const);

const createColumns = (topRow: NgramRow | undefined, header: string): TableColumn<NgramRow>[] => [
  createRankColumn(),
  createTextColumn(header, ({ text }) => text, { width: 11, grow: 2 }),
  createNumberColumn("count", t`Frequency`, ({ count }) => count, { hint: t`How often this sequence occurs.` }),
  createRateColumn(),
  ...(topRow?.variants === undefined
    ? []
    : [
        createNumberColumn<NgramRow>("variants", t`Variants`, (row) => row.variants, {
          hint: t`The number of types that fill the slot.`,
        }),
      ]),
  createBarColumn(({ count }) => count / topRow!.count),
];

export default function NgramsView() {
  const { request, inScope, update } = useView<NgramsState>();
  const { tab = "ngrams", n = 3, minCount = 2, hideStopWords, withinSentence = false } = request;
  const { containing = "", at: wordPosition = "anywhere" } = request;
  const openSlot = Math.min(request.openSlot ?? 1, n - 1);
  const { title, formatTokenCount } = getUnitLabels(inScope.scope);
  const needsWord = tab === "clusters" && !containing.trim();
  const tabSettings = { ngrams: {}, clusters: { containing, at: wordPosition }, frames: { containing, openSlot } }[tab];
  const rows = usePages(
    "ngrams",
    needsWord ? undefined : { ...inScope, n, minCount, hideStopWords, withinSentence, ...tabSettings },
  );
  return (
    <View title={t`N-grams`} description={t`Recurring sequences of words.`} actions={<ScopePicker />}>
      <Tabs
        label={t`Kinds of phrase`}
        value={tab}
        options={{ ngrams: TAB_TEXTS.ngrams.label, clusters: TAB_TEXTS.clusters.label, frames: TAB_TEXTS.frames.label }}
        onChange={(next) => update({ tab: next, containing: undefined })}
      >
        <Toolbar>
          <Select
            inline
            label={t`Length`}
            hint={t`The number of words in an n-gram. Punctuation between them is ignored.`}
            value={String(n)}
            options={NGRAM_LENGTHS.map((length) => [String(length), formatTokenCount(length)] as const)}
            onChange={(length) => update({ n: Number(length) })}
          />
          {tab !== "ngrams" && (
            <div className={styles.wordField}>
              <TextField
                inline
                lazy
                label={t`Containing`}
                hint={t`Lists only the n-grams that contain this word.`}
                value={containing}
                onChange={(word) => update({ containing: word || undefined })}
              />
            </div>
          )}
          <OptionsPopover>
            {tab === "clusters" && (
              <Select
                inline
                label={t`Position`}
                hint={t`Where in the cluster the word must occur.`}
                value={wordPosition}
                options={{ anywhere: t`Anywhere`, start: t`At the start`, end: t`At the end` }}
                onChange={(position) => update({ at: position })}
              />
            )}
            {tab === "frames" && (
              <Select
                inline
                label={t`Open slot`}
                hint={t`The position that any word may fill.`}
                value={String(openSlot)}
                options={getSlotOptions(n)}
                onChange={(slot) => update({ openSlot: Number(slot) })}
              />
            )}
            <MinCountField value={minCount} />
            <HideStopWordsCheckbox checked={hideStopWords} />
            <Checkbox
              inline
              label={t`Within sentences`}
              hint={t`No n-gram crosses the end of a sentence.`}
              checked={withinSentence}
              onChange={(checked) => update({ withinSentence: checked })}
            />
          </OptionsPopover>
        </Toolbar>
        {needsWord && (
          <EmptyState
            title={t`Choose a word`}
            actions={<SuggestedWords onPick={(word) => update({ containing: word })} />}
          >
            {t`Clusters are the n-grams that contain a word. Type one above, or try one of the most frequent words:`}
          </EmptyState>
        )}
        <ResultTable
          label={TAB_TEXTS[tab].label}
          size={TAB_TEXTS[tab].describeSize(rows.total)}
          description={TAB_TEXTS[tab].description}
          state={rows}
          getColumns={(data) => createColumns(data.rows.at(0), title)}
          getLines={({ words }, data) => {
            const resultRequest = getResultRequest<"ngrams">(data);
            return getWordLines(resultRequest, words, resultRequest.withinSentence);
          }}
          empty={<EmptyState title={t`No n-grams`}>{t`Try a shorter length or a lower minimum frequency.`}</EmptyState>}
        />
      </Tabs>
    </View>
  );
}
