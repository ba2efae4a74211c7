// Removes Project Gutenberg's header and licence from a book in any format. Possible boilerplate is buffered, and is
// dropped only when markers confirm it. Text longer than any boilerplate is passed through.
import type { Metadata, Sink, SpanKind } from "../sink.ts";
import type { Tags } from "../../text/marks.ts";

/** The longest headers and licences have about 20,000 characters. */
const MAX_BOILERPLATE_LENGTH = 40_000;
/** Text of up to this length beside a marker is treated as a credit or a title, not as a book. */
const MAX_CREDIT_LENGTH = 600;

// A marker's title may wrap onto two more lines before its closing asterisks.
const TITLE = String.raw`(?:[^*\n]*(?:\n[^*\n]+){0,2}\n?\*{3,}|.*)`;
const MARKER = new RegExp(
  String.raw`(?<start>\*{3} ?START\s+OF\s+(?:TH(?:E|IS)\s+)?(?:COPYRIGHTED\s+)?PROJECT\s+GUTENBERG${TITLE})|` +
    String.raw`(?<end>\*{3} ?END\s+OF\s+(?:TH(?:E|IS)\s+)?(?:COPYRIGHTED\s+)?PROJECT\s+GUTENBERG${TITLE})|` +
    String.raw`(?<smallPrintEnd>\*END[* ]+THE SMALL PRINT(?:[^\n]*\*END\*|.*))|` +
    String.raw`(?<closingLine>^[ *]*(?:The )?End of (?:th(?:e|is) )?Project Gutenberg(?:['’]s|,? E-?(?:book|text)).*)`,
  "gim",
);
const SMALL_PRINT_START = /\*+ ?START\*+ ?THE SMALL PRINT/i;
/** Every marker contains one of these, and they are much faster to search for. */
const MARKER_PREFILTER = /Gutenberg|GUTENBERG|SMALL PRINT/;

interface BufferedText {
  text: string;
  utf8?: Uint8Array;
}

type BufferedItem = BufferedText | { open: SpanKind; attributes?: Metadata } | { close: SpanKind };

function parseHeaderFields(header: string): Metadata {
  const fields = header.matchAll(/^ *(Title|Author|Translator|Editor|Language): +(.+(?:\n {4,}\S.*)*)/gm);
  return Object.fromEntries(
    [...fields].map(([, name, value]) => [name.toLowerCase(), value.replace(/\s+/g, " ").trim()]),
  );
}

/** Text must arrive in whole lines or paragraphs, so that no marker is split between calls. */
export class BoilerplateFilter implements Sink {
  hasStripped = false;
  /** "afterSmallPrint" follows the old "small print" notice, which ends the header unless it ends the file. */
  private state: "header" | "afterSmallPrint" | "book" | "afterClosingLine" | "licence" = "header";
  private hasSeenHeader = false;
  private buffer: BufferedItem[] = [];
  private bufferedLength = 0;
  /** In "afterSmallPrint", the length of the buffered text up to the end of the small print. */
  private smallPrintEndOffset = 0;

  constructor(private readonly sink: Sink) {}

  startDocument(part?: string): void {
    this.finish();
    [this.state, this.hasSeenHeader] = ["header", false];
    this.sink.startDocument(part);
  }

  addMetadata(metadata: Metadata): void {
    this.sink.addMetadata(metadata);
  }

  addText(text: string, utf8?: Uint8Array): void {
    let offset = 0;
    if (MARKER_PREFILTER.test(text)) {
      for (const match of text.matchAll(MARKER)) {
        this.writeOrBuffer(text.slice(offset, match.index));
        this.handleMarker(match[0], match.groups!);
        offset = match.index + match[0].length;
      }
    }
    this.writeOrBuffer(text.slice(offset), offset === 0 ? utf8 : undefined);
  }

  addWord(word: string, tags: Tags, written?: string): void {
    this.flushBuffer();
    this.sink.addWord(word, tags, written);
  }

  addPunctuation(text: string, tags: Tags): void {
    this.flushBuffer();
    this.sink.addPunctuation(text, tags);
  }

  openSpan(kind: SpanKind, attributes?: Metadata): void {
    if (this.state === "book") this.sink.openSpan(kind, attributes);
    else this.buffer.push({ open: kind, attributes });
  }

  closeSpan(kind: SpanKind): void {
    if (this.state === "book") this.sink.closeSpan(kind);
    else this.buffer.push({ close: kind });
  }

  finish(): void {
    if (this.state === "licence" || this.state === "afterClosingLine") this.dropRange(0, this.bufferedLength);
    if (this.state === "afterSmallPrint") {
      const start = this.getBufferedText().search(SMALL_PRINT_START);
      const endsFile = start > 0 && this.getBufferedText().slice(this.smallPrintEndOffset).trim() === "";
      this.dropRange(endsFile ? start : 0, this.smallPrintEndOffset);
    }
    this.flushBuffer();
  }

  private handleMarker(line: string, { start, end, smallPrintEnd }: Record<string, string | undefined>): void {
    if (start) {
      const before = this.getBufferedText();
      const isHeader =
        this.state !== "header" || before.length < MAX_CREDIT_LENGTH || /gutenberg|ebook/i.test(before.slice(0, 3000));
      if (isHeader && !this.hasSeenHeader) this.sink.addMetadata(parseHeaderFields(before));
      if (isHeader) this.dropRange(0, this.bufferedLength);
      this.flushBuffer();
      this.hasSeenHeader = this.hasStripped = true;
    } else if (smallPrintEnd) {
      this.writeOrBuffer(line);
      if (this.state === "header")
        [this.state, this.smallPrintEndOffset, this.hasSeenHeader] = ["afterSmallPrint", this.bufferedLength, true];
    } else {
      if (this.state === "afterSmallPrint") this.dropRange(0, this.smallPrintEndOffset);
      if (this.state !== "licence" && this.state !== "afterClosingLine") this.flushBuffer();
      this.state = end || this.hasSeenHeader || this.state === "licence" ? "licence" : "afterClosingLine";
      this.writeOrBuffer(line);
    }
  }

  private writeOrBuffer(text: string, utf8?: Uint8Array): void {
    if (!text) return;
    if (this.state === "book") return this.sink.addText(text, utf8);
    this.buffer.push({ text, utf8 });
    this.bufferedLength += text.length;
    if (this.bufferedLength <= (this.state === "afterClosingLine" ? MAX_CREDIT_LENGTH : MAX_BOILERPLATE_LENGTH)) return;
    if (this.state === "afterSmallPrint") this.dropRange(0, this.smallPrintEndOffset);
    this.flushBuffer();
  }

  private getBufferedText(): string {
    return this.buffer.map((item) => ("text" in item ? item.text : "")).join("");
  }

  /** Drops the buffered text between the offsets `from` and `to`, and the spans that lie entirely within it. */
  private dropRange(from: number, to: number): void {
    const retained: BufferedItem[] = [];
    let offset = 0;
    for (const item of this.buffer) {
      if ("text" in item) {
        const rest = item.text.slice(0, Math.max(0, from - offset)) + item.text.slice(Math.max(0, to - offset));
        if (rest) retained.push({ text: rest });
        offset += item.text.length;
        continue;
      }
      const lastIndex = retained.findLastIndex(
        (other) => "text" in other || ("open" in other && "close" in item && other.open === item.close),
      );
      if (lastIndex >= 0 && !("text" in retained[lastIndex])) retained.splice(lastIndex, 1);
      else retained.push(item);
    }
    this.buffer = retained;
    this.hasStripped = true;
  }

  private flushBuffer(): void {
    if (this.state === "book") return;
    for (const item of this.buffer) {
      if ("text" in item) this.sink.addText(item.text, item.utf8);
      else if ("open" in item) this.sink.openSpan(item.open, item.attributes);
      else this.sink.closeSpan(item.close);
    }
    [this.buffer, this.bufferedLength, this.state] = [[], 0, "book"];
  }
}
