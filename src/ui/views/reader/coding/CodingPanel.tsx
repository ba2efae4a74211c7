// The panel below the reader that gives the selected passage its codes.
import { plural, t } from "@lingui/core/macro";
import { MessageSquareText, X } from "lucide-react";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { CodedRange } from "../../../../features/coding/api-results";
import { Button, DialogButton, FormDialog, TextField } from "../../../components/controls";
import { useCall } from "../../../hooks/useCall";
import { useView } from "../../../hooks/useView";
import { callAndRefresh } from "../../../stores/corpora";
import { callEngine } from "../../../stores/engine";
import { notifyOnError } from "../../../stores/notices";
import { useCodeKeys } from "../../coding/code-keys";
import { CodeName } from "../../coding/CodeName";
import { useCoder } from "../../coding/coder";
import { HistoryButtons } from "../../coding/HistoryButtons";
import type { WordRange } from "./block-positions";
import styles from "./CodingPanel.module.css";

const KEY_COUNT = 9;

/** The number of overlapping passages that the panel lists. */
const MAX_LISTED_PASSAGES = 50;

interface CodingPanelProps {
  documentId: number;
  words: WordRange;
  /** The element with the text, which receives the number keys. */
  getRoot: () => HTMLElement | undefined;
  onSelect: (words: WordRange | undefined) => void;
}

const hasWords = (range: WordRange, { position, length }: WordRange) =>
  range.position === position && range.length === length;

function MemoDialog({
  range,
  onSave,
  onClose,
}: {
  range: CodedRange;
  onSave: (memo: string) => Promise<unknown>;
  onClose: () => void;
}) {
  const [memo, setMemo] = useState(range.memo);
  return (
    <FormDialog title={t`Memo on this passage`} submitLabel={t`Save`} onSubmit={() => onSave(memo)} onClose={onClose}>
      <CodeName name={range.code} colour={range.colour} />
      <TextField autoFocus rows={6} label={t`Memo`} value={memo} onChange={setMemo} />
    </FormDialog>
  );
}

function PassageItem({
  documentId,
  range,
  onSelect,
}: {
  documentId: number;
  range: CodedRange;
  onSelect: (words: WordRange) => void;
}) {
  const { corpus } = useView();
  const { position, length, code, colour, coder, memo } = range;
  const request = { corpus: corpus.name, code, coder, passages: [{ documentId, position, length }] };
  const renderMemoDialog = (close: () => void) => (
    <MemoDialog
      range={range}
      onSave={(text) => callAndRefresh("codePassages", { ...request, memo: text })}
      onClose={close}
    />
  );
  return (
    <li>
      <Button kind="quiet" title={t`Select this passage`} onClick={() => onSelect({ position, length })}>
        <CodeName name={code} colour={colour} />
      </Button>
      <span className={styles.details} title={memo}>
        <bdi>{[plural(length, { one: "# word", other: "# words" }), coder, memo].filter(Boolean).join(" · ")}</bdi>
      </span>
      <DialogButton kind="quiet" aria-label={t`Memo on ${code}`} title={t`Memo`} renderDialog={renderMemoDialog}>
        <MessageSquareText />
      </DialogButton>
      <Button
        kind="quiet"
        aria-label={t`Remove ${{ label: code }}`}
        onClick={({ detail }) => detail < 2 && notifyOnError(callAndRefresh("uncodePassages", request))}
      >
        <X />
      </Button>
    </li>
  );
}

const KeyHint = ({ keys, children }: { keys: string; children: ReactNode }) => (
  <span>
    <kbd>{keys}</kbd> {children}
  </span>
);

/** Toggles run one after another, so that each sees the result of the previous one. */
let lastToggle: Promise<unknown> = Promise.resolve();

export function CodingPanel({ documentId, words, getRoot, onSelect }: CodingPanelProps) {
  const { corpus } = useView();
  const { coder } = useCoder();
  const { codebook, names } = useCodeKeys(corpus);
  const rangeRequest = { corpus: corpus.name, document: documentId, from: words.position, words: words.length };
  const { data: ranges = [] } = useCall("documentCoding", rangeRequest);
  const [draft, setDraft] = useState("");
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  const hasCode = (list: CodedRange[], code: string) =>
    list.some((range) => range.code === code && range.coder === coder && hasWords(range, words));
  const createRequest = (code: string) => ({ corpus: corpus.name, code, coder, passages: [{ documentId, ...words }] });
  const focusText = () => getRoot()?.focus({ preventScroll: true });

  function toggleCode(code: string) {
    const toggle = async () =>
      callAndRefresh(
        hasCode(await callEngine("documentCoding", rangeRequest), code) ? "uncodePassages" : "codePassages",
        createRequest(code),
      );
    lastToggle = lastToggle.then(() => notifyOnError(toggle()));
  }
  function submitDraft() {
    const text = draft.trim();
    const code =
      names.find((name) => name === text) ?? names.find((name) => name.toLowerCase() === text.toLowerCase()) ?? text;
    if (code) void notifyOnError(callAndRefresh("codePassages", createRequest(code)));
    setDraft("");
    focusText();
  }
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const code = /^[1-9]$/.test(event.key) ? names.at(Number(event.key) - 1) : undefined;
    if (code !== undefined) toggleCode(code);
    else if (event.key === "Enter") form?.querySelector("input")!.focus();
    else return;
    event.preventDefault();
  });
  const root = getRoot();
  useEffect(() => {
    const listener = (event: KeyboardEvent) => handleKey(event);
    root?.addEventListener("keydown", listener);
    return () => root?.removeEventListener("keydown", listener);
  }, [root]);

  const filter = draft.trim().toLowerCase();
  return (
    <section aria-label={t`Code the passage`} className={styles.panel}>
      <form
        ref={setForm}
        className="row icons-when-narrow"
        onSubmit={(event) => {
          event.preventDefault();
          submitDraft();
        }}
      >
        <TextField inline label={t`Code`} placeholder={t`A new or existing code`} value={draft} onChange={setDraft} />
        <Button type="submit" disabled={!filter}>{t`Apply`}</Button>
        <span role="status" className={styles.wordCount}>
          {plural({ wordCount: words.length }, { one: "# word", other: "# words" })}
        </span>
        <span className="row" style={{ gap: 0 }}>
          <HistoryButtons corpus={corpus} codebook={codebook} />
          <Button kind="quiet" aria-label={t`Clear the selection`} onClick={() => onSelect(undefined)}>
            <X />
          </Button>
        </span>
      </form>
      <div className={styles.codes}>
        {names.map((name, index) => {
          const code = codebook?.codes.find((other) => other.name === name);
          const applyCode = () => {
            toggleCode(name);
            setDraft("");
            focusText();
          };
          return (
            name.toLowerCase().includes(filter) && (
              <Button key={name} title={code?.definition} aria-pressed={hasCode(ranges, name)} onClick={applyCode}>
                {index < KEY_COUNT && <kbd aria-hidden>{index + 1}</kbd>}
                <CodeName name={name} colour={code?.colour} />
              </Button>
            )
          );
        })}
      </div>
      {ranges.length > 0 && (
        <ul aria-label={t`Coded passages here`} className={styles.passages}>
          {ranges.slice(0, MAX_LISTED_PASSAGES).map((range) => (
            <PassageItem
              key={JSON.stringify([range.position, range.length, range.code, range.coder])}
              documentId={documentId}
              range={range}
              onSelect={onSelect}
            />
          ))}
          {ranges.length > MAX_LISTED_PASSAGES && (
            <li className={styles.details}>{t`Select fewer words to see the other passages.`}</li>
          )}
        </ul>
      )}
      <p className={styles.keys}>
        <KeyHint keys="← →">{t`by word`}</KeyHint>
        <KeyHint keys="↑ ↓">{t`by sentence`}</KeyHint>
        <KeyHint keys={t({ message: "Shift", context: "key" })}>{t`extend`}</KeyHint>
        <KeyHint keys={t({ message: "Enter", context: "key" })}>{t`type a code`}</KeyHint>
      </p>
    </section>
  );
}
