// Times the import of the same short texts as loose files, as an archive and as tables, beside the time that the
// browser takes only to read the loose files.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { BenchmarkApp, printRow } from "../app.ts";

const TEXT_COUNT = Number(process.env.TEXT_COUNT ?? 10_800);
const TEXT_PATTERN = /(?:\S+\s+){250}/g;
const TABLE_COUNT = 8;

/** Returns the paths of each form's files. */
function writeForms(texts: string[], directory: string): Record<string, string[]> {
  const writeFile = (name: string, content: string | Uint8Array) => {
    writeFileSync(join(directory, name), content);
    return join(directory, name);
  };
  const rows = texts.map((text, index) => `${index},"${text.replaceAll('"', '""')}"\n`);
  const formatTable = (tableRows: string[]) => `id,text\n${tableRows.join("")}`;
  const rowsPerTable = Math.ceil(rows.length / TABLE_COUNT);
  const members = texts.map((text, index) => [`${index}.txt`, Buffer.from(text)] as const);
  return {
    "loose files": members.map(([name, content]) => writeFile(name, content)),
    "one zip file": [writeFile("texts.zip", zipSync(Object.fromEntries(members)))],
    "eight CSV files": Array.from({ length: TABLE_COUNT }, (_, index) =>
      writeFile(`${index}.csv`, formatTable(rows.slice(index * rowsPerTable, (index + 1) * rowsPerTable))),
    ),
    "one CSV file": [writeFile("texts.csv", formatTable(rows))],
    "one gzipped CSV file": [writeFile("texts.csv.gz", gzipSync(formatTable(rows)))],
    "one JSON Lines file": [writeFile("texts.jsonl", texts.map((text, id) => JSON.stringify({ id, text })).join("\n"))],
  };
}

/**
 * The fastest way found to read picked files. Asking for their sizes, joining them into one Blob or form, and sending
 * them to a worker all take longer.
 */
async function timeReading(app: BenchmarkApp, paths: string[]): Promise<{ seconds: number }> {
  await app.pickFiles(paths);
  return app.page.evaluate(async () => {
    const files = [...document.querySelector<HTMLInputElement>("#benchmark-files")!.files!];
    const start = performance.now();
    const readFiles = async () => {
      for (let file = files.pop(); file; file = files.pop()) await file.arrayBuffer();
    };
    await Promise.all(Array.from({ length: 64 }, readFiles));
    return { seconds: (performance.now() - start) / 1000 };
  });
}

const printTime = (label: string, build: string, job: (app: BenchmarkApp) => Promise<{ seconds: number }>) =>
  BenchmarkApp.withNewProfile(async (app) => {
    // The first visit also stores the app for offline use, which must not be measured.
    await app.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    printRow(label, build, (await job(app)).seconds.toFixed(2));
  }, build);

export async function compareForms(sourcePaths: string[], builds: string[]): Promise<void> {
  const texts: string[] = [];
  for (const path of sourcePaths)
    if (texts.length < TEXT_COUNT) texts.push(...(readFileSync(path, "utf8").match(TEXT_PATTERN) ?? []));
  const directory = mkdtempSync(join(tmpdir(), "carrel-forms-"));
  try {
    const forms = writeForms(texts.slice(0, TEXT_COUNT), directory);
    printRow("Form", "Build", "s");
    await printTime("only reading the loose files", builds[0], (app) => timeReading(app, forms["loose files"]));
    for (const [form, paths] of Object.entries(forms)) {
      for (const build of builds)
        await printTime(form, build, (app) => app.importFiles(paths, { corpus: "forms", rules: { language: "en" } }));
    }
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
