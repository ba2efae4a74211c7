import { plural, t } from "@lingui/core/macro";
import { Plus } from "lucide-react";
import { useState } from "react";
import type { CallResults } from "../../../api";
import type { Code, CodeCountRow } from "../../../features/coding/api-results";
import { DialogButton } from "../../components/controls";
import { ViewLink } from "../../components/links";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { createNumberColumn, DataTable, type TableColumn } from "../../components/table";
import { createCountColumn } from "../../components/table/common-columns";
import { useCall } from "../../hooks/useCall";
import { createRowSource } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { getResultRequest, getSearchLines } from "../../utils/concordance-requests";
import { CodeDialog } from "./CodeDialog";
import { CodeName } from "./CodeName";
import { createCodedWordSearch, createPassageSearch } from "./requests";

function createColumns(data: CallResults["codeCounts"]): TableColumn<CodeCountRow>[] {
  const request = getResultRequest<"codeCounts">(data);
  return [
    {
      id: "code",
      header: t`Code`,
      width: 9,
      grow: 2,
      cell: ({ name, colour, depth }) => (
        <span style={{ paddingInlineStart: `${1.1 * depth}rem` }}>
          <CodeName name={name} colour={colour} />
        </span>
      ),
    },
    createCountColumn(
      "passages",
      t`Passages`,
      ({ passages }) => passages,
      ({ name }) => getSearchLines(request, createPassageSearch(name)),
      {
        width: 5.5,
        hint: t`The different passages that have the code or one of its subcodes.`,
      },
    ),
    createCountColumn(
      "words",
      t`Words`,
      ({ words }) => words,
      ({ name }) => getSearchLines(request, createCodedWordSearch(name)),
      {
        width: 5.5,
        hint: t`The words in those passages. Where passages overlap, a word counts once.`,
      },
    ),
    createNumberColumn("documents", t`Documents`, ({ documents }) => documents),
    {
      id: "definition",
      header: t`Definition`,
      width: 8,
      grow: 5,
      className: "muted",
      cell: ({ definition }) => <bdi>{definition}</bdi>,
    },
  ];
}

export function CodebookTab({ codes }: { codes: Code[] }) {
  const { inScope } = useView();
  const counts = useCall("codeCounts", inScope);
  const [editedCode, setEditedCode] = useState<Code>();
  const newCodeButton = (
    <DialogButton
      kind={codes.length === 0 ? "primary" : "plain"}
      renderDialog={(close) => <CodeDialog codes={codes} onClose={close} />}
    >
      <Plus /> {t`New code`}
    </DialogButton>
  );
  const empty = (
    <EmptyState
      title={t`No codes yet`}
      actions={
        <>
          {newCodeButton}
          <ViewLink view="documents" request={inScope}>{t`Choose a document to read`}</ViewLink>
        </>
      }
    >
      {t`Select a passage in the reader and name its code, or code the lines of a concordance. You can also write the codebook first.`}
    </EmptyState>
  );
  return (
    <>
      <Result state={counts} empty={empty}>
        {(data) => (
          <>
            <ResultBar
              size={plural({ codeCount: data.total }, { one: "# code.", other: "# codes." })}
              description={t`A row opens its code.`}
            >
              {newCodeButton}
              <ResultActions method={data.method} />
            </ResultBar>
            <DataTable
              label={t`Codebook`}
              rows={createRowSource(data.rows)}
              columns={createColumns(data)}
              onOpen={setEditedCode}
            />
          </>
        )}
      </Result>
      {editedCode && <CodeDialog codes={codes} code={editedCode} onClose={() => setEditedCode(undefined)} />}
    </>
  );
}
