import { expect, test, type Page } from "@playwright/test";
import { expectAccessible, expectLines, getLastPane, getTableRows, importTexts, openView } from "../helpers";
import { readDownload } from "../helpers/exports";
import { callCarrel, crashTab, openTab } from "../helpers/scripting";

const corpus = "Letters";
const TEXTS = { "a.txt": "The fleet sailed north. The war was long. Trade fell by half. Peace came at last." };

const listCoding = async (page: Page) =>
  (await callCarrel(page, "codedPassages", { corpus })).rows.map(({ code, text }) => `${code}: ${text}`);

async function typeCode(page: Page, code: string) {
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Code" })).toBeFocused();
  await page.keyboard.type(code);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: code, pressed: true })).toBeVisible();
}

test("passages are coded by keyboard, pointer and concordance, and two coders are compared", async ({ page }) => {
  await importTexts(page, corpus, TEXTS);
  await openView(page, "reader", { corpus, document: 0 });
  const text = page.getByRole("document", { name: "Text" });
  await expect(text).toContainText("Peace");
  await text.press("c");
  await page.keyboard.press("Shift+ArrowDown");
  await typeCode(page, "<b>War");
  // A double click selects a word, here one inside the first passage.
  await text.locator("span[data-coded]").dblclick({ position: { x: 8, y: 8 } });
  await expect(page.getByRole("status").filter({ hasText: /^1 word$/ })).toBeVisible();
  await page.keyboard.press("Shift+ArrowRight");
  await typeCode(page, "Navy");
  await expectAccessible(page);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "2"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Navy", pressed: true })).toBeVisible();
  await expect.poll(() => listCoding(page)).toContain("Navy: Trade fell by half");
  await expect(text.locator('[data-label="Navy"]')).toHaveCount(2);

  await openView(page, "concordance", { corpus, query: "peace|war|trade" });
  await page.getByRole("checkbox", { name: "Select this line for coding" }).nth(2).check();
  await page.getByRole("button", { name: "Code", exact: true }).click();
  await page.getByRole("combobox", { name: "Code", exact: true }).fill("Navy");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Label: Navy" })).toBeVisible();

  await openView(page, "coding", { corpus });
  await getTableRows(page, "Codebook").nth(1).getByRole("link", { name: "3", exact: true }).click();
  await expectLines(page, 3);
  await openView(page, "coding", { corpus, tab: "agreement" });
  await page.getByRole("button", { name: "Exchange" }).click();
  await page.getByRole("button", { name: "Save my coding file" }).click();
  await page.getByRole("combobox", { name: "Your name" }).fill("Ann");
  const file = await readDownload(page, () => page.keyboard.press("Enter"));
  await page.getByRole("button", { name: "Exchange" }).click();
  await page
    .getByRole("dialog", { name: "Exchange" })
    .locator("input[type=file]")
    .setInputFiles({ name: "ann.json", mimeType: "application/json", buffer: file });
  await page.getByRole("textbox", { name: "That coder’s name" }).fill("Bob");
  await page.keyboard.press("Enter");
  await expect(page.getByText("All codes: κ = 1.000, α = 1.000.")).toBeVisible();

  await callCarrel(page, "uncodePassages", {
    corpus,
    code: "Navy",
    coder: "Bob",
    passages: [{ documentId: 0, position: 12, length: 1 }],
  });
  await page.reload();
  await getTableRows(page, "Differences").filter({ hasText: "Peace came at last" }).click();
  await expect(getLastPane(page).locator("mark").first()).toHaveText("Peace");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("They differ on 0 passages.")).toBeVisible();
});

test("every acknowledged change from two tabs survives the crash of one in the middle of its work", async ({
  context,
}) => {
  const [first, second] = [await openTab(context), await openTab(context)];
  await importTexts(first, corpus, { "a.txt": "word ".repeat(2000) });
  const codeWords = (page: Page, code: string, count: number) =>
    page.evaluate(
      async ({ corpus, code, count }) => {
        for (let position = 0; position < count; position++) {
          await (window as any).carrel.codePassages({
            corpus,
            code,
            passages: [{ documentId: 0, position, length: 1 }],
          });
          (window as any).storedCount = position + 1;
        }
      },
      { corpus, code, count },
    );
  void codeWords(first, "A", 2000).catch(() => {});
  await codeWords(second, "B", 6);
  const acknowledgedCount = await (await first.waitForFunction(() => (window as any).storedCount)).jsonValue();
  await crashTab(first);

  const page = await openTab(context);
  const ranges = await callCarrel(page, "documentCoding", { corpus, document: 0 });
  const getPositions = (name: string) => ranges.filter(({ code }) => code === name).map(({ position }) => position);
  expect(getPositions("B")).toEqual([0, 1, 2, 3, 4, 5]);
  expect(getPositions("A")).toEqual([...getPositions("A").keys()]);
  expect(getPositions("A").length).toBeGreaterThanOrEqual(acknowledgedCount);
  expect(await callCarrel(page, "checkCorpus", { corpus })).toMatchObject({ whole: true });
});
