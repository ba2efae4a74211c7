import { expect, test } from "vitest";
import { createDocx, createZip } from "../testing/files.ts";
import { readFile, getSpans } from "../testing/recording-sink.ts";

const readFirstDocument = async (...file) => (await readFile(...file)).documents[0];
const formatRun = (text) => `<w:r><w:t>${text}</w:t></w:r>`;

test("readDocx joins runs, omits deletions, and moves notes and text boxes to the end", async () => {
  const box = `<w:txbxContent><w:p>${formatRun("Box")}</w:p></w:txbxContent>`;
  const file = createDocx(
    `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${formatRun("One")}</w:p>
    <w:p>${formatRun("manu")}${formatRun("script")}<w:del><w:delText>burned</w:delText></w:del><w:instrText>PAGE</w:instrText>
    <mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback><w:tab/>${formatRun("ink")}</w:p>`,
    {
      "word/footnotes.xml": `<w:footnotes><w:footnote><w:p>${formatRun("A note.")}</w:p></w:footnote></w:footnotes>`,
      "docProps/core.xml": "<p><dc:title>Draft</dc:title></p>",
    },
  );
  const document = await readFirstDocument("a.docx", file);
  expect(document).toMatchObject({ text: "One\n\nmanuscript ink\n\nBox\n\nA note.", metadata: { title: "Draft" } });
  expect(getSpans(document, "div").map(([n]) => n)).toEqual(["One", "Notes"]);
});

test("readOdt reads spaces, moves notes to the end and omits comments", async () => {
  const content = `<o><text:h>One</text:h><text:p>high<text:note><text:note-citation>1</text:note-citation><text:p>A note.</text:p></text:note><text:s/>ti<office:annotation><text:p>Why?</text:p></office:annotation>de</text:p></o>`;
  expect((await readFirstDocument("a.odt", createZip({ mimetype: "", "content.xml": content }))).text).toBe(
    "One\n\nhigh tide\n\nA note.",
  );
});

test("readEpub reads chapters in spine order, and rejects a book with DRM", async () => {
  const book = {
    "META-INF/container.xml": '<c><rootfile full-path="b/book.opf"/></c>',
    "b/book.opf": `<package><metadata><dc:title>Tides</dc:title></metadata>
      <manifest><item id="a" href="a%20%C3%A9.xhtml"/><item id="z" href="../z.xhtml"/></manifest>
      <spine><itemref idref="z"/><itemref idref="a"/></spine></package>`,
    "b/a é.xhtml": "<html><title/><body>second</body></html>",
    "z.xhtml": "<html><title>Z</title><body>first</body></html>",
  };
  expect(await readFirstDocument("a.epub", createZip(book))).toMatchObject({
    text: "first\n\nsecond",
    metadata: { title: "Tides" },
  });
  const incomplete = { ...book, "b/book.opf": book["b/book.opf"].replace(/<metadata>.*/, "").replace('id="a"', "") };
  expect((await readFile("a.epub", createZip(incomplete))).report.notes).toEqual([
    expect.stringContaining("1 chapter that"),
  ]);
  const encrypted = createZip({ ...book, "META-INF/encryption.xml": '<e><CipherReference URI="z.xhtml"/></e>' });
  await expect(readFile("a.epub", encrypted)).rejects.toThrow("DRM");
});

test("readDocx omits hidden runs, and reads an emoji's fallback", async () => {
  const emoji = `<mc:AlternateContent><mc:Choice><w16se:symEx/></mc:Choice><mc:Fallback><w:t>😊</w:t></mc:Fallback></mc:AlternateContent>`;
  const formatStyledRun = (properties, text) => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const body = `<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>${formatRun("seen ")}${formatStyledRun("<w:vanish/><w:b/>", "hidden ")}${formatStyledRun('<w:vanish w:val="0"/>', "shown ")}<w:r>${emoji}</w:r></w:p>`;
  const { documents, report } = await readFile("a.docx", createDocx(body));
  expect([documents[0].text, report.notes]).toEqual(["seen shown 😊", ["Hidden text was left out."]]);
});

test("readOdt omits hidden sections, hidden styles and image titles", async () => {
  const content = `<o><office:automatic-styles><style:style style:name="T1"><style:text-properties text:display="none"/></style:style></office:automatic-styles>
    <text:p>a <draw:frame><svg:title>alt</svg:title></draw:frame><text:span text:style-name="T1">secret </text:span><text:title>b</text:title></text:p>
    <text:section text:display="none"><text:p>hidden</text:p></text:section></o>`;
  expect((await readFirstDocument("a.odt", createZip({ mimetype: "", "content.xml": content }))).text).toBe("a b");
});
