// Follows docs/first-lesson.md step by step, switching views only through the sidebar.
import { expect, test } from "@playwright/test";
import {
  clickAndDownload,
  expectLines,
  clickViewLink,
  pinView,
  getTableRows,
  sortLines,
  submitSearch,
} from "./helpers";
import { getButton } from "./helpers/topics";

test("the first lesson can be followed literally, opening lines wherever it says to", async ({ page }) => {
  const lines = getTableRows(page, "Concordance lines");
  const filters = page.getByRole("group", { name: "Filters" });
  const scope = page.getByRole("group", { name: "Scope", exact: true });

  await test.step("1. Open the texts", async () => {
    await page.goto("./");
    await getButton(page, "Open the sample: State of the Union").click();
  });
  await test.step("2. Search", async () => {
    await submitSearch(page, "liberty");
    await expectLines(page, 325);
    await lines.first().click();
    await expect(page.getByRole("mark").first()).toHaveText("liberty");

    await submitSearch(page, "libert*");
    await expectLines(page, 381);
  });
  await test.step("3. Sort", async () => {
    await submitSearch(page, "liberty");
    await expectLines(page, 325);
    await sortLines(page, "L1");
    await expect(lines.first()).toContainText(/\ba\W+liberty/i);
  });
  await test.step("4. Find its collocates", async () => {
    await clickViewLink(page, "Collocates");
    await page.getByRole("tab", { name: "Compare two words" }).click();
    await submitSearch(page, "freedom", "Second query");
    const count = getTableRows(page, "Collocates side by side").getByRole("link").first();
    const expected = Number(await count.textContent());
    await count.click();
    await expectLines(page, expected);
    await expect(filters).toContainText("liberty");
  });
  await test.step("5. Follow it through time", async () => {
    await clickViewLink(page, "Trends");
    await submitSearch(page, "freedom");
    await expect(getTableRows(page, "Points").nth(1)).toContainText("freedom");
    const chart = page.getByRole("img", { name: "Trend by year" });
    await expect(async () => {
      // The chart itself receives the pointer, so the point is not the target of the event.
      const point = chart.locator("circle").nth(10);
      await point.hover({ force: true });
      await point.click({ force: true });
      await expect(scope.last()).toContainText("year:", { timeout: 2000 });
    }).toPass();
    await lines.first().click();
    await expect(page.getByRole("document", { name: "Text" })).toBeVisible();
  });
  await test.step("6. Compare two groups", async () => {
    await clickViewLink(page, "Keywords");
    await page.getByRole("button", { name: /^\W*party\W+Republican/ }).click();
    await page.getByLabel("Rank by").selectOption({ label: "Log-likelihood" });
    await expect(getTableRows(page, "Keywords").first()).toBeVisible();
    await expect(scope).not.toContainText("year");
  });
  await test.step("7. Hand it in", async () => {
    await expect(page.locator(".stale")).toHaveCount(0);
    await pinView(page, "Party, or period?");
    await clickViewLink(page, "Notebook");
    await expect(page.getByText("Party, or period?")).toBeVisible();
    expect(String(await clickAndDownload(page, "Export as a web page"))).toContain("Party, or period?");
  });

  // The concordance has the sort from step 3, the search from step 5 and the scope from step 6.
  await clickViewLink(page, "Concordance");
  await expect(page.getByLabel("Query", { exact: true })).toHaveValue("freedom");
  await expect(getButton(page, "Sort L1")).toBeVisible();
  await expect(filters).toHaveCount(0);
  await expect(scope).toContainText("Republican");
});
