import { expect, test } from "@playwright/test";
import { getHeadlessShellOptions } from "../scripts/browser";
import { generateTopicTexts } from "../src/features/topics/testing/planted";
import { clickViewLink, getTableRows } from "./helpers";
import { callCarrel, findWorker } from "./helpers/scripting";
import { getButton, checkConcordanceAndCollocates, hashModelState } from "./helpers/topics";

test.use({ launchOptions: getHeadlessShellOptions({ webgpu: true }) });

test("dropped texts are sorted and modelled on the GPU, and training continues on the CPU after device loss", async ({
  page,
  browser,
}) => {
  const texts = generateTopicTexts(16, 60);
  await page.goto("./");
  await page.getByRole("button", { name: /^CPU/ }).click();
  await page.getByLabel("Run on").selectOption("gpu");
  await page.keyboard.press("Escape");
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    texts.forEach((text, index) => transfer.items.add(new File([text], `${index}.txt`)));
    return transfer;
  }, texts);
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await getButton(page, "Import").click();
  await getButton(page, "Search the corpus").click();
  const hits = texts.join(" ").match(/ship/g)!.length;
  await checkConcordanceAndCollocates(page, "ship", { hits, firstLine: /ship\s*a/, collocate: "sail" });

  await clickViewLink(page, "Topics");
  await page.getByLabel("Number of topics").fill("4");
  await page.getByText("Advanced settings").click();
  await page.getByLabel("Iterations").fill("55");
  await getButton(page, "Train").click();
  await expect(getTableRows(page, "Topics").filter({ hasText: "ship" })).not.toHaveCount(0);
  await page.getByRole("tab", { name: "Diagnostics" }).click();
  await page.getByLabel("Additional iterations").fill("900000");
  await getButton(page, "Continue training").click();
  await expect(page.getByRole("main")).toContainText("Sampling topics on the GPU");
  await expect(getTableRows(page, "Topics so far")).toHaveCount(4);
  const crashGpu = async () => (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await crashGpu();
  await expect(page.getByRole("main")).toContainText("The GPU was lost. Sampling topics on the CPU");
  await getButton(page, "Pause").click();
  await expect(getButton(page, "Resume training")).toBeVisible();

  const [{ name: corpus }] = await callCarrel(page, "listCorpora");
  const { sweeps, method } = await callCarrel(page, "continueTopics", { corpus, model: "4 topics", iterations: 25 });
  expect(method.backend).toBe("gpu");

  // From here on, no GPU adapter is available.
  await (await findWorker(page, "engine")).evaluate("void (navigator.gpu.requestAdapter = async () => null)");
  await crashGpu();
  const retrained = await callCarrel(page, "trainTopics", { corpus, model: "unbroken", topics: 4, iterations: sweeps });
  expect(retrained.method.backend).toBe("cpu");
  const [resumed, uninterrupted] = await Promise.all(
    ["4 topics", "unbroken"].map((model) => page.evaluate(hashModelState, { corpus, model })),
  );
  expect(resumed).toBe(uninterrupted);
});
