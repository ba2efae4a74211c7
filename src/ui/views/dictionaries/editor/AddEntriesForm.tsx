import { t } from "@lingui/core/macro";
import { useState, type KeyboardEvent } from "react";
import { Button } from "../../../components/controls";
import { notifyOnError } from "../../../stores/notices";
import styles from "./Editor.module.css";
import { parseEntries } from "./parse-entries";
import type { Editor } from "./useEditor";

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form!.requestSubmit();
}

/** A text area, so that a pasted list keeps its lines. */
export function AddEntriesForm({ editor, path }: { editor: Editor; path: string[] }) {
  const [draft, setDraft] = useState("");
  async function addEntries() {
    const entries = parseEntries(draft);
    if (entries.length === 0) return;
    setDraft("");
    await editor.edit({ kind: "add", path, entries }).catch((error: unknown) => {
      setDraft((typed) => [draft, typed].filter(Boolean).join("\n"));
      throw error;
    });
  }
  return (
    <form
      className={styles.addForm}
      onSubmit={(event) => {
        event.preventDefault();
        void notifyOnError(addEntries());
      }}
    >
      <textarea
        aria-label={t`New entries`}
        placeholder={t`war*, man of war, -ward*`}
        rows={1}
        dir="auto"
        spellCheck={false}
        autoCapitalize="off"
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={submitOnEnter}
      />
      <Button type="submit" kind="primary">{t`Add`}</Button>
    </form>
  );
}
