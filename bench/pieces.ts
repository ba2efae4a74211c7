// WordPiece: npm run bench:pieces -- DIRECTORY VOCAB.TXT [--every 10] [--python PYTHON] [--only JOB]
// DIRECTORY contains .txt files. With a Python that has `tokenizers`, it also checks against that library.
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { CallName, CallRequest } from "../src/api/index.ts";
import { hashToUint32 } from "../src/core/compute/random.ts";
import { readVocabTxt } from "../src/core/formats/vocabularies/vocab-txt.ts";
import { packStrings } from "../src/core/text/pack.ts";
import { getBertNormalisation, normaliseCharacter } from "../src/core/text/pieces/normalise.ts";
import { PieceSplitter } from "../src/core/text/pieces/splitter.ts";
import { createNaiveSplitter } from "../src/core/text/pieces/testing/naive-splitter.ts";
import { createBertVocabulary } from "../src/core/text/pieces/vocabulary.ts";
import { BenchmarkApp, formatMilliseconds, printRow } from "./app.ts";

const options = {
  every: { type: "string", default: "10" },
  python: { type: "string" },
  only: { type: "string" },
} as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [directory, vocabularyPath] = positionals;
if (!vocabularyPath) throw new Error("Expected two arguments: a directory of .txt files and a vocab.txt.");

const files = readdirSync(directory, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".txt"))
  .sort()
  .map((path) => join(directory, path));
const [trainingFiles, heldOutFiles] = [0, 1].map((remainder) =>
  files.filter((_, i) => i % Number(values.every) === remainder),
);
const readLines = (paths: string[]) => paths.flatMap((path) => readFileSync(path, "utf8").split("\n"));
const vocabulary = readVocabTxt(readFileSync(vocabularyPath, "utf8"));

function measureNanoseconds(job: () => unknown, runCount = 1): number {
  let min = Infinity;
  for (let i = 0; i < runCount; i++) {
    const start = process.hrtime.bigint();
    job();
    min = Math.min(min, Number(process.hrtime.bigint() - start));
  }
  return min;
}

function callPeer<Response>(job: string, request: object): Response {
  const input = JSON.stringify({ job, ...request });
  const script = join("bench", "pieces-peer.py");
  return JSON.parse(
    execFileSync(values.python!, [script], { input, maxBuffer: 2 ** 29, encoding: "utf8" }),
  ) as Response;
}
type PeerEncodings = { ids: number[]; offsets: [number, number][] }[];

/** A long piece makes a greedy matcher scan to the word's end from every letter, though only single letters match. */
function timeWorstCase() {
  printRow("Letters in a word", "LinMaxMatch, ns a letter", "Longest match first");
  // A word of under 32 bytes would be served from the cache, and not matched.
  for (const length of [40, 100, 1000, 10_000]) {
    const long = `${"a".repeat(length)}b`;
    const worstCase = { ...createBertVocabulary(["[UNK]", "a", "##a", long, `##${long}`], true), longestWord: length };
    const [splitter, splitGreedily, word] = [
      new PieceSplitter(worstCase),
      createNaiveSplitter(worstCase),
      "a".repeat(length),
    ];
    const words = Array.from({ length: 200_000 / length }, () => word);
    const slowWords = words.slice(0, Math.ceil(1000 / length));
    printRow(
      length,
      (measureNanoseconds(() => splitter.splitAll(packStrings(words)), 30) / 200_000).toFixed(1),
      length > 1000
        ? "not run"
        : (measureNanoseconds(() => slowWords.map(splitGreedily), 3) / (slowWords.length * length)).toFixed(0),
    );
  }
}

function timeLines() {
  const texts = readLines(trainingFiles).filter((line) => line.trim());
  const [splitter, splitGreedily] = [new PieceSplitter(vocabulary), createNaiveSplitter(vocabulary)];
  const meanLength = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  printRow(`${texts.length} lines of ${meanLength.toFixed(0)} characters`, "Mean, µs", "95th percentile");
  const implementations = {
    "LinMaxMatch, with recall": (text: string) => splitter.splitAll(packStrings([text])),
    "Longest match first": splitGreedily,
  };
  for (const [name, split] of Object.entries(implementations)) {
    const times = Float64Array.from(texts, (text) => measureNanoseconds(() => split(text)) / 1000).sort();
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    printRow(name, mean.toFixed(2), times[Math.floor(0.95 * times.length)].toFixed(2));
  }
}

function checkAgreement() {
  const characters = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code)).filter((character) =>
    character.isWellFormed(),
  );
  for (const lowercase of [true, false]) {
    const expected = callPeer<string[]>("words", { texts: characters.map((character) => `a${character}b`), lowercase });
    const rules = getBertNormalisation(lowercase);
    const differing = characters.filter(
      (character, i) => `a${normaliseCharacter(character, rules)}b`.replace(/ +/g, " ") !== expected[i],
    );
    deepStrictEqual(differing, []);
  }
  const common = [...vocabulary.pieces.filter((_, id) => id % 50 === 0), "[MASK]", "[SEP]", "a".repeat(99)];
  const edgeCases = Array.from(" \t\u00a0\u00ad\u200d\u0301İΣßÉ하中[#😀");
  const lists = [common, common, edgeCases, edgeCases, characters.slice(0, 0x3400)];
  const texts = Array.from({ length: 50_000 }, (_, text) =>
    Array.from({ length: 12 }, (_, i) => {
      const list = lists[hashToUint32(1, text, i) % lists.length];
      return list[hashToUint32(2, text, i) % list.length].replace(/^##/, "");
    }).join(""),
  );
  const splitter = new PieceSplitter(vocabulary);
  const expected = callPeer<PeerEncodings>("encode", {
    path: vocabularyPath,
    texts,
    lowercase: vocabulary.normalising.lowercase,
  });
  texts.forEach((text, i) => {
    const countCodePoints = (units: number) => Array.from(text.slice(0, units)).length;
    const located = splitter.locate(text);
    const offsets = located.map(({ start, end }) => [countCodePoints(start), countCodePoints(end)]);
    deepStrictEqual({ text, ids: located.map(({ id }) => id), offsets }, { text, ...expected[i] });
  });
  console.log(
    `The words of all ${characters.length} characters agree, and the ids and offsets of ${texts.length} awkward texts.`,
  );
}

const corpus = "Benchmark";

async function timeLearning(app: BenchmarkApp) {
  await app.importFiles(trainingFiles, { corpus });
  const texts = readLines(heldOutFiles).filter((_, line) => line % 5 === 0);
  printRow("Size", "Learning, ms", "Its trainer, ms", "Held-out pieces", "With its vocabulary", "Difference");
  for (const size of [1000, 8000, 30_000]) {
    const name = `Learnt ${size}`;
    const { seconds } = await app.call("learnVocabulary", { corpus, name, size, lowercase: true });
    const rows = await app.page.evaluate(
      async ([vocabulary, text]) =>
        (await window.carrel.wordPieces({ vocabulary, texts: text.split("\n") })).map((ids) => ids.join()).join("\n"),
      [name, texts.join("\n")],
    );
    for (const format of ["vocab.txt", "tokenizer.json"] as const) {
      const path = join(app.temporaryDirectory, format);
      writeFileSync(
        path,
        await app.page.evaluate(async (request) => (await window.carrel.exportVocabulary(request)).text(), {
          name,
          format,
        }),
      );
      ok(callPeer<string[]>("ids", { path, texts }).join("\n") === rows, `The ids from the ${format} differ.`);
    }
    const peerResult = callPeer<{ seconds: number; pieces: number }>("train", { files: trainingFiles, size, texts });
    const pieceCount = rows.split(/[,\n]/).filter(Boolean).length;
    const difference = `${(100 * (pieceCount / peerResult.pieces - 1)).toFixed(2)}%`;
    printRow(
      size,
      formatMilliseconds(seconds),
      formatMilliseconds(peerResult.seconds),
      pieceCount,
      peerResult.pieces,
      difference,
    );
    ok(pieceCount <= 1.05 * peerResult.pieces);
  }
}

async function timeCalls(app: BenchmarkApp) {
  const { result } = await app.importFiles(files, { corpus });
  await app.page.evaluate(
    (text) => window.carrel.addVocabulary({ name: "Given", file: new Blob([text]) }),
    readFileSync(vocabularyPath, "utf8"),
  );
  printRow(`Call, on ${result.tokens} words`, "First time, ms");
  const timeCall = async <Name extends CallName>(name: Name, request: CallRequest<Name>) =>
    printRow(name, formatMilliseconds((await app.call(name, request)).seconds));
  await timeCall("learnVocabulary", { corpus, name: "Learnt", size: 30_000 });
  await timeCall("pieceRates", { corpus, vocabularies: ["Given"] });
  await timeCall("splitWords", { corpus, vocabularies: ["Given"], sortBy: "pieces" });
  await timeCall("words", { corpus, scope: { pieces: "Given" } });
  await timeCall("concordance", { corpus, scope: { pieces: "Given" }, query: '[piece="##ing"]', syntax: "cql" });
}

const jobs = {
  growth: timeWorstCase,
  lines: timeLines,
  calls: () => BenchmarkApp.withNewProfile(timeCalls),
  ...(values.python && { agreement: checkAgreement, learning: () => BenchmarkApp.withNewProfile(timeLearning) }),
};
for (const [name, job] of Object.entries(jobs)) {
  if (values.only && values.only !== name) continue;
  await job();
  console.log();
}
