import { gzipSync } from "fflate";
import { encode } from "iconv-lite";
import { beforeAll, expect, test } from "vitest";
import { readJson } from "../../core/corpus/corpus";
import { createRandom } from "../../core/formats/tables/sample";
import { readInParts } from "../../core/indexing/table-parts/read-in-parts";
import { importTasks } from "../../core/indexing/tasks";
import { createPool, createThreadProxy } from "../../core/parallel/pool";
import { ExtentCopies } from "../../core/storage/extent-copies";
import { withRecordsLock } from "../../core/storage/locks";
import { records } from "../../core/storage/records";
import { importingRequests } from "./api";
import { stageImport } from "./import";
import { planImport } from "./plan";
import { createInputFiles } from "./testing/corpus";

const clone = (value) => (typeof value === "function" ? value : structuredClone(value));

/** Its threads clone what they receive, as workers do. */
function createContext(threadCount, taskNames = []) {
  const thread = createThreadProxy(async (name, ...args) => {
    taskNames.push(name);
    const proxy =
      (callback) =>
      async (...values) =>
        clone(await callback(...clone(values)));
    return clone(await importTasks[name](...args.map((arg) => (typeof arg === "function" ? proxy(arg) : clone(arg)))));
  });
  return { pool: createPool(Array(threadCount).fill(thread)), report() {} };
}

const createPlan = (texts, context) =>
  planImport(
    importingRequests.importFiles.parse({ corpus: "parts", files: createInputFiles(texts), rules: { language: "en" } }),
    undefined,
    context,
  );

async function importOnThreads(texts, threadCount) {
  const taskNames = [];
  const context = createContext(threadCount, taskNames);
  return withRecordsLock(async () => {
    const plan = await createPlan(texts, context);
    const { manifest, read, skipped } = await stageImport("parts", plan, undefined, context, new ExtentCopies(0));
    const rows = [];
    for (const shard of manifest.shards) {
      const { parts, fields } = await readJson(shard.table, records.read);
      for (const [row, part] of parts.entries())
        rows.push([part, ...fields.flatMap(([name, values]) => (values[row] ? `${name}=${values[row]}` : []))].join());
    }
    const { fingerprint, types, tokens } = manifest;
    return { taskNames, result: { fingerprint, types, tokens, read, skipped, rows } };
  });
}

/** Returns the names of the tasks that three threads ran. */
async function compareWithOneThread(texts) {
  const [serial, parallel] = [await importOnThreads(texts, 1), await importOnThreads(texts, 3)];
  expect(parallel.result).toEqual(serial.result);
  expect(parallel.taskNames).toContain("readTablePart");
  return parallel.taskNames;
}

const random = createRandom(1);
const pick = (items) => items[Math.floor(random() * items.length)];
const PIECES = ["sea ", "the whale ", "naïve café ", "\n", "\n\n", '"', ", ", "\n1,2,3\n", "and so on and so on "];
const createText = (length) => Array.from({ length }, () => pick(PIECES)).join("");
const quoteCell = (text) => `"${text.replaceAll('"', '""')}"`;

let lines;
beforeAll(() => {
  lines = Array.from({ length: 3000 }, (_, row) => `${1800 + (row % 90)},a${row % 7},${quoteCell(createText(50))}`);
  lines[1200] = `1900,long,${quoteCell(createText(30_000))}`;
  lines.splice(2000, 0, "year,author,text", "", "1901,b,", '1902,c,"stray', "1903,d,x &amp; y,extra", "---,---,---");
  lines.unshift("year,author,text");
});

test("a table with quoted line breaks and irregular rows gives the same corpus and report in parts", async () => {
  expect(await compareWithOneThread({ "a.csv": lines.join("\n") })).not.toContain("readBatch");
});

test("so does one in a legacy encoding with CRLF, and one that is gzipped", async () => {
  const legacy = encode(`${lines.join("\n")}\n`.replaceAll("\n", "\r\n"), "windows-1252");
  expect(await compareWithOneThread({ "a.csv": legacy })).not.toContain("readBatch");
  const gzipped = gzipSync(Buffer.from(lines.join("\n")), { level: 0 });
  expect(await compareWithOneThread({ "a.csv.gz": gzipped })).not.toContain("readBatch");
});

const createJsonLines = () =>
  Array.from({ length: 2000 }, (_, row) =>
    JSON.stringify({ text: createText(50), ...(row > 900 && { [row > 1500 ? "Late" : "late"]: { row } }) }),
  );

test("JSON Lines get the columns of later parts", async () => {
  expect(await compareWithOneThread({ "a.jsonl": createJsonLines().join("\n") })).not.toContain("readBatch");
});

test("a serial pass continues where the encoding turns out not to be UTF-8", async () => {
  const ascii = lines.join("\n").replace(/[ïé]/g, "e");
  const bytes = encode(`${ascii}\n1950,z,très naïve à côté du café`, "windows-1252");
  expect(await compareWithOneThread({ "a.csv": bytes })).toContain("readBatch");
});

test("a table that is rejected in its last part leaves no word in the corpus", async () => {
  const texts = { "a.jsonl": `${createJsonLines().join("\n")}\n{broken`, "b.txt": "only these words" };
  await compareWithOneThread(texts);
});

test("reading in parts resumes after the staged documents, wherever they end", () =>
  withRecordsLock(async () => {
    const context = createContext(2);
    const { sources, options, config } = await createPlan({ "a.jsonl": createJsonLines().join("\n") }, context);
    const readShards = async (partBytes, stagedShards) => {
      const request = { source: sources[0], options, config, partBytes, stagedShards, async onPart() {} };
      return (await readInParts(request, context)).shards;
    };
    const readHashes = async (shards) =>
      (await Promise.all(shards.map(({ outline }) => records.read(outline.hashes)))).flatMap((buffer) => [
        ...new Uint32Array(buffer),
      ]);
    const shards = await readShards(300_000, []);
    const resumed = await readShards(200_000, shards.slice(0, 1));
    expect(await readHashes(shards)).toHaveLength(2000);
    expect(await readHashes(resumed)).toEqual(await readHashes(shards));
  }));
