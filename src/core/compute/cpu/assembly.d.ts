/** An AssemblyScript file, compiled by scripts/assembly.ts. It imports its memory as `env.memory`. */
declare module "assembly:*" {
  /** Compiles on the first call. */
  export default function getModule(): WebAssembly.Module;
}
