// The word pieces view's URL state.
import type { CallRequest } from "../../../api";
import { normaliseScope } from "../../components/scope/scope";
import { useView } from "../../hooks/useView";

export interface PiecesState extends Pick<CallRequest<"splitWords">, "minCount"> {
  vocabulary: string;
  /** The name of a second vocabulary to compare with. */
  other: string;
  tab: "passage" | "rates" | "words" | "vocabularies";
  /** Text typed by the user. If it is absent, the passage comes from `document`. */
  text: string;
  document: number;
  from: number;
  field: string;
  ratesBy: CallRequest<"pieceRates">["sortBy"];
  list: "commonest" | "worst" | "costliest" | "unknown" | "different";
}

/** `inScope` selects documents only, because this view always splits words with its selected vocabularies. */
export function usePiecesView() {
  const view = useView<PiecesState>();
  const scope = normaliseScope({ ...view.inScope.scope, attribute: undefined, pieces: undefined });
  return { ...view, inScope: { ...view.inScope, scope } };
}
