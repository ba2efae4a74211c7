import { expect, test } from "@playwright/test";
import { clickAndDownload, expectAccessible, expectLines, clickViewLink, importTexts, submitSearch } from "./helpers";
import { openTab } from "./helpers/scripting";

test("a project file opens in another browser profile, and a truncated one is rejected", async ({
  page,
  browser,
  baseURL,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  await importTexts(page, name, { "a.txt": "The whale rose from the sea.", "b.txt": "The sea was calm." });
  await page.reload();
  await clickViewLink(page, "Storage");
  await expect(page.getByRole("heading", { name: /The browser (may delete|has agreed)/ })).toBeVisible();
  await expectAccessible(page);
  const buffer = await clickAndDownload(page, "Save everything");

  const student = await openTab(await browser.newContext({ baseURL }));
  await student.evaluate(() => void (navigator.storage.persist = async () => ((window as any).askedToKeep = true)));
  const uploadProject = (bytes: Buffer) =>
    student.locator("input[type=file]").first().setInputFiles({ name: "class.carrel", mimeType: "", buffer: bytes });
  await uploadProject(buffer.subarray(0, -1));
  await expect(student.getByRole("alert")).toContainText("it is cut short");
  await uploadProject(buffer);
  await student.getByRole("link", { name }).click();
  await submitSearch(student, "sea");
  await expectLines(student, 2);
  expect(await student.evaluate("askedToKeep")).toBe(true);
  await student.context().close();
});
