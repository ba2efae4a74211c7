import { t } from "@lingui/core/macro";
import { SlidersHorizontal } from "lucide-react";
import type { Search } from "../../../api/common";
import { Checkbox, Popover, Select } from "../controls";
import { SEARCH_DEFAULTS, extractSearch, type SearchRequest } from "./search";
import { LETTERFORM_DISTANCE } from "./variants/MissedVariants";

export const OPTION_TEXTS = {
  matchCase: { label: t`Match case`, hint: t`“May” and “may” are different words.` },
  matchAccents: { label: t`Match accents`, hint: t`“côte” and “cote” are different words.` },
  regex: { label: t`Regular expressions`, hint: t`Each item between spaces is a pattern for one word.` },
  matchPunctuation: { label: t`Match punctuation`, hint: t`Punctuation typed beside words must be in the text.` },
  ignorePunctuation: {
    label: t`Ignore punctuation`,
    hint: t`Marks are not tokens, so two words are adjacent even with a comma between them.`,
  },
  fuzzy: { label: t`Fuzzy search`, hint: t`“love” also finds “loue”, and “the” finds “tlie”.` },
  withinSentence: { label: t`Stay within a sentence`, hint: t`Nothing is matched or counted across a sentence’s end.` },
};

const SYNTAX_OPTIONS: Partial<Record<Search["syntax"], (keyof typeof OPTION_TEXTS)[]>> = {
  simple: ["matchCase", "matchAccents", "regex", "matchPunctuation", "withinSentence", "fuzzy"],
  cql: ["ignorePunctuation", "withinSentence", "fuzzy"],
};

const listOptions = ({ syntax = "simple" }: SearchRequest) => SYNTAX_OPTIONS[syntax] ?? ["withinSentence" as const];

const FUZZY_LEVELS = [
  ["0", t({ message: "Off", context: "fuzzy search" })],
  [String(LETTERFORM_DISTANCE), t`Old letters: u/v, i/j and vv/w`],
  ["0.7", t`Also OCR errors and old spellings`],
  ["1.5", t`Also any one edit`],
  ["2.5", t`Also any two edits`],
] as const;

const listChangedOptions = (search: SearchRequest) => listOptions(search).filter((name) => search[name] !== undefined);

/** Names the options of `search` that differ from their defaults. */
export const describeChangedOptions = (search: SearchRequest) =>
  listChangedOptions(search)
    .map((name) => (name === "matchAccents" ? t`Ignore accents` : OPTION_TEXTS[name].label))
    .join(" · ");

export function SearchOptions({ value, onChange }: { value: SearchRequest; onChange: (value: SearchRequest) => void }) {
  const names = listOptions(value);
  const changedCount = listChangedOptions(value).length;
  const updateSearch = (changes: Partial<Search>) => onChange(extractSearch({ ...value, ...changes }));
  const button = changedCount ? t`Options (${changedCount})` : t`Options`;
  return (
    <Popover
      label={t`Search options`}
      button={button}
      icon={<SlidersHorizontal />}
      kind={changedCount ? "plain" : "quiet"}
      placement="bottom end"
    >
      {names
        .filter((name) => name !== "fuzzy")
        .map((name) => (
          <Checkbox
            key={name}
            {...OPTION_TEXTS[name]}
            checked={value[name] ?? SEARCH_DEFAULTS[name]}
            onChange={(checked) => updateSearch({ [name]: checked })}
          />
        ))}
      {names.includes("fuzzy") && (
        <Select
          {...OPTION_TEXTS.fuzzy}
          value={String(value.fuzzy ?? 0)}
          options={FUZZY_LEVELS}
          onChange={(distance) => updateSearch({ fuzzy: Number(distance) })}
        />
      )}
    </Popover>
  );
}
