// Bundles the two benchmarks that run in Node, each into a file that can be taken to a machine with a GPU, and runs
// bench/engine.ts with this script's arguments. With --bundle-only it runs nothing.
import { spawnSync } from "node:child_process";
import { bundleForNode } from "../scripts/node-bundle.ts";
import { setup as findVulkan } from "../scripts/vulkan.ts";

for (const name of ["kernels", "engine"]) await bundleForNode(`bench/${name}.ts`, `.gpu-kit/${name}.mjs`);
const args = process.argv.slice(2);
if (!args.includes("--bundle-only")) {
  findVulkan();
  process.exitCode = spawnSync(process.execPath, [".gpu-kit/engine.mjs", ...args], { stdio: "inherit" }).status ?? 1;
}
