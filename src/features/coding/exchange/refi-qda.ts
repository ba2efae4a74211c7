// Writes the REFI-QDA exchange formats, after the standard's schemas Codebook.xsd and Project.xsd, version 1.0.
import { BlobReader, BlobWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { t } from "@lingui/core/macro";
import { escapeUTF8 } from "entities/escape";
import { version } from "../../../../package.json";
import { CarrelError } from "../../../api/errors";
import { countBelow } from "../../../core/corpus/arrays";
import { compareKeys, joinNotes } from "../../../core/corpus/coding/chunks";
import { getCoder, getCoding, loadStoredPassages } from "../../../core/corpus/coding/passages";
import { DETACHED, type StoredCode, type StoredPassage } from "../../../core/corpus/coding/stored";
import type { Corpus } from "../../../core/corpus/corpus";
import { readDocumentRows } from "../../../core/corpus/metadata/documents";
import { getFields } from "../../../core/corpus/metadata/fields";
import { getEndOffset, loadOriginalText } from "../../../core/indexing/coding/anchors";
import { collapseWhitespace } from "../../../engine/table-layout";

const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const ORIGIN = t`Carrel ${version}`;
const SELECTION_NAME_LENGTH = 60;

/** XML cannot represent most control characters, even as references. */
const escapeXml = (text: string) => escapeUTF8(text.toWellFormed().replace(/[^\t\n\r -\ufffd]/g, "\ufffd"));

function formatElement(name: string, attributes: Record<string, string | number>, children: string[] = []): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`);
  return `<${name}${pairs.join("")}>${children.join("")}</${name}>`;
}

const formatText = (name: string, text: string) => (text ? [formatElement(name, {}, [escapeXml(text)])] : []);

/** The schema allows no empty list. */
const formatList = (name: string, items: string[]) => (items.length > 0 ? [formatElement(name, {}, items)] : []);

/** Returns a function that gives each key its own GUID, which is different in every file. */
function createGuidTable() {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(18)), (byte) => (byte % 16).toString(16)).join("");
  const prefix = digits.replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-8$4-");
  const indexByKey = new Map<string, number>();
  return (...parts: unknown[]) => {
    const key = JSON.stringify(parts);
    if (!indexByKey.has(key)) indexByKey.set(key, indexByKey.size);
    return prefix + indexByKey.get(key)!.toString(16).padStart(12, "0");
  };
}
type GuidTable = ReturnType<typeof createGuidTable>;

function formatCodes({ manifest }: Corpus, codes: StoredCode[], getGuid: GuidTable): string {
  if (codes.length === 0)
    throw new CarrelError("CODEBOOK_EMPTY", t`"${{ name: manifest.name }}" has no codes to export.`);
  const children = Map.groupBy(codes, ({ parent }) => parent);
  const formatChildren = (parent?: string): string[] =>
    (children.get(parent) ?? []).map(({ id, name, colour, definition, memo }) =>
      formatElement("Code", { guid: getGuid("code", id), name, isCodable: "true", color: colour }, [
        ...formatText("Description", joinNotes(definition, memo)),
        ...formatChildren(id),
      ]),
    );
  return formatElement("Codes", {}, formatChildren());
}

export function writeCodebook(corpus: Corpus): Blob {
  const codes = formatCodes(corpus, getCoding(corpus).codes, createGuidTable());
  const root = formatElement("CodeBook", { xmlns: "urn:QDA-XML:codebook:1.0", origin: ORIGIN }, [codes]);
  return new Blob([XML_DECLARATION, root], { type: "application/xml" });
}

/** Positions count code points from 0, in the text without the CR of each CRLF. The end is exclusive. */
async function formatSelections(
  corpus: Corpus,
  document: number,
  text: string,
  passages: StoredPassage[],
  getGuid: GuidTable,
) {
  const uncounted = Array.from(text.matchAll(/\r(?=\n)|[\udc00-\udfff]/g), ({ index }) => index);
  const toPosition = (offset: number) => offset - countBelow(uncounted, offset);
  const selections: string[] = [];
  for (const [range, group] of Map.groupBy(
    passages.toSorted(compareKeys),
    ([id, offset, , lastOffset]) => `${id} ${offset} ${lastOffset}`,
  )) {
    const [start, end] = [group[0][1], await getEndOffset(corpus, document, group[0])];
    const attributes = {
      guid: getGuid("selection", range),
      name: collapseWhitespace(text.slice(start, Math.min(end, start + SELECTION_NAME_LENGTH))),
      startPosition: toPosition(start),
      endPosition: toPosition(end),
    };
    const memos = group
      .filter(({ 5: memo }) => memo)
      .map(({ 4: coder, 5: memo }) => (coder ? `${coder}: ${memo}` : memo));
    const codings = group.map((passage, index) =>
      formatElement(
        "Coding",
        { guid: getGuid("coding", range, index), creatingUser: getGuid("user", getCoder(passage)) },
        [formatElement("CodeRef", { targetGUID: getGuid("code", passage[2]) })],
      ),
    );
    selections.push(
      formatElement("PlainTextSelection", attributes, [...formatText("Description", memos.join("\n\n")), ...codings]),
    );
  }
  return selections;
}

/** The project has the original text and the metadata of each document that has a coded passage. */
export async function writeProject(corpus: Corpus, signal: AbortSignal): Promise<Blob> {
  const getGuid = createGuidTable();
  const codebook = formatElement("CodeBook", {}, [formatCodes(corpus, getCoding(corpus).codes, getGuid)]);
  const passages = (await loadStoredPassages(corpus)).filter(([id]) => id !== DETACHED);
  const archive = new ZipWriter(new BlobWriter("application/zip"), { useWebWorkers: false });
  const sources: string[] = [];
  for (const [id, group] of Map.groupBy(passages, ([documentId]) => documentId)) {
    signal.throwIfAborted();
    const [document, guid] = [corpus.getDocumentIndex(id), getGuid("source", id)];
    const [text, [{ name, metadata }]] = [
      await loadOriginalText(corpus, document),
      await readDocumentRows(corpus, [document]),
    ];
    await archive.add(`sources/${guid}.txt`, new BlobReader(new Blob([text.replaceAll("\r\n", "\n")])));
    const values = Object.entries(metadata).map(([field, value]) =>
      formatElement("VariableValue", {}, [
        formatElement("VariableRef", { targetGUID: getGuid("variable", field) }),
        ...formatText("TextValue", String(value)),
      ]),
    );
    const selections = await formatSelections(corpus, document, text, group, getGuid);
    sources.push(
      formatElement("TextSource", { guid, name, plainTextPath: `internal://${guid}.txt` }, [...selections, ...values]),
    );
  }
  const users = Array.from(new Set(passages.map(getCoder)), (coder) =>
    formatElement("User", { guid: getGuid("user", coder), name: coder || t`Unnamed coder` }),
  );
  const variables = getFields(corpus.manifest).map(({ name }) =>
    formatElement("Variable", { guid: getGuid("variable", name), name, typeOfVariable: "Text" }),
  );
  const project = formatElement(
    "Project",
    { xmlns: "urn:QDA-XML:project:1.0", name: corpus.manifest.name, origin: ORIGIN },
    [...formatList("Users", users), codebook, ...formatList("Variables", variables), ...formatList("Sources", sources)],
  );
  await archive.add("project.qde", new BlobReader(new Blob([XML_DECLARATION, project])));
  return archive.close();
}
