// The first pass of annotation, on one thread: runs the model on a chunk and stores its output.
import { Annotator } from "../../annotation/annotator";
import { readModel } from "../../annotation/model-file";
import type { AnnotateOptions, Sentence } from "../../annotation/types";
import type { Manifest } from "../../corpus/manifest";
import { hashWordPart } from "../../corpus/annotation/model-annotation";
import { createListLookup } from "../word-tagger";
import { openStoredCorpus } from "../replay";
import type { AnnotatorFile } from "./annotator-store";
import { readPart, type DocumentPart } from "./chunks";
import { isInMultiword, saveChunk, type StoredChunk } from "./stored-chunk";

/** A loaded model takes about 50 MB on each thread. */
const MODEL_RETENTION_MS = 10_000;

/** The last model that this thread used, since loading one takes as long as annotating a chunk. */
let loaded: { exactName: string; annotator: Annotator } | undefined;
let releaseTimer: ReturnType<typeof setTimeout> | undefined;

async function loadAnnotator({ exactName, data }: AnnotatorFile): Promise<Annotator> {
  if (loaded?.exactName !== exactName)
    loaded = { exactName, annotator: new Annotator(readModel(new Uint8Array(await data.arrayBuffer()))) };
  clearTimeout(releaseTimer);
  releaseTimer = setTimeout(() => (loaded = undefined), MODEL_RETENTION_MS);
  return loaded.annotator;
}

export async function annotateChunk(
  manifest: Manifest,
  parts: DocumentPart[],
  chunkWords: number,
  file: AnnotatorFile,
): Promise<StoredChunk> {
  const [corpus, annotator] = await Promise.all([openStoredCorpus(manifest), loadAnnotator(file)]);
  const { parse = true } = manifest.rules;
  const options: AnnotateOptions = { parse };
  const lists = await corpus.getWordLists();
  const [findSpelling, findLemma] = [lists.spellings, lists.lemmas].map((list) =>
    createListLookup(list, manifest.rules),
  );
  const standardize = (form: string) => findSpelling(form) ?? form;

  /** Annotates `words` again, as one sentence in standard spelling. */
  function reannotate(words: Sentence): Sentence {
    const [annotated] = annotator.annotateSentences([words.map(({ form }) => standardize(form))], options);
    return words.map(({ start, end, form }, index) => ({ ...annotated[index], start, end, form }));
  }

  function annotateSegment(text: string, isSentence: boolean): Sentence[] {
    const sentences = annotator.annotateText(text, options);
    if (isSentence && sentences.length > 1) return [reannotate(sentences.flat())];
    if (lists.spellings.length === 0) return sentences;
    return sentences.map((words) => (words.some(({ form }) => standardize(form) !== form) ? reannotate(words) : words));
  }

  const wordParts = new Set<number>();
  const annotatedParts = [];
  for (const part of parts) {
    const { text, segments } = await readPart(corpus, part, chunkWords);
    const sentences = [];
    for (const { start, end, isSentence } of segments) {
      for (const words of annotateSegment(text.slice(start, end), isSentence)) {
        for (const word of words) {
          word.start += start;
          word.end += start;
          word.lemma = findLemma(standardize(word.form)) ?? word.lemma;
        }
        words.forEach(({ form }, index) => isInMultiword(words, index) && wordParts.add(hashWordPart(form)));
        sentences.push({ words, isMarkedUp: isSentence });
      }
    }
    annotatedParts.push({ textLength: text.length, sentences });
  }
  return saveChunk(annotatedParts, [...wordParts]);
}
