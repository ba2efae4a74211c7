// The costs of fuzzy search, which docs/guides/dirty-text.md lists. They are integers, so that their sums compare
// exactly.
import { removeAccents } from "../fold";

/** Any insertion, deletion or substitution, or a transposition of two neighbours. A distance of 1 is this cost. */
export const EDIT_COST = 20;
/** A difference that OCR or an older spelling often causes. */
export const CONFUSION_COST = 5;
/** Two ways to print one letter. */
const LETTERFORM_COST = 1;

const LETTERFORMS = "u/v i/j vv/w uu/w ꝛ/r";
/** Folding makes ſ an s, so f/s is also f/ſ. */
const OCR_CONFUSIONS = "rn/m in/m ni/m ri/n ii/n ii/u n/u c/e l/1 i/1 l/i li/h b/h cl/d f/s o/0 s/5";
const OLD_SPELLINGS = "i/y ie/y '/e s/z ck/c ck/k ae/æ oe/œ ij/ĳ th/þ th/ð";

export interface Substitution {
  /** Each has one or two UTF-16 units. */
  from: string;
  to: string;
  cost: number;
}

const parseSubstitutions = (pairs: string, cost: number): Substitution[] =>
  pairs.split(" ").flatMap((pair) => {
    const [from, to] = pair.split("/");
    return [
      { from, to, cost },
      { from: to, to: from, cost },
    ];
  });

export const CHEAP_SUBSTITUTIONS = [
  ...parseSubstitutions(LETTERFORMS, LETTERFORM_COST),
  ...parseSubstitutions(`${OCR_CONFUSIONS} ${OLD_SPELLINGS}`, CONFUSION_COST),
];

/** By code point: the result of `getBaseLetter` plus 1, or 0 if it has not been computed. */
const baseLetters = new Int32Array(0x10000);

/** Returns the letter without its accents, or 0 for a combining accent. */
export function getBaseLetter(codePoint: number): number {
  if (codePoint < 0x80 || codePoint > 0xffff) return codePoint;
  return (baseLetters[codePoint] ||= (removeAccents(String.fromCharCode(codePoint)).codePointAt(0) ?? 0) + 1) - 1;
}
