// The annotator on one thread: npm run bench:annotator -- DIRECTORY LANGUAGE [--every 10] [--peer COMMAND]
// DIRECTORY contains .txt files. COMMAND is run with DIRECTORY, LANGUAGE and optionally --parse, and must print a line
// of JSON with `peer`, `words` and `cpuSeconds`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Annotator } from "../../src/core/annotation/annotator.ts";
import { readModel } from "../../src/core/annotation/model-file.ts";

const options = { every: { type: "string", default: "1" }, peer: { type: "string" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [directory, language] = positionals;
if (!language) throw new Error("Expected two arguments: a directory of .txt files and a language.");

function getCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function printRate(name: string, parse: boolean, wordCount: number, cpuSeconds: number): void {
  const rate = Math.round(wordCount / cpuSeconds).toLocaleString("en");
  console.log(`${name}, ${parse ? "with" : "without"} the parser: ${rate} words a CPU second (${wordCount} words)`);
}

const paragraphs = readdirSync(directory)
  .filter((file) => file.endsWith(".txt"))
  .sort()
  .filter((_, index) => index % Number(values.every) === 0)
  .flatMap((file) => readFileSync(join(directory, file), "utf8").split(/\n\s*\n/));

for (const parse of [false, true]) {
  const loadStart = getCpuSeconds();
  const annotator = new Annotator(readModel(readFileSync(`public/annotators/${language}.annotator`)));
  const start = getCpuSeconds();
  console.log(`Loading the model: ${(start - loadStart).toFixed(2)} CPU seconds`);
  // Punctuation is annotated, but not counted.
  let wordCount = 0;
  for (const paragraph of paragraphs)
    for (const sentence of annotator.annotateText(paragraph, { parse }))
      for (const { upos } of sentence) if (upos !== "PUNCT" && upos !== "SYM") wordCount++;
  printRate("Carrel", parse, wordCount, getCpuSeconds() - start);
  if (!values.peer) continue;
  const [command, ...peerArguments] = [...values.peer.split(" "), directory, language, ...(parse ? ["--parse"] : [])];
  const output = execFileSync(command, peerArguments, { encoding: "utf8" });
  const { peer, words, cpuSeconds } = JSON.parse(output) as { peer: string; words: number; cpuSeconds: number };
  printRate(peer, parse, words, cpuSeconds);
}
