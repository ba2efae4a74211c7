// Provides WebGPU in Node through Dawn. scripts/vulkan.ts ensures that there is a driver.
import { create, globals } from "webgpu";
import { openGpu, type GpuOptions } from "../gpu/open";

Object.assign(globalThis, globals);

// Dawn crashes on shared memory, which browsers accept.
const writeBuffer = Reflect.get(GPUQueue.prototype, "writeBuffer");
GPUQueue.prototype.writeBuffer = function (buffer, offset, values) {
  const view = values as Uint8Array<ArrayBuffer>;
  return writeBuffer.call(this, buffer, offset, view.buffer instanceof SharedArrayBuffer ? view.slice() : view);
};

// It also crashes if the instance is collected while its devices are in use.
Object.assign(navigator, { gpu: create([]) });

export async function openTestGpu(limits?: GpuOptions["limits"]) {
  const gpu = await openGpu({ acceptSoftware: true, limits });
  if (!gpu) throw new Error("No WebGPU adapter. Install Chromium, or set VK_DRIVER_FILES to a Vulkan driver's file.");
  return gpu;
}
