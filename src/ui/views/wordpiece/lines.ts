import { createExactSearch } from "../../../core/syntax/row-searches";
import type { LinesRequest } from "../../components/links";
import { normaliseScope } from "../../components/scope/scope";
import type { ScopeRequest } from "../../utils/fragment";
import type { CorpusScope } from "../../hooks/useView";

/** Returns the request for the lines of the words that contain `piece`, with `groupScope` merged into the scope. */
export const getPieceLines = (
  { corpus, scope }: CorpusScope,
  vocabulary: string,
  piece: string,
  groupScope?: ScopeRequest,
): LinesRequest => ({
  corpus,
  scope: normaliseScope({ ...scope, ...groupScope, pieces: vocabulary }),
  ...createExactSearch([piece], "piece"),
});
