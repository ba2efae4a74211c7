import { expect, test } from "@playwright/test";
import { PLAY } from "../../src/features/networks/testing/play.ts";
import { expectAccessible, expectLines, getLastPane, getTableRows, importTexts, openView, pinView } from "../helpers";
import { chooseExport, readDownload } from "../helpers/exports";

test("a play's network opens its scenes and is exported, and aliases are merged and separated", async ({ page }) => {
  const corpus = "Ferry";
  await importTexts(page, corpus, { "ferry.xml": PLAY.replace(">Cook<", ">&lt;u>Cook<") });
  await openView(page, "network", { corpus });
  await expect(page.getByText("6 nodes and 5 edges.")).toBeVisible();
  await page.getByRole("link", { name: /Ada.* and .*Ben.*2 passages/ }).dispatchEvent("click");
  await expect(getTableRows(page, "Passages")).toContainText(["The quay", "The galley"]);
  await page.getByRole("link", { name: /<u>Cook.?: 2 passages/ }).click();
  await expect(getTableRows(page, "Passages")).toContainText(["The galley", "Act Two"]);
  await expect(page.locator("u")).toHaveCount(0);
  await expectAccessible(page);
  const gexf = String(await readDownload(page, () => chooseExport(page, "Network as GEXF")));
  expect(gexf.match(/<edge /g)).toHaveLength(5);
  await pinView(page, "Cook's scenes");
  await getTableRows(page, "Passages").first().click();
  await expect(getLastPane(page).getByRole("heading", { level: 1 })).toContainText("The Ferry");

  await openView(page, "entities", { corpus, source: "markup" });
  const rows = getTableRows(page, "People and places");
  for (const name of ["Dora", "Ben"]) await page.getByLabel(`Select ${name}`).check();
  await page.getByRole("button", { name: "Merge" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Merge" }).click();
  await expect(rows.first()).toHaveText("Ben6PersonDora");
  await rows.first().getByRole("link", { name: "6" }).click();
  await expectLines(page, 6);
  await page.getByRole("button", { name: "Edit Ben" }).click();
  await page.getByRole("dialog").getByLabel("Dora").uncheck();
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expectLines(page, 4);
  await expect(rows.first()).toHaveText("Ben4Person");
});
