// Detects running headers and page numbers, which would otherwise interrupt sentences and hyphenated words.
import type { TextBox } from "./lines.ts";

/** A header or footer is set apart at the top or bottom of a page, and recurs at that position on this many pages. */
const MIN_PAGE_COUNT = 3;
/** Measured from baseline to baseline. */
const MIN_CLEARANCE_EMS = 1.7;

function findEdgeLines(lines: TextBox[]): TextBox[] {
  if (lines.length < 2) return [];
  const sorted = lines.toSorted((a, b) => b.y - a.y);
  const pairs = [sorted.slice(0, 2), sorted.slice(-2).reverse()];
  return pairs
    .filter(([edge, next]) => edge.text.length < 120 && Math.abs(edge.y - next.y) > MIN_CLEARANCE_EMS * edge.size)
    .map(([edge]) => edge);
}

/**
 * Lines have the same key if their `y` and `text` match, apart from a number that increases with `pageIndex`.
 * So "Chapter 1" and "Chapter 2" at the tops of their pages are headings, and are retained.
 */
function getRepetitionKey({ text, y }: TextBox, pageIndex: number): string {
  const template = text.replace(
    /^\d+|\d+$|(?<=^(?:page|seite|[-–—[]) ?)\d+/i,
    (number) => `#${Number(number) - pageIndex}`,
  );
  return `${Math.round(y / 4)} ${/^[ivxlc]+$/.test(text) ? "roman" : template}`;
}

export function findHeadersAndFooters(pages: TextBox[][]): Set<TextBox> {
  const linesByKey = new Map<string, TextBox[]>();
  pages.forEach((lines, pageIndex) => {
    for (const line of findEdgeLines(lines)) {
      const key = getRepetitionKey(line, pageIndex);
      (linesByKey.get(key) ?? linesByKey.set(key, []).get(key)!).push(line);
    }
  });
  return new Set([...linesByKey.values()].filter((lines) => lines.length >= MIN_PAGE_COUNT).flat());
}
