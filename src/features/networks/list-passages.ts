// The passages behind a node or an edge, each with an excerpt.
import type { ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import { getEntitySource } from "../../api/entities";
import type { Corpus } from "../../core/corpus/corpus";
import { readDocumentRows } from "../../core/corpus/metadata/documents";
import { readRangeText } from "../../core/corpus/ranges/range-text";
import type { Selection } from "../../core/corpus/selection";
import { createCitationFormatter } from "../../core/corpus/spans";
import type { Job } from "../../engine/feature";
import type { NetworkPassages } from "./api";
import { openNode, type NodeSource } from "./nodes";
import { getPassageRange, loadPassageIndex, locatePassage, type PassageIndex, type PassageKind } from "./passage-index";

/** The length of an excerpt, and the number of its words that precede a name. */
const [EXCERPT_WORDS, LEADING_WORDS] = [80, 6];

interface Mention {
  node: NodeSource;
  start: number;
  end: number;
}

const isSpeech = ({ node }: Mention) => getEntitySource(node.id) === "speakers";

/** Returns the passages that have all `nodes`, in corpus order, each with its mentions in text order. */
function findSharedPassages(index: PassageIndex, nodes: NodeSource[]) {
  const mentionsByPassage = new Map<number, Mention[]>();
  nodes.forEach((node, nodeIndex) => {
    const { starts, ends, points } = node.getMentions();
    points.forEach((point, i) => {
      const passage = locatePassage(index, point);
      if (nodeIndex === 0 && passage >= 0 && !mentionsByPassage.has(passage)) mentionsByPassage.set(passage, []);
      mentionsByPassage.get(passage)?.push({ node, start: starts[i], end: ends[i] });
    });
  });
  return [...mentionsByPassage]
    .filter(([, mentions]) => mentions.at(-1)!.node === nodes.at(-1))
    .map(([passage, mentions]) => ({
      ...getPassageRange(index, passage),
      mentions: mentions.sort((a, b) => a.start - b.start),
    }));
}

type SharedPassage = ReturnType<typeof findSharedPassages>[number];

/** Returns the mention that is most closely followed by one of the other node, or else the first. */
function findClosestMention(mentions: Mention[]): Mention {
  let [closest, minDistance] = [mentions[0], Infinity];
  mentions.slice(1).forEach((next, i) => {
    const distance = next.node === mentions[i].node ? Infinity : next.start - mentions[i].start;
    if (distance < minDistance) [closest, minDistance] = [mentions[i], distance];
  });
  return closest;
}

async function readExcerpt(corpus: Corpus, { document, start, end, mentions }: SharedPassage, mention: Mention) {
  const origin = corpus.documents.starts[document];
  const from = isSpeech(mention)
    ? mention.start
    : Math.max(start, end - start > EXCERPT_WORDS ? mention.start - LEADING_WORDS : 0);
  const to = Math.min(end, from + EXCERPT_WORDS);
  const { text, offsets } = await readRangeText(corpus, document, from - origin, to - origin);
  const prefix = from > start ? "… " : "";
  const marks = mentions
    .filter((other) => !isSpeech(other) && from <= other.start && other.start < Math.min(other.end, to))
    .map((other) => ({
      start: prefix.length + offsets[2 * (other.start - from)],
      end: prefix.length + offsets[2 * (Math.min(other.end, to) - from) - 1],
    }));
  const mentionOffset = prefix.length + (offsets.at(2 * (mention.start - from)) ?? 0);
  return { excerpt: prefix + text + (to < end ? " …" : ""), mentionOffset, marks };
}

export async function listPassages(
  selection: Selection,
  request: ResolvedRequest<"networkPassages"> & { passage: PassageKind },
  job: Job,
): Promise<AnalysisOutput<NetworkPassages>> {
  const { corpus } = selection;
  const nodes: NodeSource[] = [];
  for (const id of request.nodes) nodes.push(await openNode(selection, id, request.series, job));
  const passages = findSharedPassages(await loadPassageIndex(corpus, request.passage), nodes);
  const page = passages.slice(request.offset, request.offset + request.limit);
  const documents = await readDocumentRows(
    corpus,
    page.map(({ document }) => document),
  );
  const rows: NetworkPassages["rows"] = [];
  for (const [i, passage] of page.entries()) {
    job.signal.throwIfAborted();
    const { id, name, title, metadata } = documents[i];
    const [origin, mention] = [corpus.documents.starts[passage.document], findClosestMention(passage.mentions)];
    rows.push({
      document: name,
      documentId: id,
      title,
      metadata,
      position: passage.start - origin,
      length: passage.end - passage.start,
      mentionPosition: mention.start - origin,
      mentionLength: mention.end - mention.start,
      citation: (await createCitationFormatter(corpus, passage.document))(mention.start - origin),
      ...(await readExcerpt(corpus, passage, mention)),
    });
  }
  return { total: passages.length, rows, names: nodes.map(({ name }) => name) };
}
