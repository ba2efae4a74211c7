// Generates a seeded corpus of any size that resembles a scanned newspaper archive: Zipf's law, subjects, documents
// of very uneven length, and OCR errors, which produce 5 million types in 250 million words.
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { zipSync, type Zippable } from "fflate";
import { loadDefaultStopWords } from "../src/core/text/stop-words.ts";

const WORDS_PER_DOCUMENT = 250e6 / 243_000;
const VOCABULARY_SIZE = 200_000;
/** Words below this rank belong to every subject. */
const COMMON_WORD_COUNT = 300;
const ZIPF_KNEE_RANK = 8000;
const SUBJECT_COUNT = 100;
/** The proportion of words with errors. `maxCount` keeps the largest corpora within the limit on spellings. */
const OCR_ERRORS = { proportion: 0.0245, maxCount: 8e6 };
const FILES_PER_ARCHIVE = 25_000;

/** Marsaglia's xorshift, with values in [0, 1). */
function createRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

const SYLLABLES = "th b c d f g h l m n p r s t v w st pr"
  .split(" ")
  .flatMap((c) => "e a i o u".split(" ").map((v) => c + v));

/** A lower `rank` produces a shorter word. */
const generateWord = (rank: number): string =>
  SYLLABLES[rank % SYLLABLES.length] +
  (rank >= SYLLABLES.length ? generateWord(Math.floor(rank / SYLLABLES.length) - 1) : "");

const FUNCTION_WORDS = (await loadDefaultStopWords("en"))
  .filter((word) => /^[a-z]+$/.test(word))
  .slice(0, COMMON_WORD_COUNT);

export const getWordByRank = (rank: number) => FUNCTION_WORDS[rank] ?? generateWord(rank);

/** A word's frequency falls as 1 / rank up to the knee, and as 1 / rank² beyond (Ferrer i Cancho and Solé 2001). */
function sampleZipfRank(uniform: number): number {
  const head = Math.log(ZIPF_KNEE_RANK);
  const mass = uniform * (head + 1 - ZIPF_KNEE_RANK / VOCABULARY_SIZE);
  return Math.floor(mass < head ? Math.exp(mass) : ZIPF_KNEE_RANK / (1 - (mass - head))) - 1;
}

function* generateDocuments(wordCount: number, seed: number) {
  const random = createRandom(seed);
  const spellings = Array.from({ length: VOCABULARY_SIZE }, (_, rank) => Buffer.from(getWordByRank(rank)));
  const documentCount = Math.round(wordCount / WORDS_PER_DOCUMENT);
  const weights = Array.from({ length: documentCount }, () => Math.exp(2.5 * (random() + random() + random())));
  const scale = wordCount / weights.reduce((sum, weight) => sum + weight);
  for (const [id, weight] of weights.entries()) {
    const length = Math.max(1, Math.round(scale * weight));
    const subject = Math.floor(SUBJECT_COUNT * random());
    const text = Buffer.allocUnsafe(20 * length);
    let offset = 0;
    for (let i = 0, startsSentence = true; i < length; i++) {
      let rank = sampleZipfRank(random());
      const hasOcrError = random() < Math.min(OCR_ERRORS.proportion, OCR_ERRORS.maxCount / wordCount);
      if (hasOcrError) rank = Math.floor(VOCABULARY_SIZE * random());
      else if (rank >= COMMON_WORD_COUNT && random() < 0.5)
        rank += (subject - (rank % SUBJECT_COUNT)) * +(rank < VOCABULARY_SIZE - SUBJECT_COUNT);
      const [wordStart, word] = [offset, spellings[rank]];
      for (let byte = 0; byte < word.length; byte++) text[offset++] = word[byte];
      for (let n = hasOcrError ? 2 : 0; n > 0; n--)
        text[wordStart + Math.floor(word.length * random())] = 97 + 26 * random();
      if (hasOcrError && random() < 0.1) offset += text.write("é", offset);
      if (startsSentence) text[wordStart] -= 32;
      const punctuationDraw = random();
      if ((startsSentence = punctuationDraw < 0.05)) text[offset++] = 46;
      else if (punctuationDraw < 0.12) text[offset++] = 44;
      text[offset++] = 32;
    }
    yield {
      id,
      year: 1800 + Math.floor((200 * id) / documentCount),
      paper: `paper${subject % 12}`,
      text: text.subarray(0, offset),
    };
  }
}

/** Writes one CSV file in `directory`, and returns its path. */
export function writeTable(directory: string, wordCount: number, seed = 1): string[] {
  const path = join(directory, "articles.csv");
  const file = openSync(path, "w");
  writeSync(file, "id,year,paper,text\n");
  for (const { id, year, paper, text } of generateDocuments(wordCount, seed)) {
    writeSync(file, Buffer.concat([Buffer.from(`${id},${year},${paper},"`), text, Buffer.from('"\n')]));
  }
  closeSync(file);
  return [path];
}

/** Writes zip files of small texts named `{year}_{paper}_{id}` in `directory`, and returns their paths. */
export function writeArchives(directory: string, wordCount: number, seed = 1): string[] {
  const paths: string[] = [];
  let files: Zippable = {};
  const flushArchive = () => {
    paths.push(join(directory, `part${String(paths.length).padStart(3, "0")}.zip`));
    writeFileSync(paths.at(-1)!, zipSync(files, { level: 1 }));
    files = {};
  };
  for (const { id, year, paper, text } of generateDocuments(wordCount, seed)) {
    if (id > 0 && id % FILES_PER_ARCHIVE === 0) flushArchive();
    files[`${year}_${paper}_${id}.txt`] = text;
  }
  flushArchive();
  return paths;
}
