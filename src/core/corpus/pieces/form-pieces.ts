// Splits a corpus's words with a WordPiece vocabulary. Each form is split once, however often it occurs.
import type { PackedPieceIds } from "../../text/pieces/piece-cache";
import { PieceSplitter } from "../../text/pieces/splitter";
import type { PieceVocabulary } from "../../text/pieces/vocabulary";
import { readJson, type Corpus } from "../corpus";
import type { StoredVocabulary } from "../manifest";

/** The pieces of each form of the word column. */
export interface FormPieces extends PackedPieceIds {
  vocabulary: PieceVocabulary;
}

export function getFormPieces(corpus: Corpus, stored: StoredVocabulary): Promise<FormPieces> {
  return corpus.memoize(["pieces by form", stored.extent.record], async () => {
    const [vocabulary, lexicon] = await Promise.all([
      readJson<PieceVocabulary>(stored.extent, corpus.read),
      corpus.getLexicon("word"),
    ]);
    return { ...new PieceSplitter(vocabulary).splitAll(lexicon.writtenForms.packed), vocabulary };
  });
}

export const getPieceIds = ({ ids, starts }: PackedPieceIds, form: number) =>
  ids.subarray(starts[form], starts[form + 1]);

/** Returns the number of pieces in each form. */
export const countPiecesByForm = ({ starts }: PackedPieceIds) =>
  starts.subarray(1).map((end, form) => end - starts[form]);

/** Returns the forms that contain a piece whose id is set in `pieceMask`. */
export function findFormsWithPieces({ ids, starts }: PackedPieceIds, pieceMask: Uint8Array): number[] {
  const forms = [];
  for (let form = 0; form + 1 < starts.length; form++) {
    let offset = starts[form];
    while (offset < starts[form + 1] && !pieceMask[ids[offset]]) offset++;
    if (offset < starts[form + 1]) forms.push(form);
  }
  return forms;
}
