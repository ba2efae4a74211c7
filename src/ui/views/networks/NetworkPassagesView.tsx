import { plural, t } from "@lingui/core/macro";
import type { CallRequest } from "../../../api";
import type { NetworkPassage } from "../../../features/networks/api";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { ResultBar } from "../../components/results/ResultTable";
import { DataTable, type TableColumn } from "../../components/table";
import { getWrappedRowHeight, WrappedText } from "../../components/table/WrappedText";
import { isolateBidi, Text } from "../../components/Text";
import { View } from "../../components/View";
import { usePages } from "../../hooks/usePages";
import { useView } from "../../hooks/useView";
import { formatList } from "../../utils/format";
import { openReader } from "../reader/link";
import styles from "./Networks.module.css";

const LINE_COUNT = 3;
/** About as many characters as a narrow pane shows, and how many of them precede the mention. */
const EXCERPT = { length: 150, margin: 25 };

const COLUMNS: TableColumn<NetworkPassage>[] = [
  {
    id: "passage",
    header: t`Passage`,
    width: 14,
    grow: 1,
    cell: ({ title, citation, excerpt, mentionOffset, marks }) => (
      <>
        <div className={styles.source}>
          <Text>{title}</Text> <bdi className="muted">{citation}</bdi>{" "}
        </div>
        <WrappedText
          text={excerpt}
          marks={marks}
          lineCount={LINE_COUNT}
          start={Math.min(mentionOffset - EXCERPT.margin, excerpt.length - EXCERPT.length)}
        />
      </>
    ),
  },
];

export default function NetworkPassagesView() {
  const { request, inScope } = useView<CallRequest<"networkPassages">>();
  const { source, series, passage, nodes } = request;
  const rows = usePages("networkPassages", nodes && { ...inScope, source, series, passage, nodes });
  const openPassage = ({ documentId, mentionPosition, mentionLength }: NetworkPassage, follow: boolean) =>
    openReader(inScope, { documentId, position: mentionPosition, length: mentionLength }, {}, { follow });
  const emptyMessage = <EmptyState title={t`No passages`}>{t`Choose a node or an edge of a network.`}</EmptyState>;
  return (
    <View title={rows.data ? formatList(rows.data.names.map(isolateBidi)) : t`Passages of a network`}>
      {!nodes && emptyMessage}
      <Result state={rows} empty={emptyMessage}>
        {(data) => (
          <>
            <ResultBar size={plural({ passageCount: rows.total }, { one: "# passage.", other: "# passages." })}>
              <ResultActions method={data.method} />
            </ResultBar>
            <DataTable
              label={t`Passages`}
              rows={rows}
              columns={COLUMNS}
              rowHeight={getWrappedRowHeight(LINE_COUNT + 1) + 4}
              onOpen={(row) => openPassage(row, false)}
              onMove={(row) => openPassage(row, true)}
            />
          </>
        )}
      </Result>
    </View>
  );
}
