// Restricts a scope to the passages that have a category of a dictionary.
import { t } from "@lingui/core/macro";
import { createCategorySearch } from "../../../core/syntax/category-names";
import { useCall } from "../../hooks/useCall";
import type { ScopeRequest } from "../../utils/fragment";
import { Select } from "../controls";
import { PASSAGE_UNITS } from "./scope";

type Containing = ScopeRequest["containing"];

export function ContainingEditor({
  corpus,
  value,
  onChange,
}: {
  corpus: string;
  value: Containing;
  onChange: (value: Containing) => void;
}) {
  const { data = [] } = useCall("listDictionaries", { corpus });
  const names = data.flatMap(({ name, categories }) => [name, ...categories]);
  return (
    <>
      <Select
        label={t`Filter by category`}
        hint={t`Keeps the passages that have a hit of this category.`}
        value={value?.search.query ?? ""}
        options={[["", t`Choose a category`], ...names.map((name) => [name, name] as const)]}
        onChange={(name) =>
          onChange(name ? { unit: value?.unit ?? "s", search: createCategorySearch(name) } : undefined)
        }
      />
      {value && (
        <Select
          label={t`Passages`}
          value={value.unit ?? "document"}
          options={PASSAGE_UNITS}
          onChange={(unit) => onChange({ ...value, unit })}
        />
      )}
    </>
  );
}
