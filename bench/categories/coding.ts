// node bench/categories/coding.ts FILE...: times coding on English texts that two coders have given 50,000 passages.
import { BenchmarkApp, formatMilliseconds, printRow } from "../app.ts";

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("usage: node bench/categories/coding.ts FILE...");
  process.exit(2);
}
const corpus = "coded";
const PASSAGES_PER_CODER = 25_000;
const CHANGE_COUNT = 20;

await BenchmarkApp.withNewProfile(async (app) => {
  async function timeJob(label: string, job: (index: number) => Promise<{ seconds: number }>, count = 1) {
    const cpuSeconds = await app.getCpuSeconds();
    let seconds = 0;
    for (let index = 0; index < count; index++) seconds += (await job(index)).seconds;
    printRow(
      label,
      formatMilliseconds(seconds / count),
      formatMilliseconds(((await app.getCpuSeconds()) - cpuSeconds) / count),
    );
  }
  const { tokens } = (await app.importFiles(files, { corpus })).result;
  printRow(`Job, on ${tokens.toLocaleString("en")} words`, "ms", "CPU ms");
  for (const [seed, coder] of ["Ann", "Bob"].entries()) {
    const request = { corpus, query: "the * *", sample: PASSAGES_PER_CODER, seed, code: "A", coder };
    await timeJob(`code the lines of ${coder}`, () => app.call("codeHits", request));
  }
  await app.restart();
  await timeJob("first count after a restart", () => app.call("codeCounts", { corpus }));
  const codeWords = (position: number) =>
    app.call("codePassages", { corpus, code: "B", passages: [{ documentId: 0, position, length: 9 }] });
  await timeJob("code one passage", codeWords, CHANGE_COUNT);
  await timeJob("undo", () => app.call("undoCoding", { corpus }), CHANGE_COUNT);
  await timeJob("codebook", () => app.call("codebook", { corpus }));
  await timeJob("count after a change", () => app.call("codeCounts", { corpus }));
  await timeJob("rename a code", () => app.call("editCode", { corpus, code: "A", name: "C" }));
  for (const query of ['<coding code="C"/>', '"of" [] within <coding code="C"/>'])
    await timeJob(query, () => app.call("concordance", { corpus, query, syntax: "cql" }));
  await timeJob("agreement", () => app.call("codingAgreement", { corpus, coders: ["Ann", "Bob"] }));
  await timeJob("export a coding file", () => app.call("exportCoding", { corpus, coder: "Ann" }));
  await timeJob("export REFI-QDA", () => app.call("exportCoding", { corpus, format: "qdpx" }));
  await timeJob("delete the code", () => app.call("deleteCode", { corpus, code: "C" }));
});
