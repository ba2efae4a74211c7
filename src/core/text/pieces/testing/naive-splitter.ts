// BERT's original WordPiece, as a reference: a pass for each rule, then the longest match at each offset of each word.
import { ACCENTS, CONTROLS, IDEOGRAPHS, PUNCTUATION, SPACES } from "../character-classes";
import type { PieceVocabulary } from "../vocabulary";

const [controls, ideographs, accents, punctuation, spaces] = [CONTROLS, IDEOGRAPHS, ACCENTS, PUNCTUATION, SPACES].map(
  (members) => new RegExp(`[${members}]`, "gu"),
);

export function createNaiveSplitter({ pieces, prefix, unknown, longestWord, reserved, normalising }: PieceVocabulary) {
  const ids = new Map(pieces.map((piece, id) => [piece, id]));
  const reservedPattern = new RegExp(`(${reserved.map((id) => pieces[id].replace(/\W/g, "\\$&")).join("|")})`);

  function splitIntoWords(text: string) {
    if (normalising.removeControls) text = text.replace(controls, "");
    if (normalising.splitIdeographs) text = text.replace(ideographs, " $& ");
    if (normalising.stripAccents) text = text.normalize("NFD").replace(accents, "");
    if (normalising.lowercase) text = Array.from(text, (character) => character.toLowerCase()).join("");
    return text.replace(punctuation, " $& ").split(spaces).filter(Boolean);
  }

  function matchWord(word: string) {
    if (Array.from(word).length > longestWord) return [unknown];
    const pieceIds: number[] = [];
    for (let start = 0, end = word.length; start < word.length; start = end, end = word.length) {
      while (end > start && !ids.has((start ? prefix : "") + word.slice(start, end))) end--;
      if (end === start) return [unknown];
      pieceIds.push(ids.get((start ? prefix : "") + word.slice(start, end))!);
    }
    return pieceIds;
  }

  return (text: string) =>
    text
      .split(reservedPattern)
      .flatMap((part, i) => (i % 2 ? [ids.get(part)!] : splitIntoWords(part).flatMap(matchWord)));
}
