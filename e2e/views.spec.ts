// Checks every view and tab in the dark theme at 200% zoom, on a corpus whose names, fields and words are all markup.
import { expect, test, type Page } from "@playwright/test";
import { runnerImport } from "vite";
import { createMessagePlugins } from "../scripts/i18n/plugins.ts";
import { clickAndDownload, expectAccessible, getLastPane, openView, pinView } from "./helpers";
import { callCarrel } from "./helpers/scripting";
import { exportResult } from "./helpers/exports";

// The registry's titles are message macros, which only the build's plugins can evaluate.
const { VIEWS } = (await runnerImport<any>("/src/ui/views/index.ts", { plugins: [createMessagePlugins()] })).module;

/** One token under `splitAtSpaces`. It tries to close an attribute, a label and a title, and to open an element. */
const MARKUP = `"'></text></title><u>&lt;`;
const corpus = `Corpus${MARKUP}`;
const field = `by${MARKUP}`;
const query = `a${MARKUP}z`;
const model = `Model${MARKUP}`;
const search = { query, syntax: "simple" };

const TABLE = ["sea", "ship", "land", "corn"].map((word, index) => ({
  title: `${word}${MARKUP}`,
  // XML forbids control characters, so an exported chart must omit this one.
  [field]: `${index >> 1}\u0001${MARKUP}`,
  text: `${query} ${word}${MARKUP}z b${MARKUP}z ${word} `.repeat(30),
}));

/** The two halves of each document share a passage. */
const halves = { scope: { position: { to: 0.5 } }, against: "rest" };

/** The request that each view needs to show a result. A view that is not listed needs only the corpus. */
const REQUESTS = {
  concordance: { ...search, columns: [field], shape: "picture" },
  word: search,
  reader: { document: 0, search },
  ngrams: { containing: query },
  collocates: { ...search, second: { query: "sea" } },
  keywords: { scope: { documents: [0] } },
  trends: { searches: [search], field },
  reuse: halves,
  "reuse-pair": halves,
  "reuse-cluster": halves,
  passages: { text: `${query} sea${MARKUP}z` },
  topics: { model },
  topic: { model },
  "topic-reader": { model },
  vectors: { model: `${model}2`, query, from: "sea", to: "land" },
};

async function waitForView(page: Page) {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.locator('.stale, [role="progressbar"], span[aria-busy]')).toHaveCount(0);
}

/** Exports the view's first chart as SVG, expects no injected elements, and returns its texts. */
async function getExportedChartTexts(page: Page) {
  const svg = String(await exportResult(page, "SVG"));
  const { injectedElements, texts } = await page.evaluate((svg) => {
    const svgDocument = new DOMParser().parseFromString(svg, "image/svg+xml");
    return {
      injectedElements: [...svgDocument.querySelectorAll("u, parsererror, script")].map(
        ({ textContent }) => textContent,
      ),
      texts: [...svgDocument.querySelectorAll("text")].map(({ textContent }) => textContent),
    };
  }, svg);
  expect(injectedElements).toEqual([]);
  return texts;
}

let page: Page;

// Imports through the UI, so that the preview and the report are checked too.
test.beforeAll(async ({ browser }) => {
  page = await (await browser.newContext({ viewport: { width: 683, height: 600 }, colorScheme: "dark" })).newPage();
  await page.goto("./");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose files" }).click();
  await (
    await chooser
  ).setFiles([
    { name: "<u>table.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(TABLE)) },
    { name: "<u>broken.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4 <u>") },
  ]);
  await page.getByLabel("Corpus name").fill(corpus);
  await page.getByLabel("Keep HTML tags and entities as written").check();
  await page.getByText("Tokenisation").click();
  await page.getByLabel(/spaces/).check();
  await expect(page.getByRole("article").first()).toContainText(query);
  await expect(page.locator("u")).toHaveCount(0);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("grid")).toContainText("<u>broken.pdf");
  await expect(page.locator("u")).toHaveCount(0);
  await callCarrel(page, "trainTopics", { corpus, model, topics: 3, iterations: 20, chunkWords: 20 });
  await callCarrel(page, "trainEmbeddings", { corpus, model: `${model}2`, dimensions: 4, epochs: 1 });
  await callCarrel(page, "learnVocabulary", { corpus, name: model, size: 80 });
  const categories = [query, `b${MARKUP}z`].map((text) => ({ path: [text], entries: [{ text }] }));
  await callCarrel(page, "createDictionary", { corpus, dictionary: "<u>", content: { categories } });
});

test.afterAll(() => page.context().close());

test("markup in a pin is rendered as text, in the notebook and in its exported page", async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=1"><script>top.ran=1</script></svg><u>`;
  const columns = [MARKUP, MARKUP].map((header) => ({ header, figures: false }));
  await callCarrel(page, "addPin", {
    corpus,
    title: MARKUP,
    note: MARKUP,
    link: `javascript:top.ran=1//${MARKUP}`,
    exhibits: [
      { kind: "chart", label: MARKUP, svg },
      { kind: "quotation", label: MARKUP, text: MARKUP },
      { kind: "table", label: MARKUP, columns, rows: [[MARKUP, [MARKUP, MARKUP, MARKUP]]], offset: 0, total: 1 },
    ],
    methods: [[[MARKUP, MARKUP]]],
  });
  await openView(page, "concordance", { corpus, ...search });
  await expect(page.getByRole("grid")).toContainText(query);
  await waitForView(page);
  await pinView(page, MARKUP);
  await openView(page, "notebook", { corpus });
  await expect(page.getByRole("heading", { level: 2 })).toHaveCount(2);
  const exported = await page.context().newPage();
  await exported.setContent(String(await clickAndDownload(page, "Export as a web page")));
  for (const target of [page, exported]) {
    await expect(target.getByRole("blockquote")).toHaveText(MARKUP);
    await expect(target.getByRole("table").last().locator("b").first()).toHaveText(query);
    await expect(target.locator('main :is(u, script, svg[onload], a[href^="javascript"])')).toHaveCount(0);
    expect(await target.evaluate(() => "ran" in window)).toBe(false);
  }
  await expectAccessible(exported);
  await exported.close();
});

// “Explain” stays on for the tests below, since the hints make each view's content largest.
test("“Explain” reveals the hints of settings and columns, by keyboard", async () => {
  await openView(page, "words", { corpus });
  const lines = [/^Lists only the types that contain/, /^Dispersion over the documents: 0 is even/].map((line) =>
    page.getByText(line),
  );
  await expect(page.getByRole("grid")).toContainText(query);
  for (const line of lines) await expect(line).toBeHidden();
  await page.getByRole("button", { name: "Explain" }).press("Enter");
  for (const line of lines) await expect(line).toBeVisible();
});

for (const view of Object.keys(VIEWS)) {
  test(`${view} is accessible, fits the window and renders markup as text`, async () => {
    await openView(page, view, { corpus, ...REQUESTS[view] });
    await expect(page).toHaveTitle(view === "start" ? "Carrel" : `${VIEWS[view].title} · Carrel`);
    await waitForView(page);
    const tabs = page.getByRole("tablist").first().getByRole("tab");
    for (let tab = 0; tab < Math.max(1, await tabs.count()); tab++) {
      if (tab > 0) await tabs.nth(tab).click();
      await waitForView(page);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expect(page.getByText("This view cannot be shown")).toHaveCount(0);
      await expect(page.locator("u")).toHaveCount(0);
      await expectAccessible(page);
      expect(await getLastPane(page).evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
      // A pin's figures, which have no export, are named by their captions instead.
      const charts = page.locator("figure[aria-label]");
      if ((await charts.count()) > 0) {
        await expect(charts.locator("svg text").first()).toBeAttached();
        expect((await getExportedChartTexts(page)).length).toBeGreaterThan(0);
      }
    }
  });
}
