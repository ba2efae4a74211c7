import { plural, t } from "@lingui/core/macro";
import type { Codebook, CodedPassageRow } from "../../../features/coding/api-results";
import { Select } from "../../components/controls";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { DataTable, type TableColumn } from "../../components/table";
import { Toolbar } from "../../components/View";
import { usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { openReader } from "../reader/link";
import { listCodeOptions } from "./CodeDialog";
import { CodeName } from "./CodeName";
import { formatCoder } from "./coder";
import { createPassageColumn, createSideColumn, createWrappedColumn, PASSAGE_ROW_HEIGHT } from "./passage-columns";

export function PassagesTab({ codebook: { codes, coders } }: { codebook: Codebook }) {
  const { request, inScope, update } = useView<{ code: string; coder: string }>();
  // The code or the coder in a link may have been renamed since.
  const code = codes.find(({ name }) => name === request.code)?.name;
  const coderIndex = coders.findIndex(({ name }) => name === request.coder);
  const rows = usePages("codedPassages", { ...inScope, code, coder: coderIndex < 0 ? undefined : request.coder });
  const columns: (TableColumn<CodedPassageRow> | false)[] = [
    { id: "code", header: t`Code`, width: 7, grow: 1, cell: (row) => <CodeName name={row.code} colour={row.colour} /> },
    createPassageColumn(),
    createSideColumn("document", t`Document`, ({ title }) => title),
    coders.length > 1 && createSideColumn("coder", t`Coder`, ({ coder }) => formatCoder(coder), { width: 5 }),
    createWrappedColumn("memo", t`Memo`, ({ memo }) => memo, { width: 5, grow: 2 }),
  ];
  return (
    <>
      <Toolbar>
        <Select
          inline
          label={t`Code`}
          value={code ?? ""}
          options={[["", t`All codes`], ...listCodeOptions(codes)]}
          onChange={(name) => update({ code: name || undefined })}
        />
        {coders.length > 1 && (
          <Select
            inline
            label={t`Coder`}
            value={String(coderIndex)}
            options={[
              ["-1", t`All coders`],
              ...coders.map(({ name }, index) => [String(index), formatCoder(name)] as const),
            ]}
            onChange={(index) => update({ coder: index === "-1" ? undefined : coders[Number(index)].name })}
          />
        )}
      </Toolbar>
      <Result
        state={rows}
        empty={<EmptyState title={t`No coded passages`}>{t`Select a passage in the reader to code it.`}</EmptyState>}
      >
        {(data) => (
          <>
            <ResultBar
              size={plural({ rowCount: data.total }, { one: "# row.", other: "# rows." })}
              description={t`A passage has a row for each of its codes and coders.`}
            >
              <ResultActions method={data.method} />
            </ResultBar>
            <DataTable
              label={t`Coded passages`}
              rows={rows}
              columns={columns.filter((column) => column !== false)}
              rowHeight={PASSAGE_ROW_HEIGHT}
              onOpen={(row) => openReader(inScope, row)}
              onMove={(row) => openReader(inScope, row, {}, { follow: true })}
            />
          </>
        )}
      </Result>
    </>
  );
}
