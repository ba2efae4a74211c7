// Reads the vertical format of CWB and Sketch Engine, which has one token or one tag on each line.
import { t } from "@lingui/core/macro";
import { decodeXML } from "entities/decode";
import { readLineBatches, splitAtTabs } from "../bytes/lines.ts";
import type { FormatReader } from "../input.ts";
import { TokenWriter } from "../prose/tokens.ts";
import type { Metadata, SpanKind } from "../sink.ts";
import { inferColumnNames } from "./infer-columns.ts";
import { VerticalColumns } from "./vertical-columns.ts";
import { GAP_BY_KIND, getStructureAttributes, listStructureKinds } from "./vertical-structures.ts";

const TAG = /^<(\/?)([\p{L}_][\p{L}\d_.:-]*)(\s[^\t]*?)?(\/?)>\s*$/u;

const decodeEntities = (text: string) => (text.includes("&") ? decodeXML(text) : text);

function parseAttributes(source = ""): [name: string, value: string][] {
  const pairs = source.matchAll(/([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g);
  return [...pairs].map(([, name, a, b, c]) => [name, decodeEntities(a ?? b ?? c)]);
}

/** A structure outside all documents. It applies to each document that it encloses or, if it is empty, to the next. */
interface OuterStructure {
  name: string;
  source: string;
  isEmpty: boolean;
}

export const readVertical: FormatReader = async function* ({ textChunks, head, options, report }, sink) {
  const declaredNames = /^<!--\s*#vrt positional-attributes:\s*(.*?)\s*-->/m
    .exec(head.slice(0, 2 ** 16))?.[1]
    .split(/\s+/);
  const givenNames = options.verticalColumns ?? declaredNames;
  const names = givenNames ?? inferColumnNames(head);
  if (!givenNames) report.notes.push(t`Its columns were taken to be ${{ names: names.join(", ") }}.`);
  const columns = new VerticalColumns(names);
  const writer = new TokenWriter(sink);
  const documentTag = /^<(text|doc|document)[\s>]/m.exec(head)?.[1] ?? "text";
  const blankEndsSentence = !/^<(s|sentence)[\s>]/m.test(head) && /\n\n[^<\n]/.test(head);
  let documentCount = 0;
  let isInDocument = false;
  let outerStructures: OuterStructure[] = [];
  const openSpanCounts = new Map<SpanKind, number>();

  function enterDocument(metadata?: Metadata) {
    // Tokens between two documents continue the first.
    if (metadata || documentCount === 0) {
      writer.startDocument(metadata && (metadata.title ?? metadata.id ?? String(documentCount + 1)));
      documentCount++;
      openSpanCounts.clear();
      if (metadata) sink.addMetadata(metadata);
    }
    isInDocument = true;
    for (const { name, source, isEmpty } of outerStructures) openStructure(name, source, isEmpty);
    outerStructures = outerStructures.filter(({ isEmpty }) => !isEmpty);
  }
  function leaveDocument() {
    for (const kind of openSpanCounts.keys()) while (openSpanCounts.get(kind)) closeSpan(kind);
    isInDocument = false;
  }
  function openSpan(kind: SpanKind, attributes?: Metadata) {
    openSpanCounts.set(kind, (openSpanCounts.get(kind) ?? 0) + 1);
    sink.openSpan(kind, attributes);
  }
  function closeSpan(kind: SpanKind) {
    if (!openSpanCounts.get(kind)) return;
    openSpanCounts.set(kind, openSpanCounts.get(kind)! - 1);
    sink.closeSpan(kind);
  }
  function openStructure(name: string, source: string, isEmpty: boolean) {
    const attributes = source ? parseAttributes(source) : [];
    for (const kind of listStructureKinds(name)) {
      // An empty sentence or paragraph would replace those that are derived from the text.
      if (isEmpty && (kind === "s" || kind === "p")) continue;
      if (!isEmpty && GAP_BY_KIND.has(kind)) writer.setGap(GAP_BY_KIND.get(kind)!);
      openSpan(kind, getStructureAttributes(name, kind, attributes));
      if (isEmpty) closeSpan(kind);
    }
  }
  function closeStructure(name: string) {
    const outerIndex = outerStructures.findLastIndex((outer) => outer.name === name && !outer.isEmpty);
    if (outerIndex >= 0) outerStructures.splice(outerIndex, 1);
    for (const kind of listStructureKinds(name)) {
      if (GAP_BY_KIND.has(kind)) writer.setGap(GAP_BY_KIND.get(kind)!);
      closeSpan(kind);
    }
  }

  function readTag([, closingSlash, name, source = "", selfClosingSlash]: string[]) {
    if (name === "g") writer.setGap("");
    else if (name === documentTag && closingSlash) leaveDocument();
    else if (name === documentTag) enterDocument(Object.fromEntries(parseAttributes(source)));
    else if (closingSlash) closeStructure(name);
    else if (isInDocument) openStructure(name, source, selfClosingSlash !== "");
    else outerStructures.push({ name, source, isEmpty: selfClosingSlash !== "" });
  }

  for await (const lines of readLineBatches(textChunks)) {
    for (const line of lines) {
      if (line[0] === "<") {
        const match = TAG.exec(line);
        if (match) readTag(match);
        if (match || /^<[?!][^\t]*>\s*$/.test(line)) continue;
      }
      const cells = splitAtTabs(decodeEntities(line.trimEnd()));
      const word = cells[columns.wordIndex]?.trim();
      if (!word) {
        if (blankEndsSentence) closeSpan("s");
        continue;
      }
      if (!isInDocument) enterDocument();
      if (blankEndsSentence && !openSpanCounts.get("s")) openSpan("s");
      writer.addToken(word, columns.getTags(cells));
    }
    yield;
  }
  if (!isInDocument) {
    outerStructures = outerStructures.filter(({ isEmpty }) => isEmpty);
    enterDocument();
  }
  if (columns.generatedNames.length > 0)
    report.notes.push(
      t`Columns without a name were named by position: ${{ generatedNames: columns.generatedNames.join(", ") }}.`,
    );
};
