// Installs Chromium for the tests if the machine has none.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./browser.ts";

if (!findChromium()) {
  const isDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const isUbuntu = existsSync("/etc/lsb-release"); // Its "chromium" package only points at a snap.
  const command =
    isDebianRoot && !isUbuntu ? "apt-get update && apt-get install -y chromium" : "npx playwright install chromium";
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
