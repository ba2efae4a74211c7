import { plural, t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { AnalysisResult } from "../../../api/common";
import type { NetworkSize } from "../../../features/networks/api";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { useExportProvider } from "../../components/results/export-registry";
import { ResultBar } from "../../components/results/ResultTable";
import type { CallState } from "../../hooks/useCall";
import { runExport } from "../../stores/jobs";
import { formatNumber } from "../../utils/format";
import { useNetwork } from "./useNetwork";

/** Adds the files for Gephi to the nearest Export menu. They have the whole network, whatever a table's filter. */
function GephiExports() {
  const { corpus, settings, seed } = useNetwork();
  const [element, setElement] = useState<Element | null>(null);
  const title = t`Exporting the network`;
  const exportCsv = (call: string, request: Record<string, unknown>, name: string) =>
    runExport(title, "exportTable", { call, request }, `${corpus.name} ${name}.csv`);
  useExportProvider(element, () => [
    {
      label: t`Network as GEXF, for Gephi`,
      run: () => runExport(title, "exportNetwork", { ...settings, seed }, `${corpus.name} network.gexf`),
    },
    { label: t`Nodes as CSV, for Gephi`, run: () => exportCsv("networkNodes", { ...settings, seed }, "nodes") },
    { label: t`Edges as CSV, for Gephi`, run: () => exportCsv("networkEdges", settings, "edges") },
  ]);
  return <span ref={setElement} hidden />;
}

function describeSize({ nodeCount, edgeCount }: NetworkSize) {
  return t`${plural(nodeCount, { one: "# node", other: "# nodes" })} and ${plural(edgeCount, { one: "# edge", other: "# edges" })}.`;
}

interface NetworkResultProps<Data> {
  state: CallState<Data>;
  /** Whether the result is a table that can be exported as it is. */
  isTable?: boolean;
  controls?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A network's size, controls and exports, above one way to see it. */
export function NetworkResult<Data extends AnalysisResult & NetworkSize>(props: NetworkResultProps<Data>) {
  const { state, isTable = false, controls, children } = props;
  const data = state.error ? undefined : state.data;
  const isPartial = data && data.nodeCount < data.candidateCount;
  const emptyMessage = <EmptyState title={t`Nothing to list`}>{t`Shorten the filter, or widen the scope.`}</EmptyState>;
  return (
    <>
      <ResultBar
        size={data && describeSize(data)}
        description={
          isPartial &&
          t`These are the most frequent of ${{ count: formatNumber(data.candidateCount) }}. Change the limit under “Options”.`
        }
      >
        {controls}
        <GephiExports />
        <ResultActions method={data?.method} csv={isTable} />
      </ResultBar>
      <Result state={state} empty={emptyMessage}>
        {(result) =>
          result.nodeCount > 0 ? (
            children(result)
          ) : (
            <EmptyState
              title={t`This network has no nodes`}
            >{t`Widen the scope, or choose another kind under Options.`}</EmptyState>
          )
        }
      </Result>
    </>
  );
}
