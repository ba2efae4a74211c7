// Requests a GPU from the browser. The backend's code and shaders are loaded only if there is one.
import type { GpuBackend } from "../backend";
import type { GpuLimits } from "./device";

export interface GpuOptions {
  acceptSoftware: boolean;
  /** For tests: requests WebGPU's default limits instead of the adapter's, and then works within these. */
  limits?: Partial<GpuLimits>;
}

/** Returns undefined where there is no WebGPU or no acceptable adapter. Rejects if the adapter cannot be used. */
export async function openGpu({ acceptSoftware, limits }: GpuOptions): Promise<GpuBackend | undefined> {
  const adapter = await (navigator.gpu as GPU | undefined)?.requestAdapter({ powerPreference: "high-performance" });
  // Chrome before 127 has adapters without `info`.
  if (!adapter?.info || (adapter.info.isFallbackAdapter && !acceptSoftware)) return undefined;
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
  const requiredLimits = limits ? undefined : { maxBufferSize, maxStorageBufferBindingSize };
  const { createGpuBackend } = await import("./backend");
  return createGpuBackend(await adapter.requestDevice({ requiredLimits }), adapter.info, limits);
}
