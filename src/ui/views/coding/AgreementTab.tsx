import { plural, t } from "@lingui/core/macro";
import type { CallRequest } from "../../../api";
import { LABEL_SEPARATOR } from "../../../api/coding";
import type { AgreementRow, Codebook, CodingAgreement, DisagreementRow } from "../../../features/coding/api-results";
import { Checkbox, Chip, Select } from "../../components/controls";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { createNumberColumn, DataTable, type TableColumn } from "../../components/table";
import { createTextColumn } from "../../components/table/common-columns";
import { Toolbar } from "../../components/View";
import { useCall } from "../../hooks/useCall";
import { createRowSource, usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { formatNumber, formatPercentage } from "../../utils/format";
import { openReader } from "../reader/link";
import { formatCoder } from "./coder";
import { createPassageColumn, createSideColumn, createWrappedColumn, PASSAGE_ROW_HEIGHT } from "./passage-columns";

type AgreementRequest = CallRequest<"codingAgreement">;
type AgreementState = Pick<AgreementRequest, "coders" | "allDocuments"> & {
  agreementUnit: AgreementRequest["unit"];
  differingCode: string;
};

const UNITS = {
  word: t`Words`,
  sentence: t`Sentences`,
  paragraph: t`Paragraphs`,
  document: t`Documents`,
  passage: t`Passages that both coded`,
};

function createColumns([first, second]: string[]): TableColumn<AgreementRow>[] {
  return [
    createTextColumn(t`Code`, ({ code }) => code, { width: 7 }),
    createNumberColumn("kappa", t`Cohen’s κ`, ({ kappa }) => kappa, {
      digits: 3,
      hint: t`Agreement beyond chance, given how often each coder uses the code. 1 is perfect, and 0 is chance.`,
    }),
    createNumberColumn("alpha", t`Krippendorff’s α`, ({ alpha }) => alpha, {
      digits: 3,
      width: 8.5,
      hint: t`Agreement beyond chance, given how often the two together use the code. 1 is perfect, and 0 is chance.`,
    }),
    createNumberColumn("both", t`Both`, ({ both }) => both, { width: 5 }),
    createNumberColumn("onlyFirst", t`Only ${{ coder: first }}`, ({ onlyFirst }) => onlyFirst),
    createNumberColumn("onlySecond", t`Only ${{ coder: second }}`, ({ onlySecond }) => onlySecond),
    createNumberColumn("neither", t`Neither`, ({ neither }) => neither, { className: "muted" }),
  ];
}

function describeOverall({ overall: { kappa, alpha, agreement }, unitCount, documentCount }: CodingAgreement) {
  return {
    size: t`All codes: κ = ${{ kappa: formatNumber(kappa, 3) }}, α = ${{ alpha: formatNumber(alpha, 3) }}.`,
    description: t`The codes are the same on ${{ share: formatPercentage(agreement!) }} of ${plural(unitCount, { one: "# unit", other: "# units" })} in ${plural(documentCount, { one: "# document", other: "# documents" })}.`,
  };
}

function Disagreements({ request }: { request: CallRequest<"codingDisagreements"> }) {
  const { inScope, update } = useView<AgreementState>();
  const rows = usePages("codingDisagreements", request);
  const [first, second] = request.coders.map(formatCoder);
  const columns: TableColumn<DisagreementRow>[] = [
    createPassageColumn(),
    createWrappedColumn("first", first, ({ firstCodes }) => firstCodes.join(LABEL_SEPARATOR) || "–"),
    createWrappedColumn("second", second, ({ secondCodes }) => secondCodes.join(LABEL_SEPARATOR) || "–"),
    createSideColumn("document", t`Document`, ({ title }) => title),
  ];
  return (
    <Result state={rows}>
      {({ total, method }) => (
        <>
          <ResultBar
            size={plural(total, { one: "They differ on # passage.", other: "They differ on # passages." })}
            description={!request.code && t`A code’s row above selects only its passages.`}
          >
            {request.code && (
              <Chip label={request.code} onRemove={() => update({ differingCode: undefined }, { replace: true })} />
            )}
            <ResultActions method={method} csv={total > 0} />
          </ResultBar>
          {total > 0 && (
            <DataTable
              label={t`Differences`}
              rows={rows}
              columns={columns}
              rowHeight={PASSAGE_ROW_HEIGHT}
              onOpen={(row) => openReader(inScope, row)}
              onMove={(row) => openReader(inScope, row, {}, { follow: true })}
            />
          )}
        </>
      )}
    </Result>
  );
}

function Comparison({ codebook }: { codebook: Codebook }) {
  const { request, inScope, update } = useView<AgreementState>();
  const names = codebook.coders.map(({ name }) => name);
  const { agreementUnit: unit = "sentence", allDocuments = false } = request;
  const coders: [string, string] = request.coders?.every((name) => names.includes(name))
    ? request.coders
    : [names[0], names[1]];
  const code = codebook.codes.find(({ name }) => name === request.differingCode)?.name;
  const agreementRequest = { ...inScope, coders, unit, allDocuments };
  const agreement = useCall("codingAgreement", agreementRequest);
  const renderCoderSelect = (side: number, label: string) => (
    <Select
      inline
      label={label}
      value={coders[side]}
      options={names.map((name) => [name, formatCoder(name)] as const)}
      onChange={(name) =>
        update({ coders: (coders.includes(name) ? coders.toReversed() : coders.with(side, name)) as typeof coders })
      }
    />
  );
  return (
    <>
      <Toolbar>
        {names.length > 2 && renderCoderSelect(0, t`First coder`)}
        {names.length > 2 && renderCoderSelect(1, t`Second coder`)}
        <Select
          inline
          label={t`Units`}
          hint={t`A unit has a code if any of its words has. Use the last choice for the lines of a concordance.`}
          value={unit}
          options={UNITS}
          onChange={(choice) => update({ agreementUnit: choice })}
        />
        <Checkbox
          inline
          label={t`All documents`}
          hint={t`Also compares the documents that only one coder, or neither, has coded. Switch it on if both have read them all.`}
          checked={allDocuments}
          onChange={(isChecked) => update({ allDocuments: isChecked })}
        />
      </Toolbar>
      <Result state={agreement}>
        {(data) =>
          data.unitCount === 0 ? (
            <EmptyState
              title={t`Nothing to compare`}
            >{t`The two have coded none of the same units in this scope.`}</EmptyState>
          ) : (
            <>
              <ResultBar {...describeOverall(data)}>
                <ResultActions method={data.method} />
              </ResultBar>
              <DataTable
                label={t`Agreement by code`}
                rows={createRowSource(data.rows)}
                columns={createColumns(coders.map(formatCoder))}
                maxRows={5}
                isSelected={(row) => row.code === code}
                onOpen={(row) => update({ differingCode: row.code }, { replace: true })}
              />
              <Disagreements request={{ ...agreementRequest, code }} />
            </>
          )
        }
      </Result>
    </>
  );
}

export const AgreementTab = ({ codebook }: { codebook: Codebook }) =>
  codebook.coders.length > 1 ? (
    <Comparison codebook={codebook} />
  ) : (
    <EmptyState title={t`Agreement needs two coders`}>
      {t`Let a colleague code the same texts and save a coding file under “Exchange”. Then merge that file here.`}
    </EmptyState>
  );
