import { expect, test } from "@playwright/test";
import { clickViewLink, expectAccessible, expectLines, getLastPane, getTableRows } from "../helpers";
import { importTexts, openView, submitSearch } from "../helpers";
import { dropFile } from "../helpers/drop";
import { exportResult } from "../helpers/exports";

const PAIRS = [
  ["The ship left the harbour at noon.", "Le navire quitta le port à midi."],
  ["A <u>storm</u> broke its mast.", "Une tempête brisa son mât."],
  [
    "Nobody saw that ship again in all the years that followed.",
    "Personne ne revit ce navire dans les années qui suivirent.",
  ],
];

test("a table is read as a parallel text, and a likely translation opens its lines", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("button", { name: "Choose files" })).toBeVisible();
  await dropFile(page, "voyage.csv", ["en,fr", ...PAIRS].join("\n"));
  await page.getByLabel("Read as a parallel text").check();
  await expect(page.getByRole("article")).toHaveCount(2);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("heading", { name: "2 documents imported" })).toBeVisible();
  await clickViewLink(page, "Concordance");
  await submitSearch(page, "ship");
  await expect(getTableRows(page, "Concordance lines").first()).toContainText(PAIRS[0][1]);
  await page.getByRole("tab", { name: "Translations" }).click();
  await getTableRows(page, "Likely translations").first().getByText("navire").click();
  await expectLines(page, 2);
  await expect(getLastPane(page).locator("mark")).toHaveText(["navire", "navire"]);
  await expectAccessible(page);
});

test("two texts are aligned, and a ranked passage leads to the reader and to similar passages", async ({ page }) => {
  const [en, fr] = [0, 1].map((side) => PAIRS.map((pair) => pair[side]).join(" "));
  await importTexts(page, "Voyage", { "en.txt": en, "fr.txt": fr, "log.txt": "The harbour froze." });
  await openView(page, "parallel", { corpus: "Voyage" });
  await page.getByRole("button", { name: "Align texts" }).click();
  for (const name of ["en.txt", "fr.txt"]) await page.getByRole("checkbox", { name }).check();
  await page.getByRole("button", { name: "Align", exact: true }).click();
  await expect(getTableRows(page, "Aligned segments")).toHaveCount(3);
  await expect(page.locator("u")).toHaveCount(0);
  expect(String(await exportResult(page, "CSV"))).toContain(PAIRS[1].join(","));

  await clickViewLink(page, "Similar passages");
  await submitSearch(page, "Which storm hit the harbour?", "Question or passage");
  const passages = getTableRows(page, "Passages");
  await expect(passages.first().locator("mark")).toHaveText(["harbour", "storm"]);
  expect(String(await exportResult(page, "CSV"))).toContain("harbour storm");
  await passages.last().click();
  await page.getByRole("document", { name: "Text" }).locator("mark").selectText();
  await page.getByRole("button", { name: "Similar passages", exact: true }).click();
  await expect(getLastPane(page).getByRole("textbox", { name: "Question or passage" })).toHaveValue(
    "The harbour froze",
  );
  await getLastPane(page).getByRole("gridcell").filter({ hasText: "froze" }).click();
  await getLastPane(page).getByRole("button", { name: "Similar documents" }).click();
  await expect(getTableRows(page, "Similar documents")).toHaveText([/^en.*harbour$/]);
});
