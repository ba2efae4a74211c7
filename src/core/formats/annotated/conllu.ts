// CoNLL-U and CoNLL-U Plus, as universaldependencies.org/format.html and ext-format.html define them.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors.ts";
import { CONLLU_ATTRIBUTES } from "../../corpus/annotation-schema.ts";
import type { Tags } from "../../text/marks.ts";
import { readLineBatches, splitAtTabs } from "../bytes/lines.ts";
import type { FormatReader } from "../input.ts";
import { isWord, TokenWriter } from "../prose/tokens.ts";
import type { Metadata, Sink } from "../sink.ts";
import { addSpanAttribute, parseCell, toAttributeName } from "./names.ts";

/** The span around the words of a multiword token, such as French "du". Its attribute `form` is that token. */
export const MULTIWORD_KIND = "mwt";
/** The span without tokens that stands for an empty node of an enhanced graph. Its attributes are the node's columns. */
export const EMPTY_NODE_KIND = "empty_node";
/** The attribute of a sentence for its comments that have no "=", one on each line. */
export const COMMENT_ATTRIBUTE = "comment";

export const STANDARD_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC";

interface Row {
  id: string;
  form: string;
  tags: Tags;
}

/** Returns the indexes of ID and FORM, the attribute of every other column, and the minimum number of cells. */
function locateColumns(declaration: string) {
  const names = declaration.toUpperCase().split(/\s+/);
  const standardNames = STANDARD_COLUMNS.split(" ");
  const attributes = names.map((name, index): string | undefined =>
    names.indexOf(name) === index ? ["id", ...CONLLU_ATTRIBUTES][standardNames.indexOf(name)] : undefined,
  );
  names.forEach((name, index) => (attributes[index] ??= toAttributeName(name, attributes)));
  const [id, form] = [names.indexOf("ID"), names.indexOf("FORM")];
  return {
    id,
    form,
    annotations: attributes.map((name, index) => ({ name: name!, index })).filter((_, i) => i !== id && i !== form),
    // Some tools omit the columns after XPOS.
    minCount: Math.max(...standardNames.slice(0, 5).map((name) => names.indexOf(name))) + 1,
  };
}

const getGapAfter = ({ tags }: Row) => (tags.misc?.includes("SpaceAfter=No") ? "" : " ");
const isEmptyNode = ({ id }: Row) => id.includes(".");

/** Returns the last id that a multiword token covers, or 0 for any other row. */
const getRangeEnd = ({ id }: Row) => (id.includes("-") ? Number(id.slice(id.indexOf("-") + 1)) : 0);

/** Returns the text that a sentence's tokens spell. */
function spellSentence(rows: Row[]): string {
  let [text, rangeEnd] = ["", 0];
  for (const row of rows) {
    if (isEmptyNode(row) || (rangeEnd > 0 && Number(row.id) <= rangeEnd)) continue;
    rangeEnd = getRangeEnd(row);
    text += row.form + getGapAfter(row);
  }
  return text.trimEnd();
}

const getRowAttributes = ({ form, tags }: Row): Metadata =>
  Object.fromEntries(Object.entries({ form, ...tags }).filter(([, value]) => value !== undefined));

function writeTokens(rows: Row[], writer: TokenWriter, sink: Sink): void {
  let multiword: { row: Row; lastId: number; written: string | undefined } | undefined;
  const endMultiword = () => {
    sink.closeSpan(MULTIWORD_KIND);
    writer.setGap(getGapAfter(multiword!.row));
    multiword = undefined;
  };
  rows.forEach((row, index) => {
    const lastId = getRangeEnd(row);
    if (lastId > 0) {
      if (multiword) endMultiword();
      // Punctuation is stored as text, so a token that has some is displayed as its parts: "guys" and "'".
      const parts = rows.slice(index + 1, index + 2 + lastId - parseInt(row.id));
      multiword = { row, lastId, written: parts.every(({ form }) => isWord(form)) ? row.form : undefined };
      sink.openSpan(MULTIWORD_KIND, getRowAttributes(row));
    } else if (isEmptyNode(row)) {
      sink.openSpan(EMPTY_NODE_KIND, { ...getRowAttributes(row), id: row.id });
      sink.closeSpan(EMPTY_NODE_KIND);
    } else {
      writer.addToken(row.form, row.tags, multiword?.written);
      if (!multiword) return writer.setGap(getGapAfter(row));
      if (!(Number(row.id) < multiword.lastId)) return endMultiword();
      writer.setGap("");
      multiword.written &&= "";
    }
  });
  if (multiword) endMultiword();
}

interface SentenceComments {
  document?: string;
  paragraph?: Metadata;
  metadata: Metadata;
  attributes: Metadata;
}

export const readConllu: FormatReader = async function* ({ textChunks }, sink) {
  const writer = new TokenWriter(sink);
  let columns = locateColumns(STANDARD_COLUMNS);
  let [lineNumber, documentCount] = [0, 0];
  let isInParagraph = false;
  let rows: Row[] = [];
  // Comments come in any order before a sentence, so they take effect at its first word.
  let pending: SentenceComments = { metadata: {}, attributes: {} };
  let current = pending;

  function readComment(line: string) {
    const separator = line.indexOf("=");
    const key = line.slice(1, separator < 0 ? undefined : separator).trim();
    const value = separator < 0 ? "" : line.slice(separator + 1).trim();
    const { metadata, attributes } = pending;
    if (/^newdoc([ _]id)?$/.test(key)) pending.document = value || String(documentCount + (rows.length > 0 ? 2 : 1));
    else if (/^newpar([ _]id)?$/.test(key)) pending.paragraph = value ? { id: value } : {};
    else if (key === "global.columns") columns = locateColumns(value);
    else if (/^(meta::|newdoc )/.test(key)) metadata[key.replace(/^(meta::|newdoc )/, "")] = value;
    else if (separator >= 0) addSpanAttribute(attributes, key, value);
    else if (key) attributes[COMMENT_ATTRIBUTE] = [attributes[COMMENT_ATTRIBUTE], key].filter(Boolean).join("\n");
  }

  function endSentence() {
    if (rows.length === 0) return;
    const { document, paragraph, metadata } = current;
    if (document !== undefined || documentCount === 0) {
      writer.startDocument(document);
      [documentCount, isInParagraph] = [documentCount + 1, false];
    }
    if (Object.keys(metadata).length > 0) sink.addMetadata(metadata);
    if (paragraph) {
      if (isInParagraph) sink.closeSpan("p");
      writer.setGap("\n\n");
      sink.openSpan("p", paragraph);
      isInParagraph = true;
    }
    const { text, ...attributes } = current.attributes;
    if (attributes.sent_id !== undefined) attributes.n ??= attributes.sent_id;
    // The text is stored a second time only if the tokens do not spell it.
    if (text !== undefined && text !== spellSentence(rows)) attributes.text = text;
    sink.openSpan("s", attributes);
    writeTokens(rows, writer, sink);
    sink.closeSpan("s");
    rows = [];
  }

  function readRow(cells: string[]) {
    const [id, form] = [cells[columns.id] ?? "", cells[columns.form]];
    const startsSentence = id.startsWith("1-") || (id === "1" && !rows.at(-1)?.id.startsWith("1-"));
    if (startsSentence && !rows.every(isEmptyNode)) endSentence();
    if (rows.length === 0) [current, pending] = [pending, { metadata: {}, attributes: {} }];
    const tags: Tags = {};
    for (const { name, index } of columns.annotations) tags[name] = parseCell(cells[index], name, form);
    rows.push({ id, form, tags });
  }

  for await (const lines of readLineBatches(textChunks)) {
    for (const line of lines) {
      lineNumber++;
      if (line.startsWith("#")) {
        readComment(line);
        continue;
      }
      const cells = splitAtTabs(line);
      if (cells.length >= columns.minCount && cells[columns.form]) readRow(cells);
      else if (line.trim() === "") endSentence();
      else
        throw new CarrelError(
          "CONLLU_MALFORMED",
          t`Line ${lineNumber} does not have the tab-separated columns of CoNLL-U. Correct or remove it.`,
          { line: lineNumber },
        );
    }
    yield;
  }
  endSentence();
  if (documentCount === 0) sink.startDocument();
};
