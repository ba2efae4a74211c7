// Exports a topic model in MALLET 2.0.8's formats, in which a passage is a document, and as a CSV of documents.
import type { TOPIC_FORMATS } from "./api";
import { readDocumentRows } from "../../core/corpus/metadata/documents";
import { getFields } from "../../core/corpus/metadata/fields";
import { CsvWriter } from "../../core/formats/writing/csv";
import { TextFileWriter } from "../../core/formats/writing/text-file";
import { sumTopicRows, findTopWords } from "./counts";
import { groupPassagesByDocument } from "./training/passages";
import { sumValues } from "./training/priors";
import type { TopicModel } from "./model-state";

/** MALLET splits fields at spaces and skips commas before a text, and Java treats U+0085 as a line break. */
const escapeField = (text: string) => text.replace(/[\s\u0085]|^,/g, (character) => encodeURIComponent(character));

/** A passage's `name` is its document's, followed by `@` and its word offset if the document has several passages. */
async function writePassageFile(
  model: TopicModel,
  header: string,
  writePassage: (file: TextFileWriter, passage: number, name: string) => void | Promise<void>,
) {
  const { corpus, stream } = model;
  const file = new TextFileWriter();
  file.write(header);
  for (const { document, first, end } of groupPassagesByDocument(stream)) {
    const name = escapeField((await readDocumentRows(corpus, [document]))[0].name);
    for (let passage = first; passage < end; passage++)
      await writePassage(
        file,
        passage,
        end - first > 1 ? `${name}@${stream.froms[passage] - corpus.documents.starts[document]}` : name,
      );
  }
  return file.finish("text/plain;charset=utf-8");
}

async function writeMalletState(model: TopicModel): Promise<Blob> {
  const { stream } = model;
  const { starts, words } = stream;
  const readPassage = stream.createPassageReader();
  // MALLET numbers types in order of first occurrence, and rejects a state that numbers them otherwise.
  const types = words.map(() => "");
  let typeCount = 0;
  const header = `#doc source pos typeindex type topic\n#alpha : ${model.state.alpha.join(" ")} \n#beta : ${model.state.beta}\n`;
  const text = await writePassageFile(model, header, async (file, passage, name) => {
    const tokens = await readPassage(passage);
    const topics = await model.chain.readAssignments(starts[passage], starts[passage + 1]);
    for (let index = 0; index < tokens.length; index++) {
      const type = (types[tokens[index]] ||= `${typeCount++} ${escapeField(words[tokens[index]])}`);
      file.write(`${passage} ${name} ${index} ${type} ${topics[index]}\n`);
    }
  });
  const compressed = text.stream().pipeThrough(new CompressionStream("gzip"));
  return new Response(compressed, { headers: { "Content-Type": "application/gzip" } }).blob();
}

/** Writes the model's tokens for `mallet import-file`. */
function writeMalletInput(model: TopicModel): Promise<Blob> {
  const readPassage = model.stream.createPassageReader();
  const words = model.stream.words.map(escapeField);
  const readText = async (passage: number) => Array.from(await readPassage(passage), (word) => words[word]).join(" ");
  return writePassageFile(model, "", async (file, passage, name) =>
    file.write(`${name}\tX\t${await readText(passage)}\n`),
  );
}

async function writeMalletKeys(model: TopicModel): Promise<Blob> {
  const lines = findTopWords(model, 20).map((list, topic) => {
    const words = list.map(({ word }) => `${escapeField(model.stream.words[word])} `);
    return `${topic}\t${Number(model.state.alpha[topic].toFixed(5))}\t${words.join("")}\n`;
  });
  return new Blob(lines, { type: "text/plain;charset=utf-8" });
}

function writeMalletDocTopics(model: TopicModel): Promise<Blob> {
  const { alpha } = model.state;
  const alphaSum = sumValues(alpha);
  return writePassageFile(model, "", (file, passage, name) => {
    const counts = sumTopicRows(model.byPassage, passage, passage + 1, model.topicCount);
    const denominator = sumValues(counts) + alphaSum;
    file.write(
      `${passage}\t${name}\t${alpha.map((prior, topic) => (prior + counts[topic]) / denominator).join("\t")}\n`,
    );
  });
}

/** Writes a row per document with its topic proportions. These are empty for a document without tokens. */
async function writeTopicsCsv({ corpus, stream, state, byPassage, topicCount }: TopicModel): Promise<Blob> {
  const fields = getFields(corpus.manifest).map((field) => field.name);
  const headings = state.names.map((name, topic) => `topic ${topic}${name && `: ${name}`}`);
  const file = new CsvWriter(["document", ...fields, "words in model", ...headings]);
  for (const { document, first, end } of groupPassagesByDocument(stream)) {
    const [{ name, metadata }] = await readDocumentRows(corpus, [document], { withTime: true });
    const tokenCount = stream.starts[end] - stream.starts[first];
    const proportions = Array.from(sumTopicRows(byPassage, first, end, topicCount), (count) =>
      tokenCount ? count / tokenCount : "",
    );
    file.addRow([
      name,
      ...fields.map((field) => (Object.hasOwn(metadata, field) ? metadata[field] : "")),
      tokenCount,
      ...proportions,
    ]);
  }
  return file.finish();
}

export type TopicFormat = (typeof TOPIC_FORMATS)[number];

export const topicWriters: Record<TopicFormat, (model: TopicModel) => Promise<Blob>> = {
  "mallet-state": writeMalletState,
  "mallet-keys": writeMalletKeys,
  "mallet-doc-topics": writeMalletDocTopics,
  "mallet-input": writeMalletInput,
  "topics-csv": writeTopicsCsv,
};
