// The network view's URL state, and the request that it stands for.
import type { CallRequest, CallResults } from "../../../api";
import { listEntitySources, type EntityKind, type EntitySource } from "../../../api/entities";
import { createCategorySearch, startsWithPath } from "../../../core/syntax/category-names";
import { getDefaultPassage } from "../../../features/networks/api-defaults";
import { useCall } from "../../hooks/useCall";
import { useView } from "../../hooks/useView";

export type SizeMeasure = "count" | "degree" | "weightedDegree" | "betweenness";

interface NetworkState extends Pick<
  CallRequest<"networkNodes">,
  "passage" | "minWeight" | "maxNodes" | "seed" | "filter" | "sortBy"
> {
  tab: "graph" | "nodes" | "edges";
  /** With "categories", the nodes are those of `dictionary` alone. */
  source: EntitySource | "categories";
  /** The dictionary whose categories are nodes. */
  dictionary: string;
  /** The level of those categories, from 1. */
  level: number;
  kind: EntityKind;
  sizeBy: SizeMeasure;
}

/** More names than this make a figure that is hard to read, and the rarer ones are often tagging errors. */
const DEFAULT_MAX_NAMES = 60;

/** Returns the categories at `level`, and those above it that have no subcategories. */
const listCategorySeries = ({ categories, paths }: CallResults["listDictionaries"][number], level: number) =>
  paths.flatMap((path, i) =>
    path.length === level || (path.length < level && !startsWithPath(paths[i + 1] ?? [], path))
      ? [{ name: path.join("/"), search: createCategorySearch(categories[i]) }]
      : [],
  );

export function useNetwork() {
  const view = useView<NetworkState>();
  const { corpus, request, inScope } = view;
  const sources = listEntitySources(corpus);
  const dictionaryNames = corpus.dictionaries.map(({ name }) => name);
  const source =
    request.source === "categories" && dictionaryNames.length > 0
      ? undefined
      : (sources.find((other) => other === request.source) ?? sources.at(0));
  const dictionaryName =
    dictionaryNames.find((name) => name === request.dictionary) ?? (source ? undefined : dictionaryNames.at(0));
  const dictionaries = useCall("listDictionaries", dictionaryName ? { corpus: corpus.name } : undefined);
  const dictionary = dictionaries.data?.find(({ name }) => name === dictionaryName);
  const { level = 1, passage = getDefaultPassage(source), minWeight = 1, seed = 1, kind } = request;
  const maxNodes = request.maxNodes ?? (source === "markup" || source === "tags" ? DEFAULT_MAX_NAMES : undefined);
  const series = dictionary && listCategorySeries(dictionary, level);
  const settings = { ...inScope, source, series, kinds: kind && [kind], passage, minWeight, maxNodes };
  return {
    ...view,
    sources,
    dictionaryName,
    level,
    levelCount: Math.max(0, ...(dictionary?.paths.map(({ length }) => length) ?? [])),
    settings,
    seed,
    /** False while the dictionary loads. */
    isReady: dictionaryName === undefined || series !== undefined,
  };
}
