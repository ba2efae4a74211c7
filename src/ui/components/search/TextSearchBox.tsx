import { t } from "@lingui/core/macro";
import { Search } from "lucide-react";
import { Button, useDraft } from "../controls";
import styles from "./SearchBox.module.css";

interface TextSearchBoxProps {
  label: string;
  placeholder: string;
  value: string;
  /** Called on Enter, with the trimmed text. */
  onSearch: (text: string) => void;
}

/** Looks like `SearchBox`, for a view that takes plain text instead of a query. It has the focus while it is empty. */
export function TextSearchBox({ label, placeholder, value, onSearch }: TextSearchBoxProps) {
  const [draft, setDraft] = useDraft(value);
  return (
    <form
      role="search"
      aria-label={t`Search: ${label}`}
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(draft.trim());
      }}
    >
      <div className={styles.box}>
        <Search />
        <input
          aria-label={label}
          className={styles.plainInput}
          dir="auto"
          autoComplete="off"
          spellCheck={false}
          autoFocus={!value}
          placeholder={placeholder}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
      </div>
      <Button type="submit" kind="primary">{t`Search`}</Button>
    </form>
  );
}
