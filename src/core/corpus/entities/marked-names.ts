// Reads the names that files mark up, such as TEI's `persName`, as mentions.
import { ENTITY_KIND_BY_SPAN, type EntityKind } from "../../../api/entities";
import type { Corpus } from "../corpus";
import { getWordPoint } from "../ranges/range-locator";
import { getShardSpans } from "../spans";
import { foldName, MentionBuilder, openNameReader, type AliasEvidence, type MentionList } from "./mentions";

/** The usual values of `type` on `name` and `rs`, in editions and from taggers. Any other value is "other". */
const TYPE_PATTERNS: [EntityKind, RegExp][] = [
  ["person", /^(per|pers|persons?|personal|persname|people|character)$/i],
  ["place", /^(loc|location|gpe|geo|geogname|places?|placename|city|town|village|settlement|region|country)$/i],
  ["organisation", /^(org|orgname|organi[sz]ation|institution)$/i],
];

/** Inside a place's name, and without a reference of their own, these are its parts. */
const PLACE_PARTS = new Set(["settlement", "region", "country", "geogName"]);

interface MarkedName {
  element: string;
  document: number;
  start: number;
  end: number;
  kind: EntityKind;
  references: string[];
}

function getKind(element: string, type: string | undefined): EntityKind {
  const kind = ENTITY_KIND_BY_SPAN.get(element)!;
  if (kind !== "unknown" || !type) return kind;
  return TYPE_PATTERNS.find(([, pattern]) => pattern.test(type.trim()))?.[0] ?? "other";
}

/** `ref` is a list of pointers, and `key` is one value that may have spaces. */
const listReferences = ({ ref = "", key = "" }: Record<string, string>) =>
  ref.match(/[^\s#]\S*/g) ?? (key.trim() ? [key.trim()] : []);

/** Returns a shard's marked names that have words, in text order and outermost first. */
async function listMarkedNames(corpus: Corpus, shard: number): Promise<MarkedName[]> {
  const names: MarkedName[] = [];
  for (const element of corpus.manifest.shards[shard].spanKinds.filter((kind) => ENTITY_KIND_BY_SPAN.has(kind))) {
    for (const [row, start, end, attributes = {}] of await getShardSpans(corpus, shard, element)) {
      if (start === end) continue;
      const document = corpus.shardDocumentStarts[shard] + row;
      const origin = corpus.documents.starts[document];
      const [kind, references] = [getKind(element, attributes?.type), listReferences(attributes ?? {})];
      names.push({ element, document, start: origin + start, end: origin + end, kind, references });
    }
  }
  return names.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Joins the elements that have the same words, and drops the parts of places. */
function resolveNesting(names: MarkedName[]): MarkedName[] {
  const resolved: MarkedName[] = [];
  let placeEnd = 0;
  for (const name of names) {
    const previous = resolved.at(-1);
    if (previous?.start === name.start && previous.end === name.end) {
      previous.references = [...previous.references, ...name.references];
      if (previous.kind === "unknown") previous.kind = name.kind;
      if (previous.element === "rs") previous.element = name.element;
    } else if (name.end > placeEnd || name.references.length > 0 || !PLACE_PARTS.has(name.element)) {
      resolved.push(name);
    }
    if (name.kind === "place") placeEnd = Math.max(placeEnd, name.end);
  }
  return resolved;
}

function listEvidence({ element, kind, references }: MarkedName, text: string): AliasEvidence[] {
  // A span has whole words, so it includes a possessive ending that the element does not.
  const name = kind === "person" ? text.replace(/['’]s$/, "") : text;
  if (references.length === 0) return [{ id: `markup:${kind}:${foldName(name)}`, name, kind }];
  return references.map((reference) => ({
    id: `markup:#${reference}`,
    // The words of a mention of several entities, such as "the sisters", name none of them.
    name: new Set(references).size > 1 ? reference : name,
    kind,
    qualifier: reference,
    isFallback: element === "rs" || new Set(references).size > 1,
  }));
}

export async function readMarkedNames(corpus: Corpus): Promise<MentionList> {
  const builder = new MentionBuilder();
  let reader: { shard: number; readName: (start: number, end: number) => string } | undefined;
  for (const spanShard of corpus.manifest.shards.keys()) {
    for (const name of resolveNesting(await listMarkedNames(corpus, spanShard))) {
      const { document, start, end } = name;
      // A document's spans are stored in the shard in which it ends.
      const shard = corpus.getShardAt(start);
      if (reader?.shard !== shard) reader = { shard, readName: await openNameReader(corpus, shard) };
      for (const evidence of listEvidence(name, reader.readName(start, end)))
        builder.add(evidence, start, end, getWordPoint(document, start));
    }
  }
  return builder.finish();
}
