// The execution context of an analysis.
import type { ComputeContext } from "../core/compute/context";
import type { QueryTasks } from "../core/query/tasks";

export interface AnalysisContext extends ComputeContext<QueryTasks> {
  /** Collects the `notices` of the result's method. */
  notices?: Set<string>;
}
