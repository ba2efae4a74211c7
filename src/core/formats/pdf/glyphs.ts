// Interprets a page's operators to find each glyph's position. PDF.js's text content has only whole runs, which are
// already garbled in scripts that join, stack or reorder their letters.
import { getResolvedPDFJS, type getDocumentProxy } from "unpdf";
import { createTextBox, type TextBox } from "./lines.ts";

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

export interface Glyph extends TextBox {
  /** The ActualText of the enclosing marked content. Glyphs in the same marked content share one object. */
  actualText?: { text: string };
}

type Matrix = number[];
const IDENTITY = [1, 0, 0, 1, 0, 0];

/** Numbers among the glyphs adjust their spacing. */
type ShowTextOperand = ({ unicode: string; width: number; isSpace: boolean } | number)[];

/** The graphics and text state, with the PDF standard's names. */
const INITIAL_STATE = { ctm: IDENTITY, font: "", size: 0, Tc: 0, Tw: 0, Th: 1, leading: 0, rise: 0 };

interface Font {
  /** Maps glyph space to text space. */
  fontMatrix?: Matrix;
  isType3Font?: boolean;
  bbox?: number[];
}

const DEFAULT_GLYPH_SCALE = 0.001;

async function loadFonts(page: PdfPage, names: string[]): Promise<Map<string, Font>> {
  const loadFont = (name: string) =>
    new Promise<[string, Font]>((resolve) => page.commonObjs.get(name, (font: Font) => resolve([name, font])));
  return new Map(await Promise.all([...new Set(names)].map(loadFont)));
}

/** A bitmap font may be set at a nominal `size` of 1 or less. The height of its bounding box is then used as the em. */
function getEmSize({ isType3Font, fontMatrix, bbox }: Font, size: number): number {
  const height = isType3Font && size <= 1 && fontMatrix && bbox ? (bbox[3] - bbox[1]) * fontMatrix[3] : 0;
  return size * (height || 1);
}

/** Returns the glyphs of `page` in drawing order. The writing mode must be horizontal. */
export async function readGlyphs(page: PdfPage): Promise<Glyph[]> {
  const { OPS, Util, AnnotationMode } = await getResolvedPDFJS();
  const multiplyMatrices = (first: Matrix, second: Matrix) => Util.transform(first, second) as Matrix;
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const names = (argsArray as string[][]).filter((_, index) => fnArray[index] === OPS.setFont).map(([name]) => name);
  const fonts = await loadFonts(page, names);
  const [minX, minY, maxX, maxY] = page.view;

  const glyphs: Glyph[] = [];
  const [stateStack, actualTextStack]: [(typeof INITIAL_STATE)[], Glyph["actualText"][]] = [[], []];
  let state = { ...INITIAL_STATE };
  let lineMatrix = IDENTITY;
  /** The horizontal offset from the start of the line, in text space. */
  let advance = 0;

  const startLine = (matrix: Matrix) => ([lineMatrix, advance] = [matrix, 0]);
  const moveLine = (x: number, y: number) => startLine(multiplyMatrices(lineMatrix, [1, 0, 0, 1, x, y]));

  function showText(operand: ShowTextOperand) {
    const { size, Th, Tc, Tw, rise } = state;
    const font = fonts.get(state.font) ?? {};
    const pageMatrix = multiplyMatrices(state.ctm, lineMatrix);
    for (const glyph of operand) {
      if (typeof glyph === "number") {
        advance -= (glyph * size * Th) / 1000;
        continue;
      }
      const widthEms = glyph.width * (font.fontMatrix?.[0] ?? DEFAULT_GLYPH_SCALE);
      let transform = multiplyMatrices(pageMatrix, [size * Th, 0, 0, getEmSize(font, size), advance, rise]);
      advance += (widthEms * size + Tc + (glyph.isSpace ? Tw : 0)) * Th;
      // OCR programs write right-to-left text by mirroring its invisible glyphs.
      if (transform[0] < 0 && transform[3] > 0 && !font.isType3Font)
        transform = multiplyMatrices(transform, [-1, 0, 0, 1, widthEms, 0]);
      const [a, b, , , x, y] = transform;
      const width = widthEms * Math.hypot(a, b);
      if (x + width < minX || x > maxX || y < minY || y > maxY) continue;
      glyphs.push({
        ...createTextBox({ str: glyph.unicode, transform, width, height: 0, dir: "ltr" }),
        actualText: actualTextStack.at(-1),
      });
    }
  }

  const saveState = () => stateStack.push({ ...state });
  const restoreState = () => (state = stateStack.pop() ?? state);
  const setFont = (font: string, size: number) => Object.assign(state, { font, size });
  const operatorHandlers: Record<number, ((...args: never[]) => unknown) | undefined> = {
    [OPS.save]: saveState,
    [OPS.restore]: restoreState,
    [OPS.transform]: (...matrix: Matrix) => (state.ctm = multiplyMatrices(state.ctm, matrix)),
    [OPS.paintFormXObjectBegin](matrix: Matrix | null) {
      saveState();
      state.ctm = multiplyMatrices(state.ctm, matrix ?? IDENTITY);
    },
    [OPS.paintFormXObjectEnd]: restoreState,
    [OPS.setGState]: (settings: [string, [string, number]][]) =>
      settings.forEach(([key, value]) => key === "Font" && setFont(...value)),
    [OPS.setFont]: setFont,
    [OPS.setCharSpacing]: (Tc: number) => (state.Tc = Tc),
    [OPS.setWordSpacing]: (Tw: number) => (state.Tw = Tw),
    [OPS.setHScale]: (percent: number) => (state.Th = percent / 100),
    [OPS.setLeading]: (leading: number) => (state.leading = leading),
    [OPS.setTextRise]: (rise: number) => (state.rise = rise),
    [OPS.beginText]: () => startLine(IDENTITY),
    [OPS.setTextMatrix]: startLine,
    [OPS.moveText]: moveLine,
    [OPS.setLeadingMoveText](x: number, y: number) {
      state.leading = -y;
      moveLine(x, y);
    },
    [OPS.nextLine]: () => moveLine(0, -state.leading),
    [OPS.showText]: showText,
    [OPS.beginMarkedContent]: () => actualTextStack.push(actualTextStack.at(-1)),
    // scripts/actual-text.ts adds the text.
    [OPS.beginMarkedContentProps]: (_tag: string, _id: number, text?: string) =>
      actualTextStack.push(actualTextStack.at(-1) ?? (text === undefined ? undefined : { text })),
    [OPS.endMarkedContent]: () => actualTextStack.pop(),
  };
  fnArray.forEach((operator, index) => operatorHandlers[operator]?.(...((argsArray[index] ?? []) as never[])));
  return glyphs;
}
