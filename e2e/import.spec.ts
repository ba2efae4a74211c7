import { expect, test } from "@playwright/test";
import { TextReader, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { writeFile } from "node:fs/promises";
import { wrapInActualText, createPdfWithFont } from "../src/core/formats/testing/files";
import { readNumber } from "./helpers/counts";
import { dropFile } from "./helpers/drop";
import {
  expectAccessible,
  expectLines,
  clickViewLink,
  importTexts,
  openView,
  getTableRows,
  submitSearch,
} from "./helpers";

const TEI = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>Harbour</title></titleStmt></fileDesc>
</teiHeader><text><body><p>The <choice><orig>harbor</orig><reg>harbour</reg></choice> froze.</p></body></text></TEI>`;

const FILES = {
  "diary.txt": new Uint8Array(
    Buffer.from("The café by the harbour served a crème brûlée to the naïve fiancée.", "latin1"),
  ),
  "edition.xml": TEI,
  "page.html": "<!doctype html><title>News</title><p>A ship left the <b>harbour</b>.</p>",
  "letters.csv": "year;text\n1801;We reached the harbour at dusk.\n1802;The harbour was empty that winter.\n",
  "talk.srt": "1\n00:00:01,000 --> 00:00:02,000\nTo the harbour!\n",
  "picture.txt": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 13, 0x49, 0x48, 0x44, 0x52]),
};

async function createZip(files) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, data] of Object.entries<string | Uint8Array>(files)) {
    await zip.add(path, typeof data === "string" ? new TextReader(data) : new Uint8ArrayReader(data));
  }
  return Buffer.from(await zip.close());
}

test("a zip of mixed formats is previewed, imported, reported and undone", async ({ page }) => {
  await page.goto("./");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose files" }).click();
  await (await chooser).setFiles({ name: "harbour.zip", mimeType: "application/zip", buffer: await createZip(FILES) });
  await expect(page.getByText("crème brûlée")).toBeVisible();
  await page.getByLabel("Editorial choices").selectOption("original");
  await expect(page.getByText("The harbor froze.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("heading", { name: "6 documents imported" })).toBeVisible();
  await expect(getTableRows(page, "Files skipped")).toContainText(["picture.txt"]);
  await page.getByRole("tab", { name: "Read (5)" }).click();
  await expect(getTableRows(page, "Files read").filter({ hasText: "diary.txt" })).toContainText("Western European");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Search the corpus" }).click();
  await submitSearch(page, "harbour");
  await expectLines(page, 5);

  await clickViewLink(page, "Documents");
  await page.reload();
  await page.getByRole("link", { name: "Import report" }).click();
  await expect(getTableRows(page, "Files skipped")).toContainText(["picture.txt"]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("alertdialog")).toContainText("the corpus is deleted too");
  await page.getByRole("button", { name: "Undo import" }).click();
  await expect(page.getByRole("button", { name: "Choose a folder" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Your corpora" })).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("picture.txt");
});

test("a large table's size is estimated, and a stratified sample of it is imported", async ({ page }) => {
  const rows = Array.from(
    { length: 40_000 },
    (_, row) => `${row % 4 ? "whig" : "tory"},${"we speak ".repeat(60)}hear\n`,
  );
  await page.goto("./");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose files" }).click();
  const path = test.info().outputPath("debates.csv");
  await writeFile(path, `party,text\n${rows.join("")}`);
  await (await chooser).setFiles(path);
  await expect(page.getByText(/^Estimated, with 95% intervals/)).toBeVisible();
  const estimate = await readNumber(page.getByRole("definition").first());
  expect(Math.abs(estimate / rows.length - 1)).toBeLessThan(0.02);
  await expect(page.getByRole("img", { name: "Proportion of rows by party" })).toContainText("tory");

  await page.getByLabel("Rows to import").selectOption("count");
  await page.getByLabel("Rows", { exact: true }).fill("200");
  await page.getByLabel("Stratify by").selectOption("party");
  await expect(page.getByText("Your sample: about 200 rows")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import the sample" }).click();
  await expect(page.getByRole("heading", { name: "200 documents imported" })).toBeVisible();
  await openView(page, "concordance", {
    corpus: "debates",
    query: "hear",
    scope: { where: [{ field: "party", is: ["tory"] }] },
  });
  await expectLines(page, 50);
});

test("a Hindi PDF is searchable by the text that its glyphs represent", async ({ page }) => {
  const drawing = `BT /F 10 Tf 50 700 Td <01>Tj ${wrapInActualText("रि", "<0203>Tj")} ET`;
  await importTexts(page, "Hindi", { "a.pdf": createPdfWithFont(["प", "\0", "र"], drawing) });
  await openView(page, "concordance", { corpus: "Hindi", query: "परि" });
  await expectLines(page, 1);
});

test("two drops share an overridden mapping, and a changed file replaces its stored version", async ({ page }) => {
  const toSurvey = (likes) => `Wave,,\nid,Likes,Dislikes\n1,${likes},the buses are always late\n`;
  await page.goto("./");
  await expect(page.getByRole("button", { name: "Choose files" })).toBeVisible();
  await dropFile(page, "a.csv", toSurvey("green parks"));
  await expect(page.getByLabel("Header row")).toHaveValue("2");
  await page.getByLabel("Text column").selectOption("Likes");
  await dropFile(page, "b.csv", toSurvey("green trees"));
  await expect(page.getByRole("article")).toContainText(["green parks", "green trees"]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("heading", { name: "2 documents imported" })).toBeVisible();

  await dropFile(page, "a.csv", toSurvey("quiet parks"));
  await page.getByLabel("Import into").selectOption("My corpus");
  await page.getByRole("radio", { name: "Replace" }).check();
  await expect(page.getByLabel("Text column")).toHaveValue("Likes");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByText("in 2 documents")).toBeVisible();
  await openView(page, "concordance", { corpus: "My corpus", query: "green" });
  await expectLines(page, 1);
});

test("a novel's chapters are listed in the preview and cited in its lines", async ({ page }) => {
  const headings = ["CHAPTER I. Ebb", "CHAPTER II. <b>Flood</b>", "CHAPTER III. Slack"];
  const chapters = headings.map((heading, i) => `${heading}\n\n${"The tide turned again. ".repeat(20)}Bell${i}.\n\n`);
  const buffer = Buffer.from(`${headings.join("\n")}\n\n${chapters.join("")}`);
  await page.goto("./");
  await page.locator("input[type=file]").first().setInputFiles({ name: "tides.txt", mimeType: "text/plain", buffer });
  await page.getByLabel("Divide into chapters").check();
  const list = page.getByRole("list", { name: "Chapter headings" }).getByRole("listitem");
  await expect(list).toHaveText(headings);
  await expectAccessible(page);
  await page.getByLabel("Heading pattern").fill("Ebb|Slack");
  await page.getByLabel("Heading pattern").press("Enter");
  await expect(list).toHaveText([headings[0], headings[2]]);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("heading", { name: "1 document imported" })).toBeVisible();
  const { lines } = await page.evaluate(() => window.carrel.concordance({ corpus: "tides", query: "bell2" }));
  expect(JSON.stringify(lines)).toContain(headings[2]);
});

test("many small files, which the page reads and joins, give the same corpus as when they are sent one by one", async ({
  page,
}) => {
  await page.goto("/");
  const [joined, separate] = await page.evaluate(async () => {
    const contents = Array.from({ length: 210 }, (_, index) => [`${index}.txt`, `Text ${index} has a naïve word.`]);
    contents.push(
      ["empty.txt", ""],
      ["large.txt", "sea ".repeat(20_000)],
      ["notes", "No extension."],
      ["binary.txt", "\0\x01\x02"],
    );
    const importAs = async (corpus, createData) => {
      const files = contents.map(([path, text]) => ({ path, data: createData(text) }));
      const { fingerprint, documents, read, skipped } = await window.carrel.importFiles({
        corpus,
        files,
        rules: { language: "en" },
      });
      return { fingerprint, documents, read, skipped };
    };
    return [
      await importAs("joined", (text) => new File([text], "")),
      await importAs("separate", (text) => new Blob([text])),
    ];
  });
  expect(joined).toEqual(separate);
  expect(joined.documents).toBeGreaterThanOrEqual(212);
});
