// The sentences of a method paragraph for entities and networks.
import { plural, t } from "@lingui/core/macro";
import type { EntitySource } from "../../../../api/entities";
import { COMMUNITY_RUN_COUNT } from "../../../../features/networks/api-defaults";
import { formatList, formatNumber } from "../../../utils/format";
import type { ParagraphContext, Sentences } from "./ParagraphContext";
import { formatQuery } from "./search-sentences";

const SOURCE_SENTENCES: Record<EntitySource, string> = {
  speakers: t`Speakers were identified by the markup of the speeches, and a joint speech counted for each of its speakers.`,
  markup: t`Names were taken from the markup, and identified by their references or else by their spelling.`,
  tags: t`Names were runs of proper nouns, identified by their spelling. Pronouns were not resolved.`,
};

const PASSAGE_SENTENCES: Partial<Record<string, string>> = {
  s: t`A passage was a sentence.`,
  p: t`A passage was a paragraph.`,
  document: t`A passage was a document.`,
  scene: t`A passage was a scene or, outside scenes, the innermost division.`,
};

function describeEntities(context: ParagraphContext): Sentences {
  const { source, kinds } = context.getRequest<"networkNodes">();
  const { "merged aliases": mergedCount, "other edited entities": editedCount } = context.method.sizes;
  return [
    source && SOURCE_SENTENCES[source],
    mergedCount && plural(mergedCount, { one: "# alias was merged.", other: "# aliases were merged." }),
    editedCount &&
      plural(editedCount, {
        one: "The name or kind of # entity was changed.",
        other: "The names or kinds of # entities were changed.",
      }),
    source && kinds && t`Only entities of these kinds were included: ${{ kinds: kinds.join(", ") }}.`,
  ];
}

function describePassages(context: ParagraphContext): Sentences {
  const { series, passage } = context.getRequest<"networkNodes">();
  const queries = formatList(series.map(({ search }) => formatQuery(search)));
  return [
    ...describeEntities(context),
    series.length > 0 && t`Each of these searches was a node: ${queries}.`,
    typeof passage === "number"
      ? t`Each document was cut into consecutive passages of about ${{ count: formatNumber(passage) }} words.`
      : (PASSAGE_SENTENCES[passage!] ?? t`A passage was the innermost “${{ kind: passage! }}” span.`),
  ];
}

function describeEdges(context: ParagraphContext): Sentences {
  const { minCount, maxNodes, minWeight } = context.getRequest<"networkEdges">();
  const { "nodes (n)": nodeCount, edges: edgeCount } = context.method.sizes;
  return [
    ...describePassages(context),
    minCount > 1 && t`A node had at least ${{ count: formatNumber(minCount) }} mentions.`,
    maxNodes === nodeCount && t`Only the ${{ count: formatNumber(maxNodes) }} most frequent nodes were included.`,
    t`Two nodes were linked if they shared at least ${plural(minWeight, { one: "# passage", other: "# passages" })}, and the number of shared passages was the edge’s weight.`,
    t`The network had ${plural(nodeCount, { one: "# node", other: "# nodes" })} and ${plural(edgeCount, { one: "# edge", other: "# edges" })}.`,
  ];
}

function describeMeasures(context: ParagraphContext): Sentences {
  const { seed } = context.getRequest<"networkNodes">();
  context.markDescribed("sortBy", "edgeLimit");
  context.takeFormula("betweenness");
  return [
    ...describeEdges(context),
    t`Betweenness ${{ source: context.cite("betweenness") }} ignored the weights, and was divided by the number of pairs of other nodes.`,
    t`Communities were found by the Louvain method ${{ source: context.cite("louvain") }} with the weights and a resolution of 1. The best of ${{ runCount: COMMUNITY_RUN_COUNT }} runs (seed ${seed}) had a modularity of ${{ modularity: formatNumber(context.method.sizes.modularity, 3) }}.`,
  ];
}

export const NETWORK_DESCRIBERS = {
  entities: describeEntities,
  networkPassages: describePassages,
  networkEdges: describeEdges,
  networkNodes: describeMeasures,
  networkLayout: describeMeasures,
} satisfies Record<string, (context: ParagraphContext) => Sentences>;
