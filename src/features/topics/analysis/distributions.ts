// The distribution of topics over passages, documents and tokens.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import type { ResolvedRequest, CallResults } from "../../../api";
import type { AnalysisOutput } from "../../../api/analysis-output";
import type { DocumentReference, TopicPassage } from "../api-analysis";
import { countBelow, filterIndexes, concatArrays } from "../../../core/corpus/arrays";
import type { Corpus } from "../../../core/corpus/corpus";
import { readDocumentRows } from "../../../core/corpus/metadata/documents";
import { reconstructText } from "../../../core/corpus/reconstruct-text";
import { intersectScope } from "../../../core/corpus/scope";
import { Selection } from "../../../core/corpus/selection";
import type { Scope } from "../../../api/common";
import { listDocuments, sumRangesByDocument, type TextRanges } from "../../../core/corpus/ranges/text-ranges";
import { sumTopicRows } from "../counts";
import { createTokenCounter, locateTokens } from "./range-tokens";
import { paginate } from "./overview";
import { checkTopic, type TopicModel } from "../model-state";

/** Returns the text that a model was trained on. */
export const getTrainingSelection = ({ corpus, stream, state }: Pick<TopicModel, "corpus" | "stream" | "state">) =>
  new Selection(
    corpus,
    state.settings.scope.attribute,
    stream.documents.filter((document, index, all) => document !== all[index - 1]),
    stream.ranges,
  );

/** Returns the training text that is in `scope`. */
export const selectModelScope = (model: TopicModel, scope: Scope) =>
  intersectScope(getTrainingSelection(model), { ...scope, attribute: model.state.settings.scope.attribute });

/** Returns the training text in `scope`, with the number of tokens in all and in `topic`, by range or by passage. */
async function countScopeTokens(
  model: TopicModel,
  { scope, topic }: { scope: Scope; topic: number },
  unit: "range" | "passage",
) {
  checkTopic(model, topic);
  const ranges = (await selectModelScope(model, scope)).getRanges();
  const [tokenEdges] = await locateTokens(model, [ranges]);
  const [counts, lengths] = await Promise.all(
    [topic, undefined].map((counted) => createTokenCounter(model, counted)(tokenEdges, unit)),
  );
  return { ranges, counts, lengths };
}

/** Returns the corpus positions of the tokens in [`start`, `end`) that have `topic` and, if given, are `word`. */
async function findPositionsInRange(
  { stream, chain }: TopicModel,
  topic: number,
  start: number,
  end: number,
  word?: number,
) {
  const positions = await stream.readPositions(start, end);
  const tokens = word === undefined ? undefined : await stream.readTokens(start, end);
  const topics = await chain.readAssignments(start, end);
  const isMatch = (index: number) => topics[index] === topic && tokens?.[index] === word;
  return filterIndexes(positions.length, isMatch).map((index) => positions[index]);
}

export function findTopicPositions(model: TopicModel, topic: number, piece?: string): Promise<Uint32Array> {
  checkTopic(model, topic);
  return model.memoize(["positions", topic, piece], async () => {
    const word = piece === undefined ? undefined : model.stream.words.indexOf(piece);
    const parts = [];
    for (const [start, end] of model.stream.iterateShardRanges())
      parts.push(await findPositionsInRange(model, topic, start, end, word));
    // The pieces of one word have the same position.
    return concatArrays(parts).filter((position, index, all) => position !== all[index - 1]);
  });
}

export async function readDocumentFields(corpus: Corpus, documents: number[]): Promise<DocumentReference[]> {
  return (await readDocumentRows(corpus, documents)).map(({ id, title, metadata }) => ({
    documentId: id,
    title,
    metadata,
  }));
}

const EXCERPT_WORDS = 400;
/** Added to a text's length when ranking, so that a text of one or two tokens does not rank first. */
const SMOOTHING_TOKENS = 20;
const RANK_FORMULAS = { order: t`by the topic's tokens / (the model's tokens + ${SMOOTHING_TOKENS})` };

/** Returns the indexes at which `counts` is not 0. */
const rankByProportion = (counts: Uint32Array, lengths: Uint32Array) => {
  const getScore = (index: number) => counts[index] / (lengths[index] + SMOOTHING_TOKENS);
  return [...filterIndexes(counts.length, (index) => counts[index])].sort((a, b) => getScore(b) - getScore(a));
};

/** Returns the start of the first window of `EXCERPT_WORDS` words that contains the most `positions`. */
function findDensestWindow(positions: Uint32Array): number {
  let [bestStart, maxCount] = [0, 0];
  positions.forEach((position, index) => {
    const count = countBelow(positions, position + EXCERPT_WORDS) - index;
    if (count > maxCount) [bestStart, maxCount] = [position, count];
  });
  return bestStart;
}

async function createExcerpt(
  model: TopicModel,
  topic: number,
  passage: number,
  { edges }: TextRanges,
): Promise<Omit<TopicPassage, keyof DocumentReference | "share">> {
  const { corpus, stream } = model;
  const [document, from, to] = [stream.documents[passage], stream.froms[passage], stream.tos[passage]];
  const [start, end] = [stream.starts[passage], stream.starts[passage + 1]];
  const isInScope = (position: number) => countBelow(edges, position + 1) % 2 === 1;
  const positions = (await findPositionsInRange(model, topic, start, end)).filter(isInScope);
  const first = Math.max(from, Math.min(findDensestWindow(positions), to - EXCERPT_WORDS));
  const last = Math.min(to, first + EXCERPT_WORDS);
  const origin = corpus.documents.starts[document];
  const { text, offsets } = await reconstructText(corpus, document, first - origin, last - origin);
  const getOffset = (position: number, side: number) => offsets[2 * (position - first) + side] - offsets[0];
  const visiblePositions = positions.filter((position) => position >= first && position < last);
  return {
    position: from - origin,
    length: to - from,
    tokens: positions.length,
    text: text.slice(offsets[0]),
    textFrom: first - origin,
    marks: Array.from(visiblePositions, (position) => ({ start: getOffset(position, 0), end: getOffset(position, 1) })),
  };
}

export async function listTopicPassages(
  model: TopicModel,
  request: ResolvedRequest<"topicPassages">,
): Promise<AnalysisOutput<CallResults["topicPassages"]>> {
  const { documents } = model.stream;
  const { ranges, counts, lengths } = await countScopeTokens(model, request, "passage");
  const { total, rows: passages } = paginate(rankByProportion(counts, lengths), request);
  const documentFields = await readDocumentFields(
    model.corpus,
    passages.map((passage) => documents[passage]),
  );
  const rows = [];
  for (const [index, passage] of passages.entries())
    rows.push({
      ...documentFields[index],
      ...(await createExcerpt(model, request.topic, passage, ranges)),
      share: counts[passage] / lengths[passage],
    });
  return { total, rows, formulas: RANK_FORMULAS };
}

export async function listTopicDocuments(
  model: TopicModel,
  request: ResolvedRequest<"topicDocuments">,
): Promise<AnalysisOutput<CallResults["topicDocuments"]>> {
  const { ranges, ...byRange } = await countScopeTokens(model, request, "range");
  const [counts, lengths] = [byRange.counts, byRange.lengths].map((values) => sumRangesByDocument(ranges, values));
  const documents = listDocuments(ranges);
  const { total, rows: indexes } = paginate(rankByProportion(counts, lengths), request);
  const documentFields = await readDocumentFields(
    model.corpus,
    indexes.map((index) => documents[index]),
  );
  const rows = indexes.map((index, row) => ({
    ...documentFields[row],
    tokens: counts[index],
    share: counts[index] / lengths[index],
  }));
  return { total, rows, formulas: RANK_FORMULAS };
}

/** Whether document `id` has the same words at the same positions in both revisions. */
function isUnchanged(id: number, pinned: Corpus, current: Corpus): boolean {
  const getFingerprint = ({ documents: { ids, hashes, lengths }, manifest }: Corpus) => {
    const index = countBelow(ids, id);
    return JSON.stringify([ids[index], hashes[index], lengths[index], manifest.rules]);
  };
  return getFingerprint(pinned) === getFingerprint(current);
}

export async function listDocumentTopics(
  model: TopicModel,
  request: ResolvedRequest<"documentTopics">,
  current: Corpus,
): Promise<AnalysisOutput<CallResults["documentTopics"]>> {
  const { corpus, stream, chain } = model;
  const document = corpus.documents.ids.indexOf(request.document);
  const [first, end] = [countBelow(stream.documents, document), countBelow(stream.documents, document + 1)];
  if (first === end)
    throw new CarrelError(
      "DOCUMENT_NOT_IN_MODEL",
      t`"${{ model: request.model }}" was not trained on this document. Its topics can be inferred instead.`,
      { model: request.model, document: request.document },
    );
  const [start, stop] = [stream.starts[first], stream.starts[end]];
  // The `passage` call reads a removed document from the model's pinned revision.
  const isReadable = !current.hasDocumentId(request.document) || isUnchanged(request.document, corpus, current);
  const topicOfWord = new Int16Array(request.byWord && isReadable ? corpus.documents.lengths[document] : 0).fill(-1);
  if (topicOfWord.length > 0) {
    const [positions, topics] = [await stream.readPositions(start, stop), await chain.readAssignments(start, stop)];
    positions.forEach((position, index) => (topicOfWord[position - corpus.documents.starts[document]] = topics[index]));
  }
  const rows = Array.from(sumTopicRows(model.byPassage, first, end, model.topicCount), (tokens, topic) => ({
    topic,
    tokens,
    share: tokens / (stop - start),
  }));
  return {
    ...paginate(
      rows.filter(({ tokens }) => tokens).sort((a, b) => b.tokens - a.tokens),
      request,
    ),
    topicOfWord,
  };
}
