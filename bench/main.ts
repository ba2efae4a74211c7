// npm run bench -- DIRECTORY [jobs] [exports] [readers] [views] [serial] [cancel] [--job TEXT]...: times the built
// app on a directory of texts. With --job, the last two suites run only the jobs whose labels contain TEXT.
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { BenchmarkApp, computeMedian, formatMilliseconds, printRow } from "./app.ts";
import { FORMAT_WRITERS } from "./format-writers.ts";
import { listExportJobs, listAnalysisJobs, listLongJobs, type BenchmarkJob } from "./jobs.ts";
import { measureCancellation } from "./threads/cancellation.ts";
import { measureSerialShares } from "./threads/serial-share.ts";
import { printViewTimings, timeModelViews, timeTrainings, timeViews } from "./views.ts";

const RUN_COUNT = 3;
const corpus = "bench";
const sumMegabytes = (paths: string[]) => paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6;
const runJob = (app: BenchmarkApp, [, call, request]: BenchmarkJob) => app.call(call, request as never);

async function findQueryWords(app: BenchmarkApp) {
  const { rows } = (await app.call("words", { corpus, limit: 20_000 })).result;
  return {
    words: rows.slice(0, 40).map((row) => row.word),
    rare: (rows.find((row) => row.count <= 50) ?? rows.at(-1)!).word,
  };
}

/** Each run imports `paths` into a new profile, and runs each job once. */
async function timeJobs(paths: string[]): Promise<void> {
  const times = new Map<string, number[]>();
  const recordTime = (label: string, { seconds }: { seconds: number }) =>
    times.set(label, [...(times.get(label) ?? []), seconds]);
  let jobs: BenchmarkJob[] | undefined;
  for (let round = 0; round < RUN_COUNT; round++) {
    await BenchmarkApp.withNewProfile(async (app) => {
      const importTiming = await app.importFiles(paths, { corpus });
      recordTime(
        `import of ${sumMegabytes(paths).toFixed(0)} MB, ${importTiming.result.tokens.toLocaleString("en")} words`,
        importTiming,
      );
      const { words, rare } = await findQueryWords(app);
      jobs ??= listAnalysisJobs(corpus, words, rare, importTiming.result.documents);
      await app.restart();
      recordTime(
        "a first search after a restart",
        await app.call("concordance", { corpus, query: words[30], limit: 50 }),
      );
      recordTime(
        "its first sort",
        await app.call("concordance", { corpus, query: words[30], sort: ["R1"], limit: 50 }),
      );
      for (const job of jobs) recordTime(job[0], await runJob(app, job));
      if (round === 0) console.log(JSON.stringify((await app.call("system", {})).result));
    });
  }
  printRow("Job", `ms, median of ${RUN_COUNT}`);
  for (const [label, seconds] of times) printRow(label, formatMilliseconds(computeMedian(seconds)));
}

const timeExports = (paths: string[]) =>
  BenchmarkApp.withNewProfile(async (app) => {
    await app.importFiles(paths, { corpus });
    printRow("Job", "ms", "MB");
    for (const job of listExportJobs(corpus, (await findQueryWords(app)).words[30])) {
      const { seconds, result } = await runJob(app, job);
      printRow(job[0], formatMilliseconds(seconds), typeof result === "number" ? (result / 1e6).toFixed(0) : "");
    }
  });

/** Imports the first 32 MB of `paths` as eight files of each format. */
const timeReaders = (paths: string[]) =>
  BenchmarkApp.withNewProfile(async (app) => {
    const paragraphs: string[] = [];
    for (let i = 0, size = 0; i < paths.length && size < 32e6; size += statSync(paths[i++]).size) {
      const text = readFileSync(paths[i], "utf8");
      for (const paragraph of text.split(text.includes("\n\n") ? /\n\s*\n/ : "\n")) {
        if (paragraph.trim()) paragraphs.push(paragraph.replace(/[\s\p{Cc}]+/gu, " ").trim());
      }
    }
    printRow("Format", "MB", "MB/s", "million words/s");
    for (const [extension, writer] of Object.entries(FORMAT_WRITERS)) {
      const length = Math.ceil((paragraphs.length * (writer.proportion ?? 1)) / 8);
      const files = Array.from({ length: 8 }, (_, part) => join(app.temporaryDirectory, `${part}.${extension}`));
      files.forEach((file, part) =>
        writeFileSync(file, writer.write(paragraphs.slice(part * length, (part + 1) * length))),
      );
      const runs = [];
      for (let round = 0; round < RUN_COUNT; round++) {
        runs.push(await app.importFiles(files, { corpus, format: extension === "tagged.txt" ? "tagged" : undefined }));
        await app.call("deleteCorpus", { corpus });
      }
      const [seconds, { tokens, skipped }] = [computeMedian(runs.map((timed) => timed.seconds)), runs[0].result];
      if (skipped.length > 0) throw new Error(`${skipped[0].path}: ${skipped[0].reason}`);
      printRow(
        extension,
        sumMegabytes(files).toFixed(0),
        (sumMegabytes(files) / seconds).toFixed(0),
        (tokens / seconds / 1e6).toFixed(1),
      );
      for (const file of files) rmSync(file);
    }
  });

const timeEachView = (paths: string[]) =>
  BenchmarkApp.withNewProfile(async (app) => {
    await app.importFiles(paths, { corpus });
    const times = [];
    for (const measureViews of [timeViews, timeTrainings, timeModelViews])
      times.push(...(await measureViews(app, corpus)));
    printViewTimings(times);
  });

const { positionals, values: options } = parseArgs({
  allowPositionals: true,
  options: { job: { type: "string", multiple: true, default: [""] } },
});
const isRequested = (label: string) => options.job.some((text) => label.includes(text));

const timeCancellation = (paths: string[]) =>
  BenchmarkApp.withNewProfile(async (app) => {
    const { documents } = (await app.importFiles(paths, { corpus })).result;
    const { words, rare } = await findQueryWords(app);
    const jobs = [...listAnalysisJobs(corpus, words, rare, documents), ...listLongJobs(corpus, words[0])];
    await measureCancellation(
      app,
      jobs.filter(([label]) => isRequested(label)),
    );
  });

const SUITES: Record<string, (paths: string[]) => Promise<void>> = {
  jobs: timeJobs,
  exports: timeExports,
  readers: timeReaders,
  views: timeEachView,
  serial: (paths) => measureSerialShares(paths, isRequested),
  cancel: timeCancellation,
};
const [directory, ...suites] = positionals;
if (!directory || suites.some((suite) => !(suite in SUITES))) {
  console.error(
    `usage: npm run bench -- DIRECTORY ${Object.keys(SUITES)
      .map((suite) => `[${suite}]`)
      .join(" ")} [--job TEXT]...`,
  );
  process.exit(2);
}
const paths = readdirSync(directory, { withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => resolve(directory, entry.name))
  .sort();
for (const suite of suites.length ? suites : Object.keys(SUITES)) await SUITES[suite](paths);
