import { plural, t } from "@lingui/core/macro";
import type { CallRequest, CallResults } from "../../../../api";
import { NumberField, SaveButton, TextField } from "../../../components/controls";
import { EmptyState } from "../../../components/messages";
import { ScopePicker } from "../../../components/scope";
import { createNumberColumn, type TableColumn } from "../../../components/table";
import { Toolbar, View } from "../../../components/View";
import { runExport } from "../../../stores/jobs";
import { usePages } from "../../../hooks/usePages";
import { useView } from "../../../hooks/useView";
import { createBarColumn, createRankColumn, createTextColumn } from "../../../components/table/common-columns";
import { getPairLines, getResultRequest } from "../../../utils/concordance-requests";
import { ResultTable } from "../../../components/results/ResultTable";
import { HideStopWordsCheckbox, MinCountField } from "../../../components/list-controls";
import { OptionsPopover } from "../../../components/controls/OptionsPopover";

type CooccurrencesResult = CallResults["cooccurrences"];
type CooccurrenceRow = CooccurrencesResult["rows"][number];

const WEIGHT_HINT = t`Each co-occurrence adds 1 / distance to a pair’s weight.`;

const createColumns = ({ rows }: CooccurrencesResult): TableColumn<CooccurrenceRow>[] => [
  createRankColumn(),
  createTextColumn(t`Node`, ({ a }) => a, { id: "a", width: 6 }),
  createTextColumn(t`Collocate`, ({ b }) => b, { width: 6 }),
  createNumberColumn("weight", t`Weight`, ({ weight }) => weight, { digits: 1, width: 6, hint: WEIGHT_HINT }),
  createBarColumn(({ weight }) => weight / rows[0].weight),
];

function getRowLines({ a, b }: CooccurrenceRow, data: CooccurrencesResult) {
  const request = getResultRequest<"cooccurrences">(data);
  return getPairLines(request, [a], b, request.window);
}

const exportMatrix = (request: CallRequest<"exportMatrix">) =>
  runExport(t`Exporting the matrix`, "exportMatrix", request, `${request.corpus} co-occurrences.mtx`);

export default function CooccurrencesView() {
  const { request, inScope, update } = useView<CallRequest<"cooccurrences">>();
  const { word, window = 10, minCount = 5, hideStopWords = true } = request;
  const matrixRequest = { ...inScope, window, minCount };
  const pairs = usePages("cooccurrences", { ...matrixRequest, word, hideStopWords });
  return (
    <View
      title={t`Co-occurrences`}
      description={t`The words that most often occur close together.`}
      actions={<ScopePicker pieces />}
    >
      <Toolbar>
        <TextField
          inline
          lazy
          label={t`Node word`}
          hint={t`Left empty, the list has every pair in the corpus.`}
          value={word ?? ""}
          onChange={(text) => update({ word: text || undefined })}
        />
        <OptionsPopover>
          <NumberField
            inline
            label={t`Window size`}
            hint={t`Two words are a pair if they are at most this far apart.`}
            min={1}
            max={20}
            value={window}
            onChange={(wordCount) => update({ window: wordCount })}
          />
          <MinCountField
            value={minCount}
            hint={t`Rarer words are taken out of the text before distances are measured.`}
          />
          <HideStopWordsCheckbox checked={hideStopWords} />
        </OptionsPopover>
      </Toolbar>
      <ResultTable
        label={t`Co-occurrences`}
        size={plural({ count: pairs.total }, { one: "# pair.", other: "# pairs." })}
        description={WEIGHT_HINT}
        state={pairs}
        getColumns={createColumns}
        getLines={getRowLines}
        actions={
          <SaveButton
            kind="quiet"
            hint={t`The whole matrix, for R, SciPy or Julia.`}
            onClick={() => exportMatrix(matrixRequest)}
          >
            {t`Matrix Market`}
          </SaveButton>
        }
        empty={<EmptyState title={t`No pairs`}>{t`Lower the minimum frequency, or show stop words.`}</EmptyState>}
      />
    </View>
  );
}
