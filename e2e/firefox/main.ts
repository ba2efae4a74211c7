// The main journey and a short study in Firefox, whose results must equal Chromium's.
import { deepStrictEqual, match, notStrictEqual, ok, strictEqual } from "node:assert";
import { mkdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { preview } from "vite";
import { toFragment } from "../../src/ui/utils/fragment.ts";
import { hashModelState } from "../helpers/topics.ts";
import { CALLS, corpus, EDITS, GPU_CALLS, importStudy, VIEWS } from "./study.ts";
import { callCarrel, openTabs } from "./tabs.ts";

const SCREENSHOT_DIRECTORY = "test-results/firefox";

await using stack = new AsyncDisposableStack();
const server = await preview({ preview: { port: 0 }, logLevel: "silent" });
stack.defer(() => server.close());
const { firefox, chromium, errors } = await openTabs(server.resolvedUrls!.local[0], stack);

const getTextContent = async (selector: string) =>
  (await firefox.waitForSelector(selector))!.evaluate((element) => element.textContent!);
const getFirstRowSelector = (table: string) => `[aria-label="${table}"]:not([aria-busy="true"]) [aria-rowindex="2"]`;
const openView = (view: string, request: object) =>
  firefox.evaluate((fragment) => (location.hash = fragment), toFragment(view, request));

/** Omits `method`, which has the time, and rounds numbers, because `Math.log` and `Math.exp` differ between browsers. */
async function getFigures(tab, name: string, request: object) {
  const { method: _, ...result } = await callCarrel(tab, name, request);
  return JSON.parse(JSON.stringify(result), (_, value) => (typeof value === "number" ? +value.toPrecision(10) : value));
}

async function compareResults(name: string, request: object) {
  const expected = await getFigures(chromium, name, request);
  notStrictEqual(expected.total, 0);
  deepStrictEqual(await getFigures(firefox, name, request), expected);
}

await test("the main journey trains the same topic model as in Chromium", async () => {
  const model = { corpus: "State of the Union", model: "20 topics" };
  const { corpus } = model;
  const scope = { where: [{ field: "year", from: 1930, to: 1960 }] };
  const draft = { topics: 20, iterations: 100 };
  for (const tab of [firefox, chromium]) {
    await tab.locator(`[aria-label="Open the sample: ${corpus}"]`).click();
    await tab.waitForFunction(() => location.hash.startsWith("#concordance"));
  }
  await openView("concordance", { corpus, query: "silver", sort: ["R1"] });
  match(await getTextContent(getFirstRowSelector("Concordance lines")), /silver\W+\d/i);
  await openView("collocates", { corpus, query: "silver" });
  match(await getTextContent(getFirstRowSelector("Collocates")), /gold|coinage|bullion|dollars/);
  await openView("new-topics", { corpus, scope, draft });
  await firefox.locator("main button::-p-text(Train)").click();
  await firefox.locator(`${getFirstRowSelector("Topics")} a`).click();
  notStrictEqual(await getTextContent("article mark"), "");

  const { alpha } = await callCarrel(chromium, "trainTopics", { ...model, scope, ...draft });
  strictEqual(new Set(alpha).size, 20);
  strictEqual(await firefox.evaluate(hashModelState, model), await chromium.evaluate(hashModelState, model));
});

await test("a study has the same results as in Chromium", async (context) => {
  const scan = readFileSync("src/core/formats/ocr/fixtures/pages.pdf", "base64");
  for (const tab of [firefox, chromium]) {
    await tab.evaluate(importStudy, { corpus, scan });
    for (const [name, request] of Object.entries(EDITS)) await callCarrel(tab, name, { corpus, ...request });
  }
  for (const [name, request] of Object.entries(CALLS))
    await context.test(name, () => compareResults(name, { corpus, ...request }));
  await context.test("OCR", () => compareResults("concordance", { corpus: "Scan", query: "*" }));
});

await test("the study's views show their results and fit the window", async (context) => {
  mkdirSync(SCREENSHOT_DIRECTORY, { recursive: true });
  for (const [view, [request, selector, text]] of Object.entries(VIEWS)) {
    await context.test(view, async () => {
      await openView(view, { corpus, ...request });
      const hasText = (selector: string, text: string) =>
        [...document.querySelectorAll(`main ${selector}`)].some(({ textContent }) => textContent.includes(text)) &&
        !document.querySelector('.stale, [role="progressbar"], span[aria-busy]');
      try {
        await firefox.waitForFunction(hasText, { timeout: 30_000 }, selector, text);
      } finally {
        await firefox.screenshot({ path: `${SCREENSHOT_DIRECTORY}/${view}.png` });
      }
      strictEqual(await firefox.$('[role="alert"]'), null);
      ok(await firefox.$eval("[data-pane]", (pane) => pane.scrollWidth === pane.clientWidth));
    });
  }
});

await test("a selection that starts with a double click is coded", async () => {
  await openView("reader", { corpus: "Scan", document: 0, search: { query: "whale" } });
  await firefox.locator('[role="document"] mark').wait();
  await firefox.type('[role="document"]', "c");
  await firefox.locator('[role="document"] mark').click({ count: 2 });
  await firefox.locator('[role="status"]::-p-text(1 word)').wait();
  await firefox.keyboard.down("Shift");
  await firefox.keyboard.press("ArrowRight");
  await firefox.keyboard.up("Shift");
  await firefox.keyboard.press("Enter");
  await firefox.waitForSelector("input:focus");
  await firefox.keyboard.type("Animals");
  await firefox.keyboard.press("Enter");
  await firefox.waitForSelector('[data-label="Animals"]');
  await firefox.waitForSelector("[data-box]");
  await firefox.screenshot({ path: `${SCREENSHOT_DIRECTORY}/selection.png` });
  const { rows } = await callCarrel(firefox, "codedPassages", { corpus: "Scan" });
  deepStrictEqual(
    rows.map(({ text }) => text),
    ["whale rose"],
  );
});

await test("each browser opens the other's project file", async () => {
  const exportProject = async (corpus: string) =>
    (await (await window.carrel.exportProject({ corpora: [corpus] })).file.bytes()).toBase64();
  const openProject = async (base64: string) =>
    (await window.carrel.openProject({ file: new Blob([Uint8Array.fromBase64(base64)]) }))[0].name;
  for (const [source, target] of [
    [firefox, chromium],
    [chromium, firefox],
  ]) {
    const copy = await target.evaluate(openProject, await source.evaluate(exportProject, corpus));
    for (const name of ["wordSketch", "categoryTable", "codeCounts"]) {
      deepStrictEqual(
        await getFigures(target, name, { ...CALLS[name], corpus: copy }),
        await getFigures(source, name, { ...CALLS[name], corpus }),
      );
    }
  }
});

await test("the shaders have the same results as Chromium's CPU", async (context) => {
  if (!(await firefox.evaluate(async () => Boolean(await navigator.gpu?.requestAdapter()))))
    return context.skip("Firefox offers no WebGPU adapter.");
  await callCarrel(firefox, "configure", { backend: "gpu" });
  for (const [name, request] of Object.entries(GPU_CALLS)) {
    await context.test(name, async () => {
      strictEqual((await callCarrel(firefox, name, { corpus, ...request })).method.backend, "gpu");
      await compareResults(name, { corpus, ...request });
    });
  }
});

await test("Firefox has reported no uncaught error", () => deepStrictEqual(errors, []));
