import { expect, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { getLaunchOptions } from "../../scripts/browser.ts";
import { toFragment } from "../../src/ui/utils/fragment.ts";

const AXE_URL = new URL(import.meta.resolve("axe-core/axe.min.js"));

/** For `test.use`: the full browser with the service worker. Other tests omit both to save time. */
export const FULL_BROWSER_OPTIONS = { launchOptions: getLaunchOptions(), serviceWorkers: "allow" } as const;

/** Opens the app and imports `texts`, keyed by path, through `window.carrel` instead of the import view. */
export async function importTexts(page: Page, corpus: string, texts: Record<string, string>, options = {}) {
  if (page.url() === "about:blank") await page.goto("./");
  await page.waitForFunction(() => "carrel" in window);
  await page.evaluate(
    async ({ corpus, texts, options }) => {
      const files = Object.entries(texts).map(([path, text]) => ({ path, data: new Blob([text]) }));
      await (window as any).carrel.importFiles({ corpus, files, ...options });
    },
    { corpus, texts, options },
  );
}

/** Returns every `every`th State of the Union address. */
export async function fetchSpeeches(page: Page, every: number) {
  const lines = (await (await page.request.get("samples/state-of-the-union.jsonl")).text()).trim().split("\n");
  return lines
    .filter((_, index) => index % every === 0)
    .map((line) => JSON.parse(line) as { year: number; name: string; party: string; text: string });
}

/** Imports every `every`th address, with its year, name and party. */
export async function importSpeeches(page: Page, { corpus = "Speeches", every = 10 } = {}) {
  const speeches = await fetchSpeeches(page, every);
  const lines = speeches.map((speech) => JSON.stringify(speech));
  await importTexts(page, corpus, { "speeches.jsonl": lines.join("\n") }, { textColumn: "text" });
  return speeches;
}

export const openView = (page: Page, view: string, request: object) => page.goto(`./${toFragment(view, request)}`);

/** Clicks a view's link in the sidebar, which is opened first if it is collapsed. */
export async function clickViewLink(page: Page, title: string) {
  const menu = page.getByRole("button", { name: "Menu", exact: true, expanded: false });
  if (await menu.isVisible()) await menu.click();
  await page.getByRole("navigation", { name: "Views" }).getByRole("link", { name: title, exact: true }).click();
}

/** Locates the last pane, which is the most recently opened one. */
export const getLastPane = (page: Page) => page.locator("[data-pane]").last();

/** Closes all panes but the last. */
export async function closeOtherPanes(page: Page) {
  const buttons = page.getByRole("button", { name: "Close pane" });
  while ((await buttons.count()) > 0) await buttons.first().click();
}

export async function submitSearch(page: Page, query: string, label = "Query") {
  const input = page.getByLabel(label, { exact: true }).and(page.locator("input"));
  await input.fill(query);
  await input.press("Enter");
}

/** Sets the concordance's first sort key. */
export async function sortLines(page: Page, key: string) {
  await page.getByRole("button", { name: /^Sort/ }).click();
  await page.getByLabel("Sort by").selectOption(key);
  await page.keyboard.press("Escape");
}

/** Locates a table's rendered rows, excluding its header. */
export const getTableRows = (page: Page, table: string) =>
  page.getByRole("grid", { name: table, exact: true }).locator('[role="row"]:not([aria-rowindex="1"])');

/** Expects the concordance to be open with `count` lines. */
export async function expectLines(page: Page, count: number) {
  await expect(page.getByRole("grid", { name: "Concordance lines" }).last()).toHaveAttribute(
    "aria-rowcount",
    `${count + 1}`,
  );
}

/** Runs all of axe's default rules on the whole page, or on the elements that match `selector`. */
export async function expectAccessible(page: Page, selector?: string) {
  await expect(page.locator(".stale")).toHaveCount(0);
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(`${await readFile(AXE_URL, "utf8")};0`);
  const violations = await page.evaluate(async (selector) => {
    // Describing the elements that pass would take longer than checking them, and no default rule reads style sheets.
    const options = { resultTypes: ["violations"], preload: { assets: ["media"] } };
    const results = await (window as any).axe.run(selector ?? document, options);
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, selector);
  expect(violations).toEqual([]);
}

/** Clicks `button` and returns the contents of the file that it downloads. */
export async function clickAndDownload(page: Page, button: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button, exact: true }).first().click();
  return readFile(await (await download).path());
}

/** Pins the last pane with all its exhibits. */
export async function pinView(page: Page, note: string) {
  await page.getByRole("button", { name: "Pin", exact: true }).last().click();
  await page.getByLabel("Note", { exact: true }).fill(note);
  await page.getByRole("dialog").getByRole("button", { name: "Pin" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}
