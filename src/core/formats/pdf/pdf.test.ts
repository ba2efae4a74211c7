import { expect, test } from "vitest";
import { wrapInActualText, createPdf, createPdfWithFont } from "../testing/files.ts";
import { readFile, getSpans } from "../testing/recording-sink.ts";

const layOutLines = (...lines) => lines.map((line, n) => [50, 700 - 12 * n, `(${line})`]);
const readPdfDocument = async (...file) => (await readFile("a.pdf", ...file)).documents[0];

test("readPdf rejoins hyphenated words, also across page breaks, headers and footers", async () => {
  const bodies = [
    layOutLines("a well-known and a well-", "known gov-"),
    layOutLines("ernment fell and", "rose"),
    layOutLines("again and", "again"),
  ];
  const file = createPdf(bodies.map((body, n) => [[50, 760, "(Tides)"], ...body, [300, 40, `(${n + 11})`]]));
  const document = await readPdfDocument(file);
  expect(document.text).toBe("a well-known and a well-known government fell and rose again and again");
  expect(getSpans(document, "page")[2]).toEqual(["3", "again and again"]);
  expect((await readPdfDocument(file, { rejoinHyphens: false })).text).toContain("gov- ernment");
});

test("readPdf separates words and paragraphs by position", async () => {
  const commands = [
    [50, 700, "(ti)"],
    [55, 700, "(de)"],
    [90, 700, "(rose)"],
    [50, 688, "(high.)"],
    [50, 650, "(Then)"],
  ];
  expect((await readPdfDocument(createPdf([commands]))).text).toBe("tide rose high.\n\nThen");
});

test("readPdf reads Japanese in a font that is not embedded, without inserting spaces", async () => {
  const font =
    "/Subtype/Type0/BaseFont/Ryumin/Encoding/90ms-RKSJ-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/Ryumin" +
    "/FontDescriptor<</FontName/Ryumin/Flags 4>>/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>]";
  expect(
    (
      await readPdfDocument(
        createPdf(
          [
            [
              [50, 700, "<93fa>"],
              [65, 700, "<967b>"],
              [50, 688, "<8cea>"],
            ],
          ],
          font,
        ),
      )
    ).text,
  ).toBe("日本語");
});

test("readPdf rejects encrypted, scanned and corrupt files", async () => {
  const key = `<${"ab".repeat(32)}>`;
  const encryption = `/ID[${key}${key}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>/Root`;
  await expect(readPdfDocument(createPdf([layOutLines("a")]).replace("/Root", encryption))).rejects.toThrow(
    "password-protected",
  );
  await expect(readPdfDocument(createPdf([[]]))).rejects.toThrow("OCR");
  await expect(readPdfDocument("%PDF-1.4\nnothing more")).rejects.toThrow("damaged");
});

/** Glyph 1 is lam-alef, 2 to 5 are seen, meem, yeh and reh, and 6 is a non-joiner. A space is 32. */
const createArabicPdf = (...commands) => createPdfWithFont(["لا", "س", "م", "ی", "ر", ["\u200c", 0]], ...commands);

const formatTextObject = (commands) => `BT /F 10 Tf 50 700 Td ${commands} ET`;
const readGlyphText = async (glyphs, commands) =>
  (await readPdfDocument(createPdfWithFont(glyphs, formatTextObject(commands)))).text;

test("readPdf keeps the letter order of an Arabic ligature, and the Persian non-joiner", async () => {
  const forwards = createArabicPdf([50, 700, "<030506040320030102>"]);
  expect((await readPdfDocument(forwards)).text).toBe("سلام می\u200cرم");
  // Drawn one glyph at a time, from right to left.
  const backwards = [
    [88, "02"],
    [83, "01"],
    [78, "03"],
    [75, "20"],
    [70, "03"],
    [65, "04"],
  ];
  expect((await readPdfDocument(createArabicPdf(...backwards.map(([x, glyph]) => [x, 700, `<${glyph}>`])))).text).toBe(
    "سلام می",
  );
});

test("readPdf reports Arabic words that are split into single letters", async () => {
  const readNotes = async (word) =>
    (await readFile("a.pdf", createArabicPdf([50, 700, `<${word.repeat(20)}>`]))).report.notes.join();
  expect(await readNotes("0320010220")).toContain("fallen apart on 1 page");
  expect(await readNotes("03010220")).toBe("");
});

test("readPdf replaces glyphs with their ActualText", async () => {
  // The vowel sign is drawn first, as a glyph without a Unicode mapping.
  const hindi = `<01>Tj ${wrapInActualText("रि", "<0203>Tj")} <20>Tj ${wrapInActualText("पि", "/X BMC <02>Tj EMC <01>Tj")} <03>Tj`;
  expect(await readGlyphText(["प", "\0", "र"], hindi)).toBe("परि पिर");
  expect(await readGlyphText(["a", "\0", "o", "n"], `<01>Tj ${wrapInActualText("ti", "<02>Tj")} <0304>Tj`)).toBe(
    "ation",
  );
});

test("readPdf does not split a word at a spacing mark or a conjunct", async () => {
  expect(await readGlyphText(["മ", "ന", "ു", "ഷ്യ"], "<010203040120010203>Tj")).toBe("മനുഷ്യമ മനു");
});

test("readPdf attaches a vowel sign to its letter, whether it is drawn before or after it", async () => {
  const glyphs = ["س", "م", "ر", ["\u064e", 0], ["\u0650", 0]];
  const word = "س\u064eم\u0650ر\u064e";
  // Each sign is near the right edge of its letter, and so nearer to the start of the next.
  const drawSignFirst = (sign, letter) => `-450<${sign}>450<${letter}>`;
  const drawSignLast = (sign, letter) => `<${letter}>50<${sign}>-50`;
  for (const drawPair of [drawSignFirst, drawSignLast])
    expect(
      await readGlyphText(glyphs, `[${drawPair("04", "03")}${drawPair("05", "02")}${drawPair("04", "01")}]TJ`),
    ).toBe(word);
});

test("readPdf orders zero-width letters, sloping baselines and narrow spaces correctly", async () => {
  expect(await readGlyphText([["ا", 0], "ل", "س"], "[-1<01>1<0203>]TJ")).toBe("سلا");
  expect(await readGlyphText(["س", "م", "ر"], "<03>Tj 4 Ts <02>Tj 9 Ts <01>Tj 0 Ts [<20>200<0302>]TJ")).toBe("مر سمر");
  expect(await readGlyphText(["س", "م", "ر"], "<030201>Tj 9 -12 Td <02>Tj")).toBe("سمر م");
});

test("readPdf reads mirrored OCR text in order, and overprinted text once", async () => {
  expect(await readGlyphText(["ש", "ל", "ם"], "-1 0 0 1 200 700 Tm <010203200302>Tj")).toBe("שלם םל");
  expect(await readGlyphText(["ש", "ל", "ם"], "<030201>Tj 0.3 0 Td <030201>Tj")).toBe("שלם");
});

test("readPdf moves vowel signs from visual to logical order, and leaves logical order unchanged", async () => {
  const glyphs = ["ி", "ெ", "ா", "க", "ல", "ि", "स्", "थ", "त"];
  expect(await readGlyphText(glyphs, "<0204030501>Tj")).toBe("கொலி".normalize());
  expect(await readGlyphText(glyphs, "<0607080609>Tj")).toBe("स्थिति");
  expect(await readGlyphText(glyphs, "<0708060906>Tj")).toBe("स्थिति");
});

test("readPdf reports unmapped glyphs and detached marks", async () => {
  const readRepeatedWord = (word) =>
    readFile("a.pdf", createPdfWithFont(["प", "\0", "ा"], [50, 700, `<${word.repeat(20)}>`]));
  const { documents, report } = await readRepeatedWord("010220");
  expect(documents[0].text).toMatch(/^प\ufffd प/);
  expect(report.notes.join()).toContain("no letters for 20 signs");
  expect((await readRepeatedWord("030120")).report.notes.join()).toContain("without their letters on 1 page");
  expect((await readRepeatedWord("010320")).report.notes).toEqual([]);
});

test("readPdf merges an accent that overlaps a letter, but not one beside it", async () => {
  const glyphs = ["´", "e", "t", "¨", "ı", "c", "¸", "s"];
  expect(await readGlyphText(glyphs, "[<01>500<020301>500<022004>500<052006>500<0720030108>]TJ")).toBe("été ï ç t´s");
});

test("readPdf counts a ligature without a Unicode mapping", async () => {
  const { documents, report } = await readFile("a.pdf", createPdfWithFont(["e", "\u001b"], [50, 700, "<010201>"]));
  expect([documents[0].text, report.notes.join()]).toEqual(["e\ufffde", expect.stringContaining("for 1 sign")]);
});

test("readPdf joins letter-spaced words, but not real single letters", async () => {
  const readText = async (commands) => (await readPdfDocument(createPdf([[formatTextObject(commands)]]))).text;
  expect(await readText("2.5 Tc (THE CHAPTER)Tj 0 Tc ( is a b c d e f)Tj")).toBe("THE CHAPTER is a b c d e f");
  expect(await readText("1.2 Tc [(slight)-300(room)]TJ")).toBe("slight room");
  expect(await readText("[(ist)-500]TJ 2 Tc [(sehr)-300(weit)]TJ")).toBe("ist sehr weit");
  expect(await readText("[(a)-333(b)-333(c)-333(d)-333(e)-333(f)]TJ")).toBe("a b c d e f");
});
