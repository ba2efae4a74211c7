import { plural, t } from "@lingui/core/macro";
import type { CallRequest } from "../../../api";
import type { CorpusSummary } from "../../../api/corpus";
import type { PhraseList, PhraseRow } from "../../../features/terms/api";
import { MissingAnnotation } from "../../components/annotation/MissingAnnotation";
import { TextField } from "../../components/controls";
import { MinCountField } from "../../components/list-controls";
import { EmptyState } from "../../components/messages";
import { ResultTable } from "../../components/results/ResultTable";
import { ScopePicker } from "../../components/scope";
import { ReferenceControl } from "../../components/scope/ReferenceControl";
import { createNumberColumn, type TableColumn } from "../../components/table";
import {
  createBarColumn,
  createCountColumn,
  createRankColumn,
  createRateColumn,
  createTextColumn,
} from "../../components/table/common-columns";
import { Tabs } from "../../components/Tabs";
import { Toolbar, View } from "../../components/View";
import { usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { KEYNESS_MEASURES } from "../counts/keywords/columns";
import { OptionsPopover } from "../../components/controls/OptionsPopover";
import { getPhraseLines } from "./lines";

type TermsState = CallRequest<"terms"> & { tab: "terms" | "names" };

const TAB_LABELS = { terms: t`Terms`, names: t`Names` };

const hasTags = ({ attributes }: CorpusSummary) => attributes.includes("pos");

function createColumns(data: PhraseList): TableColumn<PhraseRow>[] {
  const hasReference = data.method.request.against !== undefined;
  const keynessColumns = (["simpleMaths", "logRatio", "logLikelihood"] as const).map((id) => {
    const { name, ...measure } = KEYNESS_MEASURES[id];
    return createNumberColumn<PhraseRow>(id, name, (row) => row[id], { ...measure, sortable: true });
  });
  const patternColumn: TableColumn<PhraseRow> | false = data.patterns !== undefined && {
    id: "pattern",
    header: t`Pattern`,
    width: 9,
    grow: 1,
    className: "muted small",
    cell: ({ pattern }) => pattern,
  };
  const columns: (TableColumn<PhraseRow> | false)[] = [
    !hasReference && createRankColumn(),
    createTextColumn(data.patterns ? t`Term` : t`Name`, ({ text }) => text, { width: 11, grow: 2 }),
    !hasReference && patternColumn,
    createNumberColumn("count", t`Frequency`, ({ count }) => count, { sortable: hasReference }),
    !hasReference && createRateColumn(),
    hasReference
      ? createCountColumn(
          "referenceCount",
          t`In reference`,
          (row) => row.referenceCount!,
          (row) => getPhraseLines(row, data).reference,
        )
      : createBarColumn(({ count }) => count / data.rows[0].count),
  ];
  return [...columns, ...(hasReference ? [...keynessColumns, patternColumn] : [])].filter((column) => column !== false);
}

function parsePatterns(lines: string[] = []) {
  const patterns = lines.flatMap((line) => line.split(/[,;]/)).filter((line) => line.trim());
  return patterns.length > 0 ? patterns : undefined;
}

function PhraseTable() {
  const { request, inScope, update } = useView<TermsState>();
  const { tab = "terms", minCount = 2, filter, against, patterns, sortBy = "simpleMaths" } = request;
  const isTerms = tab === "terms";
  const settings = { ...inScope, minCount, filter, against, sortBy: against ? sortBy : ("count" as const) };
  const rows = usePages(tab, isTerms ? { ...settings, patterns: parsePatterns(patterns) } : settings);
  return (
    <Tabs label={t`Kinds of phrase`} value={tab} options={TAB_LABELS} onChange={(next) => update({ tab: next })}>
      <Toolbar>
        <TextField
          inline
          lazy
          label={t`Filter`}
          value={filter ?? ""}
          onChange={(text) => update({ filter: text || undefined })}
        />
        <ReferenceControl
          inline
          label={t({ message: "Reference", context: "reference corpus" })}
          hint={t`The texts to compare with, for keyness.`}
          value={against ?? ""}
          firstOption={["", t({ message: "None", context: "no reference corpus" })]}
          isEligible={hasTags}
          onChange={(reference) => update({ against: reference || undefined })}
        />
        <OptionsPopover>
          <MinCountField value={minCount} />
          {isTerms && (
            <TextField
              lazy
              rows={8}
              label={t`Patterns`}
              hint={t`One sequence of parts of speech on each line. Clear them to restore the defaults.`}
              placeholder={rows.data?.patterns?.join("\n")}
              value={patterns?.join("\n") ?? ""}
              onChange={(text) => update({ patterns: text ? text.split("\n") : undefined })}
            />
          )}
        </OptionsPopover>
      </Toolbar>
      <ResultTable
        label={TAB_LABELS[tab]}
        size={
          isTerms
            ? plural({ termCount: rows.total }, { one: "# term.", other: "# terms." })
            : plural({ nameCount: rows.total }, { one: "# name.", other: "# names." })
        }
        description={isTerms ? t`Sequences that follow a pattern of tags.` : t`Runs of proper nouns.`}
        state={rows}
        sort={{ by: settings.sortBy, descending: true }}
        onSort={(id) => update({ sortBy: id as typeof sortBy })}
        getColumns={createColumns}
        getLines={(row, data) => getPhraseLines(row, data).target}
        empty={
          <EmptyState title={t`Nothing to list`}>{t`Try a shorter filter or a lower minimum frequency.`}</EmptyState>
        }
      />
    </Tabs>
  );
}

export default function TermsView() {
  const { corpus } = useView();
  return (
    <View
      title={t`Terms and names`}
      description={t`Phrases that are found by their parts of speech.`}
      actions={hasTags(corpus) && <ScopePicker />}
    >
      {hasTags(corpus) ? (
        <PhraseTable />
      ) : (
        <MissingAnnotation
          title={t`This corpus has no parts of speech`}
        >{t`Terms and names are found by the parts of speech of their words.`}</MissingAnnotation>
      )}
    </View>
  );
}
