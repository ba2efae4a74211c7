import type { CountingTasks } from "../corpus/counting/tasks";
import type { ExecutionContext } from "../corpus/selection";
import type { Backend, Operation, OperationContext } from "./backend";
import type { JobInput } from "./backend-chooser";
import type { ComputeTasks } from "./cpu/tasks";

/** The execution context of an analysis or a training. `Tasks` are the additional tasks that it runs on the pool. */
export interface ComputeContext<Tasks = unknown>
  extends ExecutionContext<CountingTasks & ComputeTasks & Tasks>, OperationContext {
  /** Runs `job` on the backend that suits its input. If the GPU fails, `job` runs again on the CPU. */
  compute: <T>(operation: Operation, input: JobInput, job: (backend: Backend) => Promise<T>) => Promise<T>;
}
