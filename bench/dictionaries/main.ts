// npm run bench:dictionaries -- DIRECTORY: looks the Lexicoder Sentiment Dictionary (9,148 entries, half of them
// phrases) up in the directory's texts, beside quanteda's tokens_lookup, and compares every count. Both programs get
// the texts as words between spaces. It needs R with quanteda: set RSCRIPT if Rscript is not on the PATH.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CallName, CallRequest } from "../../src/api/index.ts";
import { BenchmarkApp, formatMilliseconds, printRow } from "../app.ts";

const [directory] = process.argv.slice(2);
if (!directory) {
  console.error("usage: npm run bench:dictionaries -- DIRECTORY");
  process.exit(2);
}
const [corpus, dictionary] = ["texts", "lexicoder"];

function writeWords(outputDirectory: string): string[] {
  mkdirSync(outputDirectory);
  return readdirSync(directory).map((name) => {
    const words = readFileSync(join(directory, name), "utf8").match(/[a-z]+(?:'[a-z]+)?/gi) ?? [];
    writeFileSync(join(outputDirectory, name), words.join(" "));
    return join(outputDirectory, name);
  });
}

await BenchmarkApp.withNewProfile(async (app) => {
  const getPath = (name: string) => join(app.temporaryDirectory, name);
  const paths = writeWords(getPath("words"));
  const peerArguments = [join(import.meta.dirname, "lookup.R"), getPath("words"), app.temporaryDirectory];
  const peerTimes = execFileSync(process.env.RSCRIPT ?? "Rscript", peerArguments, { encoding: "utf8" });
  await app.importFiles(paths, { corpus, rules: { language: "en" } });
  await app.page.evaluate(
    ({ name, text }) =>
      window.carrel.importDictionary({ corpus: name, file: { path: "lexicoder.yml", data: new Blob([text]) } }),
    { name: corpus, text: readFileSync(getPath("lexicoder.yml"), "utf8") },
  );
  await app.restart();
  const [{ categories }] = (await app.call("listDictionaries", { corpus })).result;
  const series = categories.map((name) => ({ name, search: { query: name, syntax: "category" as const } }));

  printRow("Task", "ms", "CPU ms");
  printRow("quanteda, from tokens in memory", ...peerTimes.split(" ").map((time) => formatMilliseconds(Number(time))));
  async function measure<Name extends CallName>(task: string, name: Name, request: CallRequest<Name>) {
    const cpuSeconds = await app.getCpuSeconds();
    const { seconds, result } = await app.call(name, request);
    printRow(task, formatMilliseconds(seconds), formatMilliseconds((await app.getCpuSeconds()) - cpuSeconds));
    return result;
  }
  await measure("Positive and negative only (4,567 entries), after a restart", "categoryDocuments", {
    corpus,
    series: series.slice(0, 2),
  });
  await app.restart();
  await app.call("listDictionaries", { corpus });
  const { rows } = await measure("By document, after a restart", "categoryDocuments", {
    corpus,
    series,
    limit: paths.length,
  });
  const entries = [{ text: "benchmark*" }];
  await measure("Store an edit", "editDictionary", {
    corpus,
    dictionary,
    edits: [{ kind: "add", path: ["negative"], entries }],
  });
  await measure("By document, after the edit", "categoryDocuments", { corpus, series });
  await measure("Every entry's count", "countDictionary", { corpus, dictionary });
  await measure("One category's lines", "concordance", { corpus, ...series[0].search });
  await measure("By 20 parts of each text", "categoryTable", { corpus, series, parts: 20 });

  const expectedRows = new Set(readFileSync(getPath("counts.tsv"), "utf8").trim().split("\n"));
  const differing = rows.filter(
    ({ name, values }) => !expectedRows.has([name, ...values.map(({ hits }) => hits)].join("\t")),
  );
  const hitCount = rows.flatMap(({ values }) => values).reduce((sum, { hits }) => sum + hits, 0);
  console.log(
    `${hitCount} hits. The counts of ${differing.length} of ${rows.length} documents differ from quanteda's.`,
  );
  for (const { name, values } of differing)
    console.log(
      values.map(({ hits }) => hits).join("\t"),
      [...expectedRows].find((row) => row.startsWith(name)),
    );
});
