// The columns and labels that the text reuse tables share.
import { t } from "@lingui/core/macro";
import type { ReuseDocument } from "../../../features/reuse/api-results";
import type { TableColumn } from "../../components/table";
import { createTextColumn } from "../../components/table/common-columns";
import { isolateBidi } from "../../components/Text";
import { formatPercentage } from "../../utils/format";

export const SOURCE_LABEL = t({ message: "Source", context: "of a borrowed passage" });
export const TARGET_LABEL = t({ message: "Reused in", context: "the document that borrows a passage" });

/** Appends the date, unless the title has it. */
export const formatDocument = ({ title, date }: ReuseDocument) =>
  date === undefined || title.includes(String(date)) ? title : `${isolateBidi(title)} (${date})`;

/** Only a complete match shows as 100%. */
export const formatProportion = (proportion: number) =>
  formatPercentage(proportion < 1 ? Math.min(0.99, proportion) : 1, 0);

export const createDocumentColumn = <Row,>(
  id: string,
  header: string,
  getDocument: (row: Row) => ReuseDocument,
  overrides?: Partial<TableColumn<Row>>,
) => createTextColumn<Row>(header, (row) => formatDocument(getDocument(row)), { id, width: 7, ...overrides });

export const createExcerptColumn = <Row,>(getExcerpt: (row: Row) => string) =>
  createTextColumn<Row>(t`Passage`, getExcerpt, { id: "excerpt", width: 8, grow: 3 });

export const createPercentageColumn = <Row,>(
  id: string,
  header: string,
  getProportion: (row: Row) => number,
  overrides?: Partial<TableColumn<Row>>,
): TableColumn<Row> => ({
  id,
  header,
  width: 5.8,
  align: "end",
  cell: (row) => formatProportion(getProportion(row)),
  ...overrides,
});
