// A Vite plugin: `import shaders from "virtual:shaders"` has each file of shaders/ with its imports resolved, and the
// bindings of each entry point. Reflecting at build time keeps a WGSL parser out of the app.
import { globSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Plugin } from "vite";
import { ResourceType, WgslReflect, type VariableInfo } from "wgsl_reflect/wgsl_reflect.module.js";
import type { Binding, Shader } from "../src/core/compute/gpu/shader-types.ts";

const MODULE_ID = "virtual:shaders";

/** A line `// import name` adds shaders/shared/name.wgsl once. Declarations in WGSL may come in any order. */
function resolveImports(path: string): string {
  const paths = new Set([path, "shaders/shared/dispatch.wgsl"]);
  let code = "";
  for (const next of paths) {
    const source = readFileSync(next, "utf8");
    for (const [, name] of source.matchAll(/^\/\/ import ([\w-]+)$/gm)) paths.add(`shaders/shared/${name}.wgsl`);
    code += source;
  }
  return code.replace(/^ *\/\/.*\n/gm, "");
}

function describeBinding({ name, binding, resourceType, size, members, type }: VariableInfo): Binding {
  if (resourceType !== ResourceType.Uniform) return { name, binding };
  const fields = (members ?? [{ name: "", offset: 0, type }]).map((member) => ({
    name: member.name,
    offset: member.offset,
    isFloat: member.type.name === "f32",
  }));
  return { name, binding, uniform: { size, fields } };
}

export function loadShaders(): Record<string, Shader> {
  const files = globSync("shaders/**/*.wgsl", { exclude: ["shaders/shared/**"] }).sort();
  const shaders = files.map((file) => {
    const code = resolveImports(file);
    // The parser takes the first parenthesis of `if (a) == b {` for the whole condition.
    const { compute } = new WgslReflect(code.replace(/\b(if|while) (.*) \{$/gm, "$1 ($2) {")).entry;
    const entryPoints = compute.map(({ name, resources }) => [name, resources.map(describeBinding)] as const);
    return [basename(file, ".wgsl"), { code, entryPoints: Object.fromEntries(entryPoints) }] as const;
  });
  return Object.fromEntries(shaders);
}

export function createShadersPlugin(): Plugin {
  return {
    name: "shaders",
    resolveId: (id) => (id === MODULE_ID ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${MODULE_ID}`) return;
      for (const file of globSync("shaders/**/*.wgsl")) this.addWatchFile(resolve(file));
      return `export default ${JSON.stringify(loadShaders())};`;
    },
  };
}
