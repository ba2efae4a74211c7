// A vocabulary's pieces as a lexicon. Piece `id` is both form and type `id + 1`, and nothing is folded.
import { foldCase } from "../../text/fold";
import { createNormaliser } from "../../text/pieces/normalise";
import type { PieceVocabulary } from "../../text/pieces/vocabulary";
import { StringTable } from "../../text/string-table";
import { Lexicon, type LexiconRules } from "../lexicon";
import { getPieceIds, type FormPieces } from "./form-pieces";

export class PieceLexicon extends Lexicon {
  /** The lexicon of the words that are split into pieces. */
  readonly wordLexicon: Lexicon;
  readonly #byForm: FormPieces;
  readonly #vocabulary: PieceVocabulary;

  constructor(byForm: FormPieces, wordLexicon: Lexicon) {
    const table = new StringTable(byForm.vocabulary.pieces.length + 1);
    for (const piece of ["", ...byForm.vocabulary.pieces]) table.internString(piece);
    const { bytes, offsets } = table.pack();
    const counts = new Uint32Array(table.size);
    wordLexicon.formFrequencies.forEach((count, form) =>
      getPieceIds(byForm, form).forEach((id) => (counts[id + 1] += count)),
    );
    const rules: LexiconRules = { ...wordLexicon.rules, spellings: new Map() };
    super(
      {
        formBytes: bytes.buffer,
        formOffsets: offsets.buffer,
        typeBytes: bytes.buffer,
        typeOffsets: offsets.buffer,
        typeOf: counts.map((_, form) => form).buffer,
        counts: counts.buffer,
      },
      rules,
    );
    this.wordLexicon = wordLexicon;
    this.#byForm = byForm;
    this.#vocabulary = byForm.vocabulary;
  }

  /** Lifts `predicate` from word types to pieces: true if over half of a piece's tokens are in matching words. */
  createMajorityPredicate(predicate: (wordType: number) => boolean): (type: number) => boolean {
    const { typeOf } = this.wordLexicon;
    const matchingCounts = new Uint32Array(this.typeCount);
    this.wordLexicon.formFrequencies.forEach((count, form) => {
      if (predicate(typeOf[form])) for (const id of getPieceIds(this.#byForm, form)) matchingCounts[id + 1] += count;
    });
    return (type) => 2 * matchingCounts[type] > this.typeFrequencies[type];
  }

  /** Looks up `input` verbatim, and then as the vocabulary would normalise it. */
  override findType(input: string): number {
    const exact = this.findFolded(input);
    if (exact >= 0) return exact;
    const parts = Array.from(createNormaliser(this.#vocabulary.normalising)(input), ({ normal }) => normal.trim());
    return this.findFolded(parts.join(""));
  }

  /** Matches `words` in any letter case. A list that is not empty also matches punctuation pieces and [UNK]. */
  override createTypeMask(words: readonly string[]): Uint8Array {
    if (words.length === 0) return new Uint8Array(this.typeCount);
    const { language } = this.rules;
    const foldedWords = new Set(words.map((word) => foldCase(word, language)));
    const mask = Uint8Array.from(this.foldedTypes, (piece, type) =>
      Number(type > 0 && (foldedWords.has(foldCase(piece, language)) || !/[\p{L}\p{M}\p{N}]/u.test(piece))),
    );
    for (const word of words) mask[this.findType(word)] = 1;
    mask[this.#vocabulary.unknown + 1] = 1;
    return mask;
  }

  override getSpelling(type: number): string {
    return this.foldedTypes.at(type);
  }
}
