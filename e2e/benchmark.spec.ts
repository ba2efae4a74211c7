import { expect, test } from "@playwright/test";
import { getHeadlessShellOptions } from "../scripts/browser";
import { generateTopicTexts } from "../src/features/topics/testing/planted";
import { expectAccessible, importTexts, getTableRows } from "./helpers";

test.use({
  launchOptions: getHeadlessShellOptions({ webgpu: true }),
  permissions: ["clipboard-read", "clipboard-write"],
});

test("the benchmark checks the adapter's results against the CPU's, and its report names the adapter type", async ({
  page,
}) => {
  await page.goto("./");
  const software = await page.evaluate(async () => (await navigator.gpu.requestAdapter()).info.isFallbackAdapter);
  await page.getByRole("button", { name: software ? /^CPU/ : /^GPU/ }).click();
  await page.getByRole("link", { name: /^Benchmark this/ }).click();
  await page.getByLabel("Job", { exact: true }).selectOption("sort");
  await page.getByLabel("Largest input").selectOption("16,384");
  await page.getByRole("button", { name: "Run benchmark" }).click();
  await expect(page.getByText("Every result was the same on both.")).toBeVisible();
  await expect(getTableRows(page, "Rates: Sorting rows")).toHaveText([/^16,384.*Same$/]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Copy report" }).click();
  await expect(page.getByText(/^Copied: /)).toBeVisible();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toContain(`| CPU | ${software ? "Software adapter" : "GPU"} |`);
  expect(report).toMatch(/Sorting rows \| 16,384 \|.*Same/);

  await importTexts(
    page,
    "Planted",
    Object.fromEntries(generateTopicTexts(16, 60).map((text, index) => [`${index}.txt`, text])),
  );
  await page.reload();
  await page.getByRole("tab", { name: "Whole jobs on your corpus" }).click();
  await page.getByLabel("Job", { exact: true }).selectOption("ngrams");
  await page.getByRole("button", { name: "Run benchmark" }).click();
  await expect(getTableRows(page, "Timings")).toHaveText([/^All 3-grams.*×Same$/]);
  await expectAccessible(page);
});
