// Crashes the GPU's process in the middle of a job. topics-gpu.spec.ts does so for a topic model, through the views.
import { expect, test as baseTest, type Page } from "@playwright/test";
import { getHeadlessShellOptions } from "../../scripts/browser";
import { generateClassTexts, SMALL_VECTOR_SETTINGS } from "../../src/engine/testing/word-classes";
import { importTexts } from "../helpers";
import { callCarrel, findWorker, readFileResult } from "../helpers/scripting";

const corpus = "Planted";

// Chromium offers no adapter after a few crashes, so each test has its own browser.
const test = baseTest.extend({
  async page({ playwright, baseURL }, runTest) {
    await using browser = await playwright.chromium.launch(getHeadlessShellOptions({ webgpu: true }));
    const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
    await importTexts(page, corpus, { "a.txt": generateClassTexts({ documents: 20 }).join("\n") });
    await callCarrel(page, "configure", { backend: "gpu" });
    await runTest(page);
  },
});

/** Runs in the engine. Delays the readbacks that follow a dispatch of `kernel`, until `resumeReadback` is called. */
function suspendReadback(kernel: string) {
  const [suspended, resumed] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  Object.assign(self, { readbackSuspended: suspended.promise, resumeReadback: resumed.resolve });
  const setPipeline = Reflect.get(GPUComputePassEncoder.prototype, "setPipeline");
  const mapAsync = Reflect.get(GPUBuffer.prototype, "mapAsync");
  let isDispatched = false;
  GPUComputePassEncoder.prototype.setPipeline = function (pipeline) {
    isDispatched ||= pipeline.label === kernel;
    return Reflect.apply(setPipeline, this, [pipeline]);
  };
  GPUBuffer.prototype.mapAsync = async function (...args) {
    if (isDispatched) {
      suspended.resolve();
      await resumed.promise;
    }
    return Reflect.apply(mapAsync, this, args);
  };
}

/** Makes a call, crashes the GPU's process after a dispatch of `kernel`, and expects the call to finish on the CPU. */
async function callWithDeviceLoss(page: Page, kernel: string, name: string, request: object) {
  const engine = await findWorker(page, "engine");
  await engine.evaluate(suspendReadback, kernel);
  const call = callCarrel(page, name, request);
  await engine.evaluate("readbackSuspended");
  const session = await page.context().browser().newBrowserCDPSession();
  const listGpuProcessIds = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.flatMap(({ type, id }) => (type === "GPU" ? id : []));
  const [processId] = await listGpuProcessIds();
  await session.send("Browser.crashGpuProcess");
  await expect.poll(listGpuProcessIds).not.toContain(processId);
  await engine.evaluate("resumeReadback()");
  const result = await call;
  expect(result.method.backend).toBe("cpu");
  await callCarrel(page, "configure", { backend: "cpu" });
  return result;
}

test("n-grams are counted on the CPU if the GPU is lost during the count", async ({ page }) => {
  const request = { corpus, n: 3, minCount: 1, limit: 10_000 };
  const { rows } = await callWithDeviceLoss(page, "ngrams-insert", "ngrams", request);
  expect(rows.reduce((sum, { count }) => sum + count, 0)).toBe(20 * 160 - 2);
  expect(rows).toEqual((await callCarrel(page, "ngrams", request)).rows);
});

for (const algorithm of ["word2vec", "glove"]) {
  test(`${algorithm} resumes on the CPU from the GPU's checkpoint if the GPU is lost`, async ({ page }) => {
    const model = { corpus, model: "m" };
    const settings = { ...SMALL_VECTOR_SETTINGS, algorithm, epochs: 5, minutes: 1e-9 };
    const checkpoint = await callCarrel(page, "trainEmbeddings", { ...model, ...settings });
    expect(checkpoint).toMatchObject({ finished: false, method: { backend: "gpu" } });
    const [copy] = await page.evaluate(async () => {
      const { file } = await window.carrel.exportProject({});
      return window.carrel.openProject({ file });
    });

    expect((await callWithDeviceLoss(page, `${algorithm}-step`, "continueEmbeddings", model)).finished).toBe(true);
    await callCarrel(page, "continueEmbeddings", { ...model, corpus: copy.name });
    const exportVectors = (corpus) => readFileResult(page, "exportModel", { ...model, corpus, format: "glove-text" });
    expect(String(await exportVectors(corpus))).toBe(String(await exportVectors(copy.name)));
    const { rows } = await callCarrel(page, "neighbours", { ...model, query: "waa", limit: 3 });
    expect(rows.map(({ word }) => word)).toEqual(Array(3).fill(expect.stringMatching(/^wa/)));
  });
}
