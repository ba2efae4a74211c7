// Reads each speech as a mention of each of its speakers.
import type { Corpus } from "../corpus";
import { getFileStem, getTableRow } from "../metadata/documents";
import { getRawSpanColumn, getSpanRanges } from "../metadata/span-attributes";
import { getRangePoint } from "../ranges/range-locator";
import { foldName, MentionBuilder, type AliasEvidence, type MentionList } from "./mentions";

/** Returns a function from a speech's index to the first of these attributes that it has, or "". */
async function openAttributes(corpus: Corpus, ...names: string[]) {
  const columns = await Promise.all(names.map((name) => getRawSpanColumn(corpus, "speech", name)));
  return (speech: number) => columns.map(({ rawValues, codes }) => rawValues[codes[speech]]).find(Boolean) ?? "";
}

/** `path` is set for a play, whose speakers are not those of any other file. */
function listSpeakers(who: string, label: string, path: string | undefined): AliasEvidence[] {
  const createEvidence = (key: string, name: string, isFallback: boolean): AliasEvidence => ({
    id: path === undefined ? `speakers:${key}` : `speakers:${key}@${path}`,
    name,
    kind: "person",
    qualifier: path === undefined ? key : getFileStem(path),
    isFallback,
  });
  const keys = [...new Set(who.match(/[^\s#]+/g))];
  if (keys.length === 0) return label ? [createEvidence(foldName(label), label, false)] : [];
  if (keys.length === 1) return [createEvidence(keys[0], label || keys[0], !label)];
  // The names of a joint speech are a list if the file has them all, and otherwise a label such as "Both".
  const names = label.split(", ");
  return keys.map((key, i) => createEvidence(key, names.length === keys.length ? names[i] : key, true));
}

export async function readSpeakers(corpus: Corpus): Promise<MentionList> {
  const speeches = await getSpanRanges(corpus, "speech");
  const getWho = await openAttributes(corpus, "who", "speaker_id");
  const getLabel = await openAttributes(corpus, "speaker", "speaker_name");
  const playDocuments = new Set<number>();
  for (const kind of ["act", "scene"])
    for (const document of (await getSpanRanges(corpus, kind)).documents) playDocuments.add(document);
  const pathByDocument = new Map<number, string>();
  for (const document of playDocuments) {
    const { table, row } = await getTableRow(corpus, document);
    pathByDocument.set(document, table.paths[row]);
  }
  const builder = new MentionBuilder();
  const speakersByKey = new Map<string, AliasEvidence[]>();
  speeches.documents.forEach((document, speech) => {
    const attributes = [getWho(speech), getLabel(speech), pathByDocument.get(document)] as const;
    const key = JSON.stringify(attributes);
    if (!speakersByKey.has(key)) speakersByKey.set(key, listSpeakers(...attributes));
    for (const speaker of speakersByKey.get(key)!)
      builder.add(speaker, speeches.edges[2 * speech], speeches.edges[2 * speech + 1], getRangePoint(speeches, speech));
  });
  return builder.finish();
}
