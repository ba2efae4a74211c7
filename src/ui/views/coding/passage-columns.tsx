// The columns that the tables of passages share.
import { t } from "@lingui/core/macro";
import type { TableColumn } from "../../components/table";
import { getWrappedRowHeight, WrappedText } from "../../components/table/WrappedText";

const LINE_COUNT = 3;
export const PASSAGE_ROW_HEIGHT = getWrappedRowHeight(LINE_COUNT);

export const createWrappedColumn = <Row,>(
  id: string,
  header: string,
  getText: (row: Row) => string,
  size = { width: 7, grow: 2 },
): TableColumn<Row> => ({
  id,
  header,
  ...size,
  cell: (row) => <WrappedText text={getText(row)} marks={[]} lineCount={LINE_COUNT} />,
});

export const createPassageColumn = <Row extends { text: string }>() =>
  createWrappedColumn<Row>("text", t`Passage`, ({ text }) => text, { width: 13, grow: 8 });

export const createSideColumn = <Row,>(
  id: string,
  header: string,
  getText: (row: Row) => string,
  size: { width: number; grow?: number } = { width: 6, grow: 2 },
): TableColumn<Row> => ({
  id,
  header,
  ...size,
  className: "muted small",
  cell: (row) => <bdi>{getText(row)}</bdi>,
});
