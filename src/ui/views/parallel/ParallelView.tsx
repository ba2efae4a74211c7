import { plural, t } from "@lingui/core/macro";
import { Columns2 } from "lucide-react";
import type { AlignedSegments, SegmentRow } from "../../../features/parallel/api";
import { DialogButton, Select } from "../../components/controls";
import { ViewLink } from "../../components/links";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { DataTable, type TableColumn } from "../../components/table";
import { getWrappedRowHeight, WrappedText } from "../../components/table/WrappedText";
import { isolateBidi } from "../../components/Text";
import { Toolbar, View } from "../../components/View";
import { useCall } from "../../hooks/useCall";
import { usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import type { NavigationOptions } from "../../stores/route";
import { formatNumber } from "../../utils/format";
import { openReader } from "../reader/link";
import { AlignDialog } from "./AlignDialog";

const LINE_COUNT = 4;
/** Beyond this, the menu of parallel texts says that it is incomplete. */
const MAX_LISTED_TEXTS = 2000;

function createColumns({ documents, rows }: AlignedSegments): TableColumn<SegmentRow>[] {
  const sides = documents.map(({ id, title, words }, side): TableColumn<SegmentRow> => ({
    id: `document-${id}`,
    header: `${isolateBidi(title)} · ${plural({ wordCount: words }, { one: "# word", other: "# words" })}`,
    width: 8,
    grow: 1,
    cell: ({ sides: segments }) => <WrappedText text={segments[side]?.text ?? ""} marks={[]} lineCount={LINE_COUNT} />,
  }));
  const segment: TableColumn<SegmentRow> = {
    id: "segment",
    header: t`Segment`,
    width: rows.at(0)?.place ? 7 : 4.5,
    className: "muted small",
    cell: ({ number, place }) => <bdi>{place || formatNumber(number)}</bdi>,
  };
  return [segment, ...sides];
}

function SegmentTable({ document }: { document: number }) {
  const { corpus } = useView();
  const segments = usePages("alignedSegments", { corpus: corpus.name, document });
  function openSegment({ sides }: SegmentRow, options?: NavigationOptions) {
    const segment = sides.find(Boolean);
    if (segment) openReader({ corpus: corpus.name }, segment, {}, options);
  }
  return (
    <Result state={segments}>
      {(data) => (
        <>
          <ResultBar
            size={plural({ segmentCount: data.total }, { one: "# segment.", other: "# segments." })}
            description={
              <ViewLink
                view="concordance"
                request={{ corpus: corpus.name }}
              >{t`Search them in the concordance`}</ViewLink>
            }
          >
            <ResultActions method={data.method} />
          </ResultBar>
          <DataTable
            label={t`Aligned segments`}
            rows={segments}
            columns={createColumns(data)}
            rowHeight={getWrappedRowHeight(LINE_COUNT)}
            onOpen={(row) => openSegment(row)}
            onMove={(row) => openSegment(row, { follow: true })}
          />
        </>
      )}
    </Result>
  );
}

export default function ParallelView() {
  const { corpus, request, update } = useView<{ document: number }>();
  const texts = useCall("parallelTexts", { corpus: corpus.name, limit: MAX_LISTED_TEXTS });
  const { rows = [], total = 0 } = texts.data ?? {};
  const current = rows.find(({ documents }) => documents.some(({ id }) => id === request.document));
  const document = current?.documents[0].id ?? request.document ?? rows.at(0)?.documents[0].id;
  const options = rows.map(
    ({ documents }) => [String(documents[0].id), documents.map(({ title }) => isolateBidi(title)).join(" ↔ ")] as const,
  );
  const alignButton = (
    <DialogButton renderDialog={(close) => <AlignDialog hasAlignments={total > 0} onClose={close} />}>
      <Columns2 /> {t`Align texts`}
    </DialogButton>
  );
  const empty = (
    <EmptyState title={t`This corpus has no parallel text`} actions={alignButton}>
      {t`Align two of its documents, or import a TMX file or a table with a column for each language.`}
    </EmptyState>
  );
  return (
    <View title={t`Parallel texts`} description={t`A text beside its translations.`} actions={total > 0 && alignButton}>
      <Result state={texts} empty={empty}>
        {() => (
          <>
            {total > 1 && (
              <Toolbar>
                <Select
                  inline
                  label={t`Parallel text`}
                  value={String(document)}
                  options={options}
                  onChange={(id) => update({ document: Number(id) })}
                />
                {total > rows.length && (
                  <span className="muted">{t`The menu has the first ${{ count: formatNumber(rows.length) }} of ${{ total: formatNumber(total) }}.`}</span>
                )}
              </Toolbar>
            )}
            <SegmentTable document={document!} />
          </>
        )}
      </Result>
    </View>
  );
}
