// A Vite plugin: `import compiled from "assembly:topics"` compiles assembly/topics.ts and inlines its bytes.
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "assembly:";
const CACHE_DIRECTORY = "node_modules/.cache/assembly";

/** These run on one thread, and so need no shared memory. */
const SINGLE_THREADED_MODULES = ["annotator", "coding", "columns", "distances", "ngrams", "piece-cache", "scanning"];

/** These are also compiled with relaxed SIMD, for the browsers that have it. Its results differ between machines. */
const RELAXED_SIMD_MODULES = ["word2vec"];

const getFlags = (name: string) =>
  [
    "-O3 --noAssert --runtime stub --use abort= --importMemory --noExportMemory --initialMemory 1 --maximumMemory 65536",
    // This warns of any function that is exported with a vector, though only one file exports it to another.
    "--disableWarning 112",
    SINGLE_THREADED_MODULES.includes(name) ? "--enable simd" : "--enable simd,threads --sharedMemory",
  ].flatMap((line) => line.split(" "));

async function compileModule(file: string, flags: string[]): Promise<Uint8Array> {
  const { main } = await import("assemblyscript/asc");
  let binary: Uint8Array | undefined;
  const { error } = await main([relative(".", file), "--outFile", "module.wasm", ...flags], {
    stderr: process.stderr,
    writeFile(_, contents) {
      if (typeof contents !== "string") binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${file} did not compile.`, { cause: error });
  return binary;
}

const listSources = () =>
  readdirSync("assembly", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => resolve("assembly", file));

/** Recompiles only when a source, the flags or the locked compiler version have changed. */
async function compileWithCache(file: string, flags: string[]): Promise<Buffer> {
  const inputs = [...listSources(), "package-lock.json"].map((path) => readFileSync(path, "utf8"));
  const key = hash("sha256", JSON.stringify([inputs, flags]));
  const cachePath = join(CACHE_DIRECTORY, `${basename(file, ".ts")}-${key}.wasm`);
  if (!existsSync(cachePath)) {
    const binary = await compileModule(file, flags);
    mkdirSync(CACHE_DIRECTORY, { recursive: true });
    // The rename is atomic, so another process never reads a partial file.
    writeFileSync(`${cachePath}.${process.pid}`, binary);
    renameSync(`${cachePath}.${process.pid}`, cachePath);
  }
  return readFileSync(cachePath);
}

export function createAssemblyScriptPlugin(): Plugin {
  return {
    name: "assembly",
    enforce: "pre",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const name = id.slice(PREFIX.length + 1);
      for (const source of listSources()) this.addWatchFile(source);
      const generateBytesExpression = async (...extraFlags: string[]) => {
        const binary = await compileWithCache(resolve("assembly", `${name}.ts`), [...getFlags(name), ...extraFlags]);
        return `Uint8Array.from(atob("${binary.toString("base64")}"), (byte) => byte.charCodeAt(0))`;
      };
      const relaxed =
        RELAXED_SIMD_MODULES.includes(name) && (await generateBytesExpression("--enable", "relaxed-simd"));
      const expression = relaxed
        ? `[${relaxed}].find(WebAssembly.validate) ?? ${await generateBytesExpression()}`
        : await generateBytesExpression();
      return `let compiled;
        export default () => (compiled ??= new WebAssembly.Module(${expression}));`;
    },
  };
}
