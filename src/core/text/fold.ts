// The three forms of a word: as written, normal (one encoding of each spelling) and folded (what is counted).
import { caseFold } from "unicode-case-folding";

const DOTLESS_I_LANGUAGES = new Set(["tr", "az"]);

export const hasDotlessI = (language: string) => DOTLESS_I_LANGUAGES.has(language);

/** Returns `written` in NFC, with one kind of apostrophe and hyphen, and no soft hyphen. */
export function toNormalForm(written: string): string {
  if (!/[^ -~]/.test(written)) return written;
  return written.replaceAll("\u00ad", "").replaceAll("’", "'").replace(/[‐‑]/g, "-").normalize("NFC");
}

/**
 * The part of the normal form that version 2 of the word rules adds: no tatweel, and one way to write the apostrophe,
 * gershayim and Catalan l·l. It may be applied before or after the other steps, and to a regular expression.
 */
function unifyMarks(word: string): string {
  if (!/[ʼ׳"”ŀĿـ]|['’]{2}/.test(word)) return word;
  const unified = word
    .replace(/[ʼ׳]/g, "'")
    .replace(/(?<=[\u0591-\u05ea.*])(?:["”]|['’]{2})(?=[א-ת])/g, "״")
    .replace(/[ŀĿ]/g, (letter) => (letter === "ŀ" ? "l·" : "L·"));
  return unified.replaceAll("ـ", "") || unified;
}

export const getMarkUnifier = (tokenizerVersion = 1) => (tokenizerVersion === 1 ? (word: string) => word : unifyMarks);

/** As `toNormalForm`, but apostrophes and hyphens stay distinct, as they do in CQP. */
export const toExactForm = (written: string) => written.replaceAll("\u00ad", "").normalize("NFC");

/** İ is i everywhere, though Unicode would keep its dot as a mark; I is ı only where the alphabet has both. */
function normaliseCapitalI(normal: string, language: string): string {
  return (hasDotlessI(language) ? normal.replaceAll("I", "ı") : normal).replaceAll("İ", "i");
}

/** Full case folding: ſ is s, ß is ss, ς is σ, and ligatures are decomposed. Accents remain. */
export function foldCase(written: string, language: string): string {
  return caseFold(normaliseCapitalI(toNormalForm(written), language)).normalize("NFC");
}

/**
 * Returns a function that folds UTF-8 into the same offsets of `output`. It returns false unless every character has
 * one or two bytes, is no mark, and folds to one character of the same length: only those fold without context.
 * It also returns false for a character that `unifyMarks` may change.
 */
export function createUtf8CaseFoldFunction(language: string) {
  /** By code point: the folded code point, 0 if not computed yet, or -1 if it cannot be folded here. */
  const table = new Int16Array(0x800);
  const computeEntry = (codePoint: number) => {
    const folded = foldCase(String.fromCharCode(codePoint), language);
    const foldedPoint = folded.charCodeAt(0);
    const isSimple = folded.length === 1 && !/[\p{M}'ʼ׳"ŀـ]/u.test(String.fromCharCode(codePoint, foldedPoint));
    return (table[codePoint] =
      isSimple && foldedPoint < 0x800 && foldedPoint < 0x80 === codePoint < 0x80 ? foldedPoint : -1);
  };
  return (bytes: Uint8Array, start: number, end: number, output: Uint8Array): boolean => {
    for (let offset = start; offset < end; offset++) {
      const lead = bytes[offset];
      if (lead >= 0xe0) return false;
      const codePoint = lead < 0x80 ? lead : ((lead & 31) << 6) | (bytes[offset + 1] & 63);
      const foldedPoint = table[codePoint] || computeEntry(codePoint);
      if (foldedPoint < 0) return false;
      if (lead >= 0x80) output[offset++] = 0xc0 | (foldedPoint >> 6);
      output[offset] = lead < 0x80 ? foldedPoint : 0x80 | (foldedPoint & 63);
    }
    return true;
  };
}

/** Returns a real spelling in lower case, which a folded word need not be. */
export function toLowerCaseSpelling(written: string, language: string): string {
  return normaliseCapitalI(toNormalForm(written), language).toLowerCase();
}

// Accents of the Latin, Greek and Cyrillic alphabets, and Hebrew and Arabic vowel points. The vowel signs of
// Indic scripts and the voicing marks of kana are marks too, but to their readers they make other letters.
const ACCENTS = /[\u0300-\u036f]|[\u1dc0-\u1dff]|[\u0591-\u05bd]|[\u05bf\u05c1\u05c2\u05c7]|[\u064b-\u065f]|\u0670/gu;

/** Letters with a stroke or without a dot, which Unicode does not decompose, and the letter that each is typed as. */
const [STROKED, UNSTROKED] = ["øØłŁđĐħĦŧŦı", "oOlLdDhHtTi"];
const STROKED_LETTER = new RegExp(`[${STROKED}]`, "g");

export function removeAccents(word: string): string {
  if (!/[^ -~]/.test(word)) return word;
  const unaccented = word.normalize("NFD").replace(ACCENTS, "");
  return unaccented.replace(STROKED_LETTER, (letter) => UNSTROKED[STROKED.indexOf(letter)]).normalize("NFC");
}

const LIGATURES: Record<string, string> = { œ: "oe", æ: "ae", ĳ: "ij", Œ: "OE", Æ: "AE", Ĳ: "IJ" };

/** "cœur" is "coeur", "Œuvre" is "Oeuvre" and "ŒUVRE" is "OEUVRE". */
export const expandLigatures = (word: string) =>
  word.replace(/([œæĳŒÆĲ])(?=(\p{Ll})?)/gu, (_, ligature: string, next?: string) => {
    const [first, second] = LIGATURES[ligature];
    return first + (next ? second.toLowerCase() : second);
  });
