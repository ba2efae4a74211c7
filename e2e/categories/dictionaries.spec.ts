import { expect, test } from "@playwright/test";
import {
  clickAndDownload,
  clickViewLink,
  expectAccessible,
  getTableRows,
  importTexts,
  openView,
  pinView,
} from "../helpers";
import { expectOpensLines } from "../helpers/counts";
import { callCarrel } from "../helpers/scripting";
import { getButton } from "../helpers/topics";

const corpus = "Reports";
const TEXTS = {
  "a.txt": "The war was good for trade. A ward of the man of war. The wars were not good.",
  "b.txt": "Trade is good. The war is over.",
};

test("a dictionary is written, searched, pinned, imported and scored", async ({ page }) => {
  await importTexts(page, corpus, TEXTS);
  await openView(page, "dictionaries", { corpus });
  for (const [button, name] of [
    ["New dictionary", "Themes"],
    ["New category", "War"],
  ]) {
    await getButton(page, button).click();
    await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill(name);
    await getButton(page, "Create").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await page.getByLabel("New entries").fill("war*, man of war");
  await page.getByLabel("New entries").press("Enter");
  const categoryCount = page.getByRole("list", { name: "Categories" }).getByRole("link");
  await expect(categoryCount).toHaveText("5");
  await page.getByRole("gridcell", { name: "war*", exact: true }).click();
  await page.getByRole("button", { name: /^Exclude .?ward/ }).click();
  await expect(categoryCount).toHaveText("4");
  await expectAccessible(page);
  await expectOpensLines(page, categoryCount, 4);

  await getButton(page, "Save as file").click();
  await page.getByLabel("Format").selectOption("dic");
  await expect(page.getByRole("dialog")).toContainText("no exclusions");
  expect(String(await clickAndDownload(page, "Save"))).toBe("%\n1\tWar\n%\nwar*\t1\nman of war\t1\n");

  await openView(page, "trends", { corpus, searches: [] });
  await getButton(page, "Category").click();
  await getButton(page, "War").click();
  await expect(getTableRows(page, "Points").first()).toContainText("Themes/War3");
  await expect(page.locator('.stale, [role="progressbar"]')).toHaveCount(0);
  await pinView(page, "Before the edit");
  const edits = [{ kind: "add", path: ["War"], entries: [{ text: "trade" }] }];
  await callCarrel(page, "editDictionary", { corpus, dictionary: "Themes", edits });
  await page.reload();
  await expect(getTableRows(page, "Points").first()).toContainText("Themes/War4");
  await clickViewLink(page, "Notebook");
  await expect(page.getByText("The dictionary “Themes” has changed since.")).toBeVisible();

  await clickViewLink(page, "Dictionaries");
  const chooser = page.waitForEvent("filechooser");
  await getButton(page, "Import").click();
  await (
    await chooser
  ).setFiles({ name: "Mood.csv", mimeType: "text/csv", buffer: Buffer.from("Word;Score\ngood;1,5\nnot good;-2\n") });
  await expect(getTableRows(page, "Entries")).toHaveText(["good1.53", "not good-21"]);
  await page.getByRole("tab", { name: "Scores" }).click();
  await page.getByLabel("Group by").selectOption({ label: "Each document" });
  // 1,000 × (1.5 − 2) / 18 words.
  await expect(getTableRows(page, "Scores").first()).toContainText("−27.78");
  await expectOpensLines(page, getTableRows(page, "Scores").first(), 2);
});
