// A WordPiece vocabulary and its settings from tokenizer.json. It is stored as JSON, so its keys must not change.
import { getBertNormalisation, type NormalisationRules } from "./normalise";

export interface PieceVocabulary {
  /** By id, without duplicates. */
  pieces: string[];
  /** Marks a piece that continues a word. */
  prefix: string;
  /** The id for a word that cannot be matched, or that is longer than `longestWord` characters. */
  unknown: number;
  longestWord: number;
  /** The ids of pieces such as [MASK], which are matched before normalisation. */
  reserved: number[];
  normalising: NormalisationRules;
}

export const CONTINUATION_PREFIX = "##";
export const UNKNOWN_PIECE = "[UNK]";
export const RESERVED_PIECES = ["[PAD]", UNKNOWN_PIECE, "[CLS]", "[SEP]", "[MASK]"];
export const MAX_WORD_CHARACTERS = 100;

/** Returns a vocabulary with BERT's settings. `pieces` must include [UNK]. */
export const createBertVocabulary = (pieces: string[], isUncased: boolean): PieceVocabulary => ({
  pieces,
  prefix: CONTINUATION_PREFIX,
  unknown: pieces.indexOf(UNKNOWN_PIECE),
  longestWord: MAX_WORD_CHARACTERS,
  reserved: RESERVED_PIECES.map((piece) => pieces.indexOf(piece)).filter((id) => id >= 0),
  normalising: getBertNormalisation(isUncased),
});
