import { expect, test } from "@playwright/test";
import readXlsxFile from "read-excel-file/node";
import { clickAndDownload, expectAccessible, expectLines, getTableRows, importTexts, openView } from "../helpers";
import { chooseExport, exportResult, openChartExport, readDownload } from "../helpers/exports";

const corpus = "Logs";
const createText = (year: number) =>
  `${"sea ".repeat(3 + (year % 4))} ${"land ".repeat(year + 1)} 007 ${Array.from({ length: 30 }, (_, index) => `w${year}x${index}`).join(" ")}`;
const TEXTS = Object.fromEntries(Array.from({ length: 8 }, (_, year) => [`180${year}.txt`, createText(year)]));
const TYPE_COUNT = 243;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => importTexts(page, corpus, TEXTS, { pattern: "{year}", rules: { language: "en" } }));

test("a smoothed trend exports at a printed size, in greyscale and with its own names", async ({ page }) => {
  await openView(page, "trends", { corpus, field: "year", step: 1, searches: [{ query: "sea" }, { query: "land" }] });
  await page.getByRole("button", { name: "Chart options" }).click();
  await page.getByLabel("Smoothing").selectOption("Moving average of 3");
  await page.keyboard.press("Escape");
  const figure = page.getByRole("figure");
  await expect(figure).toContainText("moving averages of 3 points");

  const dialog = await openChartExport(page);
  await dialog.getByLabel("Title").fill("Sea <b>and</b> land");
  await dialog.getByLabel("Size", { exact: true }).selectOption("85");
  await dialog.getByLabel("Height").fill("80");
  await dialog.getByLabel("Greyscale").check();
  await dialog.getByLabel("Format").selectOption("SVG");
  await expectAccessible(page);
  await dialog.getByLabel("Series 2").fill("Dry land");
  const svg = String(await readDownload(page, () => dialog.getByRole("button", { name: "Save" }).click()));
  for (const part of [
    'width="85mm" height="80mm"',
    ">Sea &lt;b&gt;and&lt;/b&gt; land</text>",
    ">Dry land<",
    "moving averages",
    "scale(1)",
  ])
    expect(svg).toContain(part);
  expect(svg).toMatch(/<path [^>]*stroke-width="2.25px"[^>]*stroke-dasharray="\d/);
  const colours = [...svg.matchAll(/rgba?\((\d+), (\d+), (\d+)/g)].map((match) => new Set(match.slice(1)).size);
  expect(new Set(colours)).toEqual(new Set([1]));

  const png = await exportResult(page, "PNG");
  const pixelsPerMetre = png.readUInt32BE(png.indexOf("pHYs") + 4);
  expect([png.readUInt32BE(16), png.readUInt32BE(20), pixelsPerMetre]).toEqual([1004, 945, 11_811]);

  await expect(figure.locator('[aria-busy="true"]')).toHaveCount(0);
  await figure.locator("circle").nth(3).hover();
  await expect(figure.locator('[aria-label="tip"]')).toContainText("6 hits");
  await page.mouse.down();
  await page.mouse.up();
  await expectLines(page, 6);
});

test("a table is resized, copied, exported, cited and pinned with all its rows", async ({ page }) => {
  await openView(page, "words", { corpus });
  const header = page.getByRole("columnheader").nth(1);
  const getWidth = async () => Math.round((await header.boundingBox())!.width);
  const initialWidth = await getWidth();
  await header.getByRole("separator").hover();
  const { x, y, width } = (await header.getByRole("separator").boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 60, y);
  await page.mouse.up();
  await page.keyboard.press("ArrowRight");
  await expect.poll(getWidth).toBeCloseTo(initialWidth - 44, -0.5);
  await page.keyboard.press("Enter");
  await expect.poll(getWidth).toBe(initialWidth);

  await chooseExport(page, `Copy all ${TYPE_COUNT} rows`);
  await expect(page.getByText(`${TYPE_COUNT} rows copied.`)).toBeVisible();
  const [text, html] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(["text/plain", "text/html"].map(async (type) => (await item.getType(type)).text()));
  });
  expect(text.trim().split("\n").at(-1)).toMatch(/^243\tw7x9\t1\t/);
  expect(html.match(/<tr>/g)).toHaveLength(TYPE_COUNT + 1);

  const [results, method] = await readXlsxFile(await exportResult(page, "XLSX"));
  expect(results.data).toHaveLength(TYPE_COUNT + 1);
  expect(results.data[3].slice(0, 2)).toEqual(["007", 8]);
  await page.getByRole("button", { name: "Method" }).click();
  await page.getByRole("button", { name: "Copy the paragraph" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(method.data[0][1]);
  expect(method.data[0][1]).toContain("320 tokens in 8 documents");
  await expectAccessible(page, "[role=dialog]");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Pin", exact: true }).click();
  await page.getByLabel("All rows of the result").check();
  await page.getByRole("dialog").getByRole("button", { name: "Pin" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await openView(page, "notebook", { corpus });
  await page.getByRole("grid").press("End");
  await expect(getTableRows(page, "The whole result of “words”: 243 rows").last()).toContainText("w7x9");
  expect(String(await clickAndDownload(page, "Export as a web page"))).toContain(">w7x9</td>");
});
