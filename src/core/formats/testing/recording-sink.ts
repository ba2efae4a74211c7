// A sink that records its input, and helpers that read a file in a test.
import { readOptions } from "../../../api/read-options.ts";
import { readDocuments } from "../read.ts";
import type { Sink } from "../sink.ts";

class RecordingSink implements Sink {
  documents = [];
  private unclosed = [];
  private get current() {
    return this.documents.at(-1);
  }
  startDocument(part) {
    this.documents.push({ part, metadata: {}, text: "", tokens: [], spans: [] });
    this.unclosed = [];
  }
  addMetadata(metadata) {
    this.current.metadata = { ...this.current.metadata, ...metadata };
  }
  addText(text) {
    this.current.text += text;
  }
  addWord(word, tags, written = word) {
    this.current.tokens.push({ word, ...tags });
    this.addText(written);
  }
  addPunctuation(text, tags) {
    this.current.tokens.push({ punctuation: text, ...tags });
    this.addText(text);
  }
  openSpan(kind, attributes = {}) {
    const span = { kind, attributes: { ...attributes }, start: this.current.text.length, end: undefined };
    this.current.spans.push(span);
    this.unclosed.push(span);
  }
  closeSpan(kind) {
    const index = this.unclosed.findLastIndex((span) => span.kind === kind);
    if (index < 0) throw new Error(`No ${kind} span is open.`);
    this.unclosed.splice(index, 1)[0].end = this.current.text.length;
  }
}

export function createSource(path, content) {
  const data = new Blob([content]);
  return { path, size: data.size, data };
}

export async function readSource(source, options = {}) {
  const sink = new RecordingSink();
  const steps = readDocuments(source, sink, readOptions.parse(options));
  const progress = [];
  for (;;) {
    const step = await steps.next();
    if (step.done) return { documents: sink.documents, report: step.value, progress };
    progress.push(step.value);
  }
}

export const readFile = (path, content, options = {}) => readSource(createSource(path, content), options);

/** Returns the label and text of each span of `kind`. */
export function getSpans({ spans, text }, kind) {
  return spans
    .filter((span) => span.kind === kind)
    .map(({ attributes, start, end }) => [attributes.n, text.slice(start, end).trim()]);
}
