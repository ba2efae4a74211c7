// Vitest's global set-up: lets the test processes find Vulkan, which WebGPU in Node needs on Linux. Chromium comes
// with a loader and with SwiftShader, which is used where there is no GPU. VK_DRIVER_FILES overrides the driver.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { findChromium } from "./browser.ts";

const DRIVER_MANIFEST = "vk_swiftshader_icd.json";

export function setup(): void {
  const executable = findChromium();
  if (!executable) return;
  // A distribution's `chromium` command is a wrapper script outside the browser's directory.
  const directories = [dirname(realpathSync(executable)), "/usr/lib/chromium", "/usr/lib64/chromium-browser"];
  const directory = directories.find((candidate) => existsSync(join(candidate, DRIVER_MANIFEST)));
  if (!directory) return;
  process.env.LD_LIBRARY_PATH = [process.env.LD_LIBRARY_PATH, directory].filter(Boolean).join(delimiter);
  process.env.VK_ADD_DRIVER_FILES ??= join(directory, DRIVER_MANIFEST);
}
