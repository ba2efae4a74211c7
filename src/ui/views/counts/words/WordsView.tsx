import { t } from "@lingui/core/macro";
import type { CallRequest } from "../../../../api";
import type { WordRow } from "../../../../features/counts/api";
import { TextField } from "../../../components/controls";
import { EmptyState } from "../../../components/messages";
import { ScopePicker } from "../../../components/scope";
import type { TableColumn } from "../../../components/table";
import { Toolbar, View } from "../../../components/View";
import { usePages } from "../../../hooks/usePages";
import { useView } from "../../../hooks/useView";
import {
  createMeasureColumn,
  createRankColumn,
  createRateColumn,
  createTextColumn,
} from "../../../components/table/common-columns";
import { getResultRequest, getWordLines } from "../../../utils/concordance-requests";
import { ResultTable } from "../../../components/results/ResultTable";
import { HideStopWordsCheckbox, MinCountField } from "../../../components/list-controls";
import styles from "../Counts.module.css";
import { OptionsPopover } from "../../../components/controls/OptionsPopover";
import { PartOfSpeechFilter } from "../PartOfSpeechFilter";
import { getUnitLabels } from "../unit-labels";

type WordsState = CallRequest<"words">;

const createColumns = (header: string): TableColumn<WordRow>[] => [
  createRankColumn(),
  createTextColumn(header, ({ word }) => word, { sortable: true }),
  createMeasureColumn("count", {
    name: t`Frequency`,
    hint: t`The number of tokens. Words and lemmas are counted in any letter case.`,
    digits: 0,
    width: 7,
  }),
  createRateColumn(),
  createMeasureColumn("range", {
    name: t({ message: "Range", context: "number of documents" }),
    hint: t`The number of documents that contain it.`,
    digits: 0,
    width: 6.5,
  }),
  createMeasureColumn("dp", {
    name: "DP",
    hint: t`Dispersion over the documents: 0 is even, and near 1 is concentrated in one place.`,
    digits: 3,
    width: 6,
  }),
  createMeasureColumn("dpNorm", {
    name: t`DP norm`,
    hint: t`DP normalised to run from 0 to 1, for comparing corpora with different numbers of documents.`,
    digits: 3,
    width: 6.5,
  }),
  createMeasureColumn("juilland", {
    name: t`Juilland’s D`,
    hint: t`Dispersion over the documents: 1 is even, and 0 is concentrated in one document.`,
    digits: 3,
    width: 7.5,
  }),
];

export default function WordsView() {
  const { request, inScope, update } = useView<WordsState>();
  const { filter, partsOfSpeech, hideStopWords, minCount = 1, sortBy = "count", reverse = false } = request;
  const words = usePages("words", { ...inScope, filter, partsOfSpeech, hideStopWords, minCount, sortBy, reverse });
  const { header, title, describeTypeCount } = getUnitLabels(inScope.scope);
  const columns = createColumns(header);
  return (
    <View
      title={title}
      description={t`The frequency list, with range and dispersion.`}
      actions={<ScopePicker pieces />}
    >
      <Toolbar>
        <div className={styles.wordField}>
          <TextField
            inline
            lazy
            label={t`Filter`}
            hint={t`Lists only the types that contain these letters.`}
            value={filter ?? ""}
            onChange={(text) => update({ filter: text || undefined }, { replace: true })}
          />
        </div>
        <OptionsPopover>
          <MinCountField value={minCount} />
        </OptionsPopover>
        <PartOfSpeechFilter />
        <HideStopWordsCheckbox checked={hideStopWords} />
      </Toolbar>
      <ResultTable
        label={t`Words`}
        size={describeTypeCount(words.total)}
        description={t`A row opens its lines.`}
        state={words}
        getColumns={() => columns}
        getLines={({ word }, data) => getWordLines(getResultRequest<"words">(data), [word])}
        sort={{ by: sortBy, descending: (sortBy === "word") === reverse }}
        onSort={(id) => update({ sortBy: id as WordsState["sortBy"], reverse: id === sortBy && !reverse })}
        empty={
          <EmptyState
            title={t`No matching types`}
          >{t`Try a shorter filter, a lower minimum frequency or a wider scope.`}</EmptyState>
        }
      />
    </View>
  );
}
