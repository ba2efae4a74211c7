// The codes that the number keys stand for, in the reader and in the concordance.
import { useEffect } from "react";
import { create } from "zustand";
import type { CorpusSummary } from "../../../api/corpus";
import { useCall } from "../../hooks/useCall";

/** The names by a corpus's id. A label keeps its key after it has left its last line, so that no other key shifts. */
const useKeyOrder = create<Partial<Record<string, string[]>>>(() => ({}));

/** Must be called after a change that renames or deletes a code. */
export const resetCodeKeys = ({ id }: CorpusSummary) => useKeyOrder.setState({ [id]: undefined });

/** Returns the codebook, and the names of its codes in the order of their keys. */
export function useCodeKeys({ id, name, labels }: CorpusSummary) {
  const { data: codebook, loading } = useCall("codebook", { corpus: name });
  const previousNames = useKeyOrder((orders) => orders[id]);
  const codeNames = loading ? [] : (codebook?.codes.map((code) => code.name) ?? []);
  const names = [...new Set([...(previousNames ?? []), ...labels, ...codeNames])];
  useEffect(() => {
    if (names.length !== previousNames?.length) useKeyOrder.setState({ [id]: names });
  });
  return { codebook, names };
}
