import { plural, t } from "@lingui/core/macro";
import type { Thesaurus, ThesaurusRow } from "../../../features/sketches/api";
import { openLines, ViewLink } from "../../components/links";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { createNumberColumn, DataTable, type TableColumn } from "../../components/table";
import { createBarColumn, createCountColumn, createTextColumn } from "../../components/table/common-columns";
import { TabActions } from "../../components/Tabs";
import { isolateBidi } from "../../components/Text";
import { usePages } from "../../hooks/usePages";
import { getResultRequest } from "../../utils/concordance-requests";
import { Alternatives, HeadwordName, NoCollocates, Summary } from "./components";
import { getSketchLines } from "./lines";
import { useSketchView } from "./useSketchView";

const getRowLines = (row: ThesaurusRow, data: Thesaurus) => getSketchLines(getResultRequest<"thesaurus">(data), row);

function createColumns(data: Thesaurus, viewRequest: object): TableColumn<ThesaurusRow>[] {
  return [
    createTextColumn(t`Lemma`, (row) => row.lemma, { width: 7 }),
    createNumberColumn("similarity", t`Similarity`, (row) => row.similarity, {
      digits: 3,
      width: 5.5,
      hint: t`The proportion of the two lemmas’ logDice scores that is in collocates which they share, from 0 to 1.`,
    }),
    createBarColumn((row) => row.similarity / data.rows[0].similarity),
    createNumberColumn<ThesaurusRow>("sharedCount", t`Shared collocates`, (row) => row.sharedCount, {
      width: 8.5,
      hint: t`The number of collocates that both lemmas have in the same relation. It opens their sketch difference.`,
      cell: ({ lemma, sharedCount }) => (
        <ViewLink
          view="sketch"
          request={{ ...viewRequest, tab: "difference", compareWith: "word", otherWord: lemma }}
          title={t`Compare with “${{ lemma: isolateBidi(lemma) }}”`}
        >
          {plural(sharedCount, { one: "# collocate", other: "# collocates" })}
        </ViewLink>
      ),
    }),
    createCountColumn(
      "count",
      t`Frequency`,
      (row) => row.count,
      (row) => getRowLines(row, data),
    ),
  ];
}

export function ThesaurusTab() {
  const { request, headwordRequest } = useSketchView();
  const rows = usePages("thesaurus", headwordRequest);
  return (
    <>
      <TabActions>
        <ResultActions method={rows.data?.method} csv={rows.total > 0} />
      </TabActions>
      <Result state={rows}>
        {(data) => (
          <>
            <Summary>
              {data.headword && <HeadwordName context={getResultRequest<"thesaurus">(data)} headword={data.headword} />}
              {data.total > 0 && (
                <span className="muted">
                  {plural({ lemmaCount: data.total }, { one: "# similar lemma", other: "# similar lemmas" })}
                </span>
              )}
              <Alternatives alternatives={data.alternatives} />
            </Summary>
            {data.total > 0 ? (
              <DataTable
                label={t`Similar lemmas`}
                rows={rows}
                columns={createColumns(data, request)}
                onOpen={(row) => openLines(getRowLines(row, data))}
                onMove={(row) => openLines(getRowLines(row, data), { follow: true })}
              />
            ) : data.headword?.count ? (
              <EmptyState
                title={t`No similar lemmas`}
              >{t`No lemma with this part of speech shares a collocate with it.`}</EmptyState>
            ) : (
              <NoCollocates headword={null} />
            )}
          </>
        )}
      </Result>
    </>
  );
}
