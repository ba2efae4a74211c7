import { getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { createPdf } from "../testing/files.ts";
import { readGlyphs } from "./glyphs.ts";
import { createTextBox } from "./lines.ts";

test("readGlyphs returns the positions that PDF.js computes, and omits glyphs outside the page", async () => {
  const drawing = [
    "q 2 0 0 2 10 20 cm BT /F 10 Tf 20 300 Td (a)Tj 0 -30 TD (b)Tj T* (c)Tj (d)' ET Q",
    "BT /F 12 Tf 1 0 0 1 50 200 Tm 20 Tc (ef)Tj 0 Tc 30 Tw ( g)Tj [-2000(h)]TJ 50 Tz [-4000(i)]TJ 40 Ts (j)Tj ET",
    "BT 100 Tz 0 Ts 0 1 -1 0 400 100 Tm (k)Tj 1 0 0 1 900 100 Tm (x)Tj ET",
  ];
  const page = await (
    await getDocumentProxy(new TextEncoder().encode(createPdf([drawing])), { verbosity: 0 })
  ).getPage(1);
  const roundPositions = (lines) =>
    lines
      .filter(({ text }) => text.trim())
      .map(({ text, left, y, size }) => [text, ...[left, y, size].map(Math.round)]);
  const glyphs = roundPositions(await readGlyphs(page));
  expect(glyphs.map(([text]) => text).join("")).toBe("abcdefghijk");
  expect(glyphs).toEqual(roundPositions((await page.getTextContent()).items.map(createTextBox)));
});
