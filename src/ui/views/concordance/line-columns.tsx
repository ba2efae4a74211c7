import { t } from "@lingui/core/macro";
import { Network } from "lucide-react";
import type { ConcordanceLine } from "../../../features/concordance/api";
import { ViewLink } from "../../components/links";
import type { TableColumn } from "../../components/table";
import { formatFieldValue } from "../../utils/field-value";
import { formatNumber } from "../../utils/format";
import { hasParallelTexts } from "../parallel/concordance-controls";
import { SegmentText } from "../parallel/SegmentText";
import styles from "./Concordance.module.css";
import { getKeyName } from "./key-options";
import { LabelButton } from "./labels";
import { LineCheckbox, type LineSelection } from "./line-selection";
import { LineText } from "./LineText";
import { getSentenceRequest } from "./sentence/link";
import { normalizeSortLevels, useConcordance } from "./useConcordance";

const createSideColumn = (
  id: string,
  header: string,
  size: { width: number; grow?: number },
  getText: (line: ConcordanceLine) => string,
): TableColumn<ConcordanceLine> => ({
  id,
  header,
  ...size,
  className: styles.sideColumn,
  cell: (line) => <bdi title={getText(line)}>{getText(line)}</bdi>,
});

interface LineColumnOptions {
  lineCount: number;
  tokenLabels: string[];
  hasLabels: boolean;
  hasTags: boolean;
  /** Omits the line numbers and the unused label column, to leave their width to the context. */
  isNarrow: boolean;
  selection: LineSelection;
  onLabel: (line: ConcordanceLine) => void;
}

export function useLineColumns(options: LineColumnOptions) {
  const { lineCount, tokenLabels, hasLabels, hasTags, isNarrow, selection, onLabel } = options;
  const { corpus, request } = useConcordance();
  const fieldKeys = normalizeSortLevels(request.sort).flatMap(({ by }) =>
    typeof by === "object" && "field" in by ? [by] : [],
  );
  const sortedFields = fieldKeys.filter(({ span }) => span === undefined).map(({ field }) => field);
  const fields = corpus.fields.filter(({ name }) => request.columns?.includes(name) || sortedFields.includes(name));
  const isParallel = hasParallelTexts(corpus);
  const hasLocationSpans = corpus.spans.some((span) => !/^(s|p|text|doc|mwt|alignment|coding)$/.test(span));

  const columns: (TableColumn<ConcordanceLine> | false)[] = [
    !isNarrow && {
      id: "number",
      header: <span className="visually-hidden">{t`Line number`}</span>,
      width: 1.2 + 0.45 * formatNumber(lineCount).length,
      align: "end",
      className: styles.sideColumn,
      cell: (_, index) => formatNumber(index + 1),
    },
    !(isNarrow && isParallel) &&
      createSideColumn("document", t`Document`, { width: 5.5, grow: 2 }, ({ title }) => title),
    ...fields.map(({ name, type }) =>
      createSideColumn(
        `field-${name}`,
        name,
        type === "number" ? { width: 4.25 } : { width: 5.5, grow: 1.5 },
        ({ metadata }) => formatFieldValue(metadata, name),
      ),
    ),
    ...fieldKeys
      .filter(({ span }) => span !== undefined)
      .map((key, index) =>
        createSideColumn(`span-${index}`, getKeyName(key), { width: 5.5, grow: 1.5 }, ({ spanValues }) =>
          String(spanValues?.[index] ?? ""),
        ),
      ),
    hasLocationSpans &&
      !(isNarrow && isParallel) &&
      createSideColumn(
        "place",
        t`Location`,
        { width: isNarrow ? 4.5 : 6, grow: isNarrow ? 1 : 3 },
        ({ place }) => place,
      ),
    {
      id: "line",
      header: t({ message: "Line", context: "concordance line" }),
      width: isNarrow ? 14 : isParallel ? 18 : 24,
      grow: 10,
      align: "center",
      cell: (line) => <LineText line={line} tokenLabels={tokenLabels} />,
    },
    isParallel && {
      id: "aligned",
      header: t`Translation`,
      width: isNarrow ? 10 : 18,
      grow: 12,
      cell: ({ aligned = [] }) => <SegmentText segments={aligned} />,
    },
    hasTags && {
      id: "sentence",
      header: <span className="visually-hidden">{t`Tags and tree`}</span>,
      width: 2.25,
      cell: (line) => (
        <ViewLink
          view="sentence"
          request={getSentenceRequest(corpus.name, line)}
          aria-label={t`Tags and tree`}
          title={t`Tags and tree`}
          className={styles.treeLink}
        >
          <Network />
        </ViewLink>
      ),
    },
    (hasLabels || !isNarrow || selection.passages.length > 0) && {
      id: "label",
      header: t`Label`,
      width: hasLabels && !isNarrow ? 8 : hasLabels ? 5.75 : 4.5,
      cell: (line) => (
        <div className={styles.coding}>
          <LineCheckbox line={line} selection={selection} />
          <LabelButton label={line.label} onClick={() => onLabel(line)} />
        </div>
      ),
    },
  ];
  return columns.filter((column) => column !== false);
}
