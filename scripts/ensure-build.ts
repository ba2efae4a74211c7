// Builds the app unless it is built. To install from a git URL, npm runs `prepare` twice, and never `prepack`.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// The last file that a build writes.
if (!existsSync("dist/service-worker.js")) execSync("vite build --logLevel warn", { stdio: "inherit" });
