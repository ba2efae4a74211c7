// npm run bench:imports -- DIRECTORY KIND [BUILD_DIRECTORY...]: compares builds of Carrel on one import of the
// directory's text files (texts), of a generated table (table), or of the same short texts in several forms (forms), or
// on a search after many small imports (small).
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BenchmarkApp, computeMedian, formatMilliseconds, printRow } from "./app.ts";
import { writeTable } from "./generate-corpus.ts";
import { compareForms } from "./importing/forms.ts";

const RUN_COUNT = 5;
const TABLE_WORDS = 10_000_000;
const SMALL_IMPORT_COUNTS = [15, 443];
const SMALL_CORPUS_CHARACTERS = 5_000_000;

const [directory, kind, ...requestedBuilds] = process.argv.slice(2);
if (!["texts", "table", "forms", "small"].includes(kind)) {
  console.error("usage: npm run bench:imports -- DIRECTORY texts|table|forms|small [BUILD_DIRECTORY...]");
  process.exit(2);
}
const builds = requestedBuilds.length > 0 ? requestedBuilds : ["dist"];
const paths = globSync(join(directory, "**/*.txt")).sort();
const request = { corpus: "imports", rules: { language: "en" } };

/** The builds take turns, so that a change in the machine's load affects them alike. */
async function compareImports(): Promise<void> {
  const runs = builds.map(() => [] as { seconds: number; cpuSeconds: number; bytesPerWord: number }[]);
  for (let run = 0; run < RUN_COUNT; run++) {
    for (const [index, build] of builds.entries()) {
      await BenchmarkApp.withNewProfile(async (app) => {
        const files = kind === "table" ? writeTable(app.temporaryDirectory, TABLE_WORDS) : paths;
        // The first visit also stores the app for offline use, which must not be measured.
        await app.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
        const cpuStart = await app.getCpuSeconds();
        const { seconds, result } = await app.importFiles(files, request);
        const cpuSeconds = (await app.getCpuSeconds()) - cpuStart;
        runs[index].push({ seconds, cpuSeconds, bytesPerWord: result.storedBytes / result.tokens });
      }, build);
    }
  }
  printRow("Build", "s", "CPU s", "bytes a word");
  for (const [index, build] of builds.entries()) {
    const keys = ["seconds", "cpuSeconds", "bytesPerWord"] as const;
    printRow(build, ...keys.map((key) => computeMedian(runs[index].map((run) => run[key])).toFixed(2)));
  }
}

/** Imports the same text in `importCount` parts, and times a phrase search after each of several restarts. */
async function timeSmallImports(app: BenchmarkApp, text: string, importCount: number) {
  const partLength = Math.ceil(text.length / importCount);
  let importSeconds = 0;
  for (let part = 0; part < importCount; part++) {
    const path = join(app.temporaryDirectory, `${part}.txt`);
    writeFileSync(path, text.slice(part * partLength, (part + 1) * partLength));
    importSeconds += (await app.importFiles([path], request)).seconds;
  }
  const searchSeconds = [];
  for (let run = 0; run < RUN_COUNT; run++) {
    await app.restart();
    await app.call("concordance", { corpus: request.corpus, query: "zzqqzz" });
    searchSeconds.push((await app.call("concordance", { corpus: request.corpus, query: "of the" })).seconds);
  }
  return [importSeconds / importCount, computeMedian(searchSeconds)].map(formatMilliseconds);
}

async function compareSmallImports(): Promise<void> {
  let text = "";
  for (const path of paths) if (text.length < SMALL_CORPUS_CHARACTERS) text += readFileSync(path, "utf8");
  text = text.slice(0, SMALL_CORPUS_CHARACTERS);
  printRow("Build", "imports", "ms an import", "ms a search");
  for (const build of builds) {
    for (const count of SMALL_IMPORT_COUNTS) {
      const measure = async (app: BenchmarkApp) =>
        printRow(build, count, ...(await timeSmallImports(app, text, count)));
      await BenchmarkApp.withNewProfile(measure, build);
    }
  }
}

if (kind === "forms") await compareForms(paths, builds);
else await (kind === "small" ? compareSmallImports() : compareImports());
