// One category's entries, with the words that may be added to it or excluded from it.
import { plural, t } from "@lingui/core/macro";
import { Pencil, Trash2, X } from "lucide-react";
import { use, useMemo, useState, type ReactNode } from "react";
import type { CallResults } from "../../../../api";
import { Button, DeleteDialog, DialogButton } from "../../../components/controls";
import { openLines, RowTabIndexContext } from "../../../components/links";
import { createNumberColumn, DataTable, type TableColumn } from "../../../components/table";
import { createCountColumn } from "../../../components/table/common-columns";
import { isolateBidi, Text } from "../../../components/Text";
import { createRowSource } from "../../../hooks/usePages";
import { translateEngineText } from "../../../i18n/engine-text";
import { notifyOnError } from "../../../stores/notices";
import { locale } from "../../../i18n/locale";
import { AddEntriesForm } from "./AddEntriesForm";
import { CategoryDialog } from "./CategoryDialog";
import styles from "./Editor.module.css";
import { EntryDialog } from "./EntryDialog";
import { getCategoryLines } from "./lines";
import type { CountedCategory, CountedEntry, Editor } from "./useEditor";
import { MatchedWords, Suggestions } from "./WordPanels";

const collator = new Intl.Collator(locale);
const ORDERS: Record<string, (a: CountedEntry, b: CountedEntry) => number> = {
  entry: (a, b) => collator.compare(a.text, b.text),
  weight: (a, b) => (b.weight ?? 1) - (a.weight ?? 1),
  hits: (a, b) => b.hits - a.hits,
};

const RowButton = ({ label, onClick, children }: { label: string; onClick: () => void; children: ReactNode }) => (
  <Button
    kind="quiet"
    className={styles.rowButton}
    tabIndex={use(RowTabIndexContext)}
    aria-label={label}
    title={label}
    onClick={(event) => {
      event.stopPropagation();
      // The second click of a double click would hit the row that has moved to this position.
      if (event.detail < 2) onClick();
    }}
  >
    {children}
  </Button>
);

const EntryText = ({ entry: { text, cql, exclude, error } }: { entry: CountedEntry }) => (
  <>
    {exclude && <span className="muted small">{t({ message: "except", context: "before an excluded entry" })} </span>}
    {cql ? <code>{text}</code> : <Text>{text}</Text>}
    {error && <span className={`small ${styles.error}`}> {translateEngineText(error)}</span>}
  </>
);

interface EntryPanelProps {
  editor: Editor;
  counts: CallResults["countDictionary"];
  category: CountedCategory;
}

export function EntryPanel({ editor, counts, category: { path, entries } }: EntryPanelProps) {
  const [sortBy, setSortBy] = useState<string>();
  const [selectedText, setSelectedText] = useState<string>();
  const [editedEntry, setEditedEntry] = useState<CountedEntry>();
  const [initialTexts] = useState(() => new Set(entries.map(({ text }) => text)));
  // By default, what has just been added comes first.
  const rows = useMemo(
    () =>
      entries.toSorted(
        sortBy ? ORDERS[sortBy] : (a, b) => Number(initialTexts.has(a.text)) - Number(initialTexts.has(b.text)),
      ),
    [entries, sortBy, initialTexts],
  );
  const selected = entries.find(({ text }) => text === selectedText);
  const getLines = ({ text }: CountedEntry) => getCategoryLines(counts, path, text);
  const columns: TableColumn<CountedEntry>[] = [
    { id: "entry", header: t`Entry`, width: 7, grow: 1, sortable: true, cell: (entry) => <EntryText entry={entry} /> },
    ...(entries.some(({ weight }) => weight !== undefined)
      ? [
          createNumberColumn<CountedEntry>("weight", t`Weight`, () => 0, {
            width: 5.2,
            sortable: true,
            cell: ({ weight, exclude }) => !exclude && (weight ?? 1).toLocaleString(locale),
          }),
        ]
      : []),
    createCountColumn("hits", t`Hits`, ({ hits }) => hits, getLines, {
      width: 5.5,
      sortable: true,
      hint: t`What the entry finds after exclusions or, for an exclusion, all its own matches.`,
    }),
    {
      id: "actions",
      header: <span className="visually-hidden">{t`Actions`}</span>,
      width: 5.4,
      align: "end",
      cell: (entry) => (
        <>
          <RowButton label={t`Edit ${{ entry: isolateBidi(entry.text) }}`} onClick={() => setEditedEntry(entry)}>
            <Pencil />
          </RowButton>
          <RowButton
            label={t`Remove ${{ entry: isolateBidi(entry.text) }}`}
            onClick={() => notifyOnError(editor.edit({ kind: "deleteEntries", path, texts: [entry.text] }))}
          >
            <X />
          </RowButton>
        </>
      ),
    },
  ];
  function selectEntry(entry: CountedEntry) {
    setSelectedText(entry.text);
    openLines(getLines(entry), { follow: true });
  }
  return (
    <>
      <section className={styles.entries} aria-label={t`Entries`}>
        <div className={`${styles.heading} icons-when-narrow`}>
          <h2>
            <Text>{path.join("/")}</Text>{" "}
            <span className="muted small">
              {plural({ count: entries.length }, { one: "# entry", other: "# entries" })}
            </span>
          </h2>
          <DialogButton
            kind="quiet"
            renderDialog={(close) => (
              <CategoryDialog editor={editor} categories={counts.categories} path={path} onClose={close} />
            )}
          >
            <Pencil /> {t`Edit category`}
          </DialogButton>
          <DialogButton
            kind="quiet"
            renderDialog={(close) => (
              <DeleteDialog
                name={path.join("/")}
                onSubmit={() => editor.edit({ kind: "deleteCategory", path })}
                onClose={close}
              >
                {t`Its entries and subcategories are deleted too.`}
              </DeleteDialog>
            )}
          >
            <Trash2 /> {t`Delete category`}
          </DialogButton>
        </div>
        <AddEntriesForm editor={editor} path={path} />
        {entries.length === 0 ? (
          <p className="muted">
            {t`Type words, phrases or CQL, with commas between them, or paste a list. * stands for any letters, and a minus before an entry excludes it.`}
          </p>
        ) : (
          <DataTable
            label={t`Entries`}
            rows={createRowSource(rows)}
            columns={columns}
            sort={{ by: sortBy, descending: sortBy !== "entry" }}
            onSort={(id) => setSortBy(id === sortBy ? undefined : id)}
            isSelected={(entry) => entry === selected}
            onOpen={selectEntry}
            onMove={selectEntry}
          />
        )}
        {editedEntry && (
          <EntryDialog editor={editor} path={path} entry={editedEntry} onClose={() => setEditedEntry(undefined)} />
        )}
      </section>
      <aside className={styles.suggestions} aria-label={t`Words to add or exclude`}>
        {selected && !selected.exclude && selected.hits > 0 && (
          <MatchedWords editor={editor} path={path} text={selected.text} lines={getLines(selected)} />
        )}
        <Suggestions editor={editor} path={path} lines={getCategoryLines(counts, path)} />
      </aside>
    </>
  );
}
