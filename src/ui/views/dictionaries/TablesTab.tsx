import { t } from "@lingui/core/macro";
import type { CallResults } from "../../../api";
import { createCategorySearch, startsWithPath } from "../../../core/syntax/category-names";
import { CategoryTable } from "../../components/categories/CategoryTable";
import { CooccurrenceTable } from "../../components/categories/CooccurrenceTable";
import { Select } from "../../components/controls";
import { ViewLink } from "../../components/links";
import { useDictionaryView } from "./useDictionaryView";

export type DictionaryListing = CallResults["listDictionaries"][number];

/** A category's name in a search has a "/", so it cannot be one of these. */
const LEVELS = { top: t`Top level`, leaves: t`Lowest level`, all: t`All levels` };

export function TablesTab({
  listing: { name: dictionary, categories, paths },
  tab,
}: {
  listing: DictionaryListing;
  tab: "table" | "pairs";
}) {
  const { request, inScope, update } = useDictionaryView();
  const hasChildren = (index: number) => paths[index + 1]?.length > paths[index].length;
  const parents = categories.filter((_, index) => hasChildren(index));
  // A category always shares its passages with its ancestors.
  const { all: _all, ...disjointLevels } = LEVELS;
  const options = [
    ...Object.entries(tab === "pairs" ? disjointLevels : LEVELS),
    ...parents.map((name): [string, string] => [
      name,
      t`In ${{ category: paths[categories.indexOf(name)].join("/") }}`,
    ]),
  ];
  const level = options.find(([value]) => value === request.level)?.[0] ?? "top";
  const parentPath = paths[categories.indexOf(level)] ?? [];
  const isIncluded = (path: string[], index: number) =>
    level === "all" ||
    (level === "leaves"
      ? !hasChildren(index)
      : path.length === parentPath.length + 1 && startsWithPath(path, parentPath));
  const series = paths.flatMap((path, index) =>
    isIncluded(path, index)
      ? { name: path.slice(parentPath.length).join("/"), search: createCategorySearch(categories[index]) }
      : [],
  );
  const levelSelect = parents.length > 0 && (
    <Select<string>
      inline
      label={t`Categories`}
      value={level}
      options={options}
      onChange={(choice) => update({ level: choice })}
    />
  );
  return tab === "pairs" ? (
    <CooccurrenceTable series={series}>
      {levelSelect}
      <ViewLink
        view="network"
        request={{ ...inScope, source: "categories", dictionary, passage: request.unit ?? "s" }}
      >{t`Draw as a network`}</ViewLink>
    </CooccurrenceTable>
  ) : (
    <CategoryTable
      series={series}
      onOpenDocument={(scoredDocument) => update({ tab: "scores", scoredDocument, scoreAxis: undefined })}
    >
      {levelSelect}
    </CategoryTable>
  );
}
