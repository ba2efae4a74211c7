// Coded passages may overlap, and each of them counts. The matcher needs disjoint spans, so it runs once for each layer
// of passages that are disjoint, and the hits of all layers are united.
import { countBelow } from "../corpus/arrays";
import type { Corpus } from "../corpus/corpus";
import { concatHits, pickHits, type Hits } from "../corpus/hits";
import type { Selection } from "../corpus/selection";
import { getShardSpans, isCodingKind } from "../corpus/spans";
import { joinHits } from "./operators";
import { getSpanColumnName, isSpanColumn, type QuerySpans } from "./planning/plan";
import type { CompiledRun } from "./run";
import { computeHitKeys } from "./tokens/token-keys";

/** Returns the distinct ranges of the coded passages that `spans` selects, in order of opening. */
function listRanges(corpus: Corpus, { kind, filter }: QuerySpans) {
  return corpus.memoize(["distinct ranges", kind, filter?.key], async () => {
    const ranges: { id: string; start: number; end: number }[] = [];
    for (const shard of corpus.manifest.shards.keys()) {
      for (const [row, start, end, attributes = {}] of await getShardSpans(corpus, shard, kind)) {
        if (attributes.range === ranges.at(-1)?.id || !(filter?.matches(attributes) ?? true)) continue;
        const origin = corpus.documents.starts[corpus.shardDocumentStarts[shard] + row];
        ranges.push({ id: attributes.range, start: origin + start, end: origin + end });
      }
    }
    return ranges;
  });
}

/** Divides `spans` into as few layers as possible, in each of which they are disjoint. Other kinds are one layer. */
export async function splitIntoLayers(corpus: Corpus, spans: QuerySpans): Promise<QuerySpans[]> {
  if (!isCodingKind(corpus.manifest, spans.kind)) return [spans];
  const [layerEnds, layerById] = [[0], new Map<string, number>()];
  for (const { id, start, end } of await listRanges(corpus, spans)) {
    const freeLayer = layerEnds.findIndex((layerEnd) => layerEnd <= start);
    const layer = freeLayer < 0 ? layerEnds.length : freeLayer;
    layerEnds[layer] = end;
    layerById.set(id, layer);
  }
  if (layerEnds.length === 1) return [spans];
  return layerEnds.map((_, layer) => ({
    kind: spans.kind,
    filter: {
      key: `${spans.filter?.key} layer ${layer}`,
      names: [],
      matches: ({ range }) => layerById.get(range) === layer,
    },
  }));
}

/** Returns a run for each combination of the layers of its `within` and of `pairedSpans`, those between two tags. */
export async function splitRun(corpus: Corpus, run: CompiledRun, pairedSpans: QuerySpans[]): Promise<CompiledRun[]> {
  let runs = [run];
  // One token lies in a passage exactly if it lies in their union.
  if (run.program.maxLength === 1 && !run.program.columns.some(isSpanColumn)) return runs;
  for (const [column, spans] of new Map(
    [...run.within, ...pairedSpans].map((item) => [getSpanColumnName(item), item]),
  )) {
    const layers = await splitIntoLayers(corpus, spans);
    if (layers.length === 1) continue;
    runs = runs.flatMap((base) =>
      layers.map((layer) => ({
        ...base,
        within: base.within.map((other) => (getSpanColumnName(other) === column ? layer : other)),
        spanColumns: new Map(base.spanColumns).set(column, layer),
      })),
    );
  }
  return runs;
}

/** Returns the hits of all layers in text order. Of those with the same first and last token, one remains. */
export function uniteLayerHits(corpus: Corpus, layerHits: Hits[]): Hits {
  if (layerHits.length === 1) return layerHits[0];
  const hits = concatHits(layerHits);
  const { firsts, lasts } = computeHitKeys(corpus, hits);
  const compareHits = (a: number, b: number) => firsts[a] - firsts[b] || lasts[b] - lasts[a];
  const order = Array.from(firsts.keys()).sort(compareHits);
  return pickHits(hits, Uint32Array.from(order.filter((hit, i) => i === 0 || compareHits(hit, order[i - 1]) !== 0)));
}

/**
 * Returns a hit for each coded passage whose first word is selected, up to the end of that word's range, so that the
 * counts of a text's parts add up to that of the whole.
 */
export async function findCodedPassages(selection: Selection, spans: QuerySpans, hasMarks: boolean): Promise<Hits> {
  const { edges } = selection.getRanges();
  const [starts, ends]: number[][] = [[], []];
  for (const { start, end } of await listRanges(selection.corpus, spans)) {
    // Edges ascend, so a position is in a range if an odd number of them are at or before it.
    const edge = countBelow(edges, start + 1);
    if (edge % 2 === 0) continue;
    starts.push(start);
    ends.push(Math.min(end, edges[edge]));
  }
  const hits = concatHits([{ starts: Uint32Array.from(starts), ends: Uint32Array.from(ends) }]);
  return joinHits(hits, hits, hasMarks);
}
