import { lezer } from "@lezer/generator/rollup";
import react from "@vitejs/plugin-react";
import { defineConfig, type Rolldown } from "vite";
import headers from "./bin/headers.json" with { type: "json" };
import { createOfflinePlugin } from "./scripts/offline.ts";
import { createActualTextPlugin } from "./scripts/actual-text.ts";
import { createAssemblyScriptPlugin } from "./scripts/assembly.ts";
import { createChunkOptions, PAGE_CHUNK_GROUPS, WORKER_CHUNK_GROUPS } from "./scripts/chunks.ts";
import { createShadersPlugin } from "./scripts/shaders.ts";
import { createManualPlugin } from "./scripts/manual.ts";
import { createMessagePlugins } from "./scripts/i18n/plugins.ts";
import { createNoticesPlugins, createPackageRecorderPlugin } from "./scripts/notices.ts";
import { createContentSecurityPolicyPlugin } from "./scripts/content-security-policy.ts";
import { createSamplesPlugin } from "./scripts/samples.ts";

const rolldownOptions: Rolldown.InputOptions = {
  // A reader that the chunk groups have merged is still imported dynamically, like the others.
  checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
  onLog(level, log, writeLog) {
    // The OCR engine requires Node's modules only when it runs in Node.
    if (!/externalized for browser.*tesseract/.test(log.message)) writeLog(level, log);
  },
};

export default defineConfig({
  base: "./",
  plugins: [
    react(),
    createMessagePlugins(),
    createActualTextPlugin(),
    createAssemblyScriptPlugin(),
    createShadersPlugin(),
    lezer(),
    createSamplesPlugin(),
    createManualPlugin(),
    createNoticesPlugins(),
    createContentSecurityPolicyPlugin(),
    createOfflinePlugin(),
  ],
  worker: {
    format: "es",
    rolldownOptions: { ...rolldownOptions, output: createChunkOptions(WORKER_CHUNK_GROUPS) },
    plugins: () => [
      createMessagePlugins(),
      createActualTextPlugin(),
      createAssemblyScriptPlugin(),
      createShadersPlugin(),
      lezer(),
      createPackageRecorderPlugin(),
    ],
  },
  build: {
    target: "es2023",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { ...rolldownOptions, output: createChunkOptions(PAGE_CHUNK_GROUPS) },
  },
  // Otherwise the development server meets the workers' libraries one by one, and reloads the page for each.
  optimizeDeps: { entries: ["index.html", "src/workers/worker.ts"] },
  server: { headers },
});
