import { plural, t } from "@lingui/core/macro";
import { Fragment } from "react";
import type { CallRequest } from "../../../api";
import type { RankedPassage, RankedPassages } from "../../../features/ranked/api";
import { NumberField, Select } from "../../components/controls";
import { LinesLink } from "../../components/links";
import { EmptyState } from "../../components/messages";
import { useModels } from "../../components/models/useModels";
import { Result, ResultActions } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { ScopePicker } from "../../components/scope";
import { TextSearchBox } from "../../components/search/TextSearchBox";
import { DataTable } from "../../components/table";
import { isolateBidi } from "../../components/Text";
import { View } from "../../components/View";
import { usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import type { NavigationOptions } from "../../stores/route";
import { getResultRequest, getWordLines } from "../../utils/concordance-requests";
import { formatNumber } from "../../utils/format";
import { OptionsPopover } from "../../components/controls/OptionsPopover";
import { openReader } from "../reader/link";
import { PASSAGE_COLUMNS, PASSAGE_ROW_HEIGHT } from "./columns";
import styles from "./Passages.module.css";

/** A `model` of "" turns the neighbours off. Without one, the corpus's first model is used. */
type PassagesState = CallRequest<"searchPassages">;

/** Lists the words that were searched for. Each one's frequency links to its lines. */
function TermList({ data }: { data: RankedPassages }) {
  const request = getResultRequest<"searchPassages">(data);
  return (
    <p role="group" aria-label={t`Words searched for`} tabIndex={0} className={styles.terms}>
      {data.terms.map(({ word, count, similarTo }, index) => (
        <Fragment key={index}>
          <span className={similarTo ? "muted" : undefined}>
            {similarTo && "≈\u00a0"}
            <bdi>{similarTo ? word : <strong>{word}</strong>}</bdi>
            {"\u00a0"}
            {count > 0 ? <LinesLink request={getWordLines(request, [word])}>{formatNumber(count)}</LinesLink> : 0}
          </span>{" "}
        </Fragment>
      ))}
      {data.ignoredWords.length > 0 && (
        <span className="muted">{t`Ignored as stop words: ${{ words: isolateBidi(data.ignoredWords.join(", ")) }}`}</span>
      )}
    </p>
  );
}

export default function PassagesView() {
  const { corpus, request, inScope, update } = useView<PassagesState>();
  const { text = "", passageWords = 100 } = request;
  const models = useModels(corpus.name, "vectors", undefined);
  const modelNames = models.rows.filter(({ finished }) => finished).map(({ name }) => name);
  const model = request.model ?? modelNames.at(0) ?? "";
  const isReady = text.trim() !== "" && (models.data ?? models.error) !== undefined;
  const passages = usePages(
    "searchPassages",
    isReady ? { ...inScope, text, passageWords, model: model || undefined } : undefined,
  );
  const openPassage = (row: RankedPassage, options?: NavigationOptions) => openReader(inScope, row, {}, options);
  const settings = (
    <OptionsPopover>
      <NumberField
        label={t`Words in a passage`}
        min={10}
        max={2000}
        value={passageWords}
        onChange={(wordCount) => update({ passageWords: wordCount })}
      />
      <Select
        label={t`Also match similar words`}
        hint={t`From word vectors that were trained on this corpus.`}
        value={model}
        options={[["", t`Exact words only`], ...modelNames.map((name) => [name, name] as const)]}
        onChange={(name) => update({ model: name })}
      />
    </OptionsPopover>
  );
  return (
    <View
      title={t`Similar passages`}
      description={t`The passages that best match a question or a quotation.`}
      actions={<ScopePicker />}
    >
      <TextSearchBox
        label={t`Question or passage`}
        placeholder={t`A question in plain words, or a passage`}
        value={text}
        onSearch={(next) => update({ text: next })}
      />
      {text.trim() === "" ? (
        <EmptyState title={t`Ask a question, or paste a passage`}>
          {t`You can also select text in the reader and choose “Similar passages”. With word vectors, similar words match too.`}
        </EmptyState>
      ) : (
        <Result state={passages}>
          {(data) => (
            <>
              <TermList data={data} />
              <ResultBar
                size={plural({ passageCount: data.total }, { one: "# passage.", other: "# passages." })}
                description={t`The best match is first.`}
              >
                <ResultActions method={data.method} csv={data.total > 0}>
                  {settings}
                </ResultActions>
              </ResultBar>
              {data.total === 0 ? (
                <EmptyState title={t`No passage has these words`}>{t`Try other words, or widen the scope.`}</EmptyState>
              ) : (
                <DataTable
                  label={t`Passages`}
                  rows={passages}
                  columns={PASSAGE_COLUMNS}
                  rowHeight={PASSAGE_ROW_HEIGHT}
                  onOpen={(row) => openPassage(row)}
                  onMove={(row) => openPassage(row, { follow: true })}
                />
              )}
            </>
          )}
        </Result>
      )}
    </View>
  );
}
