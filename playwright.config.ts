import { defineConfig } from "@playwright/test";
import { getHeadlessShellOptions } from "./scripts/browser";

// Differs from the app's default port, so that tests never touch a developer's corpora.
const port = Number(process.env.PORT ?? 4748);

export default defineConfig({
  testDir: "e2e",
  tsconfig: "e2e/tsconfig.json",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1366, height: 768 },
    launchOptions: getHeadlessShellOptions(),
    // An indeterminate progress bar would be repainted, without a GPU, for as long as a job runs.
    reducedMotion: "reduce",
    // Each new context would fetch and store the whole app. e2e/helpers/index.ts has options that allow it.
    serviceWorkers: "block",
  },
  webServer: { command: `node bin/carrel.mjs --port ${port}`, port },
});
