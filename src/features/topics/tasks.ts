import type { ComputeContext } from "../../core/compute/context";
import { inferCounts, scoreHalves } from "./analysis/fold-in";
import { scanBlock } from "./training/scan-task";
import type { StreamContext } from "./training/token-stream";

export const topicsTasks = { scanBlock, inferCounts, scoreHalves };

type TopicsTasks = typeof topicsTasks;

declare module "../../engine/tasks" {
  interface Tasks extends TopicsTasks {}
}

export type ChainContext = ComputeContext<typeof topicsTasks>;
export type TopicContext = ChainContext & StreamContext;
