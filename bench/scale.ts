// npm run bench:scale -- MILLIONS [table|archives] [JOB...]: measures each job's time and memory on a generated corpus.
// A JOB is the part of a label before its colon, or "page". With "cancel", the jobs are also cancelled in mid-run.
import { BenchmarkApp, printRow, type TimedResult } from "./app.ts";
import { getWordByRank, writeArchives, writeTable } from "./generate-corpus.ts";
import type { BenchmarkJob } from "./jobs.ts";
import { measurePeakMemory } from "./memory.ts";
import { measureCancellation } from "./threads/cancellation.ts";
import { printViewTimings, timeModelViews, timeViews } from "./views.ts";

const corpus = "scale";
const page = { corpus, limit: 50 };
const [mostFrequent, common, rare] = [0, 30, 150_000].map(getWordByRank);

const JOBS: BenchmarkJob[] = [
  ["search: a rare word", "concordance", { ...page, query: rare }],
  ["sort: the commonest word by R1, R2, R3", "concordance", { ...page, query: mostFrequent, sort: ["R1", "R2", "R3"] }],
  ["search: a wildcard", "concordance", { ...page, query: `*${rare.slice(-4)}` }],
  ["search: suggestions", "suggest", { corpus, prefix: rare.slice(0, 3) }],
  ["views: documents by year", "documents", { ...page, sortBy: { field: "year" }, descending: true }],
  ["views: documents by name", "documents", { ...page, sortBy: "name" }],
  ["views: overview", "overview", { corpus }],
  ["views: word list", "words", page],
  ["collocates: a common word", "collocates", { ...page, query: common }],
  ["collocates: the commonest word", "collocates", { ...page, query: mostFrequent }],
  ["views: keywords", "keywords", { ...page, scope: { where: [{ field: "paper", is: ["paper1"] }] } }],
  ["views: trend", "trends", { corpus, searches: [{ query: common }], field: "year" }],
  ["ngrams: 3-grams", "ngrams", { ...page, n: 3 }],
  ["matrix: co-occurrences", "cooccurrences", page],
  [
    "topics: 10 sweeps of 100",
    "trainTopics",
    { corpus, model: "topics", topics: 100, iterations: 10, onConflict: "replace" },
  ],
  ...(["word2vec", "glove", "ppmi-svd"] as const).map((algorithm): BenchmarkJob => [
    `${algorithm}: one epoch`,
    "trainEmbeddings",
    { corpus, model: "vectors", algorithm, epochs: 1, dimensions: 100, minCount: 10, onConflict: "replace" },
  ]),
];

const [millions, kind = "table", ...requestedJobs] = process.argv.slice(2);
if (!(Number(millions) > 0) || !["table", "archives"].includes(kind)) {
  console.error(
    "usage: npm run bench:scale -- MILLIONS [table|archives] [search sort collocates ngrams topics ... page cancel]",
  );
  process.exit(2);
}
const wordCount = 1e6 * Number(millions);

await BenchmarkApp.withNewProfile(async (app) => {
  async function measureJob<Result>(label: string, job: Promise<TimedResult<Result>>) {
    const { seconds, peakMB, result } = await measurePeakMemory(app.temporaryDirectory, job);
    printRow(label, seconds.toFixed(1), ((1e9 * seconds) / wordCount).toFixed(0), peakMB);
    return result;
  }
  const paths = (kind === "table" ? writeTable : writeArchives)(app.temporaryDirectory, wordCount);
  const pattern = kind === "table" ? undefined : "{year}_{paper}_{id}";
  printRow("Job", "s", "ns a word", "peak MB");
  const importing = app.importFiles(paths, { corpus, pattern, rules: { language: "en" } });
  const { documents, tokens, types, storedBytes } = await measureJob(`import from ${kind}`, importing);
  console.log(JSON.stringify({ documents, tokens, types, storedBytes }));

  const isRequested = (name: string) => requestedJobs.length === 0 || requestedJobs.includes(name);
  const jobs = JOBS.filter(([label]) => isRequested(label.split(":")[0]));
  for (const [label, call, request] of jobs) {
    // Otherwise a small corpus would be cached, and its time per word would not be comparable with a large one's.
    await app.restart();
    await measureJob(label, app.call(call, request as never));
  }
  if (requestedJobs.includes("cancel")) await measureCancellation(app, jobs);
  if (!isRequested("page")) return;
  await app.restart();
  const visitAll = async () => ({ views: [...(await timeViews(app, corpus)), ...(await timeModelViews(app, corpus))] });
  const { views, peakMB } = await measurePeakMemory(app.temporaryDirectory, visitAll());
  printViewTimings(views);
  console.log(`Peak while opening the views: ${peakMB} MB`);
});
