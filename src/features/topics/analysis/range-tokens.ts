// Counts a topic model's tokens in ranges of text, which may cut through its passages.
import { countBelow } from "../../../core/corpus/arrays";
import type { TextRanges } from "../../../core/corpus/ranges/text-ranges";
import { getTopicColumn, sumTopicRows } from "../counts";
import type { TopicModel } from "../model-state";

/** Returns, for each list, its ranges' edges as token indexes. Positions are read only for edges inside a passage. */
export async function locateTokens({ stream }: TopicModel, rangeLists: TextRanges[]): Promise<Uint32Array[]> {
  const { froms, tos, starts } = stream;
  const findPassage = (position: number) => countBelow(tos, position + 1);
  const isInsidePassage = (position: number) => froms[findPassage(position)] < position;
  const innerEdges = Uint32Array.from(
    new Set(rangeLists.flatMap(({ edges }) => Array.from(edges).filter(isInsidePassage))),
  ).sort();
  const innerTokens = new Uint32Array(innerEdges.length).fill(stream.length);
  let next = 0;
  for (const [start, end] of stream.iterateShardRanges()) {
    if (next === innerEdges.length) break;
    if (starts[findPassage(innerEdges[next])] >= end) continue;
    const positions = await stream.readPositions(start, end);
    for (; innerEdges[next] <= positions.at(-1)!; next++)
      innerTokens[next] = start + countBelow(positions, innerEdges[next]);
  }
  return rangeLists.map(({ edges }) =>
    edges.map((edge) =>
      isInsidePassage(edge) ? innerTokens[countBelow(innerEdges, edge)] : starts[findPassage(edge)],
    ),
  );
}

/** Receives the tokens that a range and a passage have in common. `topics` is absent if the passage has no others. */
type PartVisitor = (range: number, passage: number, tokenCount: number, topics?: Uint16Array) => void;

/** Without `needsTopics`, no topic is read. */
async function visitParts(model: TopicModel, tokenEdges: Uint32Array, needsTopics: boolean, visit: PartVisitor) {
  const { starts } = model.stream;
  for (let range = 0; 2 * range < tokenEdges.length; range++) {
    const [first, last] = [tokenEdges[2 * range], tokenEdges[2 * range + 1]];
    for (let passage = countBelow(starts, first + 1) - 1; starts[passage] < last; passage++) {
      const [start, end] = [Math.max(first, starts[passage]), Math.min(last, starts[passage + 1])];
      const isCut = needsTopics && end - start < starts[passage + 1] - starts[passage];
      visit(range, passage, end - start, isCut ? await model.chain.readAssignments(start, end) : undefined);
    }
  }
}

/** Returns a function that counts the tokens of `topic`, or else all, between token edges, by range or by passage. */
export function createTokenCounter(model: TopicModel, topic?: number) {
  const column = topic === undefined ? undefined : getTopicColumn(model.byPassage, topic);
  return async (tokenEdges: Uint32Array, unit: "range" | "passage"): Promise<Uint32Array> => {
    const counts = new Uint32Array(unit === "range" ? tokenEdges.length / 2 : model.stream.froms.length);
    await visitParts(model, tokenEdges, column !== undefined, (range, passage, tokenCount, topics) => {
      const index = unit === "range" ? range : passage;
      if (topics) for (const other of topics) counts[index] += Number(other === topic);
      else counts[index] += column ? column[passage] : tokenCount;
    });
    return counts;
  };
}

/** Returns each topic's number of tokens between token edges. */
export async function countTokensByTopic(model: TopicModel, tokenEdges: Uint32Array): Promise<Uint32Array> {
  const { byPassage, topicCount } = model;
  const counts = new Uint32Array(topicCount);
  await visitParts(model, tokenEdges, true, (_range, passage, _tokenCount, topics) => {
    if (topics) for (const topic of topics) counts[topic]++;
    else sumTopicRows(byPassage, passage, passage + 1, topicCount, counts);
  });
  return counts;
}
