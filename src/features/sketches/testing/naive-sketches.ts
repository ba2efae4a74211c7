// Sketches by the definitions in docs/guides/sketches.md, over the result of `readTreebank`.

const KINDS = {
  passiveSubject: /^nsubj:?pass$/,
  possessor: /^((nmod|det):)?poss$/,
  particle: /^(compound:)?prt$/,
  ...Object.fromEntries(
    Object.entries({
      adjective: "amod",
      adverb: "advmod",
      subject: "nsubj",
      object: "d?obj",
      indirectObject: "iobj",
      coordination: "conj",
      nominal: "nmod",
      oblique: "obl",
      compound: "compound",
      name: "flat",
      apposition: "appos",
      number: "nummod",
      determiner: "det",
      complement: "[xc]comp",
      adverbialClause: "advcl",
      nounClause: "acl",
      omitted: "punct|case|mark|cc|cop|aux|goeswith|reparandum|_",
    }).map(([kind, types]) => [kind, new RegExp(`^(${types})(:|$)`)]),
  ),
};

export const formatLexeme = (lemma, tag) => `${lemma.toLowerCase()}/${tag === "_" ? "" : tag}`;
const hasLemma = (token) => token?.mark === 0 && token.lemma !== "_";

/** Returns a `[head, relation, dependent]` for each pair whose tokens all satisfy `isSelected`. */
function listPairs(tokens, isSelected) {
  return tokens.flatMap((token) => {
    const { head, deprel, dependents } = token;
    let kind = Object.keys(KINDS).find((name) => KINDS[name].test(deprel)) ?? "other";
    if (kind === "omitted" || ![token, head].every((other) => hasLemma(other) && isSelected(other))) return [];
    const [a, b] = [head, token].map(({ lemma, pos }) => formatLexeme(lemma, pos));
    const prepositions = dependents.filter((other) => /^case(:|$)/.test(other.deprel) && hasLemma(other));
    if (/nominal|oblique/.test(kind) && prepositions.length > 0)
      return prepositions.filter(isSelected).map(({ lemma }) => [a, `preposition ${lemma.toLowerCase()}`, b]);
    if (kind === "subject" && /^(ADJ|NOUN|PROPN|PRON|NUM|ADV)$/.test(head.pos)) kind = "predicate";
    const pair = [a, `${kind} ${kind === "other" ? deprel : ""}`, b];
    return kind === "coordination" && a !== b ? [pair, pair.toReversed()] : [pair];
  });
}

/** Returns for each lexeme its `[count, logDice]` by "relation label role collocate". */
export function computeSketches(tokens, isSelected = (_token) => true) {
  const pairs = listPairs(tokens, isSelected);
  const [byPair, byHead, byDependent] = [
    [0, 3],
    [0, 2],
    [1, 3],
  ].map((range) => Map.groupBy(pairs, (pair: string[]) => pair.slice(...range).join("\t")));
  const sketches = new Map<string, Record<string, number[]>>();
  for (const group of byPair.values()) {
    const [head, relation, dependent] = group[0];
    const total = byHead.get(`${head}\t${relation}`).length + byDependent.get(`${relation}\t${dependent}`).length;
    const score = [group.length, 14 + Math.log2((2 * group.length) / total)];
    for (const lexeme of [head, dependent]) if (!sketches.has(lexeme)) sketches.set(lexeme, {});
    sketches.get(head)[`${relation} head ${dependent}`] = score;
    if (relation !== "coordination ") sketches.get(dependent)[`${relation} dependent ${head}`] = score;
  }
  return sketches;
}

/** Converts Carrel's sketch to the format of `computeSketches`. */
export const flattenSketch = ({ relations }, getScore = (row) => row) =>
  Object.fromEntries(
    relations.flatMap(({ relation, label, role, rows }) =>
      rows
        .filter((row) => getScore(row).count > 0)
        .map((row) => [
          `${relation} ${label} ${role} ${formatLexeme(row.lemma, row.partOfSpeech)}`,
          [getScore(row).count, getScore(row).logDice],
        ]),
    ),
  );

export function computeSimilarity(first: Record<string, number[]>, second: Record<string, number[]>) {
  const sumScores = (sketch, keys = Object.keys(sketch)) =>
    keys.reduce((sum, key) => sum + Math.max(0, sketch[key][1]), 0);
  const shared = Object.keys(first).filter((key) => first[key][1] > 0 && second[key]?.[1] > 0);
  const similarity = (sumScores(first, shared) + sumScores(second, shared)) / (sumScores(first) + sumScores(second));
  return { similarity, sharedCount: shared.length };
}
