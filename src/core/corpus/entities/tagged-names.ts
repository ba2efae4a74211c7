// Reads the runs of proper nouns as mentions.
import { PROPER_NAME_KIND } from "../../corpus/annotation/proper-names";
import type { Corpus } from "../corpus";
import { getWordPoint } from "../ranges/range-locator";
import { Selection } from "../selection";
import { foldName, MentionBuilder, openNameReader, type AliasEvidence, type MentionList } from "./mentions";

export async function readTaggedNames(corpus: Corpus): Promise<MentionList> {
  const [builder, selection] = [new MentionBuilder(), Selection.selectAll(corpus)];
  const evidenceByName = new Map<string, AliasEvidence>();
  for (const shard of selection.shards) {
    const { origin, from, to, ranges, documents } = await selection.getBlock(shard, { kind: PROPER_NAME_KIND });
    const readName = await openNameReader(corpus, shard);
    for (let edge = 0; edge < ranges.length; edge += 2) {
      if (ranges[edge] < from || ranges[edge] >= to) continue;
      const [start, end] = [origin + ranges[edge], origin + ranges[edge + 1]];
      const name = readName(start, end);
      if (!evidenceByName.has(name)) evidenceByName.set(name, { id: `tags:${foldName(name)}`, name, kind: "unknown" });
      builder.add(evidenceByName.get(name)!, start, end, getWordPoint(documents[edge / 2], start));
    }
  }
  return builder.finish();
}
