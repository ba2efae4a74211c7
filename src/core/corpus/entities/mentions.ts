// The mentions of one source of entities, before the user's edits.
import type { EntityKind } from "../../../api/entities";
import type { Corpus } from "../corpus";
import { joinWords, openShardText, type TextSource } from "../reconstruct-text";

/** What the text alone identifies as one entity. The user may merge several. */
export interface Alias {
  id: string;
  /** Its most frequent spelling, followed by a qualifier if another alias of the same kind has that spelling. */
  name: string;
  kind: EntityKind;
}

/** Mention `m` is of `aliases[aliasIndexes[m]]`. It has the words from position `starts[m]` up to `ends[m]`. */
export interface MentionList {
  aliases: Alias[];
  aliasIndexes: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  /** Where each mention counts as being, for `locatePoint`. */
  points: Float64Array;
}

/** What a mention says about its alias. */
export interface AliasEvidence extends Alias {
  /** Tells it from other aliases of the same name. */
  qualifier?: string;
  /** Whether `name` is used only if no mention has a better one, as for a pronoun. */
  isFallback?: boolean;
}

/** The key of a name. It does not depend on the corpus's language, so stored edits outlive a change of word rules. */
export const foldName = (name: string) => name.toLowerCase().replace(/[’ʼ]/g, "'").replace(/[‐‑]/g, "-");

/** Of equally frequent values, returns the first. */
function findMostFrequent<Value>(counts: Map<Value, number>): Value | undefined {
  let [best, bestCount]: [Value | undefined, number] = [undefined, 0];
  for (const [value, count] of counts) if (count > bestCount) [best, bestCount] = [value, count];
  return best;
}

function summarizeEvidence(counts: [AliasEvidence, number][]): AliasEvidence {
  const [names, kinds] = [new Map<string, number>(), new Map<EntityKind, number>()];
  const hasName = counts.some(([{ isFallback }]) => !isFallback);
  for (const [{ name, kind, isFallback }, count] of counts) {
    if (!hasName || !isFallback) names.set(name, (names.get(name) ?? 0) + count);
    if (kind !== "unknown") kinds.set(kind, (kinds.get(kind) ?? 0) + count);
  }
  return { ...counts[0][0], name: findMostFrequent(names)!, kind: findMostFrequent(kinds) ?? "unknown" };
}

export class MentionBuilder {
  readonly #indexByEvidence = new Map<AliasEvidence, number>();
  readonly #evidenceCounts: number[] = [];
  readonly #evidenceIndexes: number[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  readonly #points: number[] = [];

  /** Mentions must be added in text order. Reusing an `evidence` object saves memory. */
  add(evidence: AliasEvidence, start: number, end: number, point: number): void {
    let index = this.#indexByEvidence.get(evidence);
    if (index === undefined) this.#indexByEvidence.set(evidence, (index = this.#evidenceCounts.push(0) - 1));
    this.#evidenceCounts[index]++;
    this.#evidenceIndexes.push(index);
    this.#starts.push(start);
    this.#ends.push(end);
    this.#points.push(point);
  }

  finish(): MentionList {
    const aliasByEvidence = new Uint32Array(this.#evidenceCounts.length);
    const summaries = Array.from(Map.groupBy(this.#indexByEvidence, ([{ id }]) => id).values(), (group, alias) => {
      for (const [, index] of group) aliasByEvidence[index] = alias;
      return summarizeEvidence(group.map(([evidence, index]) => [evidence, this.#evidenceCounts[index]]));
    });
    const namesakes = Map.groupBy(summaries, ({ name, kind }) => `${kind} ${name}`);
    return {
      aliases: summaries.map(({ id, name, kind, qualifier }) => ({
        id,
        name: qualifier && namesakes.get(`${kind} ${name}`)!.length > 1 ? `${name} (${qualifier})` : name,
        kind,
      })),
      aliasIndexes: new Uint32Array(this.#evidenceIndexes).map((index) => aliasByEvidence[index]),
      starts: new Uint32Array(this.#starts),
      ends: new Uint32Array(this.#ends),
      points: new Float64Array(this.#points),
    };
  }
}

function readName(text: TextSource, start: number, end: number, limit: number): string {
  // The text of a name that starts or ends inside a multiword token would have more words, as "Emma's" does.
  if (text.written(start) === "=" || (end < limit && text.written(end) === "="))
    return Array.from({ length: end - start }, (_, i) => text.word(start + i)).join(" ");
  const joined = joinWords(text, start, end);
  return joined.text.slice(joined.offsets[0]).replace(/\s+/g, " ").normalize();
}

/** Returns a function that reads a name that starts in `shard`, without the punctuation around it. */
export async function openNameReader(corpus: Corpus, shard: number) {
  const text = await openShardText(corpus, shard);
  const { origin, length } = corpus.getFrame(shard);
  return (start: number, end: number) => readName(text, start, Math.min(end, origin + length), origin + length);
}
