// Recognises a download from a news database in the text that another reader extracts, whatever the file's format.
import { checkWholeFileSize } from "../bytes/whole-file.ts";
import type { ReaderInput } from "../input.ts";
import type { Sink } from "../sink.ts";
import { detectNewsLayout, type NewsLayout } from "./markers.ts";

/** The number of characters in which the first marker must occur. */
const HEAD_LENGTH = 2 ** 16;

/** Buffers the start of a document. A download is then collected whole, and anything else passes through. */
export class NewsFilter implements Sink {
  /** Undefined once the document is known not to be a download. */
  private calls: ((sink: Sink) => void)[] | undefined = [];
  private text = "";
  private layout: NewsLayout | undefined;

  constructor(
    private readonly sink: Sink,
    private readonly input: ReaderInput,
  ) {}

  startDocument: Sink["startDocument"] = (part) => this.forward((sink) => sink.startDocument(part));
  addMetadata: Sink["addMetadata"] = (metadata) => this.forward((sink) => sink.addMetadata(metadata));
  addWord: Sink["addWord"] = (...values) => this.forward((sink) => sink.addWord(...values));
  addPunctuation: Sink["addPunctuation"] = (...values) => this.forward((sink) => sink.addPunctuation(...values));
  openSpan: Sink["openSpan"] = (kind, attributes) => this.forward((sink) => sink.openSpan(kind, attributes));
  closeSpan: Sink["closeSpan"] = (kind) => this.forward((sink) => sink.closeSpan(kind));

  addText(text: string, utf8?: Uint8Array): void {
    this.forward((sink) => sink.addText(text, utf8));
    if (!this.calls) return;
    this.text += text;
    if (this.layout) checkWholeFileSize(Math.max(this.input.source.size, this.text.length));
    else if (this.text.length >= HEAD_LENGTH) this.detectLayout();
  }

  /** Yields after each article. */
  async *finish(): AsyncGenerator<void> {
    if (this.calls && !this.layout) this.detectLayout();
    if (!this.layout) return;
    const { writeArticles } = await import("./write-articles.ts");
    if (!(yield* writeArticles(this.text, this.layout, this.input, this.sink))) this.releaseCalls();
  }

  private detectLayout(): void {
    this.layout = detectNewsLayout(this.text.slice(0, HEAD_LENGTH));
    if (!this.layout) this.releaseCalls();
  }

  private forward(call: (sink: Sink) => void): void {
    if (this.calls) this.calls.push(call);
    else call(this.sink);
  }

  private releaseCalls(): void {
    for (const call of this.calls!) call(this.sink);
    [this.calls, this.text] = [undefined, ""];
  }
}
