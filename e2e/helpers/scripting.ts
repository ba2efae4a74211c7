import type { BrowserContext, Page } from "@playwright/test";

/** Invokes a call of `window.carrel` in the page. */
export const callCarrel = (page: Page, name: string, request: object = {}) =>
  page.evaluate(([name, request]) => (window as any).carrel[name as string](request), [name, request]);

/** Invokes a call that returns a Blob, and returns its bytes. */
export async function readFileResult(page: Page, name: string, request: object) {
  const base64 = await page.evaluate(
    async ([name, request]) => (await (await (window as any).carrel[name as string](request)).bytes()).toBase64(),
    [name, request],
  );
  return Buffer.from(base64, "base64");
}

export async function openTab(context: BrowserContext, url = "./") {
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => "carrel" in window);
  return page;
}

/** Crashes the tab's process, so that no cleanup code runs. */
export async function crashTab(page: Page) {
  const crashed = page.waitForEvent("crash");
  void (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await page.close();
}

/** Returns the stored entries, the number of records, and the number of records that no entry references. */
export const inspectStorage = (page: Page) =>
  page.evaluate(async () => {
    const awaitRequest = (request: IDBRequest) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await awaitRequest(indexedDB.open("carrel"));
    const transaction = database.transaction(["entries", "records"]);
    const [entries, records] = await Promise.all([
      awaitRequest(transaction.objectStore("entries").getAll()),
      awaitRequest(transaction.objectStore("records").getAllKeys()),
    ]);
    database.close();
    const referencedIds = new Set(entries.flatMap((entry) => entry.records));
    return {
      entries,
      recordCount: records.length,
      orphanCount: records.filter((record) => !referencedIds.has(record)).length,
    };
  });

export async function findWorker(page: Page, name: "engine" | "thread") {
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate("self.name")));
  return page.workers()[names.indexOf(name)];
}

/** Queues the page's messages to the engine until the returned function is called. */
export async function suspendCalls(page: Page) {
  const release = await page.evaluateHandle(() => {
    const postMessage = Reflect.get(Worker.prototype, "postMessage");
    const queuedMessages: [Worker, unknown[]][] = [];
    Worker.prototype.postMessage = function (this: Worker, ...message: unknown[]) {
      queuedMessages.push([this, message]);
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const [worker, message] of queuedMessages) Reflect.apply(postMessage, worker, message);
    };
  });
  return () => release.evaluate((flush) => flush());
}
