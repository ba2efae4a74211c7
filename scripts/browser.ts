// Locates Chromium and provides its launch options, for tests and benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "playwright";

const EXECUTABLE_NAMES = ["chromium", "chromium-browser", "google-chrome"];

const NO_BACKGROUND_TRAFFIC_FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function listPathCandidates(...names: string[]): string[] {
  const directories = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name)));
}

/** Returns the executable in `CHROMIUM`, else one on the PATH, else Playwright's download. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROMIUM ??
    [...listPathCandidates(...EXECUTABLE_NAMES), chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** With `webgpu`, a machine without a GPU gets Chromium's software adapter. */
export function getLaunchOptions({ webgpu = false } = {}): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: webgpu ? [...NO_BACKGROUND_TRAFFIC_FLAGS, "--enable-unsafe-webgpu"] : NO_BACKGROUND_TRAFFIC_FLAGS,
  };
}

/** Prefers Chromium's headless shell, if installed. The full browser costs two more seconds of CPU per test. */
export function getHeadlessShellOptions({ webgpu = false } = {}): LaunchOptions {
  const shell = listPathCandidates("chromium-headless-shell").find((path) => existsSync(path));
  return {
    executablePath: process.env.CHROMIUM ?? shell ?? findChromium(),
    // A software adapter is then used for compute shaders only.
    args: [...getLaunchOptions({ webgpu }).args!, ...(webgpu ? ["--disable-gpu-compositing"] : [])],
  };
}
