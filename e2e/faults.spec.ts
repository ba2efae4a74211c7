import { expect, test, type Page } from "@playwright/test";
import { expectLines, importSpeeches, importTexts, openView } from "./helpers";
import { createStaticHost, withServer } from "./helpers/hosts";
import { callCarrel, crashTab, openTab, inspectStorage, findWorker } from "./helpers/scripting";

const TEXTS = { "a.txt": "The whale rose from the sea.", "b.txt": "The sea was calm." };
const countHits = async (page: Page, corpus: string, query: string) =>
  (await callCarrel(page, "concordance", { corpus, query })).total;
const expectNoOrphanRecords = (page: Page) => expect.poll(async () => (await inspectStorage(page)).orphanCount).toBe(0);

/** Starts a call and returns once it reports progress. `window.outcome` resolves to its result or error message. */
const startCall = (page: Page, name: string, request: object) =>
  page.evaluate(
    ([name, request]: any) =>
      new Promise((resolve) => {
        const { carrel, files } = window as any;
        const fullRequest = name === "importFiles" ? { ...request, files } : request;
        const promise = carrel[name](fullRequest, { onProgress: ({ done }) => done > 0 && resolve(0) });
        (window as any).outcome = promise.catch((error) => error.message).finally(resolve);
      }),
    [name, request],
  );
const getCallOutcome = (page: Page) => page.evaluate(() => (window as any).outcome);

/** Sets `window.files` to one CSV file with `thousandRowCount` thousand rows of 100 words each. */
const createTableFile = (page: Page, thousandRowCount: number) =>
  page.evaluate((thousandRowCount) => {
    const rows = Array.from({ length: 1000 }, (_, n) => `${n},${`the whale w${n} swam on `.repeat(20)}\n`).join("");
    const parts = ["n,text\n", ...Array(thousandRowCount).fill(new Blob([rows]))];
    (window as any).files = [{ path: "big.csv", data: new File(parts, "big.csv", { lastModified: 1 }) }];
  }, thousandRowCount);

test("an import interrupted by a tab crash creates no corpus, and resumes with the same file", async ({ context }) => {
  let page = await openTab(context);
  await importTexts(page, "Kept", TEXTS);
  await createTableFile(page, 300);
  // An import writes no checkpoint in its first seconds, so the engine's clock is accelerated.
  await (await findWorker(page, "engine")).evaluate("{ let now = Date.now(); Date.now = () => (now += 3000); }");
  await startCall(page, "importFiles", { corpus: "Big" });
  await expect.poll(() => callCarrel(page, "unfinishedImports"), { intervals: [50] }).toHaveLength(1);
  await crashTab(page);

  page = await openTab(context, "./#storage");
  await expect(page.getByRole("heading", { name: "Unfinished imports" })).toBeVisible();
  expect(await callCarrel(page, "listCorpora")).toMatchObject([{ name: "Kept", tokens: 10 }]);
  await createTableFile(page, 300);
  await startCall(page, "importFiles", { corpus: "Big" });
  const report = await getCallOutcome(page);
  expect(report).toMatchObject({ documents: 300_000, tokens: 30_000_000 });
  expect(report.notes[0]).toContain("went on from");
  expect(await countHits(page, "Big", "w7")).toBe(300 * 20);
  expect(await callCarrel(page, "unfinishedImports")).toEqual([]);
  await expectNoOrphanRecords(page);
});

test("a tab crash during an export, removal or deletion leaves storage consistent", async ({ context }) => {
  let page = await openTab(context);
  await createTableFile(page, 40);
  await startCall(page, "importFiles", { corpus: "Big" });
  const { fingerprint } = await getCallOutcome(page);
  for (const [name, request] of [
    ["exportCorpus", { corpus: "Big", format: "vertical" }],
    ["removeDocuments", { corpus: "Big", ids: [0, 15_000, 25_000, 39_000] }],
  ] as const) {
    await startCall(page, name, request);
    await crashTab(page);
    page = await openTab(context);
    const summary = await callCarrel(page, "summary", { corpus: "Big" });
    expect(summary.fingerprint === fingerprint ? 40_000 : 39_996).toBe(summary.documents);
    expect(await countHits(page, "Big", "whale")).toBe(20 * summary.documents);
    expect((await callCarrel(page, "checkCorpus", { corpus: "Big" })).whole).toBe(true);
  }
  // The records are garbage-collected some seconds after the corpus is deleted.
  await callCarrel(page, "deleteCorpus", { corpus: "Big" });
  await crashTab(page);
  page = await openTab(context);
  await expect.poll(() => inspectStorage(page)).toEqual({ entries: [], recordCount: 0, orphanCount: 0 });
});

test("topic training interrupted by a tab crash resumes from its checkpoint to the same model", async ({ context }) => {
  let page = await openTab(context);
  await importSpeeches(page, { every: 40 });
  const training = { corpus: "Speeches", topics: 5 };
  await startCall(page, "trainTopics", { ...training, model: "cut", iterations: 1_000_000 });
  await expect.poll(() => callCarrel(page, "listModels", { corpus: "Speeches" }), { intervals: [100] }).toHaveLength(1);
  await crashTab(page);

  page = await openTab(context);
  expect(await callCarrel(page, "listModels", { corpus: "Speeches" })).toMatchObject([
    { name: "cut", finished: false },
  ]);
  const resumed = await callCarrel(page, "continueTopics", { corpus: "Speeches", model: "cut", iterations: 10 });
  const uninterrupted = await callCarrel(page, "trainTopics", {
    ...training,
    model: "plain",
    iterations: resumed.sweeps,
  });
  expect([resumed.alpha, resumed.beta]).toEqual([uninterrupted.alpha, uninterrupted.beta]);
  await expectNoOrphanRecords(page);
});

test("an import that exceeds the storage quota reports it and loses no data", async ({ context, baseURL }) => {
  const page = await context.newPage();
  const origin = new URL(baseURL!).origin;
  await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 3e6 });
  await importTexts(page, "Kept", TEXTS);
  await createTableFile(page, 30);
  await startCall(page, "importFiles", { corpus: "Kept" });
  expect(await getCallOutcome(page)).toContain("storage is full");
  expect(await countHits(page, "Kept", "sea")).toBe(2);
  await expectNoOrphanRecords(page);
});

test("a worker crash fails its job with a message, and the next call succeeds", async ({ context }) => {
  const page = await openTab(context);
  await importTexts(page, "Kept", TEXTS);
  const thread = await findWorker(page, "thread");
  await createTableFile(page, 300);
  await startCall(page, "importFiles", { corpus: "Kept" });
  await thread.evaluate("setTimeout(() => { throw new Error('struck down') })");
  expect(await getCallOutcome(page)).toMatch(/A worker stopped, and nothing was changed.*struck down/);
  expect(await countHits(page, "Kept", "sea")).toBe(2);
  await expectNoOrphanRecords(page);
});

test("an engine crash asks the user to reload, and loses no data", async ({ context }) => {
  const page = await openTab(context);
  await importTexts(page, "Kept", TEXTS);
  const engine = await findWorker(page, "engine");
  await createTableFile(page, 300);
  await startCall(page, "importFiles", { corpus: "Kept" });
  await engine.evaluate("setTimeout(() => { throw new Error('struck down') })");
  expect(await getCallOutcome(page)).toContain("What was stored is safe: reload the page");
  await page.reload();
  await page.waitForFunction(() => "carrel" in window);
  expect(await countHits(page, "Kept", "sea")).toBe(2);
  await expectNoOrphanRecords(page);
});

test("two tabs serialise their writes to one corpus and see each other's changes", async ({ context }) => {
  const [firstTab, secondTab] = [await openTab(context), await openTab(context)];
  await importTexts(firstTab, "Shared", TEXTS);
  expect(await countHits(secondTab, "Shared", "whale")).toBe(1);
  await createTableFile(firstTab, 20);
  await startCall(firstTab, "importFiles", { corpus: "Shared" });
  await importTexts(secondTab, "Shared", { "c.txt": "One more whale." });
  await callCarrel(secondTab, "removeDocuments", { corpus: "Shared", ids: [0] });
  for (const page of [firstTab, secondTab]) expect(await countHits(page, "Shared", "whale")).toBe(400_001);
  await callCarrel(firstTab, "deleteCorpus", { corpus: "Shared" });
  await expect(countHits(secondTab, "Shared", "whale")).rejects.toThrow('There is no corpus "Shared"');
});

for (const fault of ["damaged", "missing"]) {
  test(`a ${fault} shard is reported with its documents, and is repaired from the storage view`, async ({
    context,
  }) => {
    const page = await openTab(context);
    await importTexts(page, "Hurt", TEXTS);
    await importTexts(page, "Hurt", { "c.txt": "A third sea." });
    const { record } = (await inspectStorage(page)).entries[0].value.shards[0].codes.word;
    await page.evaluate(
      async ({ record, fault }) => {
        const openRequest = indexedDB.open("carrel");
        await new Promise((resolve) => (openRequest.onsuccess = resolve));
        const transaction = openRequest.result.transaction("records", "readwrite");
        if (fault === "missing") transaction.objectStore("records").delete(record);
        else transaction.objectStore("records").put(new Blob([new Uint8Array(1000)]), record);
        await new Promise((resolve) => (transaction.oncomplete = resolve));
      },
      { record, fault },
    );
    await page.reload();
    await openView(page, "concordance", { corpus: "Hurt", query: "sea" });
    await expect(page.getByRole("alert")).toContainText("It held the 2 documents from a.txt to b.txt");
    await page.getByRole("link", { name: "Storage" }).click();
    await page.getByRole("button", { name: "Check Hurt" }).click();
    await page.getByRole("button", { name: "Repair" }).click();
    await expect(page.getByText("is repaired, with 1 document")).toBeVisible();
    await importTexts(page, "Hurt", TEXTS);
    await openView(page, "concordance", { corpus: "Hurt", query: "sea" });
    await expectLines(page, 3);
  });
}

test("a database from a newer version is rejected and left unchanged", async ({ context }) => {
  const page = await openTab(context);
  await importTexts(page, "Future", TEXTS);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("carrel", 1000).onsuccess = () => resolve(0))));
  const before = await inspectStorage(page);
  await page.reload();
  await expect(page.getByText("stored by a newer Carrel")).toBeVisible();
  await expect(importTexts(page, "Other", TEXTS)).rejects.toThrow("newer Carrel");
  await expect(callCarrel(page, "deleteCorpus", { corpus: "Future" })).rejects.toThrow("newer Carrel");
  expect(await inspectStorage(page)).toEqual(before);
});

test("results are identical with and without shared memory", async ({ context }) => {
  async function computeResults(url: string) {
    const page = await openTab(context, url);
    const text = await (await page.request.get("samples/state-of-the-union.jsonl")).text();
    await importTexts(page, "c", { "s.jsonl": text.split("\n", 6).join("\n") });
    const training = { corpus: "c", model: "m", topics: 4, iterations: 60 };
    return {
      shared: (await callCarrel(page, "system")).sharedMemory,
      lines: (await callCarrel(page, "concordance", { corpus: "c", query: "of", sort: ["R1", "L1"] })).lines,
      grams: (await callCarrel(page, "ngrams", { corpus: "c", n: 3 })).rows,
      pairs: (await callCarrel(page, "cooccurrences", { corpus: "c" })).rows,
      curve: (await callCarrel(page, "trainTopics", training)).curve,
    };
  }
  const isolated = await computeResults("./");
  expect(isolated.shared).toBe(true);
  await withServer(createStaticHost(), async (url) => {
    expect(await computeResults(`${url}carrel/`)).toEqual({ ...isolated, shared: false });
  });
});
