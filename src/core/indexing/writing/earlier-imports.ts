// Recognises the annotated documents that formats 1 and 2 stored. They kept fewer of a file's annotations, so their
// hashes differ from those of the same file today.
import type { ReadOptions } from "../../../api/read-options";
import { listAttributes } from "../../corpus/annotation-schema";
import type { Corpus } from "../../corpus/corpus";
import { DocumentFlag } from "../../corpus/manifest";
import { getTableRow } from "../../corpus/metadata/documents";
import type { Sink } from "../../formats/sink";
import type { Source } from "../../formats/sources";
import type { Tags } from "../../text/marks";
import { readWhile } from "../read-while";
import { replayText } from "../replay";
import { hashText } from "./document-hash";

const FORMAT_2_ATTRIBUTES = ["lemma", "pos", "xpos"];

/** Hashes what every format stores of a document: its name, its text without white space, and those attributes. */
class SignatureSink implements Sink {
  readonly documents: { textHash: number; tagHash: number; hasOtherAttributes: boolean }[] = [];

  startDocument(part = ""): void {
    this.documents.push({ textHash: hashText(0, part), tagHash: 0, hasOtherAttributes: false });
  }

  addText(text: string): void {
    const document = this.documents.at(-1)!;
    document.textHash = hashText(document.textHash, text.replace(/\s+/g, ""));
  }

  addWord(word: string, tags: Tags, written = word): void {
    this.addPunctuation(written, tags);
  }

  addPunctuation(text: string, tags: Tags): void {
    this.addText(text);
    const document = this.documents.at(-1)!;
    for (const name of FORMAT_2_ATTRIBUTES)
      if (tags[name] && tags[name] !== "_") document.tagHash = hashText(document.tagHash, `${name}=${tags[name]}`);
    for (const name in tags) if (tags[name] && !FORMAT_2_ATTRIBUTES.includes(name)) document.hasOtherAttributes = true;
  }

  addMetadata(): void {}
  openSpan(): void {}
  closeSpan(): void {}
}

const getSignature = ({ textHash, tagHash }: SignatureSink["documents"][number]) => `${textHash} ${tagHash}`;

/**
 * Returns, by the index of a document in `source`, the stored hash of the one among the `stored` documents that is the
 * same but for annotations that it lacks.
 */
export async function findEarlierImports(
  source: Source,
  options: ReadOptions,
  corpus: Corpus,
  stored: number[],
  signal?: AbortSignal,
): Promise<Map<number, number>> {
  const annotations = listAttributes(corpus.manifest).slice(1);
  const hashBySignature = new Map<string, number>();
  for (const document of stored) {
    if (!(corpus.documents.flags[document] & DocumentFlag.PRETOKENIZED)) continue;
    const { table, row } = await getTableRow(corpus, document);
    const sink = new SignatureSink();
    sink.startDocument(table.parts[row]);
    await replayText(corpus, document, annotations, sink, async () => signal?.throwIfAborted());
    const [replayed] = sink.documents;
    if (!replayed.hasOtherAttributes) hashBySignature.set(getSignature(replayed), corpus.documents.hashes[document]);
  }
  if (hashBySignature.size === 0) return new Map();
  const sink = new SignatureSink();
  await readWhile(source, sink, options, () => !signal?.aborted);
  return new Map(
    sink.documents.flatMap((document, index) => {
      const hash = hashBySignature.get(getSignature(document));
      return hash === undefined ? [] : [[index, hash] as const];
    }),
  );
}
