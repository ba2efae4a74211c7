import { t } from "@lingui/core/macro";
import type { CallResults } from "../../../api";
import type { NetworkEdge, NetworkNode } from "../../../features/networks/api";
import { createNumberColumn, DataTable, type TableColumn } from "../../components/table";
import { createBarColumn, createTextColumn } from "../../components/table/common-columns";
import { usePages } from "../../hooks/usePages";
import { getResultRequest } from "../../utils/concordance-requests";
import { createLinkColumn, createRowHandlers } from "./drill-down";
import { getCountLabel, MEASURE_LABELS } from "./labels";
import { getMentionsLink, getPassagesLink } from "./links";
import { NetworkResult } from "./NetworkResult";
import { useNetwork } from "./useNetwork";

function createNodeColumns(data: CallResults["networkNodes"]): TableColumn<NetworkNode>[] {
  const countLabel = getCountLabel(getResultRequest<"networkNodes">(data).source);
  const createMeasureColumn = (id: keyof typeof MEASURE_LABELS, width: number, hint: string, digits = 0) =>
    createNumberColumn<NetworkNode>(id, MEASURE_LABELS[id], (row) => row[id], { sortable: true, width, hint, digits });
  return [
    createTextColumn(t`Name`, ({ name }) => name, { width: 8 }),
    createLinkColumn(
      "count",
      countLabel,
      (row) => row.count,
      (row) => getMentionsLink(data, row.id),
      { sortable: true, width: 6 },
    ),
    createLinkColumn(
      "passages",
      t`Passages`,
      (row) => row.passages,
      (row) => getPassagesLink(data, [row.id]),
      { sortable: true, width: 6 },
    ),
    createMeasureColumn("degree", 5.5, t`The number of nodes that it shares a passage with.`),
    createMeasureColumn("weightedDegree", 9, t`The sum of the weights of its edges.`),
    createMeasureColumn(
      "betweenness",
      7.5,
      t`How often it lies on the shortest paths between other nodes, from 0 to 1.`,
      4,
    ),
    createMeasureColumn("community", 7, t`A group of nodes with more weight among them than chance would give.`),
  ];
}

export function NodesTab() {
  const { request, settings, seed, isReady, update } = useNetwork();
  const { filter, sortBy = "degree" } = request;
  const rows = usePages("networkNodes", isReady ? { ...settings, seed, filter, sortBy } : undefined);
  return (
    <NetworkResult isTable state={rows}>
      {(data) => (
        <DataTable
          label={t`Nodes`}
          rows={rows}
          columns={createNodeColumns(data)}
          sort={{ by: sortBy, descending: sortBy !== "community" }}
          onSort={(id) => update({ sortBy: id as typeof sortBy })}
          {...createRowHandlers(({ id }: NetworkNode) => getPassagesLink(data, [id]))}
        />
      )}
    </NetworkResult>
  );
}

export function EdgesTab() {
  const { request, settings, isReady } = useNetwork();
  const rows = usePages("networkEdges", isReady ? { ...settings, filter: request.filter } : undefined);
  return (
    <NetworkResult isTable state={rows}>
      {(data) => {
        const getLink = ({ source, target }: NetworkEdge) => getPassagesLink(data, [source, target]);
        const columns: TableColumn<NetworkEdge>[] = [
          createTextColumn(t({ message: "Node", context: "of a network" }), (row) => row.sourceName, {
            id: "source",
            width: 7,
          }),
          createTextColumn(t`Linked to`, (row) => row.targetName, { id: "target", width: 7 }),
          createLinkColumn("weight", t`Shared passages`, (row) => row.weight, getLink, {
            width: 9,
            hint: t`The weight of the edge.`,
          }),
          createBarColumn(({ weight }) => weight / data.rows[0].weight),
        ];
        return <DataTable label={t`Edges`} rows={rows} columns={columns} {...createRowHandlers(getLink)} />;
      }}
    </NetworkResult>
  );
}
