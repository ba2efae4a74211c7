import { t } from "@lingui/core/macro";
import { Blocks, BookA, History, SpellCheck } from "lucide-react";
import { use, type ReactNode } from "react";
import type { Search } from "../../../api/common";
import type { QueryError } from "../../../api/errors";
import { CATEGORY_KIND, createCategorySearch } from "../../../core/syntax/category-names";
import { isNameSyntax } from "../../../core/syntax/highlight";
import { createLazyComponent } from "../../shell/lazy-component";
import { Button, DialogButton, Popover, useDraft } from "../controls";
import { QueryInput } from "./QueryInput";
import { extractSearch, type SearchRequest } from "./search";
import styles from "./SearchBox.module.css";
import { SearchOptions } from "./SearchOptions";
import { SyntaxHelp } from "./SyntaxHelp";
import { MissedVariants } from "./variants/MissedVariants";
import { PaneIndexContext } from "../../stores/route";
import { useView } from "../../hooks/useView";
import { callEngine } from "../../stores/engine";
import { notifyOnError } from "../../stores/notices";

const QueryBuilder = createLazyComponent(() => import("./builder/QueryBuilder"));
const CategoryMenu = createLazyComponent(() => import("../categories/CategoryMenu"));
const SearchMenu = createLazyComponent(() => import("./history/SearchMenu"));
const VariantPanel = createLazyComponent(() => import("./variants/VariantPanel"));

interface SearchBoxProps {
  /** Any request that includes the fields of a search. */
  value: Partial<Search>;
  /** Called on Enter and when an option changes. */
  onSearch: (search: SearchRequest) => void;
  /** The call's error. If it is a `QueryError`, its range is underlined. */
  error?: Error;
  label?: string;
  /** The button's text. */
  submitLabel?: string;
  placeholder?: string;
  autoFocus?: boolean;
  /** Clears the input after each search, for adding queries to a list. */
  clearOnSubmit?: boolean;
  /** Additional controls in the same row. */
  children?: ReactNode;
}

/** A name is picked from a menu, so whatever is typed over it is a simple search. */
const replaceQuery = (search: SearchRequest, query: string): SearchRequest => ({
  ...search,
  query,
  syntax: isNameSyntax(search.syntax) ? undefined : search.syntax,
});

export function SearchBox(props: SearchBoxProps) {
  const { onSearch, error, label = t`Query`, submitLabel = t`Search`, autoFocus, clearOnSubmit, children } = props;
  const { name: corpus, dictionaries } = useView().corpus;
  const value = extractSearch(props.value);
  const [draft, setDraft] = useDraft(value);
  const paneNumber = use(PaneIndexContext) + 1;
  const syntax = draft.syntax ?? "simple";
  const hasSyntaxError = error?.name === "QueryError" && draft.query === value.query;
  function submitSearch(search: SearchRequest) {
    setDraft(clearOnSubmit ? replaceQuery(search, "") : search);
    onSearch(search);
    if (search.query.trim()) void notifyOnError(callEngine("addToSearchHistory", { corpus, search }));
  }
  function pickCategory(name: string) {
    // In CQL, the category becomes the query's next token.
    const token = `[${CATEGORY_KIND}="${name.replace(/["\\]/g, "\\$&")}"]`;
    if (syntax === "cql" && draft.query.trim()) setDraft({ ...draft, query: `${draft.query.trimEnd()} ${token}` });
    else submitSearch(extractSearch({ ...createCategorySearch(name), withinSentence: draft.withinSentence }));
  }
  return (
    <form
      role="search"
      aria-label={paneNumber > 1 ? t`Search: ${label}, pane ${paneNumber}` : t`Search: ${label}`}
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        submitSearch(draft);
      }}
    >
      <QueryInput
        label={label}
        placeholder={props.placeholder ?? (syntax === "cql" ? t`"the" [] "of"` : t`A word, a phrase or a pattern*`)}
        autoFocus={autoFocus}
        search={draft}
        errorRange={hasSyntaxError ? (error as QueryError) : undefined}
        onType={(query) => setDraft(replaceQuery(draft, query))}
        onPick={(query) => submitSearch({ ...draft, query })}
      />
      <Button type="submit" kind="primary">
        {submitLabel}
      </Button>
      <div className={styles.extras}>
        <Button
          kind="quiet"
          hint={t`Patterns of lemmas, tags and gaps, as in CWB and Sketch Engine.`}
          aria-pressed={syntax === "cql"}
          onClick={() => setDraft({ ...draft, syntax: syntax === "cql" ? undefined : "cql" })}
        >
          CQL
        </Button>
        <DialogButton
          kind="quiet"
          hint={t`Compose a CQL query from menus, one token at a time.`}
          aria-haspopup="dialog"
          renderDialog={(close) => (
            <QueryBuilder search={draft} submitLabel={submitLabel} onSearch={submitSearch} onClose={close} />
          )}
        >
          <Blocks />
          {t`Builder`}
        </DialogButton>
        {dictionaries.length > 0 && (
          <Popover
            label={t`Search for a category`}
            button={t`Category`}
            icon={<BookA />}
            kind="quiet"
            width={20}
            placement="bottom end"
          >
            {(close) => (
              <CategoryMenu
                corpus={corpus}
                onPick={(name) => {
                  close();
                  pickCategory(name);
                }}
              />
            )}
          </Popover>
        )}
        <SearchOptions value={draft} onChange={draft.query && !clearOnSubmit ? submitSearch : setDraft} />
        <Popover
          label={t`Spelling variants`}
          button={t`Variants`}
          icon={<SpellCheck />}
          kind="quiet"
          width={28}
          placement="bottom end"
        >
          {(close) => <VariantPanel search={draft} onSearch={submitSearch} onClose={close} />}
        </Popover>
        <Popover
          label={t`Saved searches and history`}
          iconOnly
          icon={<History />}
          kind="quiet"
          width={26}
          placement="bottom end"
        >
          {(close) => (
            <SearchMenu
              search={draft}
              onSelect={(search) => {
                close();
                submitSearch(search);
              }}
            />
          )}
        </Popover>
        <SyntaxHelp syntax={syntax} />
      </div>
      {children}
      <MissedVariants search={value} onSearch={submitSearch} />
    </form>
  );
}
