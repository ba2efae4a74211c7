// Creates files in the binary formats, for tests and benchmarks.
import { strToU8, zipSync } from "fflate";
import { packTar } from "modern-tar";

type ContentByPath = Record<string, string | Uint8Array>;
type SheetCell = string | number | Date;

const encodeContent = (content: ContentByPath[string]) => (typeof content === "string" ? strToU8(content) : content);

export const createZip = (files: ContentByPath, level: 0 | 6 = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, encodeContent(content)])), {
    level,
  });

export const createTar = (files: ContentByPath) =>
  packTar(
    Object.entries(files).map(([name, content]) => ({
      header: { name, size: encodeContent(content).length },
      body: encodeContent(content),
    })),
  );

export const createDocx = (body: string, parts: ContentByPath = {}) =>
  createZip({ "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`, ...parts });

/** A cell that is a Date is stored as a day number with a date's style. */
export function createXlsx(sheets: Record<string, SheetCell[][]>, date1904?: "1" | "true") {
  const formatCell = (value: SheetCell, reference: string) => {
    if (value instanceof Date)
      return `<c r="${reference}" s="1"><v>${+value / 864e5 + 25569 - (date1904 ? 1462 : 0)}</v></c>`;
    return typeof value === "number"
      ? `<c r="${reference}"><v>${value}</v></c>`
      : `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const formatRow = (cells: SheetCell[], rowIndex: number) =>
    `<row r="${rowIndex + 1}">${cells.map((value, columnIndex) => formatCell(value, `${"ABCDEF"[columnIndex]}${rowIndex + 1}`)).join("")}</row>`;
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const links = names.map(
    (_, index) => `<Relationship Id="r${index}" Type="${type}/worksheet" Target="worksheets/sheet${index}.xml"/>`,
  );
  return createZip({
    "xl/workbook.xml": `<workbook xmlns:r="${type}">${date1904 ? `<workbookPr date1904="${date1904}"/>` : ""}<sheets>${names.map((name, index) => `<sheet name="${name}" r:id="r${index}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/sheet${index}.xml`,
        `<worksheet><sheetData>${sheets[name].map(formatRow).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}

const HELVETICA = "/Subtype/Type1/BaseFont/Helvetica";

/** Each page is a list of PDF operators or [x, y, PDF string]. PDF.js needs no cross-reference table. */
export function createPdf(pages: (string | (string | number)[])[][], font = HELVETICA) {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${3 + 2 * index} 0 R`).join(" ")}]>>`,
    ...pages.flatMap((commands, index) => {
      const stream = commands
        .map((command) =>
          typeof command === "string" ? command : `BT /F 10 Tf ${command[0]} ${command[1]} Td ${command[2]} Tj ET`,
        )
        .join("\n");
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents ${4 + 2 * index} 0 R/Resources<</Font<</F<</Type/Font${font}>>>>>>>>`,
        `<</Length ${stream.length}>>stream\n${stream}\nendstream`,
      ];
    }),
  ];
  return `%PDF-1.4\n${objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("")}trailer<</Root 1 0 R>>`;
}

const encodeUtf16Hex = (text: string) => Buffer.from(text, "utf16le").swap16().toString("hex");

/** Wraps the operators in `drawing` in marked content whose ActualText is `text`. */
export const wrapInActualText = (text: string, drawing: string) =>
  `/Span<</ActualText<feff${encodeUtf16Hex(text)}>>>BDC ${drawing} EMC`;

/** Creates one page in a font whose glyphs 1, 2, … map to `glyphs`. The default width is half an em. */
export function createPdfWithFont(
  glyphs: (string | [string, number])[],
  ...commands: (string | (string | number)[])[]
) {
  const sizedGlyphs = glyphs.map((glyph) => (typeof glyph === "string" ? ([glyph, 500] as const) : glyph));
  const mappings = sizedGlyphs.map(
    ([text], index) => `<${(index + 1).toString(16).padStart(2, "0")}><${encodeUtf16Hex(text)}>`,
  );
  const map = `1 begincodespacerange <00><ff> endcodespacerange ${mappings.length} beginbfchar ${mappings.join(" ")} endbfchar`;
  const widths = Array.from({ length: 32 }, (_, index) => sizedGlyphs[index]?.[1] ?? 300).join(" ");
  return createPdf(
    [commands],
    `/Subtype/TrueType/BaseFont/Arial/FirstChar 1/Widths[${widths}]/ToUnicode 9 0 R`,
  ).replace("trailer", `9 0 obj\n<</Length ${map.length}>>stream\n${map}\nendstream\nendobj\ntrailer`);
}
