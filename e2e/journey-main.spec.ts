import { expect, test } from "@playwright/test";
import { FULL_BROWSER_OPTIONS, expectAccessible, expectLines, clickViewLink, getTableRows } from "./helpers";
import { getButton, checkConcordanceAndCollocates } from "./helpers/topics";

test.use({ ...FULL_BROWSER_OPTIONS, serviceWorkers: "block" });

test("default settings without a GPU lead from the sample to a named topic's trend and passages", async ({ page }) => {
  test.slow();
  await page.goto("./");
  const sample = await (await page.request.get("samples/state-of-the-union.jsonl")).text();
  const text = sample
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).text)
    .join(" ");
  await getButton(page, "Open the sample: State of the Union").click();
  const hitCount = text.match(/\bsilver\b/gi)!.length;
  await checkConcordanceAndCollocates(page, "silver", { hits: hitCount, firstLine: /silver\W+\d/i, collocate: "gold" });

  await clickViewLink(page, "Topics");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("from 233 documents");
  await getButton(page, "Train").click();
  await expect(getTableRows(page, "Topics so far").first()).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/Sampling topics on the CPU.*left/);
  await expect(getTableRows(page, "Topics").first()).toBeVisible({ timeout: 300_000 });

  await page.setViewportSize({ width: 1600, height: 1400 });
  const getRowsWithWords = (...words: string[]) =>
    words.reduce(
      (rows, word) => rows.filter({ has: page.getByText(word, { exact: true }) }),
      getTableRows(page, "Topics"),
    );
  for (const theme of [
    ["tariff", "duties"],
    ["indians", "tribes"],
    ["navy", "ships"],
  ])
    await expect(getRowsWithWords(...theme)).toHaveCount(1);
  await getRowsWithWords("gold", "currency")
    .getByRole("link", { name: /^Topic/ })
    .click();
  await getButton(page, "Name this topic").click();
  await page.getByLabel("Name", { exact: true }).fill("Money and banks");
  await getButton(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Topic \d+: Money and banks$/);
  await expect(
    page
      .getByRole("article")
      .first()
      .locator("mark")
      .filter({ hasText: /^(banks?|gold|notes)$/ })
      .first(),
  ).toBeVisible();

  // The trend peaks in the Bank War or in the fight over silver.
  const dots = page.getByRole("figure", { name: /^Prevalence/ }).locator("circle");
  await expect(dots.first()).toBeVisible();
  const heights = await dots.evaluateAll((elements) => elements.map((dot) => Number(dot.getAttribute("cy"))));
  const peak = dots.nth(heights.indexOf(Math.min(...heights)));
  await peak.hover({ force: true });
  await expect(page.getByRole("figure").getByText("95% confidence interval")).toBeVisible();
  await peak.click({ force: true });
  await expect(page.getByRole("button", { name: /^Remove 18[39]\d–/ })).toBeVisible();
  await expect(page.getByRole("article").first()).toContainText(/Van Buren|Jackson|Cleveland/);
  await expectAccessible(page);

  const gold = page
    .getByRole("list", { name: "Words" })
    .getByRole("listitem")
    .filter({ has: page.getByText("gold", { exact: true }) });
  const count = Number((await gold.textContent())!.replace(/\D/g, ""));
  await gold.getByRole("link").click();
  await expectLines(page, count);
});
