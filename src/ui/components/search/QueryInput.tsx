import { t } from "@lingui/core/macro";
import { Search } from "lucide-react";
import { useId, useLayoutEffect, useRef, useState, type ClipboardEvent, type KeyboardEvent } from "react";
import { isNameSyntax } from "../../../core/syntax/highlight";
import { formatNumber } from "../../utils/format";
import type { CharacterRange } from "../../utils/segments";
import { Text } from "../Text";
import { HighlightedQuery } from "./HighlightedQuery";
import type { SearchRequest } from "./search";
import styles from "./SearchBox.module.css";
import { useSuggestions } from "./useSuggestions";

interface QueryInputProps {
  label: string;
  placeholder: string;
  search: SearchRequest;
  onType: (query: string) => void;
  /** Called when a suggestion completes the query. */
  onPick: (query: string) => void;
  errorRange?: CharacterRange;
  autoFocus?: boolean;
}

/** A single-line query editor with syntax highlighting and suggestions. */
export function QueryInput({ label, placeholder, search, onType, onPick, errorRange, autoFocus }: QueryInputProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const highlightLayer = useRef<HTMLDivElement>(null);
  // Set only while the user is typing.
  const [caret, setCaret] = useState<number>();
  const [activeIndex, setActiveIndex] = useState(-1);
  const suggestions = useSuggestions(search, caret);
  const isCql = search.syntax === "cql";

  function syncScroll() {
    highlightLayer.current!.scrollLeft = input.current!.scrollLeft;
  }
  // Reading `scrollLeft` forces layout, so it is deferred to the next frame, which performs layout anyway.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(syncScroll);
    return () => cancelAnimationFrame(frame);
  });

  function updateQuery(query: string, caretOffset?: number) {
    onType(query);
    setCaret(caretOffset);
    setActiveIndex(-1);
  }

  function acceptSuggestion(query: string) {
    updateQuery(query);
    if (!isCql) onPick(query);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && suggestions.length > 0) {
      event.preventDefault();
      const stateCount = suggestions.length + 1;
      setActiveIndex(((activeIndex + 1 + step + stateCount) % stateCount) - 1);
    } else if (event.key === "Enter" && suggestions[activeIndex]) {
      event.preventDefault();
      acceptSuggestion(suggestions[activeIndex].query);
    } else if (event.key === "Enter" || event.key === "Escape") {
      if (suggestions.length > 0) event.stopPropagation();
      setCaret(undefined);
    }
  }

  /** Joins the lines of a pasted list with `|`. The input would otherwise merge them into one phrase. */
  function onPaste(event: ClipboardEvent<HTMLInputElement>) {
    const entries = event.clipboardData
      .getData("text")
      .split(/[\r\n\t]+/)
      .map((entry) => entry.trim())
      .filter(Boolean);
    if (isCql || entries.length < 2) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    updateQuery(value.slice(0, selectionStart!) + entries.join(" | ") + value.slice(selectionEnd!));
  }

  const dir = isCql ? "ltr" : "auto";
  return (
    <div className={styles.box} data-syntax={search.syntax}>
      <Search />
      <div ref={highlightLayer} aria-hidden dir={dir} className={styles.highlightLayer}>
        <HighlightedQuery search={search} errorRange={errorRange} />
      </div>
      <input
        ref={input}
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={id}
        aria-activedescendant={suggestions[activeIndex] && `${id}-${activeIndex}`}
        aria-invalid={errorRange && true}
        className={styles.input}
        {...{ dir, placeholder, autoFocus, onKeyDown, onPaste }}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={search.query}
        onChange={({ target }) => updateQuery(target.value, target.selectionEnd!)}
        onFocus={({ target }) => isNameSyntax(search.syntax) && target.select()}
        onBlur={() => setCaret(undefined)}
        onScroll={syncScroll}
        onSelect={syncScroll}
      />
      <div
        id={id}
        role="listbox"
        aria-label={t`Suggestions`}
        hidden={suggestions.length === 0}
        className={styles.suggestions}
        onMouseDown={(event) => event.preventDefault()}
      >
        {suggestions.map(({ word, count, query }, index) => (
          <div
            key={word}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === activeIndex}
            onClick={() => acceptSuggestion(query)}
          >
            <Text>{word}</Text>
            <span className="muted small">{formatNumber(count)}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
