import type { CallName, CallResults, ResolvedRequest } from "../../../api";
import type { AnalysisOutput } from "../../../api/analysis-output";
import type { Selection } from "../../../core/corpus/selection";
import type { AnalysisContext } from "../../../engine/analysis-context";

export type Analysis<Name extends CallName> = (
  selection: Selection,
  request: ResolvedRequest<Name>,
  context: AnalysisContext,
) => Promise<AnalysisOutput<CallResults[Name]>>;
