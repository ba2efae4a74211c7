import { expect, test, type Locator, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { countOccurrences, exportCsvRows } from "./helpers/counts";
import {
  clickAndDownload,
  expectAccessible,
  expectLines,
  clickViewLink,
  importTexts,
  openView,
  pinView,
  getTableRows,
  fetchSpeeches,
} from "./helpers";

const clickButton = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function getShareableLink(page: Page) {
  await clickButton(page, "Link");
  const field = page.getByLabel("Link to this view");
  await expect(field).toHaveValue(/@/);
  const link = await field.inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("the tour's claims match the sample, and pinned results export as one HTML page", async ({ page, context }) => {
  const speeches = await fetchSpeeches(page, 1);
  const lesson = await readFile("docs/first-lesson.md", "utf8");
  for (const word of ["liberty", /^libert/]) expect(lesson).toContain(`${countOccurrences(speeches, word)} hits`);
  await page.goto("./");
  await expect(page.getByText("nothing leaves your machine")).toBeVisible();
  await clickButton(page, "Take the two-minute tour");
  await expectLines(page, countOccurrences(speeches, "liberty"));
  await expectAccessible(page);
  for (let step = 0; step < 3; step++) await page.keyboard.press("Enter");

  await expect(getTableRows(page, "Points").first()).toBeVisible();
  const points = await exportCsvRows(page);
  const sumHits = (word, isSince1940) =>
    points
      .filter(({ query, group }) => query === word && parseInt(group) >= 1940 === isSince1940)
      .reduce((sum, point) => sum + Number(point.hits), 0);
  expect(sumHits("freedom", false) / sumHits("liberty", false)).toBeCloseTo(1, 0);
  expect(sumHits("freedom", true) / sumHits("liberty", true)).toBeGreaterThan(4);
  await pinView(page, "Freedom overtakes.");
  await clickButton(page, "Next");
  await expectLines(page, countOccurrences([speeches.find(({ year }) => year === 1941)!], "freedom"));
  await expect(page.getByRole("grid")).toContainText("freedom from want");
  await pinView(page, "The four freedoms.");
  await clickButton(page, "Finish");

  await page.reload();
  await clickViewLink(page, "Notebook");
  await page.getByRole("button", { name: "Move up" }).last().click();
  const titles = ["Concordance: freedom (year: 1941)", "Trends: freedom, liberty"];
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(titles);
  await page.getByRole("button", { name: "Edit" }).first().click();
  await page.getByLabel("Note").fill("Roosevelt’s four.");
  await clickButton(page, "Save");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectAccessible(page);

  const exportedPage = await context.newPage();
  await exportedPage.setContent(String(await clickAndDownload(page, "Export as a web page")));
  await expect(exportedPage.getByRole("heading", { level: 2 })).toHaveText(titles);
  await expect(exportedPage.getByRole("article").first()).toContainText(/Roosevelt’s four[^]*freedom from want/);
  await expect(exportedPage.getByRole("article").last()).toContainText(
    /rows 1 to \d+ of 48[^]*Wilson[^]*carrel\.trends/,
  );
  expect(await exportedPage.getByRole("img").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(
    900,
  );
  const link = await exportedPage.getByRole("link").first().getAttribute("href");
  await exportedPage.close();

  await page.getByRole("link", { name: "Open the view" }).last().click();
  await expect(page.getByRole("img", { name: "Trend by year" })).toBeVisible();
  await page.goto(link!);
  await expectLines(page, 10);
});

test("a shared link finds its corpus by fingerprint despite another name and ids, and reports a mismatch", async ({
  page,
}) => {
  const texts = { "b.txt": "The sea.", "c.txt": "The sea, the sea!", "d.txt": "Sea, sea, sea, sea." };
  const options = { rules: { language: "en" } };
  await importTexts(page, "Mine", { "a.txt": "A stray.", ...texts }, options);
  await page.evaluate(async () => {
    await (window as any).carrel.removeDocuments({ corpus: "Mine", ids: [0] });
    await (window as any).carrel.saveSubcorpus({ corpus: "Mine", name: "Part", scope: { documents: [2] } });
  });
  await openView(page, "concordance", { corpus: "Mine", query: "sea", scope: { subcorpus: "Part" } });
  await expectLines(page, 2);
  const link = await getShareableLink(page);

  // The page has already cached the first "Mine" when a script replaces it.
  await page.goto(link);
  await expect(page).not.toHaveURL(link);
  await expectLines(page, 2);
  await page.evaluate(() => (window as any).carrel.deleteCorpus({ corpus: "Mine" }));
  await importTexts(page, "Mine", { ...texts, "c.txt": "Dry land." }, options);
  await page.goto(link);
  await expect(page.getByText("is not the corpus that this link was made on")).toBeVisible();
  await page.goto("./");
  await importTexts(page, "Yours", texts, options);
  await page.goto(link);
  await expectLines(page, 2);
  await expect(page.getByLabel("Corpus", { exact: true })).toHaveValue("Yours");
});

test("a link to a sample corpus offers to import it, and the samples are searchable", async ({ page }) => {
  await page.goto("./");
  await clickButton(page, "Open the sample: Universal Declaration");
  await expect(page.getByText("279 documents")).toBeVisible();
  await openView(page, "concordance", { corpus: "Universal Declaration", query: "rights|الحقوق|权利|สิทธิ" });
  await expect(getTableRows(page, "Concordance lines").first()).toBeVisible();
  const languages = new Set((await exportCsvRows(page)).map(({ language }) => language));
  expect([...languages]).toEqual(["English", "Arabic", "Thai", "Chinese"]);

  await openView(page, "concordance", { corpus: "Moby-Dick", query: "call me ishmael" });
  await clickButton(page, "Import this sample");
  await expect(getTableRows(page, "Concordance lines")).toHaveText([/1 Loomings/]);
});

test("a sample is imported, searched and pinned by keyboard alone, with completion announced", async ({ page }) => {
  const { keyboard } = page;
  async function tabToElement(target: Locator) {
    await expect(target).toBeVisible();
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let pressCount = 0; pressCount < 60 && !(await isFocused()); pressCount++) await keyboard.press("Tab");
    await expect(target).toBeFocused();
  }
  async function activateByKeyboard(role: "button" | "link" | "grid", name: string) {
    await tabToElement(page.getByRole(role, { name, exact: true }).last());
    await keyboard.press("Enter");
  }
  await page.goto("./");
  await activateByKeyboard("button", "Open the sample: Moby-Dick");
  await expect(page.locator("[aria-live]", { hasText: "Importing Moby-Dick: finished" })).toBeAttached();
  await activateByKeyboard("link", "Collocates");
  await tabToElement(page.getByLabel("Query", { exact: true }));
  await keyboard.type("moby\n");
  await expect(getTableRows(page, "Collocates").first()).toContainText("dick");
  await activateByKeyboard("grid", "Collocates");
  await expect(getTableRows(page, "Concordance lines").first()).toContainText("Moby Dick");
  await activateByKeyboard("button", "Pin");
  await expect(page.getByLabel("Note")).toBeFocused();
  await keyboard.type("Never apart.");
  await activateByKeyboard("button", "Pin");
  await expect(page.getByRole("dialog")).toBeHidden();
  await activateByKeyboard("link", "Notebook");
  await expect(page.getByText("Never apart.")).toBeVisible();
});
