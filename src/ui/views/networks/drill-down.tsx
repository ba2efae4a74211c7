// Table columns and handlers that open a row's passages or lines beside the table.
import { ViewLink } from "../../components/links";
import { createNumberColumn } from "../../components/table";
import { navigate } from "../../stores/route";
import { formatNumber } from "../../utils/format";
import { markAsDrillDown } from "../../utils/fragment";
import type { DrillDownLink } from "./links";

export const createLinkColumn = <Row,>(
  id: string,
  header: string,
  getCount: (row: Row) => number,
  getLink: (row: Row) => DrillDownLink,
  overrides?: Parameters<typeof createNumberColumn<Row>>[3],
) =>
  createNumberColumn(id, header, getCount, {
    cell(row) {
      const { view, request } = getLink(row);
      return (
        <ViewLink quiet view={view} request={markAsDrillDown(request)}>
          {formatNumber(getCount(row))}
        </ViewLink>
      );
    },
    ...overrides,
  });

/** Returns the `onOpen` and `onMove` of a `DataTable`. */
export function createRowHandlers<Row>(getLink: (row: Row) => DrillDownLink) {
  function openRow(row: Row, follow: boolean) {
    const { view, request } = getLink(row);
    navigate(view, markAsDrillDown(request), { follow });
  }
  return { onOpen: (row: Row) => openRow(row, false), onMove: (row: Row) => openRow(row, true) };
}
