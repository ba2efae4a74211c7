// The kernels, each compiled for a device when it is first used there.
import shaders from "virtual:shaders";
import { declareConstants, type JobConstants } from "./constants";
import type { Binding } from "./shader-types";

export interface Kernel {
  pipeline: GPUComputePipeline;
  layout: GPUBindGroupLayout;
  bindings: Binding[];
}

const kernelsByDevice = new WeakMap<GPUDevice, Map<string, Kernel>>();

/** `name` is a file in shaders/, followed by a dot and the entry point unless that is `main`. */
export function getKernel(gpu: GPUDevice, name: string, constants: JobConstants): Kernel {
  const kernels = kernelsByDevice.get(gpu) ?? new Map<string, Kernel>();
  const key = [name, ...Object.values(constants)].join();
  if (!kernels.has(key)) {
    const [file, entryPoint = "main"] = name.split(".");
    const { code, entryPoints } = shaders[file];
    const module = gpu.createShaderModule({ label: file, code: declareConstants(constants) + code });
    const pipeline = gpu.createComputePipeline({ label: name, layout: "auto", compute: { module, entryPoint } });
    kernels.set(key, { pipeline, layout: pipeline.getBindGroupLayout(0), bindings: entryPoints[entryPoint] });
    kernelsByDevice.set(gpu, kernels);
  }
  return kernels.get(key)!;
}

/** A number, or the fields of a struct. Fields that the struct lacks are ignored. */
export type UniformValue = number | object;

export function encodeUniform({ name, uniform }: Binding, value: UniformValue): Uint32Array {
  const view = new DataView(new ArrayBuffer(uniform!.size));
  for (const field of uniform!.fields) {
    const number: unknown = typeof value === "number" ? value : Reflect.get(value, field.name);
    if (typeof number !== "number") throw new TypeError(`The uniform ${name} has no value for ${field.name}.`);
    if (field.isFloat) view.setFloat32(field.offset, number, true);
    else view.setUint32(field.offset, number, true);
  }
  return new Uint32Array(view.buffer);
}
