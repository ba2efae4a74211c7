// Users' regular expressions. They run on re2js, whose time is linear in the text whatever the pattern.
import { t } from "@lingui/core/macro";
import { RE2JS } from "re2js";
import { getErrorMessage, QueryError } from "../../../api/errors";
import type { MatchOptions, QueryRange, QueryText } from "../../syntax/syntax-tree";
import { expandLigatures, removeAccents, toNormalForm } from "../../text/fold";
import { isWordBoundary, markText, markToken, tokenizeRegex, widenClasses } from "../../syntax/regex-unicode";

/** The maximum number of instructions in a user's compiled expression. Each character may cost that many steps. */
const MAX_PROGRAM_SIZE = 20_000;

function compileTokens(tokens: string[], matchCase: boolean, range: QueryRange): RE2JS {
  const source = tokens.join("");
  try {
    return RE2JS.compile(source, RE2JS.DOTALL | (matchCase ? 0 : RE2JS.CASE_INSENSITIVE));
  } catch (error) {
    const reason = getErrorMessage(error).replace("error parsing regexp: ", "");
    const describeFailure = (remedy: string) =>
      t`This is not a valid regular expression (${reason}). ${{ advice: remedy }}`;
    const startsWithQuantifier = /^[*+?]/.test(source);
    if (!startsWithQuantifier && /\(\?<?[=!]|\\[1-9]/.test(source)) {
      const remedy = t`Look-around and back-references are not supported. Combine tests: [word="a.*" & word!=".*s"].`;
      throw new QueryError("QUERY_FEATURE_UNSUPPORTED", describeFailure(remedy), range, { reason });
    }
    const remedy = startsWithQuantifier
      ? t`Any characters are .* and any one character is a full stop; the sign itself needs a backslash before it.`
      : t`To find one of . ( ) [ ] '{ }' * + ? | \\ itself, put a backslash before it.`;
    throw new QueryError("QUERY_REGEX_INVALID", describeFailure(remedy), range, { reason });
  }
}

/** Returns a predicate that tests whether `source` matches the whole of a text. */
export function compileRegex(source: string, matchCase: boolean, range: QueryRange): (text: string) => boolean {
  const tokens = tokenizeRegex(source).map(widenClasses);
  const hasBoundary = tokens.some(isWordBoundary);
  const regex = compileTokens(hasBoundary ? tokens.map(markToken) : tokens, matchCase, range);
  return (text) => regex.testExact(hasBoundary ? markText(text) : text);
}

/** Compiles `source` for a case-sensitive search inside gaps, which have no word boundaries. */
export const compileGapRegex = (source: string, range: QueryRange) =>
  compileTokens(tokenizeRegex(source).map(widenClasses), true, range);

/**
 * Returns an accent-insensitive version of the predicate that `compile` returns. A ligature matches as one character
 * or as its two letters, so both "c.ur" and "coe.*" find "cœur".
 */
export function compileIgnoringAccents(source: string, compile: (source: string) => (text: string) => boolean) {
  const unaccentedSource = removeAccents(source);
  const expandedSource = tokenizeRegex(unaccentedSource)
    .map((token) => {
      const letters = token.length === 1 ? expandLigatures(token) : token;
      // A capital ligature may start an upper-case word or a capitalised one.
      return letters === token ? token : `(?:${letters}|${letters[0]}${letters[1].toLowerCase()})`;
    })
    .join("");
  const matches = compile(unaccentedSource);
  const matchesExpanded = expandedSource === unaccentedSource ? matches : compile(expandedSource);
  return (text: string) => {
    const unaccented = removeAccents(text);
    if (matches(unaccented)) return true;
    const expanded = expandLigatures(unaccented);
    return (expanded !== unaccented || matchesExpanded !== matches) && matchesExpanded(expanded);
  };
}

/** Returns a predicate on one value, such as a mark or a span's attribute, which needs no lexicon. */
export function compileValueMatcher(
  regex: QueryText,
  { matchCase, matchAccents }: MatchOptions,
  normalize = toNormalForm,
) {
  const source = normalize(regex.text);
  const literals = splitRegexAlternatives(source).map(parseRegexLiteral);
  // A pasted list of thousands of words would be slow to compile.
  if (literals.every((literal) => literal !== undefined)) {
    const toKey = (text: string) => {
      const unaccented = matchAccents ? text : expandLigatures(removeAccents(text));
      return matchCase ? unaccented : unaccented.toLowerCase();
    };
    const keys = new Set(literals.map(toKey));
    return (value: string) => keys.has(toKey(normalize(value)));
  }
  const compile = (text: string) => compileRegex(text, matchCase, regex);
  const matches = matchAccents ? compile(source) : compileIgnoringAccents(source, compile);
  return (value: string) => matches(normalize(value));
}

/** Throws a QueryError if `source` is invalid or compiles to too large a program. */
export function checkRegex(source: string, range: QueryRange): void {
  if (splitRegexAlternatives(source).every((alternative) => parseRegexLiteral(alternative) !== undefined)) return;
  const max = MAX_PROGRAM_SIZE + 4 * source.length;
  if (compileTokens(tokenizeRegex(source), true, range).programSize() > max) {
    throw new QueryError(
      "QUERY_LIMIT_EXCEEDED",
      t`This regular expression is too large. Use smaller numbers in its repetitions.`,
      range,
      { limit: "regexSize", max },
    );
  }
}

/** Splits `source` at each top-level `|`. */
export function splitRegexAlternatives(source: string): string[] {
  const inner = /^\((?:\?:)?([^()]*)\)$/.exec(source)?.[1];
  // Flags such as (?i) and quoting with \Q extend across alternatives.
  if (/\(\?[^:]|\\Q/.test(source)) return [source];
  const alternatives = [""];
  let depth = 0;
  for (const token of tokenizeRegex(inner ?? source)) {
    depth += token[0] === "(" ? 1 : token === ")" ? -1 : 0;
    if (token === "|" && depth === 0) alternatives.push("");
    else alternatives[alternatives.length - 1] += token;
  }
  return alternatives;
}

/** Returns the unescaped text of `source`, or undefined if it has a metacharacter. */
export function parseRegexLiteral(source: string): string | undefined {
  const remainder = source.replace(/\\[^\p{L}\p{N}]/gu, "");
  return /[\\.*+?|^$()[\]{}]/.test(remainder) ? undefined : source.replace(/\\(.)/gsu, "$1");
}

/** Returns a predicate on whole words. The most frequent patterns, a literal prefix, suffix or infix, bypass re2js. */
export function compileWordMatcher(source: string, matchCase: boolean, range: QueryRange): (word: string) => boolean {
  const prefix = source.endsWith(".*") ? parseRegexLiteral(source.slice(0, -2)) : undefined;
  const suffix = source.startsWith(".*") ? parseRegexLiteral(source.slice(2)) : undefined;
  // Without `matchCase`, the words are already in lower case.
  const applyCase = (text: string) => (matchCase ? text : text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()));
  const [start, end] = [prefix, suffix].map((text) => text && applyCase(text));
  if (start) return (word) => word.startsWith(start);
  if (end) return (word) => word.endsWith(end);
  const infix = /^\.\*.+\.\*$/s.test(source) && parseRegexLiteral(source.slice(2, -2));
  const middle = infix && applyCase(infix);
  return middle ? (word) => word.includes(middle) : compileRegex(source, matchCase, range);
}

/** Whether `source` can match only punctuation and symbols, and with `includesDigits` digits too. */
export function matchesOnlyPunctuation(source: string, includesDigits: boolean): boolean {
  const letter = includesDigits ? /[\p{L}\p{M}]/u : /[\p{L}\p{M}\p{N}]/u;
  const atoms = tokenizeRegex(source).filter((token) => !/^([()|*+?^$]|\(\?:|\{\d.*)$/.test(token));
  const isMark = (atom: string) => {
    const remainder = atom.replace(/\\p\{[PS][a-z]?\}|\[:punct:\]|\\[nrts]/g, "");
    return atom !== "." && !atom.startsWith("[^") && !letter.test(remainder);
  };
  return atoms.length > 0 && atoms.every(isMark);
}
