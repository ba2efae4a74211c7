import { t } from "@lingui/core/macro";
import { Columns3, RefreshCw } from "lucide-react";
import { use, useMemo, useRef, useState, type KeyboardEvent } from "react";
import type { Concordance, ConcordanceLine } from "../../../features/concordance/api";
import { Button, Checkbox, NumberField, Popover } from "../../components/controls";
import { Result, ResultActions } from "../../components/results";
import { DataTable } from "../../components/table";
import { TabActions } from "../../components/Tabs";
import { useElementSize } from "../../hooks/useElementSize";
import { PaneIndexContext, useWorkspace } from "../../stores/route";
import { findDrillDown } from "../../utils/panes";
import { useCodeKeys } from "../coding/code-keys";
import { hasParallelTexts } from "../parallel/concordance-controls";
import { SEGMENT_ROW_HEIGHT } from "../parallel/SegmentText";
import { openReader } from "../reader/link";
import { notifyOnError } from "../../stores/notices";
import type { PagedCallState } from "../../hooks/usePages";
import { CodeLinesButton } from "./CodeLinesButton";
import styles from "./Concordance.module.css";
import { useFormerLabels } from "./former-labels";
import { LabelDialog, setLabel } from "./labels";
import { getKeyName } from "./key-options";
import { getTokenClassName } from "./LineText";
import { listTokenLabels, useConcordance } from "./useConcordance";
import { useLineColumns } from "./line-columns";
import { useLineSelection } from "./line-selection";
import { openSentence } from "./sentence/link";
import { SortPopover } from "./SortPopover";

/** Below this width in pixels, the table omits its optional columns. */
const NARROW_WIDTH = 640;

function ColumnsPopover({ context }: { context: number | undefined }) {
  const { corpus, request, update } = useConcordance();
  const { columns = [] } = request;
  return (
    <Popover label={t`Columns`} icon={<Columns3 />} kind="quiet" placement="bottom end">
      <div role="group" aria-label={t`Metadata columns`}>
        <h3>{t`Metadata columns`}</h3>
        {corpus.fields.length === 0 && <p className="muted">{t`These documents have no metadata.`}</p>}
        {corpus.fields.map(({ name }) => (
          <Checkbox
            key={name}
            label={name}
            checked={columns.includes(name)}
            onChange={(isChecked) =>
              update(
                { columns: isChecked ? [...columns, name] : columns.filter((other) => other !== name) },
                { replace: true },
              )
            }
          />
        ))}
      </div>
      <NumberField
        label={t`Context size in words`}
        hint={t`On each side, here and in exports.`}
        min={0}
        max={200}
        value={context}
        onChange={(wordCount) => update({ context: wordCount }, { replace: true })}
      />
    </Popover>
  );
}

function KeyLegend({ labels, tokenLabels, hasTags }: { labels: string[]; tokenLabels: string[]; hasTags: boolean }) {
  const keys = [
    ["↑ ↓", t({ message: "move", context: "what the arrow keys do" })],
    [t({ message: "Enter", context: "key" }), t`read the passage`],
    ...(hasTags ? [["T", t`tags and tree`]] : []),
    [t({ message: "Space", context: "key" }), t({ message: "select", context: "what the space bar does" })],
    ["L", t({ message: "label", context: "what the L key does" })],
    ...labels.slice(0, 9).map((label, index) => [`${index + 1}`, label]),
  ];
  return (
    <p className={styles.keyLegend}>
      {[...keys, ...(labels.length > 0 ? [["0", t`no label`]] : [])].map(([key, description]) => (
        <span key={key}>
          <kbd>{key}</kbd> <bdi>{description}</bdi>
        </span>
      ))}
      {tokenLabels.map((token, index) => (
        <span key={token}>
          <span className={getTokenClassName(index)}>{getKeyName({ token })}</span>
        </span>
      ))}
    </p>
  );
}

export function LinesTab({ lines }: { lines: PagedCallState<Concordance> }) {
  const { corpus, hits } = useConcordance();
  const { query, syntax } = hits;
  const { names: labels } = useCodeKeys(corpus);
  const [lineToLabel, setLineToLabel] = useState<ConcordanceLine>();
  const { formerLabels, recordLabel, clear } = useFormerLabels();
  function saveLabel(line: ConcordanceLine, label: string) {
    recordLabel(line);
    return setLabel(corpus.name, line, label);
  }
  const tokenLabels = useMemo(() => listTokenLabels({ query, syntax }), [query, syntax]);
  const hasTags = corpus.attributes.length > 1;
  const selection = useLineSelection(JSON.stringify([hits, corpus.fingerprint]));
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useElementSize(frame);
  const columns = useLineColumns({
    lineCount: lines.total,
    tokenLabels,
    hasTags,
    hasLabels: labels.length > 0,
    isNarrow: width > 0 && width < NARROW_WIDTH,
    selection,
    onLabel: setLineToLabel,
  });
  const paneIndex = use(PaneIndexContext);
  const drillDown = useWorkspace(({ panes }) => findDrillDown(panes, paneIndex));
  const reader = drillDown?.request;

  function handleKey(event: KeyboardEvent, line: ConcordanceLine) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const label = /^\d$/.test(event.key) ? ["", ...labels].at(Number(event.key)) : undefined;
    if (label !== undefined) void notifyOnError(saveLabel(line, label));
    else if (event.key === " ") selection.toggleLine(line);
    else if (event.key.toLowerCase() === "l") setLineToLabel(line);
    else if (event.key.toLowerCase() === "t" && hasTags) openSentence(corpus.name, line);
    else return;
    event.preventDefault();
  }

  return (
    <div ref={frame} className={styles.lines}>
      <TabActions>
        <SortPopover />
        {formerLabels && (
          <Button kind="quiet" hint={t`Lines stay where they are while you label them.`} onClick={clear}>
            <RefreshCw /> {t`Apply new labels`}
          </Button>
        )}

        <ResultActions method={lines.data?.method}>
          {lines.total > 0 && <CodeLinesButton lineCount={lines.total} names={labels} selection={selection} />}
          <ColumnsPopover context={lines.data?.method.request.context as number | undefined} />
        </ResultActions>
      </TabActions>
      <Result state={lines}>
        {() => (
          <>
            <DataTable
              label={t`Concordance lines`}
              rows={lines}
              columns={columns}
              rowHeight={hasParallelTexts(corpus) ? SEGMENT_ROW_HEIGHT : 28}
              onKey={handleKey}
              onOpen={(line) => openReader(hits, line)}
              onMove={(line) =>
                drillDown?.view === "sentence"
                  ? openSentence(corpus.name, line, { follow: true })
                  : openReader(hits, line, {}, { follow: true })
              }
              isSelected={
                reader && (({ documentId, position }) => documentId === reader.document && position === reader.position)
              }
            />
            <KeyLegend labels={labels} tokenLabels={tokenLabels} hasTags={hasTags} />
          </>
        )}
      </Result>
      {lineToLabel && (
        <LabelDialog
          line={lineToLabel}
          labels={labels}
          onSave={(label) => saveLabel(lineToLabel, label)}
          onClose={() => setLineToLabel(undefined)}
        />
      )}
    </div>
  );
}
