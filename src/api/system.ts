// The compute settings, and the hardware that they select.
import * as z from "zod";

export const computeSettings = z.strictObject({
  /**
   * Where computations run. "auto", the initial setting, chooses for each operation. "gpu" uses the GPU for inputs of
   * any size, accepts a software adapter, and rejects if there is no adapter.
   */
  backend: z.enum(["auto", "gpu", "cpu"]).optional(),
  /** The number of CPU threads. Initially there is one for each core. */
  threads: z.int().min(1).max(64).optional(),
  /**
   * The memory budget for caches and batches, in megabytes. It is initially 512, or less on a machine with under 8 GB.
   * Results do not depend on it.
   */
  memoryMB: z.int().min(16).max(16_384).optional(),
});
export type ComputeSettings = z.output<typeof computeSettings>;

/** The compute settings, and the hardware in use. */
export interface SystemInfo {
  /** The current `backend` setting. */
  backend: "auto" | "gpu" | "cpu";
  /** The GPU adapter that the setting allows, if there is one. */
  gpu?: {
    /** The adapter's name. */
    description: string;
    /** Whether it is emulated on the CPU. */
    software: boolean;
  };
  /** Why the GPU is not used: it could not be opened, or "auto" found that it fails or disagrees with the CPU. */
  gpuProblem?: string;
  /** The number of threads for counting and training. Without shared memory it is 1. */
  threads: number;
  /** Whether threads can share memory, which requires a cross-origin isolated page. */
  sharedMemory: boolean;
  /** The memory budget for caches and batches, in megabytes. */
  memoryMB: number;
}
