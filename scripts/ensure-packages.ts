// Installs the locked packages unless they are installed. It runs before any package exists, so it imports none.
import { execSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const hashPath = "node_modules/.lock-hash";
const expectedHash = hash("sha256", readFileSync("package-lock.json"));

if (!existsSync(hashPath) || readFileSync(hashPath, "utf8") !== expectedHash) {
  // No package needs its install script, and Carrel's own would only build twice.
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { stdio: "inherit" });
  writeFileSync(hashPath, expectedHash);
}
